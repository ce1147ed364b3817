/** Which controls of a page are its billing and product switches, and which pages hide prices. */
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Plan } from "../../model/plan.ts";
import type { ParsedPage } from "../html/page.ts";
import { currenciesIn, mayShowMoney } from "../money.ts";
import { flatten } from "./flatten.ts";
import { roleOfPage } from "./page_role.ts";
import { readPlans } from "./read.ts";
import { readAllPlans } from "./states.ts";
import { readTerms } from "./terms.ts";
import { CALL_TO_ACT, countWords, DEMO, ON_REQUEST } from "./words.ts";

/** Something on a page that can be pressed, and is neither a link nor a form's button. */
export interface Control {
  /** A `toggle` is on or off, an `option` is one of a set, and a `button` stands alone. */
  kind: "toggle" | "option" | "button";
  /** Its words, or for a toggle those beside it. */
  label: string;
  /** It says that it is the option in force. */
  selected: boolean;
  /** An amount of money stands a little way below it. */
  overPrices: boolean;
}

const YEARLY = holding(words("yearly", "year"));
const TERM = holding(
  words("monthly", "month", "yearly", "year", "quarterly", "halfYearly", "paidOnce"),
);
const MOST_WORDS = { billing: 9, product: 4 };

function isCall(label: string): boolean {
  return [CALL_TO_ACT, DEMO, ON_REQUEST].some((words) => words.test(label));
}

function namesTerm(label: string): boolean {
  return TERM.test(label) && countWords(label) <= MOST_WORDS.billing && !isCall(label) &&
    !label.endsWith("?");
}

export function isBillingSwitch({ kind, label }: Control): boolean {
  // A button that names an amount buys it.
  return namesTerm(label) && (kind === "toggle" || !mayShowMoney(label));
}

export function isProductSwitch({ kind, label, overPrices }: Control): boolean {
  return kind === "option" && overPrices && /\p{L}/u.test(label) && !TERM.test(label) &&
    countWords(label) <= MOST_WORDS.product && !isCall(label) && !mayShowMoney(label) &&
    currenciesIn(label).length === 0;
}

export function isPricingPage(
  { root }: ParsedPage,
  url: string,
  plans: Plan[] = readPlans(root, url),
): boolean {
  return plans.length > 0 || roleOfPage(flatten(root), url) === "pricing";
}

function showsBothTerms({ prices }: Plan): boolean {
  const isYearly = prices.map(({ period, term }) => period === "year" || term === "yearly");
  return new Set(isYearly).size > 1 || prices.length > 1 && prices.every(({ term }) => !term);
}

/** What a page may keep in its scripts: its `amounts`, or the `other side` of a billing switch. */
export function hiddenPrices(page: ParsedPage, url: string): "amounts" | "other side" | undefined {
  const all = readPlans(page.root, url);
  const plans = all.filter(({ kind }) => !kind);
  const paid = plans.filter(({ prices }) => prices[0]?.amount);
  if (paid.length === 0) return isPricingPage(page, url, all) ? "amounts" : undefined;
  if (plans.some(({ prices, custom, upcoming }) => !prices.length && !custom && !upcoming)) {
    return "amounts";
  }
  const offersYearly = flatten(page.root).lines.some(({ text }) =>
    YEARLY.test(text) && namesTerm(text) && !mayShowMoney(text) && !readTerms(text).unit
  );
  return offersYearly && !paid.some(showsBothTerms) ? "other side" : undefined;
}

export function countPrices(page: ParsedPage, url: string): number {
  return readAllPlans(page, url).flatMap(({ prices }) => prices).filter(({ amount }) => amount)
    .length;
}
