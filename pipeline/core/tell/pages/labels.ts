/** The short lines of a page: which of them name something, and which need a name beside them. */
import { withoutAmounts } from "../../judge/blocks/amounts.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { exactly, holding, words } from "../../lexicon/lexicon.ts";
import { quote, tidyName } from "../phrase.ts";

export const NOT_OPEN = holding(words("notOpen", "comingSoon", "maybeNotOpen"));
const USUAL_HEADING = exactly(`[^\\p{L}]*${words("usualHeading", "usualLink")}[^\\p{L}]*`);
const TERMS = holding(
  words("month", "monthly", "year", "yearly", "paidOnce", "per", "seat", "tax", "priceFrom") +
    `|${NOT_OPEN.source}`,
  "g",
);
const ADDRESSING = holding(words("firstPerson", "secondPerson"));
const LONGEST_SECTION = 70;
const LONGEST_NAME = 40;

export function isUsualHeading(text: string): boolean {
  return USUAL_HEADING.test(tidyName(text));
}

/** A few words that are no sentence or slogan, and that bring the page a word that it did not have. */
export function isNewLabel({ added, rareWords }: PageChange): boolean {
  return added.length <= LONGEST_NAME && added.split(" ").length <= 5 && !ADDRESSING.test(added) &&
    /^[^\p{L}]{0,6}\p{Lu}(?:[^.,!?:]|\.\S)*$/u.test(added) &&
    !!rareWords?.come.values().some((stem) => /\p{L}/u.test(stem)) && !isUsualHeading(added);
}

/** `£195 + VAT` and `Coming soon` say nothing without the name of what they stand under. */
export function sectionNote(text: string, { section }: PageChange, headline?: string): string {
  const rest = withoutAmounts(text);
  const isBare = (rest !== text || NOT_OPEN.test(text)) &&
    !/\p{L}{2}/u.test(rest.replace(TERMS, ""));
  const isNamed = section && section.length <= LONGEST_SECTION && section !== headline &&
    section !== text;
  return isBare && isNamed ? ` for ${quote(tidyName(section))}` : "";
}
