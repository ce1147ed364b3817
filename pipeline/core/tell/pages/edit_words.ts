/** How a rewording is put: the sentence as it now stands, and what it replaced. */
import { words } from "../../lexicon/lexicon.ts";
import type { Reason } from "../../lexicon/reasons.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import {
  compareWording,
  isNumeric,
  stemsOf,
  type Swap,
  turnsMeaning,
  type Wording,
} from "../../judge/pages/wording.ts";
import type { Clause } from "../clause.ts";
import { excerpt, quote, ROOM, tidyName } from "../phrase.ts";
import { weightiest } from "./weightiest.ts";
import { DATA_PROMISE, dealTermsIn, type EditedPage } from "./context.ts";
import { ownAmountAt } from "./rates.ts";
import { sectionNote } from "./labels.ts";
import { amountsIn } from "../../judge/blocks/amounts.ts";

type Words = Pick<Clause, "verb" | "object" | "onPage">;

/** What was replaced is quoted only if it is this short. */
const FEW_WORDS = 45;
const LONGEST_LABEL = 48;
/** It runs from one clause into the next, or opens a bracket that it does not close. */
const BROKEN = /[.!?;:] |[—|]| [–-] |\([^)]*$|^[^(]*\)/;
const DANGLING = new RegExp(`(?:,? ${words("smallWord")})+$`, "u");
export const POSITIONING: Reason[] = ["positioning", "headlineEdit", "headlineCut"];

/** Where the swap begins in the new sentences. */
function placeOf(swap: Swap, come: string): number {
  const lead = swap.lead.slice(-20);
  return Math.max(0, come.indexOf(lead + swap.added)) + lead.length;
}

/** What stood there before, if that can be understood beside the new sentence. */
function wasNote(swap: Swap, { removed }: Wording): string {
  const [gone, come] = [swap.removed, swap.added].map((side) => excerpt(side.trim()));
  if (!gone) return "";
  if (isNumeric(swap) && gone.length <= FEW_WORDS) {
    return ` (was ${gone.replace(/\([^)]*$/, "$&)")})`;
  }
  if (removed.join(" ").length <= FEW_WORDS) return ` (was ${quote(removed.join(" "))})`;
  const isTelling = stemsOf(gone).size > 0 || turnsMeaning(swap);
  if (gone.length > FEW_WORDS || !isTelling || BROKEN.test(gone)) return "";
  if (!come) return ` (without “${gone}”)`;
  if (come.length <= FEW_WORDS / 2 && !BROKEN.test(come)) return ` (“${come}” replaces “${gone}”)`;
  return stemsOf(gone).size > 1 ? ` (was “${gone}”)` : "";
}

function inSentences(
  { removed, added, rareWords }: Pick<PageChange, "removed" | "added" | "rareWords">,
  wording: Wording,
): Omit<Words, "onPage"> {
  const [gone, come] = [wording.removed.join(" "), wording.added.join(" ")];
  if (!come) {
    const object = quote(weightiest(wording.removed, rareWords?.gone) ?? removed);
    return { verb: "no longer says", object };
  }
  const [swap] = wording.swaps;
  const sentence = weightiest(wording.added, rareWords?.come) ?? added;
  if (!swap) return { verb: "now says", object: quote(sentence) };
  if (wording.rewritten && !isNumeric(swap)) {
    // Other words have only taken the place of a price.
    if (gone.length <= ROOM && amountsIn(gone).length > 0 && !/\d/.test(come)) {
      return { verb: "no longer says", object: quote(gone) };
    }
    const was = gone.length + come.length <= ROOM ? ` (was ${quote(gone)})` : "";
    return { verb: "now says", object: quote(was ? come : sentence) + was };
  }
  const lost = excerpt(swap.removed.trim()).replace(DANGLING, "");
  const isCut = !stemsOf(swap.added).size && !turnsMeaning(swap) || !swap.added.trim();
  if (isCut && lost.length > FEW_WORDS / 2) return { verb: "no longer says", object: `“${lost}”` };
  const object = quote(come, ROOM - 15, placeOf(swap, come)) + wasNote(swap, wording);
  return { verb: "now says", object };
}

/** The words that give an edit its weight: amounts, terms of the deal and promises about data. */
function marksIn(text: string): Set<string> {
  const promise = DATA_PROMISE.exec(text)?.[0].toLowerCase();
  return new Set([...amountsIn(text), ...dealTermsIn(text), ...promise ? [promise] : []]);
}

/** The sentence that holds such a word, if one came or went and `object` shows none. */
function inWeightySentence(
  object: string,
  wording: Wording,
  { rareWords }: PageChange,
): Omit<Words, "onPage"> | undefined {
  const [was, now] = [wording.removed, wording.added].map((side) => marksIn(side.join(" ")));
  const rare = rareWords?.come.union(rareWords.gone) ?? new Set();
  const differing = new Set(
    was.symmetricDifference(now).values().filter((mark) =>
      /\d/.test(mark) || !stemsOf(mark).isDisjointFrom(rare)
    ),
  );
  const shows = (text: string): boolean => !marksIn(text).isDisjointFrom(differing);
  if (shows(object)) return undefined;
  const sentence = weightiest(wording.added.filter(shows)) ??
    weightiest(wording.removed.filter(shows));
  if (!sentence) return undefined;
  const focus = sentence.indexOf(sentence.split(/(?<=[,;:—]) /).find(shows) ?? "");
  const verb = wording.added.includes(sentence) ? "now says" : "no longer says";
  return { verb, object: quote(sentence, ROOM, focus) };
}

function inCell(change: PageChange, page: EditedPage): Omit<Words, "onPage"> | undefined {
  const { block, oldCells } = change;
  const cells = block?.cells;
  if (!cells || cells.length !== oldCells?.length) return undefined;
  const at = ownAmountAt(change, page) ?? cells.findIndex((cell, at) => cell !== oldCells[at]);
  if (at < 0) return undefined;
  if (at === 0) {
    const isRelabelled = cells.every((cell, at) => at === 0 || cell === oldCells[at]);
    const [removed, added] = [oldCells[0], cells[0]];
    return isRelabelled
      ? inSentences({ removed, added }, compareWording(removed, added))
      : undefined;
  }
  const [was, now] = [oldCells[at] || "—", cells[at] || "—"];
  const row = cells[0].length > 40 ? cells[0].split(/ [([]/, 1)[0] : cells[0];
  const label = [row, block.columns?.[at] ?? ""].map((name) => excerpt(name, 40)).filter(Boolean);
  const where = label.length ? ` for ${label.join(", ")}` : "";
  if (was.length + now.length <= ROOM) {
    return { verb: "now shows", object: `“${now}” (was “${was}”)${where}` };
  }
  const { verb, object } = inSentences({ removed: was, added: now }, compareWording(was, now));
  return { verb, object: object + where };
}

/** A bare value says nothing without the label beside it, or its section. */
function inValue({ removed, added, caption, section }: PageChange): Words | undefined {
  const label = [caption, section].find((name) => name && name.length <= LONGEST_LABEL);
  if (!label || [removed, added].some((text) => !/\d/.test(text) || text.split(" ").length > 2)) {
    return undefined;
  }
  const object = `“${added}” (was “${removed}”) for ${quote(tidyName(label))}`;
  return { verb: "now shows", object, onPage: true };
}

export function editWords(
  change: PageChange,
  wording: Wording,
  reason: Reason,
  page: EditedPage,
): Words {
  const { removed, added } = change;
  if (POSITIONING.includes(reason) || reason === "pageHeadline") {
    const was = removed.length <= 80 ? ` (was ${quote(removed)})` : "";
    const onPage = reason === "pageHeadline";
    const verb = onPage ? "now leads with" : "now calls itself";
    return { verb, object: quote(added) + (removed && was), onPage };
  }
  // One word in place of another is a renaming; a whole new heading needs no old one beside it.
  if (reason === "section" && /\s/.test(removed + added)) {
    return { verb: "adds", object: quote(tidyName(added)), onPage: true };
  }
  if (reason === "pitch" && wording.added.length > 1) {
    return { verb: "now says", object: quote(wording.added.join(" "), 1.2 * ROOM), onPage: true };
  }
  const [swap] = wording.swaps;
  if (reason === "promiseTurned" && !swap.added.trim() && DATA_PROMISE.test(swap.removed)) {
    return { verb: "no longer says", object: `“${excerpt(swap.removed.trim())}”`, onPage: true };
  }
  const { verb, object } = inSentences(change, wording);
  const said = inCell(change, page) ?? inValue(change) ??
    inWeightySentence(object, wording, change) ??
    { verb, object: object + sectionNote(added, change, page.headline) };
  const isClaimed = reason === "claim" && said.verb === "now says";
  if (reason === "searchTitle") return { ...said, object: `${said.object} in search results` };
  return { ...said, verb: isClaimed ? "now claims" : said.verb, onPage: true };
}
