/** Gives to a page's own signal the edits of indexes and menus that only list it. */
import { pageIdentity } from "../../config/address.ts";
import type { Change, Finding, Judged } from "../judgement.ts";
import { isFurniture, Mentions, wordsOf } from "./mentions.ts";

/** The most words in a byline, a date or a label. */
const LABEL_WORDS = 4;

/** The pages that came, or those that went. */
interface Side {
  text: "added" | "removed";
  mentions: Mentions;
  byIdentity: Map<string, Finding>;
  /** For each folder, a child that it holds. */
  byFolder: Map<string, Finding>;
}

function foldersOf(identity: string): string[] {
  const steps = identity.split("/");
  return steps.slice(2).map((_, depth) => steps.slice(0, depth + 2).join("/"));
}

function sideOf(text: Side["text"], findings: Finding[]): Side {
  const byIdentity = new Map(findings.map((one) => [pageIdentity(one.from[0].url), one]));
  const byFolder = new Map(
    [...byIdentity].filter(([, { from }]) => from[0].role === "child")
      .flatMap(([identity, one]) => foldersOf(identity).map((folder) => [folder, one] as const)),
  );
  return { text, mentions: new Mentions(findings), byIdentity, byFolder };
}

function linksOf(change: Change & { links?: string[] }): string[] {
  return change.links?.map(pageIdentity) ?? [];
}

/** The words on one side of a change and not on the other. */
function only(change: Change, side: Side["text"]): string[] {
  const other = new Set(wordsOf(change[side === "added" ? "removed" : "added"]));
  return wordsOf(change[side]).filter((word) => !other.has(word));
}

/** Away from an index, an edit lists a page only if it says nothing else and takes nothing away. */
function namedBy(change: Change, { text, mentions, byIdentity }: Side): Finding | undefined {
  if (only(change, text === "added" ? "removed" : "added").some((word) => !isFurniture(word))) {
    return;
  }
  const words = only(change, text);
  const linked = linksOf(change).map((link) => byIdentity.get(link)).find(Boolean);
  // A link to a post is its teaser; a link to another page may stand in a sentence that is news.
  if (linked && (linked.from[0].role === "child" || words.length <= LABEL_WORDS)) return linked;
  const mention = mentions.in(words);
  return mention?.rest.length === 0 ? mention.finding : undefined;
}

/** On an index, a new item has a title, and under it whatever the list shows of an item. */
function teaserOf(change: Change, { mentions, byIdentity }: Side): Finding | undefined {
  return linksOf(change).map((link) => byIdentity.get(link)).find(Boolean) ??
    (mentions.in(wordsOf(change.added)) ?? mentions.in(wordsOf(change.section)))?.finding;
}

/** What changes on a list as items arrive: old ones roll off, and dates and counts move. */
function isTurnover(
  change: Change,
  isIndex: boolean,
  claimed: Set<string | undefined>,
  came: Side,
): boolean {
  const isOldTeaser = linksOf(change).some((link) =>
    foldersOf(link).some((folder) => came.byFolder.has(folder))
  );
  if (!isIndex) {
    return !change.added && (isOldTeaser || !!change.section && claimed.has(change.section));
  }
  const isLabel = !/[$€£¥%]/.test(change.added) &&
    only(change, "added").filter((word) => !isFurniture(word) && !/^\d+$/.test(word)).length <=
      (change.removed ? 0 : LABEL_WORDS - 1);
  return isOldTeaser || isLabel;
}

function claimOn(page: Judged, changes: Change[], came: Side, went: Side): Map<Change, Finding> {
  const identity = pageIdentity(page.url);
  const isIndex = came.byFolder.has(identity) || page.judgement.page?.kind === "blog";
  const claims = new Map<Change, Finding>();
  for (const change of changes) {
    const finding = (isIndex ? teaserOf(change, came) : namedBy(change, came)) ??
      namedBy(change, went);
    if (finding) claims.set(change, finding);
  }
  const teasers = [...claims].filter(([, { from }]) => from[0].role === "child");
  const sections = new Set(teasers.map(([{ section }]) => section));
  for (const change of teasers.length ? changes : []) {
    if (!claims.has(change) && isTurnover(change, isIndex, sections, came)) {
      claims.set(change, teasers[0][1]);
    }
  }
  return claims;
}

/** Adds each such change, and the page that showed it, to the finding that it belongs to. */
export function claimListings(
  run: Judged[],
  added: Finding[],
  removed: Finding[],
  untold: (change: Change) => boolean,
): void {
  if (!added.length && !removed.length) return;
  const [came, went] = [sideOf("added", added), sideOf("removed", removed)];
  // A new plan that has a page of its own is still pricing news.
  const pages = run.filter(({ kind, event, judgement }) =>
    kind === "html" && !event && !judgement.pricing
  );
  for (const page of pages) {
    const changes = page.judgement.changes.filter((one) => one.verdict === "signal" && untold(one));
    for (const [change, finding] of claimOn(page, changes, came, went)) {
      finding.changes.push(change);
      if (finding.from.at(-1) !== page) finding.from.push(page);
    }
  }
}
