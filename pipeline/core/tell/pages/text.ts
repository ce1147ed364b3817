/** Words a set of a page's edits as one signal. */
import type { Reason } from "../../lexicon/reasons.ts";
import type { Edit, Judged, SignalText } from "../../model/judgement.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { shortHash } from "../../judge/pages/memory.ts";
import { compareWording } from "../../judge/pages/wording.ts";
import { noteSentences } from "../../read/entries.ts";
import { shapeOf } from "../../read/html/block.ts";
import { ranked, scoreOf, weighed, worded } from "../clause.ts";
import { excerpt } from "../phrase.ts";
import { type EditClause, type EditedPage, LISTS } from "./context.ts";
import { documentClauses } from "./documents.ts";
import { editClause, isHeadline } from "./edits.ts";
import { placeOf } from "./page_name.ts";
import { passageClause, passagesOf } from "./passages.ts";
import { foldSections } from "./sections.ts";
import { line } from "../../model/words.ts";
import { PICTURES } from "../../judge/facts/pictures.ts";

/** This many clauses make a revision, however small each is. */
const REVISION = 8;
const RENAMED = 3;
const SEVERAL = 3;
/** Only news that scores this much comes before a new headline. */
const ANNOUNCED = 9;
const DETAIL_ROOM = 240;

function paired(change: PageChange, page: EditedPage): PageChange {
  const { removed, added, block } = change;
  const { earlierHeadline = "", headline = "" } = page;
  // The new headline may have stood lower on the page, and so be no change of its own.
  if (
    page.kind === "home" && headline && !added && removed === earlierHeadline && page.isPromoted
  ) {
    return { ...change, added: headline };
  }
  if (isHeadline(change, page) && added !== earlierHeadline) {
    return { ...change, removed: earlierHeadline || removed };
  }
  // In a list, an entry that took another's place is a new entry, not a rewording.
  const isEntry = LISTS.includes(page.kind) && block?.level !== 1 && (block?.level || block?.link);
  return isEntry && compareWording(removed, added).rewritten ? { ...change, removed: "" } : change;
}

/** One name that gives way to another in several places is one clause, and so is one number. */
function mergeRenamings(clauses: EditClause[]): EditClause[] {
  const alike = Map.groupBy(clauses, (clause) => clause.renaming?.join("\n") ?? clause);
  return [...alike.values()].flatMap((group) => {
    const [first] = ranked(group);
    // Cells that move alike are news of their own.
    if (group.length < RENAMED || first.change.block!.cells) return group;
    const [from, to] = first.renaming!;
    const reasons: Reason[] = ["renaming", ...first.reasons.slice(1)];
    if (/\d/.test(to) || scoreOf(reasons) < scoreOf(first.reasons)) return first;
    return { ...first, reasons, verb: "renames", object: `${from} to ${to}`, subjects: [to] };
  });
}

/** A table of contents or a badge names a release again, and what follows it there is no note of it. */
function withoutRepeatedVersions(clauses: EditClause[]): EditClause[] {
  const isPointer = ({ change: { block } }: EditClause): boolean => !block!.level && !!block!.link;
  return [...Map.groupBy(clauses, (clause) => clause.version ?? clause).values()]
    .map((same) => ranked(same).find((clause) => !isPointer(clause)) ?? same[0]);
}

function clausesOf(changes: PageChange[], page: EditedPage): EditClause[] {
  const [documents, texts] = documentClauses(changes.filter(({ block }) => block), page);
  const all = texts.map((change) => paired(change, page));
  const sides = Map.groupBy(all, ({ removed, added }) => removed !== "" && added !== "");
  const clauses = ranked(foldSections([
    ...documents,
    ...mergeRenamings((sides.get(true) ?? []).map((change) => editClause(change, page))),
    ...withoutRepeatedVersions(
      passagesOf(sides.get(false) ?? []).map((passage) => passageClause(passage, page)),
    ),
  ], all));
  // New words order the rest, but the clause that scores most gives the signal its score.
  const top = clauses.reduce((most, { reasons }) => Math.max(most, scoreOf(reasons)), 0);
  const lead = top < ANNOUNCED && clauses.find(({ reasons }) => reasons[0] === "positioning") ||
    clauses.find(({ reasons }) => scoreOf(reasons) === top);
  return lead ? [...new Set([lead, ...clauses])] : [];
}

export function editOf({ section, removed, added }: Edit): Edit {
  return { section, removed, added };
}

/** The changes in page order, with the noise that completes them. */
function evidenceOf(changes: PageChange[], page: Judged): Edit[] {
  const places = new Set(changes.flatMap(({ at }) => at === undefined ? [] : [at - 1, at, at + 1]));
  const told = new Set(changes);
  return (page.judgement.changes as PageChange[]).filter((change) =>
    told.has(change)
      ? change.removed || change.added
      : change.section === PICTURES && !change.block ||
        change.supporting && (places.has(change.at!) || change.removed && change.added)
  ).map(editOf);
}

/** For a signal of one edit: what its title leaves out. */
function detailOf(
  { change, verb, version }: EditClause,
  changes: PageChange[],
  title: string,
): string {
  const unsaid = (lines: string[]): string =>
    lines.filter((line) => !title.includes(excerpt(line, Infinity))).join(" ");
  // The values of an item in JSON make no sentence.
  if (change.branch) return "";
  if (!change.removed || !change.added) {
    const lines = changes.slice(0, 6).filter((one) => !version || one !== change)
      .map(({ added, removed }) => added || removed);
    return line(unsaid(verb === "ships" ? noteSentences(lines) : lines), DETAIL_ROOM);
  }
  if (change.oldValue !== undefined && title.includes(" → ")) return "";
  const { removed, added } = compareWording(change.removed, change.added);
  return Object.entries({ Was: unsaid(removed), Now: unsaid(added) })
    .flatMap(([label, text]) =>
      text ? `${label}: “${line(text.replace(/\.$/, ""), DETAIL_ROOM)}”.` : []
    ).join(" ");
}

/** `changes` are those of the first of the pages that showed them. */
export function tellText(changes: PageChange[], pages: Judged[], company: string): SignalText {
  const [{ judgement, previous }] = pages;
  const page = {
    kind: "other",
    ...judgement.page,
    company,
    names: [company, ...judgement.facts?.ownNames ?? []],
    hasPlans: !!judgement.plans?.length,
  } as EditedPage;
  const clauses = clausesOf(changes, {
    ...page,
    earlierHeadline: previous?.headline,
    isPromoted: changes.every(({ added }) => added !== page.headline),
  });
  const edits = evidenceOf(changes, pages[0]);
  const place = placeOf(pages);
  const fate = changes.find(({ fate }) => fate)?.fate;
  if (fate || !clauses.length) {
    const title = `${company}'s ${place.replace("its ", "")} ${fate ?? "changed"}`;
    return { type: "other", ...weighed(["replaced"]), title, summary: "", edits, topic: "page" };
  }

  const wanted = clauses.filter(({ change }) => change.keyword);
  const told = worded(company, [...new Set([...wanted, ...clauses])], place);
  const [lead] = clauses;
  const isList = LISTS.includes(page.kind);
  // An opening that is filled, or a post that is taken down, undoes nothing.
  const isReversal = changes.every(({ reversal }) => reversal) && !isList;
  const extent: Reason[] = clauses.length >= REVISION && !isList ? ["muchText"] : [];
  const isBroad = page.kind === "home" && lead.reasons[0] === "section" &&
    clauses.filter(({ isNew, reasons }) =>
        isNew && reasons[0] !== "number" && reasons[0] !== "claim"
      ).length >= SEVERAL;
  if (isBroad) extent.push("severalNew");
  return {
    ...told,
    ...weighed([...lead.reasons, ...extent, ...isReversal ? ["reversal" as const] : []]),
    title: isReversal ? `${told.title}, undoing an earlier change` : told.title,
    summary: told.summary || (clauses.length > 1 ? "" : detailOf(lead, changes, told.title)),
    edits,
    topic: shortHash(lead.type, lead.change.section ?? shapeOf(lead.change.block!).slice(0, 40)),
  };
}
