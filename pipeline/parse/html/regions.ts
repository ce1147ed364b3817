/**
 * Which part of the page each block belongs to. Markup only proposes a region: a class called
 * `has-sidebar` or `cookies` may wrap the whole text, so what the element holds must agree.
 */
import type { Element } from "domhandler";
import { type Block, lengthOf, type Region, totalLength } from "./block.ts";

/** An element, and the blocks inside it. */
export interface Span {
  element: Element;
  start: number;
  end: number;
}

function wordsLike(...patterns: string[]): RegExp {
  return new RegExp(`(?<![a-z])(?:${patterns.join("|")})(?![a-z])`);
}

const CONSENT_NAME = /cookie|consent|gdpr|ccpa|\bcmp|privacy.?(?:banner|manager|center|prefer)/;
const CONSENT_BOX = /banner|bar\b|dialog|modal|pop.?up|sdk|overlay|manager|declaration|prefer/;
const ABOUT_COOKIES = /cookie|traceurs|tracking technolog|クッキー|쿠키|куки|eväste|kakor/i;
const CONSENTING = new RegExp(
  "^(?:i |tout |j.|alle[sn]? |yes,? )?(?:accept|agree|allow|reject|decline|deny|got it|ok(?:ay)?\\b|" +
    "understand|dismiss|refus|autoriser|akzept|zustimm|ablehn|einverstanden|acept|rechaz|accett|" +
    "rifiut|aceit|godkänn|akkoord|同意|接受|동의|принять)",
  "i",
);
const LONGEST_NOTICE = 250;
/** Some sites wrap the whole page in a form. */
const LONGEST_FORM = 100;
const COPYRIGHT = /©|copyright \d|rights reserved/i;
const LAST_BLOCKS = 15;
const LONGEST_SMALL_PRINT = 80;

const NAMED: [Region, RegExp][] = [
  ["testimonial", wordsLike("testimonials?", "(?:customer|user) (?:quotes?|reviews?)", "tweets?")],
  [
    "related",
    wordsLike(
      "related",
      "(?:recommended|popular|similar|more|suggested|random) (?:posts|articles|stories|products|content)",
      "trending|recently viewed|read next|advert(?:isement)?s?|sponsored|ad (?:slot|unit|container)",
    ),
  ],
  [
    "widget",
    wordsLike(
      "count ?down|timer|clock|ticker|weather|toast|snackbar|captcha|announcer|skip link",
      "(?:chat|assistant|feedback|status|search) (?:widget|bubble|window|box|bar|badge|indicator)",
      "(?:language|lang|locale|country|theme) (?:switch(?:er)?|select(?:or)?|picker|toggle)",
      "(?:social|share) (?:share|buttons|links|icons)|(?:article|page) (?:votes|feedback)",
    ),
  ],
  ["footer", wordsLike("(?<!(?:card|modal|table|plan|pricing|price|post|entry|panel) )footer")],
  [
    "navigation",
    wordsLike("nav|navbar|navigation|(?:mega|sub)?menu|side ?bar|breadcrumbs?|toc|pagination"),
  ],
];

const BY_ROLE: Record<string, Region> = {
  navigation: "navigation",
  menu: "navigation",
  menubar: "navigation",
  contentinfo: "footer",
  dialog: "widget",
  alertdialog: "widget",
  search: "widget",
  status: "widget",
  timer: "widget",
  log: "widget",
};
const BY_TAG: Record<string, Region> = { nav: "navigation", footer: "footer", dialog: "widget" };

const HEADED: [Region, RegExp][] = [
  [
    "related",
    /^(?:related|similar|recommended|popular|trending|more|other|suggested) (?:articles|posts|stories|reading|content|links|for you)|^(?:you (?:may|might) also|recently viewed|read next|keep reading|articles in this section|articles (?:connexes|associés|similaires)|ähnliche|verwandte)/i,
  ],
  ["testimonial", /^(?:testimonials|what (?:\S+ ){1,3}(?:say|are saying)|wall of love)/i],
];

/** An element's names, as lower-case words. Utility classes with a variant say nothing of it. */
function namesOf({ name, attribs }: Element): string {
  const names = `${name.includes("-") ? name : ""} ${attribs.id ?? ""} ${attribs.class ?? ""}`;
  return `${names.replace(/(?<!\S)\S*[:[]\S*/g, "")} ${attribs["aria-label"] ?? ""}`
    .replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().replace(/[-_]+/g, " ");
}

/** Sums over any span of blocks, in constant time. */
function tally(blocks: Block[], count: (block: Block) => number | boolean): (span: Span) => number {
  const sums = [0];
  for (const block of blocks) sums.push(sums[sums.length - 1] + Number(count(block)));
  return ({ start, end }) => sums[end] - sums[start];
}

/** Gives each block the region of the outermost span that claims it. */
function paint(blocks: Block[], spans: Span[], regionOf: (span: Span) => Region | undefined): void {
  let painted = blocks.length;
  for (const span of spans.toReversed()) {
    const region = span.start < painted && regionOf(span);
    if (!region) continue;
    painted = span.start;
    for (let at = span.start; at < span.end; at++) {
      if (blocks[at].region === "content") blocks[at].region = region;
    }
  }
}

function isMain({ name, attribs }: Element): boolean {
  return name === "main" || attribs.role === "main";
}

function markConsent(blocks: Block[], spans: Span[], main: Span | undefined): void {
  const cookies = tally(blocks, ({ text }) => ABOUT_COOKIES.test(text));
  const answers = tally(
    blocks,
    ({ text, role, link }) =>
      text.length < 40 && (role === "control" || link !== undefined || text.length < 20) &&
      role !== "heading" && CONSENTING.test(text),
  );
  const length = tally(blocks, lengthOf);
  const titles = tally(blocks, ({ level }) => level === 1);
  const notices = new Set<Span>();
  let last: Span | undefined;
  for (const span of spans) {
    // The smallest box that speaks of cookies and asks for an answer, whatever it is called.
    const holdsLast = last !== undefined && span.start <= last.start;
    if (holdsLast || !cookies(span) || !answers(span) || titles(span)) continue;
    if (length(span) <= LONGEST_NOTICE) notices.add(last = span);
  }
  paint(blocks, spans, (span) => {
    if (notices.has(span)) return "consent";
    const { name, attribs } = span.element;
    if (name === "body" || name === "html") return undefined;
    if (main && span.start <= main.start && span.end >= main.end) return undefined;
    const names = namesOf(span.element);
    const boxed = attribs.role?.endsWith("dialog") || name === "dialog";
    if (!CONSENT_NAME.test(names) && !(boxed && cookies(span))) return undefined;
    const inMain = main && span.start >= main.start && span.end <= main.end;
    const asks = answers(span) > 0 && !titles(span) && !inMain;
    return boxed || asks || CONSENT_BOX.test(names) && !titles(span) ? "consent" : undefined;
  });
}

function markParts(blocks: Block[], spans: Span[], main: Span | undefined): void {
  const length = tally(blocks, (block) => block.region === "content" && lengthOf(block));
  const linked = tally(
    blocks,
    (block) => (block.link !== undefined || block.role === "control") && lengthOf(block),
  );
  const prose = tally(blocks, (block) => block.role !== "control" && lengthOf(block));
  const titles = tally(blocks, ({ level, link }) => level === 1 && link === undefined);
  const whole = length({ start: 0, end: blocks.length } as Span);
  paint(blocks, spans, (span) => {
    const { name, attribs } = span.element;
    if (titles(span) || name === "body" || name === "html") return undefined;
    if (main && span.start <= main.start && span.end >= main.end) return undefined;
    const declared = BY_TAG[name] ?? BY_ROLE[attribs.role];
    const names = declared ? "" : namesOf(span.element);
    const first = blocks[span.start];
    const region = declared ?? NAMED.find(([, pattern]) => pattern.test(names))?.[0] ??
      (span.end - span.start > 1 && first?.role === "heading"
        ? HEADED.find(([, pattern]) => pattern.test(first.text))?.[0]
        : undefined);
    const mostlyLinks = linked(span) * 2 > length(span);
    if (!region) return name === "form" && prose(span) < LONGEST_FORM ? "widget" : undefined;
    if (region === "navigation" && !declared) {
      return mostlyLinks && (main || length(span) * 2 < whole) ? region : undefined;
    }
    // The foot of a card or an article is part of it.
    const inMain = main && span.start >= main.start && span.end < main.end;
    if (region === "footer" && inMain && !mostlyLinks) return undefined;
    const frame = declared && declared !== "widget" && mostlyLinks;
    return frame || length(span) * 2 < whole ? region : undefined;
  });
}

/** Outside the main part, and in the site's header, short links are navigation. */
function markMargins(blocks: Block[], spans: Span[], main: Span | undefined): void {
  const length = tally(blocks, (block) => block.region === "content" && lengthOf(block));
  const whole = length({ start: 0, end: blocks.length } as Span);
  const title = blocks.findIndex(({ level, link }) => level === 1 && link === undefined);
  const header = spans.find(({ element }) =>
    element.name === "header" || element.attribs.role === "banner"
  );
  let { start, end } = main && length(main) * 2 > whole ? main : { start: 0, end: blocks.length };
  if (start === 0 && header && length({ ...header, start: 0 }) * 3 < whole) start = header.end;
  if (title >= 0) start = Math.min(start, title);
  blocks.forEach((block, at) => {
    if (block.region !== "content" || at >= start && at < end) return;
    const menu = block.role === "control" || block.link !== undefined && lengthOf(block) < 6;
    block.region = menu ? "navigation" : "margin";
  });
}

/** Where no footer is marked up, one starts at a closing copyright line. */
function markSmallPrint(blocks: Block[]): void {
  const last = blocks.filter(({ region }) => region === "content").slice(1).slice(-LAST_BLOCKS);
  const start = last.findLastIndex(({ text }) => text.length < 200 && COPYRIGHT.test(text));
  if (start < 0 || totalLength(last.slice(start)) > LONGEST_SMALL_PRINT) return;
  for (const block of last.slice(start)) block.region = "footer";
}

/** `spans` are in the order in which their elements end. */
export function assignRegions(blocks: Block[], spans: Span[]): void {
  const main = spans.findLast(({ element }) => isMain(element));
  markConsent(blocks, spans, main);
  markParts(blocks, spans, main);
  markSmallPrint(blocks);
  markMargins(blocks, spans, main);
}
