/** Words a set of changes as one signal. */
import { keyOf } from "../../parse/html/block.ts";
import type { Edit, Judged, Telling } from "../judgement.ts";
import type { PageChange } from "./change.ts";
import { editFact, type Fact, runFact } from "./facts.ts";
import type { PageKind } from "./kind.ts";
import { shortHash } from "./memory.ts";
import { clip } from "./phrase.ts";

const FACTS_IN_SUMMARY = 4;
/** A signal's title and summary are drawn from this many changes; its evidence holds them all. */
const MOST_WEIGHED = 400;
const NAMES: Partial<Record<PageKind, string>> = {
  home: "Home page",
  pricing: "Pricing",
  changelog: "Changelog",
  careers: "Careers",
};

/** What a reader would call the page. */
export function nameOf({ url, judgement: { page } }: Judged): string {
  const usual = NAMES[page?.kind as PageKind];
  if (usual) return usual;
  const own = [page?.headline, page?.title?.split(/ [|–—·-] /)[0]];
  const slug = new URL(url).pathname.split("/").findLast(Boolean)?.replace(/\.\w+$/, "") ?? "Page";
  const fromSlug = slug.replace(/[-_]+/g, " ").replace(/^./, (first) => first.toUpperCase());
  const short = own.find((name) => name && name.length <= 36)?.replace(/\W?[¶#.:]$/, "");
  return short ?? clip(/\p{L}{3}/u.test(slug) && !/%/.test(slug) ? fromSlug : own[0] ?? slug, 36);
}

/** Groups neighbouring additions, and neighbouring removals. A heading as high starts a new run. */
function runsOf(changes: PageChange[]): PageChange[][] {
  const runs: PageChange[][] = [];
  const open: Record<string, { run: PageChange[]; level: number }> = {};
  for (const change of changes) {
    const side = change.added ? "added" : "removed";
    const current = open[side];
    const last = current?.run.at(-1);
    const level = change.block?.level ?? Infinity;
    const next = current && level <= current.level && current.level < Infinity;
    const sibling = last?.block?.role === change.block?.role && current?.run.length === 1 &&
      (last?.block?.role === "row" || last?.block?.role === "item");
    if (last && change.at! - last.at! <= 3 && !next && !sibling) {
      current.run.push(change);
      current.level = Math.min(current.level, level);
    } else runs.push((open[side] = { run: [change], level }).run);
  }
  return runs;
}

function factsOf(changes: PageChange[], page: Judged): Fact[] {
  const { kind = "other", headline } = page.judgement.page ?? {};
  const weighed = changes.filter(({ block }) => block).slice(0, MOST_WEIGHED);
  const facts = [
    ...weighed.filter(({ removed, added }) => removed && added)
      .map((change) => editFact(change, kind as PageKind, headline)),
    ...runsOf(weighed.filter(({ removed, added }) => !removed || !added))
      .map((run) => runFact(run, kind as PageKind, headline)),
  ].sort((a, b) => b.significance - a.significance || b.weight - a.weight);
  return [...Map.groupBy(facts, ({ text }) => text).values()].map(([fact]) => fact);
}

function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}${/[.…!?]$/.test(text) ? "" : "."}`;
}

function line(fact: Fact, name: string): string {
  const reverted = fact.change.reversal ? " (back as it was)" : "";
  if (fact.placed) return fact.text + reverted;
  const verb = /^(?:adds|drops|now says|no longer) /.test(fact.text);
  const joint = verb
    ? " "
    : /^[^“]{1,60}?(?:: | adds | drops | now says )/.test(fact.text)
    ? " › "
    : ": ";
  return `${name}${joint}${fact.text}${reverted}`;
}

export function editOf({ section, removed, added }: PageChange): Edit {
  return { section, removed, added };
}

/** The changes' evidence in page order, with the noise that completes it. */
export function evidenceOf(changes: PageChange[], page: Judged): Edit[] {
  const places = new Set(changes.flatMap(({ at }) => at === undefined ? [] : [at - 1, at, at + 1]));
  const told = new Set(changes);
  return (page.judgement.changes as PageChange[]).filter((change) =>
    told.has(change)
      ? change.removed || change.added
      : change.supporting && (places.has(change.at!) || change.removed && change.added)
  ).map(editOf);
}

/** `name` says where the changes were seen. */
export function tellChanges(changes: PageChange[], page: Judged, name: string): Telling {
  const facts = factsOf(changes, page);
  const edits = evidenceOf(changes, page);
  const shown = facts.slice(0, FACTS_IN_SUMMARY).map(({ text }) => sentence(text));
  const more = facts.length - shown.length;
  const summary = [...shown, ...more > 0 ? [`And ${more} more.`] : []].join(" ");
  const { upheaval } = changes.find(({ upheaval }) => upheaval) ?? {};
  if (upheaval || facts.length === 0) {
    const title = `${name} ${upheaval ?? "changed"}`;
    const why = "the page is no longer what it was";
    return {
      type: "other",
      significance: 2,
      why,
      title,
      summary: summary || title,
      edits,
      topic: "page",
    };
  }

  const keyword = changes.find(({ keyword }) => keyword)?.keyword;
  const lead = facts.find(({ change }) => keyword && change.keyword) ?? facts[0];
  const others = facts.length - 1;
  const title = line(lead, name) + (others > 0 ? ` (+${others} more)` : "");
  const { type, significance, why } = facts[0];
  const { section, added, removed } = lead.change;
  const topic = shortHash(
    type,
    section ?? keyOf(added || removed).replace(/[\d.,]/g, "").slice(0, 40),
  );
  const broad = others >= 10 && significance < 3 &&
    { significance: 3, why: "much of the page changed" };
  const wanted = keyword &&
    { significance: Math.max(significance, 4), why: `it mentions “${keyword}”` };
  return { type, significance, why, ...broad, ...wanted, title, summary, edits, topic };
}
