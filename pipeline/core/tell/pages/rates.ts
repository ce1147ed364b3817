/** Prices and trials that a page states outside its plans. */
import { withoutAmounts } from "../../judge/blocks/amounts.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { stemsOf } from "../../judge/pages/wording.ts";
import { holding, words } from "../../lexicon/lexicon.ts";
import { type EditedPage, PITCHED } from "./context.ts";

export const TRIAL = holding(words("trialLength"));
const RATE = new RegExp(
  `¤ ?(?:\\p{Lu}{3} ?)?(?:/|${words("per")} ) ?\\p{L}|¤ ?(?:\\+ ?|\\p{L}+-)?${
    words("paidOnce", "tax", "priceFee")
  }(?!\\p{L})|(?<!\\p{L})${words("startingAt")} ¤(?! ?[kmb]\\b)`,
  "iu",
);
const NO_PRICE = holding(words("notPricesHeading", "gain"));
const LONGEST_RATE = 200;
export const LONGEST_PRICE_TAG = 40;

/** Whether the edit brings the page a number of the text, or takes its last away. */
export function hasRareAmount(text: string, { rareWords }: PageChange): boolean {
  const rare = rareWords?.come.union(rareWords.gone) ?? new Set();
  return stemsOf(text).intersection(rare).values().some((stem) => /\d/.test(stem));
}

export function isPriceTag({ added, block }: PageChange): boolean {
  return added.length <= LONGEST_PRICE_TAG && !block!.cells && RATE.test(withoutAmounts(added));
}

/** Its amounts are savings, examples or the like. */
export function isAside(text: string): boolean {
  return NO_PRICE.test(text);
}

/** `From $1 a day`, where a company sells: outside its plans, and in no example or rival's column. */
export function isRate(
  text: string,
  { block, section = "" }: PageChange,
  page: EditedPage,
): boolean {
  return (PITCHED.includes(page.kind) || page.kind === "team") && page.kind !== "comparison" &&
    text.length <= LONGEST_RATE &&
    block?.region !== "testimonial" && !block?.columns && RATE.test(withoutAmounts(text)) &&
    !isAside(`${section} ${text}`);
}

/** A rate that the page did not state before, or no longer does. */
export function isRareRate(text: string, change: PageChange, page: EditedPage): boolean {
  return isRate(text, change, page) && hasRareAmount(text, change);
}
