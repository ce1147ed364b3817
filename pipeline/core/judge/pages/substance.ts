/**
 * Whether a page's edits, taken together, say anything that it did not say before. Most weeks a site
 * only moves its own words about: a label comes, a sentence is smoothed, a heading is shortened.
 */
import { holding, words } from "../../lexicon/lexicon.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { announcementIn } from "../../read/announcement.ts";
import { type Block, keyOf } from "../../read/html/block.ts";
import { headlineOf } from "../../read/page_summary.ts";
import { isLoaded, replacements } from "../blocks/copy_edit.ts";
import type { Difference } from "../blocks/differences.ts";
import { listParts } from "./light_edit.ts";
import { stemsOf, type Vocabulary } from "./wording.ts";
import { actionIn } from "../../read/facts/actions.ts";

/** The others are read to the letter, or are lists in which any entry counts. */
const PITCHES: PageKind[] = ["home", "product", "pricing", "comparison", "team", "other"];
const TERMS = holding(
  words("dealTerm", "notOpen", "comingSoon", "dataPromise", "guarantee", "deliveryModel"),
  "g",
);
const NEGATIONS = holding(words("negation"), "g");
const FIGURES = /(?:(?<!\d)-)?\d(?:[\d.,]*\d)?|[%<>≤≥≠✓✗∞~]/gu;
const STATEMENT = /[.!]$/;
/** In an edit of no more words, each was chosen. */
const POINTED = 4;
/** Edits may bring this many words that are new to the page, where a new block counts as one too. */
const MOST_NEW = 3;
/** With those that the page has lost. */
const MOST_IN_ALL = 4;
const SPREAD = 3;
const REPEATED = 2 / 3;
const MOST_EDITS = 20;

function differIn(pattern: RegExp, was: string, now: string): boolean {
  const [one, other] = [was, now].map((text) => new Set(text.toLowerCase().match(pattern)));
  return one.symmetricDifference(other).size > 0;
}

/** In their order. A currency's sign may be written once in a range, or twice. */
function figuresIn(text: string): string {
  return `${text.match(FIGURES)} ${[...new Set(text.match(/\p{Sc}/gu))]}`;
}

/** Addresses, and words with a capital that neither a sentence's start nor the text's style explains. */
function namesAmong(said: string[], text: string): string[] {
  const isProse = / \p{Ll}{4}/u.test(text);
  return said.filter((word) =>
    /\w[@./]\w/.test(word) || /^\p{L}+\p{Lu}/u.test(word) && /\p{Ll}/u.test(text) ||
    isProse && /^\p{Lu}/u.test(word) &&
      new RegExp(`[\\p{L},] \\(?${RegExp.escape(word)}`, "u").test(text)
  );
}

/** However few its words, it touches a figure, a name or a list, or turns a statement. */
function isPointed({ before, after }: Difference, { earlier, later }: Vocabulary): boolean {
  const [was, now] = [before?.text ?? "", after?.text ?? ""];
  const { role, region } = after ?? before!;
  if (role === "row" || role === "meta" || !before && region === "margin") return true;
  if (figuresIn(was) !== figuresIn(now)) return true;
  if (was.match(NEGATIONS)?.length !== now.match(NEGATIONS)?.length) return true;
  if (announcementIn({ title: now })?.reason !== announcementIn({ title: was })?.reason) {
    return true;
  }

  const stretches = replacements(was, now).filter(([gone, come]) => gone.length + come.length);
  const [gone, come] = [0, 1].map((side) => stretches.flatMap((stretch) => stretch[side]));
  const [namesGone, namesCome] = [namesAmong(gone, was), namesAmong(come, now)];
  const lacks = (stems: Set<string>) => (word: string): boolean => !stemsOf(word).isSubsetOf(stems);
  if (namesCome.some(lacks(earlier)) || namesGone.some(lacks(later))) return true;
  const [lost, brought] = [gone.filter(lacks(later)).length, come.filter(lacks(earlier)).length];
  if (!before || !after) {
    // A label may have one word of its own. In a sentence or a new heading, that word is the news.
    const isStatement = STATEMENT.test(was + now) || after?.role === "heading";
    return role === "item" || lost + brought > (isStatement ? 0 : 1);
  }
  if (role === "item" && (brought > 0 || `${namesGone}` !== `${namesCome}`)) return true;
  const [earlierStems, laterStems] = [was, now].map(stemsOf);
  const kept = earlierStems.intersection(laterStems).size;
  if (role === "heading" && kept * 2 <= Math.min(earlierStems.size, laterStems.size)) return true;
  if (gone.length + come.length > POINTED) return false;
  // A button that leads where it did asks the same. The facts of the page say if it does not.
  if (before.link && before.link === after.link && actionIn(was) && actionIn(now)) return false;
  // `for startups` → `for enterprises` is one word, and so is `Acme` → `Globex`.
  const isSwap = stretches.length === 1 && gone.length > 0 && come.length > 0 &&
    (lost > 0 && brought > 0 || namesGone.length > 0 && namesCome.length > 0);
  const resizesList = lost + brought > 0 && listParts(before).length !== listParts(after).length;
  return isSwap || resizesList || [...gone, ...come].some(isLoaded);
}

/** A word that is put into text after text is meant, though the page had it. */
function spreadsWord(edits: Difference[]): boolean {
  const gained = edits.flatMap(({ before, after }) =>
    before && after ? [...stemsOf(after.text).difference(stemsOf(before.text))] : []
  );
  return Map.groupBy(gained, (stem) => stem).values().some(({ length }) => length >= SPREAD);
}

/** A long page has the words for many sentences. A new one repeats it only if one text has most of them. */
function addsStatement(edits: Difference[], earlier: Block[]): boolean {
  const statements = edits.flatMap(({ before, after }) =>
    !before && STATEMENT.test(after!.text) ? stemsOf(after!.text) : []
  );
  const texts = statements.length ? earlier.map(({ text }) => stemsOf(text)) : [];
  return statements.some((stems) =>
    !texts.some((text) => stems.intersection(text).size >= stems.size * REPEATED)
  );
}

/** `edits` are those that no other rule has found to be noise. */
export function saysNothingNew(
  edits: Difference[],
  kind: PageKind,
  [earlier, later]: Block[][],
  vocabulary: () => Vocabulary,
): boolean {
  if (!edits.length || edits.length > MOST_EDITS || !PITCHES.includes(kind)) return false;
  const headline = (blocks: Block[]): string => keyOf(headlineOf(blocks, kind)?.text ?? "");
  if (kind === "home" && headline(earlier) !== headline(later)) return false;
  const [said, says] = (["before", "after"] as const).map((side) =>
    edits.map((edit) => edit[side]?.text ?? "").join("\n")
  );
  const brought = stemsOf(says).difference(vocabulary().earlier).size +
    edits.filter(({ before }) => !before).length;
  const lost = stemsOf(said).difference(vocabulary().later).size;
  return brought <= MOST_NEW && brought + lost <= MOST_IN_ALL && !differIn(TERMS, said, says) &&
    !spreadsWord(edits) && !edits.some((edit) => isPointed(edit, vocabulary())) &&
    !addsStatement(edits, earlier);
}
