/** The dated entries of a changelog page. */
import { ending, exactly, words } from "../lexicon/lexicon.ts";
import { DATE_MARK } from "../lexicon/noise_rules.ts";
import { hash } from "../model/hash.ts";
import type { Entry } from "../model/judgement.ts";
import { DAY } from "../model/time.ts";
import { line } from "../model/words.ts";
import { readDates } from "./dates.ts";
import { type Block, keyOf } from "./html/block.ts";

const LABEL = exactly(`\\W*${words("entryLabel")}?\\W*`);
export const VERSION = /^\W*(?:release )?(?:v(?:ersion)? ?)?\d+\.\d+/i;
/** No price or measure, such as `9.99` or `1.5GB`. */
const ONLY_VERSION = /^(?:v(?:ersion)? ?|release |(?=\d\d?\.\d+\.\d))\d+\.\d\S*$/i;
const LATEST = ending(words("latestBadge"));
const LONGEST_DATE_LINE = 40;
const MOST_ENTRIES = 200;
const COMMIT = String.raw`(?=[a-f]*\d)[\da-f]{7,40}`;
/** `#52 def5678 Thanks @name! - ` and `def5678: `, which some tools write before each line. */
const CHANGESET = new RegExp(String.raw`^(?:#\d+ )?${COMMIT}(?:: | (?:[^!]{1,80}! )?- )`);
const REFERENCE = String.raw`(?:(?:#|GH-)\d+|https?://\S{1,200}/(?:pull|issues)/\d+)`;
const AUTHOR = String.raw`@[\w-]+(?![\w/-])`;
const CREDITS = new RegExp(
  [
    String.raw`^\p{Ll}+(?:\([^)]*\))?!?: `,
    String.raw` \((?:(?:[^()]{0,60}[ (])?(?:${REFERENCE}|${AUTHOR})[^()]{0,60}|${COMMIT})\)`,
    // Alone, `@mentions` is as likely the name of a feature.
    String.raw` by ${AUTHOR}| ${AUTHOR}(?= \(?${REFERENCE})`,
    String.raw`(?:,? ${words("beforeReference")})? ${REFERENCE}`,
    String.raw` (?=\d*[a-f])${COMMIT}$`,
  ].join("|"),
  "gu",
);

/** The text without its dates. Empty if it is only a date, a month or a label, such as `Fixed`. */
export function entryWords(text: string): string {
  const rest = readDates(text).rest.replaceAll(DATE_MARK, "").replace(/ {2,}/g, " ")
    .replace(LATEST, (badge) => VERSION.test(text) ? "" : badge)
    .replace(/^[\s·•|:–—-]+|[\s·•|:/([\])–—-]+$/g, "");
  const isMonth = /^\p{L}{3,10}$/u.test(rest) && readDates(`1 ${rest} 2000`).days.length > 0;
  return LABEL.test(rest) || isMonth ? "" : rest;
}

/** A line of release notes, without a commit's prefix, its author, its number and its hash. */
export function withoutCredits(line: string): string {
  return line.replace(CHANGESET, "").replace(CREDITS, "");
}

/** The lines of release notes as sentences, so that one does not run into the next. */
export function noteSentences(lines: string[]): string[] {
  return lines.map(withoutCredits).filter(Boolean).map((text) => text.replace(/[^.!?:。]$/, "$&."));
}

/** Many changelogs head a release with plain text: its version, and perhaps a date or a badge. */
export function isVersionLine({ role, text }: Block): boolean {
  return role === "text" && text.length <= 2 * LONGEST_DATE_LINE && VERSION.test(text) &&
    ONLY_VERSION.test(entryWords(text));
}

function dayOf(block: Block | undefined): number | undefined {
  const short = block && (block.role === "heading" || block.text.length <= LONGEST_DATE_LINE);
  return short ? readDates(block.text).days[0]?.[0] : undefined;
}

/** An entry is a heading with a date in it or beside it. One that says little borrows a first line. */
export function readEntries(page: Block[]): Entry[] {
  const blocks = page.filter(({ region }) => region === "content");
  const entries: Entry[] = [];
  for (let at = 0; at < blocks.length && entries.length < MOST_ENTRIES; at++) {
    const day = dayOf(blocks[at]);
    if (day === undefined) continue;
    const heading = [at, at + 1, at - 1].find((near) =>
      blocks[near] && ((blocks[near].level ?? 0) > 1 || isVersionLine(blocks[near])) &&
      (near === at || entryWords(blocks[near].text))
    );
    if (heading === undefined) continue;
    const [name, ...notes] = blocks.slice(heading, heading + 5).map(({ text }) => entryWords(text));
    const [first = "", second] = notes.filter(Boolean);
    const isBare = !name || VERSION.test(name) && name.length < 20;
    const title = line(isBare ? [name, first].filter(Boolean).join(": ") : name, 140);
    const summary = line((isBare ? second : first) ?? "", 300) || undefined;
    const key = hash(`${day}`, keyOf(name));
    if (title) entries.push({ key, title, summary, publishedAt: new Date(day * DAY) });
    at = Math.max(at, heading);
  }
  return [...new Map(entries.map((entry) => [entry.key, entry])).values()];
}
