/** The lexicon's words for plans and cards, as patterns. */
import type { Entry } from "../../lexicon/english.ts";
import { exactly, holding, opening, words } from "../../lexicon/lexicon.ts";

/** The entries as whole words, for a larger pattern. */
export function whole(...entries: Entry[]): string {
  return holding(words(...entries)).source;
}

export function pattern(source: string, flags = ""): RegExp {
  return new RegExp(source, `iu${flags}`);
}

export function countWords(text: string): number {
  const dense = text.match(/[\u3040-\u30ff\u4e00-\u9fff]/g)?.length ?? 0;
  return Math.max(text.match(/[\p{L}\d][^\s/]*/gu)?.length ?? 0, Math.ceil(dense / 3));
}

/** A price of nothing, and not a trial. */
export const FREE = pattern(
  `^\\p{Sc}? ?(?:${words("beforeFree")} )?${words("free")}` +
    `(?:[ ,/]+${words("afterFree")})?[\\s.!*]*$`,
);
export const FREE_NAME = opening(`(?:forever |plan )?${words("free")}`);

/** Words that stand where a price would. */
export const ON_REQUEST = pattern(`^\\p{Sc}? ?${words("onRequest")}`);
export const DEMO = pattern(`^${words("askForDemo")}`);
export const BESPOKE_NAME = holding(words("bespokeName"));

/** Holds a word that plans are often named by. */
export const TIER_WORD = holding(words("free", "tierName", "planNoun"));
/** Is nothing but such a word. */
export const TIER_NAME = exactly(
  `(?:the |plan )?${words("free", "tierName")} ?\\+?(?: ${words("planNoun")})?`,
);

/** What a plan is matched by: `Pro plan`, `PRO` and `Pro` are one, and `Pro+` is another. */
export function planKey(name: string): string {
  return name.replace(/^plan | plan$/i, "").toLowerCase().replace(/[^\p{L}\p{N}+]/gu, "");
}

/** A ribbon on a card. */
export const BADGE = exactly(`[^\\p{L}\\d]*${words("ribbon", "notYetSold")}[^\\p{L}\\d]*`);

/** How a button starts. */
export const CALL_TO_ACT = opening(words("cardButton"));

/** Titles, headings and addresses that announce plans. */
export const PRICING = holding(words("plansHeading"));

/** Headings of a table's row or column that holds prices. */
export const OF_PRICE = pattern(words("priceHeading"));

/** Headings over amounts that are not the page's plans. */
export const NOT_PLANS = holding(words("addOnHeading", "notPricesHeading"));

/** Headings of a table's row or column whose amounts are not the plans' prices. */
export const NOT_THE_PRICE = holding(
  `${words("addOnHeading", "notPricesHeading", "setUpFee", "buyersMoney")}|${
    words("creditHeading")
  }$`,
);

export const ADD_ON = holding(words("addOnHeading"));
export const NOT_PRICES = holding(words("notPricesHeading"));

export const SET_UP = holding(words("setUpFee"));
export const UPCOMING = exactly(`[^\\p{L}]*${words("notYetSold")}[^\\p{L}]*`);

export const PRICE_HINT = new RegExp(words("priceClass"));

export const SHOP = pattern(words("shopWords"));

/** Says what follows; it is neither a name nor a feature. */
export const CAPTION = exactly(`${words("cardCaption", "priceFrom")}[:.… ]*`);
