/** What looks like the name of a company or a person, and the names that are widely known. */
import { exactly, holding, words } from "../../lexicon/lexicon.ts";
import { BYSTANDERS, REVIEWERS, TECHNOLOGIES } from "../../lexicon/names/bystanders.ts";
import { COMMON_WORDS } from "../../lexicon/names/common_words.ts";
import { GIVEN_NAMES } from "../../lexicon/names/given_names.ts";
import {
  AMBIGUOUS_SOFTWARE,
  SOCIAL_NETWORKS,
  SOFTWARE,
  SUPPLIERS,
} from "../../lexicon/names/software.ts";
import { remembered } from "../../model/remembered.ts";

/** A name's letters and digits, without case or accents. */
export const lettersOf = remembered((text) => {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, "");
  return text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\d]+/gu, "");
});

export function namesIn(list: string): string[] {
  return list.trim().split(/,\s+/).map((name) => name.replace(/\s+/g, " "));
}

/** Gives the list's own spelling of a name that it holds. */
function speller(...lists: string[]): (name: string) => string | undefined {
  const known = new Map(lists.flatMap(namesIn).map((name) => [lettersOf(name), name]));
  return (name) => known.get(lettersOf(name.replace(/^the[ -]/i, "")));
}

export const softwareCalled = speller(SOFTWARE, AMBIGUOUS_SOFTWARE);
export const reviewerCalled = speller(REVIEWERS);
export const networkCalled = speller(SOCIAL_NETWORKS);
export const supplierCalled = speller(SUPPLIERS);
const ambiguousCalled = speller(AMBIGUOUS_SOFTWARE);
export const bystanderCalled = speller(BYSTANDERS);
export const technologyCalled = speller(TECHNOLOGIES);

const PLACE = holding(`^${words("placePrefix")} \\p{L}+$`);
export const JOB_TITLE = holding(words("jobTitle"));
const GIVEN = new Set(GIVEN_NAMES.trim().split(/\s+/));
const COMMON = new Set(COMMON_WORDS.trim().split(/\s+/));
const SMALL = exactly(words("smallWord"));
const HONORIFIC = new RegExp(`^(?:${words("honorific")}\\.? )+`, "iu");
const PARTICLE = /^(?:d[aeiou]s?|de[lnr]|della|v[ao]n|l[ae]|el|al|bin|ten?|ter|y|zu)$/;
const JOINER = /^(?:of|the|and|for|de[ls]?|du|la|für|und|y|et|&|\+|-|–)$/;
const LONGEST_NAME = 50;
const MOST_SOFTWARE_WORDS = 3;

const FIRST_WORDS = new Set(
  [SOFTWARE, AMBIGUOUS_SOFTWARE].flatMap(namesIn).flatMap((
    name,
  ) => [name.split(" ")[0], name.replaceAll(" ", "")]).map((word) => word.toLowerCase()),
);

/** It names known software, and nothing else. */
export function isSoftware(name: string): boolean {
  return !!softwareCalled(name) && !ambiguousCalled(name);
}

/** The known software that a sentence names. An ambiguous name counts beside another. */
export function softwareIn(sentence: string): string[] {
  const all = sentence.match(/[\p{sc=Latin}\d]+(?:\.\p{Ll}+)?|[,/、]/gu) ?? [];
  const found: { name: string; start: number; end: number }[] = [];
  for (let start = 0; start < all.length; start++) {
    if (!/[\p{Lu}\d.]/u.test(all[start]) || !FIRST_WORDS.has(all[start].toLowerCase())) continue;
    for (let end = Math.min(start + MOST_SOFTWARE_WORDS, all.length); end > start; end--) {
      const phrase = all.slice(start, end).join(" ");
      const name = !/[,/、]/.test(phrase) && softwareCalled(phrase);
      if (!name) continue;
      found.push({ name, start, end });
      start = end - 1;
      break;
    }
  }
  return found.filter(({ name, start, end }, at) =>
    isSoftware(name) || start - found[at - 1]?.end <= 2 && start > found[at - 1].end ||
    found[at + 1]?.start - end <= 2 && found[at + 1].start > end
  )
    .map(({ name }) => name);
}

export function isCommonWord(word: string): boolean {
  const lower = word.toLowerCase();
  return COMMON.has(lower) || SMALL.test(lower) || lower.endsWith("s") &&
      [lower.slice(0, -1), lower.slice(0, -2), lower.replace(/ies$/, "y")].some((one) =>
        COMMON.has(one)
      );
}

/** Short, no sentence or figure, and capitalised unless it is one word. */
export function isNameLike(text: string): boolean {
  if (text.length > LONGEST_NAME || !/^[\p{L}\d].*[\p{L}\d.)+®™]$/u.test(text)) return false;
  if (
    /[?!:;%$€£@"“|=→]|^\d[\d.,]*[kmx]?\+?(?: |$)|\p{Ll}{4}\.$/iu.test(text.replace(/corp\.$/i, ""))
  ) return false;
  const all = text.split(" ");
  return all.length === 1 ||
    all.length <= 6 &&
      all.every((word, at) =>
        /^[^\p{Ll}]|\p{Lu}/u.test(word) || JOINER.test(word) && (at > 0 || word !== "and")
      );
}

/** The two or more names that follow `opening` in a sentence: `… like Globex, Hooli and Initech`. */
export function enumerated(sentence: string, opening: RegExp): string[] {
  const found = opening.exec(sentence);
  if (!found) return [];
  const [list] = sentence.slice(found.index + found[0].length).split(
    /[.:;!](?: |$)| [(–—]| (?!and |or |of )\p{Ll}/u,
    1,
  );
  const names = list.replace(/,? (?:and|or|of)$|,$/, "").trim().split(/,? (?:and|or|&) |, /);
  return names.length > 1 && names.every((name) => /^\p{Lu}/u.test(name) && isNameLike(name))
    ? names
    : [];
}

/** As in `JO SPECIMEN` or `globex`: a case that tells nothing is replaced. Initials stay. */
export function recased(name: string): string {
  const isShouted = !/\p{Ll}/u.test(name) && /\p{Lu}{6}|\p{Lu}{4}.* | .*\p{Lu}{4}/u.test(name);
  if (!isShouted && /\p{Lu}|\./u.test(name)) return name;
  if (/^\p{L}{2,3}$/u.test(name)) return name.toUpperCase();
  return name.replace(/[\p{L}\d'’]+/gu, (word, at) => {
    if (at > 0 && JOINER.test(word.toLowerCase())) return word.toLowerCase();
    const isInitials = isShouted && /^(?:..|[^AEIOUY]+|API)$/.test(word) && !SMALL.test(word);
    return isInitials ? word : word[0].toUpperCase() + word.slice(1).toLowerCase();
  });
}

/** The person's name that a text is, without titles and degrees. It may be a given name alone. */
export const personCalled = remembered((text) => {
  if (text.length > LONGEST_NAME) return undefined;
  const name = text.replace(
    /^[-–—~ ]+|,? (?:Ph\.? ?D|M\.?D|MBA|CPA|CFA|MSc|Esq|PMP)\b.*| ?\(.*\)|,$/g,
    "",
  )
    .replace(HONORIFIC, "");
  if (/^\p{sc=Han}[\p{sc=Han}ヶ]{0,3} [\p{sc=Han}\p{sc=Hiragana}]{1,3}$/u.test(name)) return name;
  const all = name.split(" ").filter((word, at) => at === 0 || !PARTICLE.test(word));
  const fits = all.length <= 4 &&
    all.every((word) => /^["“]?\p{Lu}[\p{L}\p{M}'’.-]*["”]?$/u.test(word));
  if (/\.\p{Ll}/u.test(name)) return undefined;
  if (!fits || name.length < 3 || JOB_TITLE.test(name) || PLACE.test(name)) return undefined;
  const common = all.filter((word) => word.length > 2 && isCommonWord(word)).length;
  return common === 0 || hasGivenName(name) && common === 1 ? recased(name) : undefined;
});

export function hasGivenName(name: string): boolean {
  return GIVEN.has(lettersOf(name.split(/[ -]/, 1)[0]));
}

export function isPerson(name: string): boolean {
  return hasGivenName(name) && !!personCalled(name);
}
