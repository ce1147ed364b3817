/** A plan's prices under its several billing terms. */
import type { Price } from "../../model/plan.ts";
import type { Name } from "./name.ts";
import { slotOf } from "./flat_page.ts";
import type { Quote } from "./quote.ts";
import { readTerms } from "./terms.ts";
import { type CardWording, toggledTerm } from "./wording.ts";
import { NOT_THE_PRICE, OF_PRICE, pattern, whole } from "./words.ts";
import { words } from "../../lexicon/lexicon.ts";

interface Paid {
  prices: Price[];
  /** The amount that the card leads with. */
  lead: Quote;
  /** How many other amounts in the card stand out as a price would. */
  strays: number;
}

/** How many lines may part a price from the next of the same plan. */
export const NEAR = 4;
const MOST_PRICES = 8;
const BILLED = pattern(`${whole("billed")}|${words("saysBilling")}`);
const TAXED = pattern(whole("taxIncluded"));
const ALTERNATIVE = pattern(`${whole("alternativePrice")}\\W*$|^\\W*or\\b|[(=≈~] ?$`);

/** Whether the amount is for a year, and about what a year of the lead would cost. */
function isYearOf(quote: Quote, lead: Quote): boolean {
  const months = quote.value / lead.value;
  return quote.role !== "mention" && months >= 8 && months <= 12.01 &&
    readTerms(quote.after).period === "year";
}

/** Whether the amount stands where a price of the lead's plan could. */
function isPlaced(
  wording: CardWording,
  quote: Quote,
  lead: Quote,
  last: Quote,
  name: Name,
): boolean {
  const { line, box } = quote.run;
  const caption = wording.captionOf(line);
  if (caption !== wording.captionOf(lead.run.line)) {
    return OF_PRICE.test(caption) && !NOT_THE_PRICE.test(caption);
  }
  const near = wording.distance(last.run.line, line) <= NEAR;
  if (
    !BILLED.test(line.text) && !isYearOf(quote, lead) && !readTerms(quote.after).label &&
    !(near && (quote.role === "price" || box.item === lead.run.box.item))
  ) return false;
  // A line marked up like the plan's name starts another plan.
  return /^(?:div|p|span|li|td)\.$/.test(name.slot) ||
    !wording.between(last.run.line, line).some(({ runs, text }) =>
      slotOf(runs[0]) === name.slot && text !== name.line.text
    );
}

/** Whether an amount can be the lead's price under another term, and not a fee or a limit. */
function isVariant(price: Price, quote: Quote, first: Price, lead: Quote): boolean {
  if (price.amount === 0 || first.amount === 0) return false;
  const offered = quote.role === "price" || price.term || ALTERNATIVE.test(quote.before) ||
    BILLED.test(quote.before) || isYearOf(quote, lead) || quote.run.line === lead.run.line;
  if (
    !offered ||
    price.unit && price.unit !== first.unit &&
      (first.unit || price.period === first.period || !price.period)
  ) return false;
  if (TAXED.test(quote.after) && price.period !== "year" && !TAXED.test(lead.after)) return false;
  // Beside a price that is paid once, a recurring amount with a name of its own is upkeep.
  if (first.period === "once" && quote.role !== "price" && !ALTERNATIVE.test(quote.before)) {
    return false;
  }
  const twin = quote.role === "price" &&
    (slotOf(quote.run) === slotOf(lead.run) || toggledTerm(quote) !== toggledTerm(lead));
  if (price.currency !== first.currency) {
    // An amount that is only about the same is not one that can be paid.
    return !/[≈~] ?$/.test(quote.before) &&
      (twin || quote.role === "price" && quote.run.start === 0 && price.period === first.period ||
        ALTERNATIVE.test(quote.before) && price.period === first.period);
  }
  const ratio = price.amount / first.amount;
  if (price.period === "once") {
    return quote.role === "price" && ratio > 1 && (twin || /lifetime/i.test(quote.run.line.text));
  }
  if (price.label) return ratio > 1 && ratio < 40;
  if (!price.period && !price.term) {
    return twin && ratio < 13 && ratio > 1 / 13 &&
      (!first.period || quote.run.line.index - lead.run.line.index <= 1);
  }
  const comparable = price.period !== first.period || !first.period || twin ||
    ratio > 0.4 && ratio < 2.5;
  return comparable && ratio > 1 / 30 && ratio < 40;
}

/** Gives a period and a term to amounts that state none, from how they relate to each other. */
function settle(prices: Price[], toggled: Price["term"][]): void {
  const stated = prices.map((price, at) => ({ ...price, term: price.term ?? toggled[at] }));
  prices.forEach((price, at) => {
    const billed = price.term;
    price.term = stated[at].term;
    // Behind a switch, both amounts may come before both periods: `$9 $90 /month /year`.
    const isTotal = price.currency === prices[0].currency && price.amount > prices[0].amount * 8;
    if (toggled[at] === "yearly" && isTotal) price.period = "year";
    if (price.period || price.label || price.amount === 0) return;
    const others = stated.filter((other, index) =>
      index !== at && other.currency === price.currency
    );
    const ratioTo = (wanted: string): number => {
      const other = others.find(({ period, term }) => (period ?? term)?.startsWith(wanted));
      return other ? price.amount / other.amount : NaN;
    };
    const abroad = stated.find(({ currency }) => currency !== price.currency);
    if (abroad?.period) price.period = abroad.period;
    else if (price.term === "monthly" || ratioTo("year") < 1 / 6 || ratioTo("month") < 3) {
      price.period = "month";
    } else if (billed === "yearly" || ratioTo("month") > 6 && (at > 0 || price.term)) {
      price.period = "year";
    }
  });
  const totals = prices.filter(({ period }) => period === "year");
  for (const price of prices) {
    const twelfth = price.period === "month" && prices.length > 2 &&
      totals.some(({ amount }) => Math.abs(amount / 12 - price.amount) < 0.06);
    if (price.period === "year" || twelfth) price.term = "yearly";
  }
}

/** A higher amount with no words of its own, right beside the price, is struck through by a style. */
function looksStruck(wording: CardWording, quote: Quote, price: Quote): boolean {
  return quote.role === "price" && price.role === "price" && !/[\p{L}/]/u.test(quote.after) &&
    quote.currency === price.currency && quote.value > price.value &&
    quote.value < price.value * 6 &&
    wording.captionOf(quote.run.line) === wording.captionOf(price.run.line) &&
    Math.abs(wording.distance(quote.run.line, price.run.line)) <= 1 && !toggledTerm(quote) &&
    !toggledTerm(price);
}

/** Adds the prices that are not there yet, and fills in what a repeat says more fully. */
export function mergePrices(shown: Price[]): Price[] {
  const prices: Price[] = [];
  for (const price of shown) {
    const same = prices.find(({ amount, currency, period }) =>
      amount === price.amount &&
      (amount === 0 ||
        currency === price.currency && (!period || !price.period || period === price.period))
    );
    if (!same) prices.push({ ...price });
    else {
      same.period ??= price.period;
      same.unit ??= price.unit;
      same.term ??= price.term;
    }
  }
  return prices;
}

/** `first` is the card's first amount that looks like a price. */
export function readPaid(wording: CardWording, name: Name, first: Quote): Paid {
  const { all } = wording;
  const second: Quote | undefined = all[all.indexOf(first) + 1];
  const lead = second && looksStruck(wording, first, second) ? second : first;
  const at = all.indexOf(lead);
  const list = [all[at - 1], all[at + 1]].find((quote) =>
    quote && quote.value > lead.value &&
    Math.abs(wording.distance(quote.run.line, lead.run.line)) <= 2 &&
    (quote.role === "former" || quote === first ||
      quote.run.line === lead.run.line && looksStruck(wording, quote, lead))
  );
  const prices: Price[] = [{ ...wording.priceOf(lead), listAmount: list?.value ?? null }];
  const taken = [lead];
  let strays = 0;
  for (const quote of all.slice(at + 1)) {
    if (quote === list || quote.role === "former" || quote.role === "aside") continue;
    const last = taken.at(-1)!;
    const price = isPlaced(wording, quote, lead, last, name) ? wording.priceOf(quote) : undefined;
    // The same terms again, some lines on, are those of something else.
    const rival = price?.period === prices[0].period && price.term === prices[0].term &&
      !price.label &&
      toggledTerm(quote) === toggledTerm(lead) &&
      wording.between(last.run.line, quote.run.line).length > 1;
    if (
      price && !rival && prices.length < MOST_PRICES && isVariant(price, quote, prices[0], lead)
    ) {
      prices.push(price);
      taken.push(quote);
    } else if (
      quote.role === "price" && quote.value !== lead.value && !wording.captionOf(quote.run.line)
    ) strays++;
  }
  settle(prices, taken.map(toggledTerm));
  if (lead.upTo) prices.splice(1, 0, { ...prices[0], amount: lead.upTo, qualifier: "up to" });
  return { prices: mergePrices(prices), lead, strays };
}
