/**
 * Which part of the page each block belongs to. Markup only proposes a region: a class called
 * `has-sidebar` or `cookies` may wrap the whole text, so what the element holds must agree.
 */
import type { Element } from "domhandler";
import { words } from "../../lexicon/lexicon.ts";
import { type Block, lengthOf, type Region, totalLength } from "./block.ts";
import { markConsent } from "./consent.ts";
import { holdsPlans } from "./offers.ts";
import { holds, isRoot, namesOf, paint, type Span, tally } from "./spans.ts";
import { remembered } from "../../model/remembered.ts";

function wordsLike(...patterns: string[]): RegExp {
  return new RegExp(`(?<![a-z])(?:${patterns.join("|")})(?![a-z])`);
}

/** Some sites wrap the whole page in a form. */
const LONGEST_FORM = 100;
const COPYRIGHT = new RegExp(`©|copyright \\d|${words("rightsReserved")}`, "i");
const SHORTEST_PROSE = 12;
const SHORTEST_DOCUMENT = 400;
const CORE_SHARE = 0.85;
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
      "form (?:done|success|fail|error|status)|(?:success|thank you|error) (?:message|msg|state)",
      "sr only|visually ?hidden|screen reader (?:text|only)",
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

const BY_ROLE = new Map(Object.entries<Region>({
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
}));
const BY_TAG = new Map(
  Object.entries<Region>({ nav: "navigation", footer: "footer", dialog: "widget" }),
);

const HEADED: [Region, RegExp][] = [
  ["related", new RegExp(`^${words("relatedHeading")}`, "i")],
  ["testimonial", new RegExp(`^${words("praiseHeading")}`, "i")],
];

const regionNamed = remembered((names) => NAMED.find(([, pattern]) => pattern.test(names))?.[0]);

function isMain({ name, attribs }: Element): boolean {
  return name === "main" || attribs.role === "main";
}

/** A quotation with no more than a name and a job title under it. */
function isQuotation([said, ...credits]: Block[]): boolean {
  return /^["“«„].{30,600}["”»“]\.?$/.test(said.text) && credits.length > 0 &&
    credits.every((block) => lengthOf(block) < 12);
}

function markParts(blocks: Block[], spans: Span[], main: Span | undefined): void {
  const length = tally(blocks, (block) => block.region === "content" && lengthOf(block));
  const linked = tally(
    blocks,
    (block) => (block.link !== undefined || block.role === "control") && lengthOf(block),
  );
  const prose = tally(blocks, (block) => block.role !== "control" && lengthOf(block));
  const titles = tally(blocks, ({ level, link }) => level === 1 && link === undefined);
  const whole = length({ start: 0, end: blocks.length });
  paint(blocks, spans, (span) => {
    const { name, attribs } = span.element;
    if (span.start === span.end || titles(span) || isRoot(span) || holds(span, main)) {
      return undefined;
    }
    const live = attribs["aria-live"] === "assertive" ? "widget" : undefined;
    const declared = BY_TAG.get(name) ?? BY_ROLE.get(attribs.role) ?? live;
    const first = blocks[span.start];
    const region = declared ?? regionNamed(namesOf(span.element)) ??
      (span.end - span.start > 1 && first?.role === "heading"
        ? HEADED.find(([, pattern]) => pattern.test(first.text))?.[0]
        : undefined);
    if (!region && span.end - span.start <= 4 && isQuotation(blocks.slice(span.start, span.end))) {
      return "testimonial";
    }
    const mostlyLinks = linked(span) * 2 > length(span);
    const isForm = !region && name === "form" && prose(span) < LONGEST_FORM;
    if (isForm || region === "widget") {
      const isSmall = isForm || length(span) * 2 < whole;
      return isSmall && !holdsPlans(blocks.slice(span.start, span.end)) ? "widget" : undefined;
    }
    if (!region) return undefined;
    if (region === "navigation" && !declared) {
      return mostlyLinks && (main || length(span) * 2 < whole) ? region : undefined;
    }
    // The foot of a card or an article is part of it.
    const inMain = holds(main, span) && span.end < main!.end;
    if (region === "footer" && inMain && !mostlyLinks) return undefined;
    const frame = declared && mostlyLinks;
    return frame || length(span) * 2 < whole ? region : undefined;
  });
}

/** Outside the main part, and in the site's header, short links are navigation. */
function markMargins(blocks: Block[], spans: Span[], main: Span | undefined): void {
  const length = tally(blocks, (block) => block.region === "content" && lengthOf(block));
  const whole = length({ start: 0, end: blocks.length });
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

/** The smallest element with nearly all of a long page's prose holds the document proper. */
function markOutskirts(blocks: Block[], spans: Span[]): void {
  const prose = tally(blocks, (block) => {
    const length = lengthOf(block);
    return block.region === "content" && block.link === undefined && length > SHORTEST_PROSE &&
      length;
  });
  const whole = prose({ start: 0, end: blocks.length });
  const core = whole > SHORTEST_DOCUMENT && spans.find((span) => prose(span) > whole * CORE_SHARE);
  if (!core) return;
  // The document starts at its title, whether that stands inside the element or ahead of it.
  const title = blocks.findIndex(({ level, link }) => level === 1 && link === undefined);
  const opens = title >= 0 && prose({ start: 0, end: title }) < whole * (1 - CORE_SHARE);
  for (const block of [...blocks.slice(0, opens ? title : core.start), ...blocks.slice(core.end)]) {
    block.outlying = true;
  }
}

/** `spans` are in the order in which their elements end. */
export function assignRegions(blocks: Block[], spans: Span[]): void {
  const main = spans.findLast(({ element }) => isMain(element));
  markConsent(blocks, spans, main);
  markParts(blocks, spans, main);
  markSmallPrint(blocks);
  markMargins(blocks, spans, main);
  markOutskirts(blocks, spans);
}
