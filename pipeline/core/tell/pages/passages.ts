/** The clauses for neighbouring blocks that came, or went, together. */
import type { PageChange } from "../../judge/pages/change.ts";
import { listed } from "../../model/words.ts";
import { entryWords, isVersionLine, VERSION, withoutCredits } from "../../read/entries.ts";
import { sentencesOf } from "../../read/html/block.ts";
import { kindNamedBy, TITLE_PARTS } from "../../read/page_kind.ts";
import { quote, ROOM, tidyName } from "../phrase.ts";
import { classifyPost } from "../post.ts";
import { newsClause } from "./announced.ts";
import {
  type EditClause,
  type EditedPage,
  isBanner,
  LISTS,
  OFFERED,
  PRICED,
  reasonsOf,
  typeOn,
  weightOf,
} from "./context.ts";
import { isNewLabel, isUsualHeading, sectionNote } from "./labels.ts";
import { isPriceTag } from "./rates.ts";
import { textOf, weightyLine } from "./weighty_line.ts";
import { weightiest } from "./weightiest.ts";
import { JOB_TITLE } from "../../read/facts/names.ts";

const SHORTEST_NAME = 15;
const FEW_LETTERS = 40;
const PROSE = /^.{40,}[.!]$/;
const RELEASE_LEVEL = 2;
const CARD_LEVEL = 6;
/** A line of release notes may open with the name of what it brings. */
const FEATURE = /^(?:\S+ ){1,4}?\S+?(?=: | [—–] )/u;

/** The level of a heading. Many sites mark up the name of a card as plain text, over its prose. */
function levelOf(change: PageChange, next?: PageChange): number {
  const { level, role, region } = change.block!;
  if (isVersionLine(change.block!)) return RELEASE_LEVEL;
  const isName = !level && role === "text" && region === "content" && next &&
    next.at! - change.at! <= 2 && next.block!.role === "text" && PROSE.test(next.added) &&
    isNewLabel(change) && !/\d|[→›»]/.test(change.added) &&
    change.block!.link === next.block!.link;
  return level ?? (isName ? CARD_LEVEL : Infinity);
}

/** Groups neighbouring additions, and neighbouring removals. A heading as high starts another. */
export function passagesOf(changes: PageChange[]): PageChange[][] {
  const passages: PageChange[][] = [];
  const open: Record<string, { passage: PageChange[]; level: number }> = {};
  for (const [at, change] of changes.entries()) {
    const side = change.added ? "added" : "removed";
    const current = open[side];
    const last = current?.passage.at(-1);
    const [{ role }, level] = [change.block!, levelOf(change, changes[at + 1])];
    const next = current && level <= current.level && current.level < Infinity;
    const sibling = current?.passage.length === 1 && last?.block?.role === role &&
      (role === "row" || role === "item" && last.section === change.section && !last.block.card);
    const isOtherPrice = isPriceTag(change) && current?.passage.some(isPriceTag);
    if (last && change.at! - last.at! <= 3 && !next && !sibling && !isOtherPrice) {
      current.passage.push(change);
      current.level = Math.min(current.level, level);
    } else passages.push((open[side] = { passage: [change], level }).passage);
  }
  return passages;
}

function isTitle(change: PageChange, passage: PageChange[]): boolean {
  return levelOf(change, passage[passage.indexOf(change) + 1]) < Infinity;
}

/** The change that names the passage. */
function leadOf(passage: PageChange[]): PageChange {
  const opening = passage.slice(0, 8)
    .filter((change) => !isUsualHeading(textOf(change)))
    .filter((change) =>
      textOf(change).length > ROOM || /\p{L}{2}|\d\.\d/u.test(entryWords(textOf(change)))
    ).slice(0, 4);
  const long = opening.filter((change) => textOf(change).length > SHORTEST_NAME);
  return opening.find(({ block }) => block!.role === "heading" || isVersionLine(block!)) ??
    opening.find((change) => isTitle(change, passage)) ??
    long.find(({ block }) => block?.link) ?? long[0] ?? opening[0] ?? passage[0];
}

/** An entry of a page that is a list of them. */
function entryClause(
  change: PageChange,
  notes: PageChange[],
  { kind, company }: EditedPage,
): Omit<EditClause, "change"> | undefined {
  const name = textOf(change);
  const text = { title: name, body: notes.slice(0, 3).map(textOf).join(" ") };
  const isListed = change.block?.role !== "text" || change.block.link !== undefined;
  // A bare item of a list on a careers page is a perk or a requirement, unless it names a job.
  const isNamed = change.block?.role === "item"
    ? !!change.block.link || JOB_TITLE.test(name)
    : isListed;
  if (kind === "changelog") {
    const lines = notes.map(textOf).filter(entryWords).map(withoutCredits);
    const features = lines.slice(0, 3).flatMap((line) => FEATURE.exec(line) ?? []);
    const first = weightiest(lines) ?? withoutCredits(change.caption ?? "");
    const brought = features.length > 1
      ? listed(features.map((name) => quote(name)))
      : first && quote(first);
    const isVersion = VERSION.test(name) && name.length < 32;
    const object = isVersion && brought
      ? `${entryWords(name)} with ${brought}`
      : quote(withoutCredits(name));
    // Among a week's releases, the patches come last.
    const isPatch = /\d\.\d+\.[1-9]/.test(name);
    const weight = isVersion && !isPatch
      ? 2
      : isVersion || change.block?.role === "heading"
      ? 1
      : 0;
    const version = isVersion ? entryWords(name) : undefined;
    return { ...classifyPost(text, company, "changelog"), verb: "ships", object, weight, version };
  }
  // A teaser is a sentence, and the blog's own heading no post.
  const isTitle = !(change.block?.role === "text" && name.endsWith(".")) &&
    kindNamedBy(name.split(TITLE_PARTS)[0]) !== "blog";
  if (kind === "blog" && isTitle && (isListed || notes.length > 0)) {
    return { ...classifyPost(text, company, "blog"), verb: "publishes", object: quote(name) };
  }
  if (kind === "careers" && isNamed && name.length <= 80 && !/[.!?]$/.test(name)) {
    return { type: "job_posting", reasons: ["opening"], verb: "is hiring for", object: name };
  }
  return undefined;
}

export function passageClause(passage: PageChange[], page: EditedPage): EditClause {
  const change = leadOf(passage);
  const { block, added } = change;
  const notes = passage.slice(passage.indexOf(change) + 1);
  const weight = weightOf([change, ...notes]) + (added ? 0.3 : 0);
  const entry = added && block?.region === "content" && entryClause(change, notes, page);
  if (entry) return { ...entry, weight: (entry.weight ?? 0) + 8 / (20 + change.at!), change };

  const opening = textOf(change);
  const name = /[:,]$/.test(opening) && notes[0] ? `${opening} ${textOf(notes[0])}` : opening;
  const body = notes.slice(0, 3).map(textOf).join(" ");
  const news = added && newsClause(change, page, { title: name, body });
  if (news) return news;

  const whole = passage.map(textOf).join(" ");
  const isTitled = isTitle(change, passage) && !isUsualHeading(opening);
  const isSection = isTitled && notes.length > 0;
  const size = isSection ? "section" : whole.length > FEW_LETTERS ? "passage" : "fewWords";
  // A question names a section, but its answer is the news.
  const told = name.endsWith("?") && body ? body : name;
  const rare = added ? change.rareWords?.come : change.rareWords?.gone;
  const isName = isTitled && told === opening && told.length <= ROOM;
  const [reason, text] = weightyLine(passage, page) ??
    [size, isName ? told : weightiest(sentencesOf(told), rare)!];
  const isRolledOff = !added && LISTS.includes(page.kind);
  const isWhole = (text.length < FEW_LETTERS || isBanner(change, page)) && told.includes(text) &&
    told.length <= ROOM;
  const isPriced = reason === "amount" || PRICED.includes(reason);
  const isOffered = OFFERED.includes(reason);
  const isSaid = !isName && /\S \S+ \S.*[.!]$/.test(text) || text !== name ||
    reason === "rate" && /\d/.test(text);
  const shown = isWhole ? told : text;
  const [came, went] = isOffered
    ? ["runs the offer", "ends the offer"]
    : isSaid
    ? ["now says", "no longer says"]
    : ["adds", "drops"];
  return {
    type: isOffered ? "promotion" : isPriced ? "pricing_change" : typeOn(page),
    reasons: isRolledOff || !/\p{L}{2}/u.test(text)
      ? ["trifle"]
      : reasonsOf(reason === "minimum" && !added ? "limit" : reason, change, page, "", text),
    verb: added ? came : went,
    object: quote(isName && !isSaid ? tidyName(shown) : shown) +
      sectionNote(
        shown,
        passage.find((one) => textOf(one).includes(shown)) ?? change,
        page.headline,
      ),
    isNew: isSection && !isSaid && isNewLabel(change),
    onPage: !isOffered,
    weight,
    change,
  };
}
