/** Prices and trials that a page states outside its plans. */
import { amountsIn, withoutAmounts } from "../../judge/blocks/amounts.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { stemsOf } from "../../judge/pages/wording.ts";
import { holding, words } from "../../lexicon/lexicon.ts";
import { keyOf } from "../../read/html/block.ts";
import { STOREFRONT } from "../../read/page_kind.ts";
import { type EditedPage, isBanner, PITCHED } from "./context.ts";
import type { Reason } from "../../lexicon/reasons.ts";

export const TRIAL = holding(words("trialLength"));
const RATE = new RegExp(
  `¤ ?(?:\\p{Lu}{3} ?)?(?:/|${words("per")} ) ?\\p{L}|¤ ?(?:\\+ ?|\\p{L}+-)?${
    words("paidOnce", "tax", "priceFee")
  }(?!\\p{L})|(?<!\\p{L})${words("startingAt")} ¤(?! ?[kmb]\\b)`,
  "iu",
);
const NO_PRICE = holding(words("notPricesHeading", "gain"));
const ESTIMATE = new RegExp(`(?<!\\p{L})${words("estimate")} ?¤`, "iu");
const SHARE = holding(`\\d[\\d.]* ?% (?:\\p{L}+ ){0,2}${words("share")}`);
const REDUCTION = holding(words("reduction"));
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
  return NO_PRICE.test(text) || ESTIMATE.test(withoutAmounts(text));
}

/** `30% recurring commission`, where the page did not state that share before. */
export function isNewShare(text: string, change: PageChange, { kind }: EditedPage): boolean {
  return !!change.added && kind !== "comparison" && !change.block?.cells &&
    change.block?.region !== "testimonial" && text.length <= LONGEST_RATE &&
    hasRareAmount(SHARE.exec(text)?.[0] ?? "", change);
}

/** An offer is a sale if a banner begins to say how much comes off the price. */
export function offerReason(change: PageChange, page: EditedPage): Reason {
  const isNew = REDUCTION.test(change.added) && !REDUCTION.test(change.removed);
  return isNew && isBanner(change, page) ? "sale" : "offer";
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

/** Where a table sets the company beside others: the column under its name, if that amount moved. */
export function ownAmountAt(
  { block, oldCells }: PageChange,
  { kind, names }: EditedPage,
): number | undefined {
  const at = block?.columns?.findIndex((column) => names.map(keyOf).includes(keyOf(column))) ?? -1;
  if (at < 1 || !STOREFRONT.includes(kind)) return undefined;
  const [was, now] = [oldCells, block!.cells].map((cells) => amountsIn(cells?.[at]).join());
  return was && now && was !== now ? at : undefined;
}
