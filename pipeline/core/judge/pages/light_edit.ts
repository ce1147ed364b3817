/** Edits that say the same in slightly other words. Where in doubt, it is no such edit. */
import { exactly, holding, opening, words } from "../../lexicon/lexicon.ts";
import { type Block, keyOf, lengthOf } from "../../read/html/block.ts";
import { figuresOf, isLoaded, replacements } from "../blocks/copy_edit.ts";
import { stemsOf, type Vocabulary } from "./wording.ts";

const DEAL = holding(words("dealTerm"), "g");
/** A text that makes one is read to the letter. */
const PROMISE = holding(words("dataPromise", "guarantee"));
const LIST_BREAK = new RegExp(`,| ${words("and", "or")} `);
const USUAL_LINK = exactly(words("usualLink", "termsPage", "privacyPage", "otherLegalPage"));
const COMMON_WORD = exactly(`${words("smallWord")}|\\w{3,}${words("commonEnding")}`);
const INITIALS = /^\p{Lu}{2}$/u;
const FIELD_LABEL = /^\D{2,30}(?:\* ?:|: ?\*)$/;
const LEAKED_COMMENT = /^(?:<!)?-+ .*-->$/;
const ASIDE = opening(words("aside"));
const GREETING = exactly(`${words("greeting")}(?: \\D{1,30})?\\W*`);
/** In a shorter text, each word is its point. */
const SHORTEST_PROSE = 10;
const LONGEST_ITEM = 14;
/** How many words that say something may be new to the page, or gone from it, in one text. */
const MOST_RARE = 2;
/** The part of a text's words that may give way to others. */
const MOST_REWORDED = 1 / 3;

function isName(word: string): boolean {
  return /[\p{Lu}@./_]/u.test(word) && !COMMON_WORD.test(word);
}

function matches(pattern: RegExp, { text }: Block): string[] {
  return text.toLowerCase().match(pattern) ?? [];
}

/** The keys of its parts between commas, `and` and `or`. */
export function listParts({ text }: Block): string[] {
  return text.split(LIST_BREAK).map(keyOf);
}

/** Whether a list in the text has gained or lost an item, or has another in one's place. */
function changesList(before: Block, after: Block, growth: number): boolean {
  const [was, now] = [before, after].map(listParts);
  const isShort = (part: string): boolean => part.length <= LONGEST_ITEM;
  return (now.length - was.length) * growth > 0 ||
    was.some((part) => isShort(part) && !after.key.includes(part));
}

/** Whether it touches a number, a name, a negation, a modal verb, a promise or a term of the deal. */
function touchesSubstance(before: Block, after: Block): boolean {
  if (figuresOf(before) !== figuresOf(after) || PROMISE.test(after.text)) return true;
  const stretches = replacements(before.text, after.text);
  const [gone, come] = [0, 1].map((side) => stretches.flatMap((stretch) => stretch[side]));
  const names = new Set(gone.filter(isName)).symmetricDifference(new Set(come.filter(isName)));
  return names.size > 0 || [...gone, ...come].some(isLoaded) ||
    `${matches(DEAL, before)}` !== `${matches(DEAL, after)}`;
}

/** One word can turn a company's pitch, so there none may be new to the page. */
export function isLightEdit(
  before: Block,
  after: Block,
  page: () => Vocabulary,
  isPitch: boolean,
): boolean {
  const [was, now] = [before, after].map(({ text }) => stemsOf(text));
  const [lost, gained] = [was.difference(now), now.difference(was)];
  if (lost.size + gained.size === 0) return !touchesSubstance(before, after);
  const growth = gained.size - lost.size;
  const most = Math.max(MOST_RARE, lengthOf(after) * MOST_REWORDED);
  if (after.role !== "text" || lengthOf(after) < SHORTEST_PROSE) return false;
  if (growth > 1 || -growth > MOST_RARE || lost.size > most) return false;
  if (changesList(before, after, growth) || touchesSubstance(before, after)) return false;
  // A word that is new to the page must stand for one that went.
  const room = isPitch || growth !== 0 ? 0 : MOST_RARE;
  const { earlier, later } = page();
  return gained.difference(earlier).size <= room &&
    lost.difference(later).size <= (isPitch ? 1 : MOST_RARE);
}

/** A link that every site has, a greeting, a broken comment, a field's label, or initials in place of a picture. */
export function isFurniture({ text, link, level, role }: Block): boolean {
  return link === undefined
    ? level !== 1 && GREETING.test(text) || LEAKED_COMMENT.test(text) ||
      role === "text" && (INITIALS.test(text) || FIELD_LABEL.test(text))
    : USUAL_LINK.test(text);
}

/** Whether all that it adds is pointers and disclaimers, or its own words again for a small screen. */
export function addsAsides(before: Block | undefined, after: Block): boolean {
  const { text = "" } = before ?? {};
  if (!after.text.startsWith(text)) return false;
  const more = after.text.slice(text.length).trim();
  return ASIDE.test(more) && !/\d/.test(more) && !more.match(DEAL) ||
    !!before?.link && stemsOf(more).isSubsetOf(stemsOf(text));
}

/** Whether a line of links has only gained some that every site has. */
export function gainsUsualLinks(before: Block, after: Block): boolean {
  const partsOf = ({ text }: Block): Set<string> => new Set(text.split(/ [·•|] |(?<=[.?!]) |\.$/));
  const [was, now] = [partsOf(before), partsOf(after)];
  const [gone, come] = [[...was.difference(now)].join(" "), [...now.difference(was)]];
  return come.length > 0 && come.every((part) => USUAL_LINK.test(part)) &&
    !/[\d ]/.test(gone.trim());
}
