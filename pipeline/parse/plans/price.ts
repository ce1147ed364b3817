/** The prices of one card: the amount it leads with, and the same plan's other billing terms. */
import type { Price } from "../plan.ts";
import type { Card } from "./layout.ts";
import { type Name, slotOf } from "./name.ts";
import { around, type Line } from "./page.ts";
import { isHeadline, type Quote, type Quotes } from "./quote.ts";
import { isOnlyTerms, isTermsLine, readTerms, type Terms } from "./terms.ts";
import { BADGE, BESPOKE_NAME, DEMO, FREE, FREE_NAME, NOT_PLANS, ON_REQUEST } from "./words.ts";

export interface Pricing {
  /** Empty when the price is given on request. */
  prices: Price[];
  /** The amount that the card leads with. */
  lead?: Quote;
  /** The lines that state the prices. */
  lines: Set<Line>;
  /** How many other amounts in the card stand out as a price would. */
  strays: number;
  /** `implied`: only the name or a button says that it is free or on request. `unknown`: nothing does. */
  basis: "stated" | "implied" | "unknown";
}

/** How many lines may part a price from the next of the same plan. */
const NEAR = 4;
const OF_PRICE =
  /price|pricing|cost|month|annual|year|billed|fee$|subscription|preis|prix|precio|料金|価格|月額/i;
const BILLED = /billed|paid|annually|month.(?:to|by).month/i;
const FOR_GOOD = /^(?:$|\/|(?:for ?ever|always|limited|for (?!\d|the first)))/i;
const FREE_PRICE: Price = {
  amount: 0,
  currency: null,
  period: null,
  unit: null,
  term: null,
  listAmount: null,
};

/** The billing term that a toggle's markup gives to an amount. */
function toggledTerm({ run }: Quote): Terms["term"] {
  for (const { hint, element } of around(run.box, 7)) {
    const { "data-billing": billing, "data-period": period, "data-w-tab": tab } =
      element?.attribs ?? {};
    const names = `${hint} ${billing} ${period} ${tab}`.replace(/per-?(?:month|year)/g, "");
    const [monthly, yearly] = [/month/i.test(names), /annual|year/i.test(names)];
    if (monthly !== yearly && (yearly || /monthly/i.test(names))) {
      return monthly ? "monthly" : "yearly";
    }
  }
  return null;
}

class CardPrices {
  readonly used = new Set<Line>();
  readonly #at: Map<Line, number>;

  constructor(readonly card: Card, readonly quotes: Quotes) {
    this.#at = new Map(card.lines.map((line, index) => [line, index]));
  }

  indexOf({ run }: Quote): number {
    return this.#at.get(run.line)!;
  }

  captionOf({ run }: Quote): string {
    return this.card.captions?.get(run.line) ?? "";
  }

  /** The words under an amount, as far as they qualify it. */
  #below(quote: Quote): string {
    let text = "";
    if (this.quotes.get(quote.run.line)!.findLast(({ role }) => role !== "former") !== quote) {
      return text;
    }
    const from = this.indexOf(quote) + 1;
    for (const line of this.card.lines.slice(from, from + 3)) {
      const amounts = this.quotes.get(line);
      const next = amounts?.find(({ role }) => role !== "former");
      if (amounts && !next || BADGE.test(line.text) && !next) continue;
      const words = next ? next.before : line.text;
      if (!isTermsLine(words) || (this.card.captions?.get(line) ?? "") !== this.captionOf(quote)) {
        break;
      }
      text += ` ${words}`;
      if (next) break;
      this.used.add(line);
    }
    return text;
  }

  priceOf(quote: Quote): Price {
    const { line } = quote.run;
    const above = this.card.lines[this.indexOf(quote) - 1];
    const [first] = this.quotes.get(line)!;
    const ahead = /\bor\b/i.test(quote.before)
      ? quote.before.split(/\bor\b/i).at(-1)!
      : quote.before;
    // In `Monthly $10 Yearly $100`, the words belong to what follows them.
    const leading = first.label !== "" && isOnlyTerms(first.label) && isOnlyTerms(quote.after) &&
      !/^ ?(?:\/|per)/.test(quote.after);
    const sources = [
      leading ? "" : quote.after + this.#below(quote),
      quote === first || leading
        ? ahead
        : /billed|paid/i.exec(ahead)
        ? ahead.slice(ahead.search(/billed|paid/i))
        : "",
      above && !this.quotes.has(above) && !this.used.has(above) && isOnlyTerms(above.text)
        ? above.text
        : "",
      this.captionOf(quote),
    ].map(readTerms);
    const pick = <Key extends keyof Terms>(key: Key): Terms[Key] | null =>
      sources.find((terms) => terms[key])?.[key] ?? null;
    this.used.add(line);
    const period = pick("period");
    const headed = period === "month" && sources.slice(1).some((terms) => terms.period === "year");
    const term = pick("term") ?? (headed ? "yearly" : toggledTerm(quote));
    const { value: amount, currency } = quote;
    return { amount, currency, period, unit: pick("unit"), term, listAmount: null };
  }
}

function findLead(reader: CardPrices, name: Name, all: Quote[]): Quote | undefined {
  const headlines = all.filter((quote) => {
    const caption = reader.captionOf(quote);
    return isHeadline(quote) && !NOT_PLANS.test(caption) && !/set-?up|overage/i.test(caption);
  });
  const captioned = headlines.filter((quote) => OF_PRICE.test(reader.captionOf(quote)));
  const pool = captioned.length > 0 ? captioned : headlines;
  return pool.find(({ run, role }) => role === "price" || run.line === name.line) ??
    pool.find((quote) =>
      reader.indexOf(quote) - reader.card.lines.indexOf(name.line) <= 2 ||
      OF_PRICE.test(quote.label)
    );
}

/** Whether an amount is the lead's price under another term, and not a fee or a limit. */
function isVariant(price: Price, quote: Quote, lead: Price, leadQuote: Quote): boolean {
  if (price.amount === 0 || lead.amount === 0) return false;
  if (price.unit && lead.unit !== price.unit && (lead.unit || !price.period)) return false;
  const twin = quote.role === "price" && slotOf(quote.run) === slotOf(leadQuote.run);
  if (price.currency !== lead.currency) return twin;
  const ratio = price.amount / lead.amount;
  if (!price.period && !price.term) return twin && !lead.period && ratio < 13 && ratio > 1 / 13;
  if (price.period === "once") return quote.role === "price" && ratio > 1;
  return ratio > 1 / 30 && ratio < 40 &&
    (price.period !== lead.period || twin || !lead.period || ratio > 0.4 && ratio < 2.5);
}

/** Gives a period to amounts that state none, from how they are billed and from each other. */
function settlePeriods(prices: Price[]): void {
  const stated = prices.map((price) => ({ ...price }));
  for (const price of prices) {
    if (price.period) continue;
    const others = stated.filter(({ amount, currency }) =>
      currency === price.currency && amount !== price.amount
    );
    const share = others.some(({ amount, period, term }) =>
      (period === "year" || !period && term === "yearly") && amount > price.amount * 6 ||
      (period === "month" || term === "monthly") && price.term && price.amount < amount * 3
    );
    if (share || price.term === "monthly") price.period = "month";
    else if (price.term === "yearly") price.period = "year";
  }
  for (const price of prices) {
    const total = prices.some(({ amount, period }) =>
      period === "year" && Math.abs(amount / 12 - price.amount) < 0.06
    );
    if (price.period === "year") price.term = "yearly";
    else if (price.period === "month" && total && prices.length > 2) price.term = "yearly";
  }
}

/** Whether a higher amount with no words of its own stands right by the price, as a struck one does. */
function looksFormer(quote: Quote, price: Quote | undefined, reader: CardPrices): boolean {
  return price !== undefined && quote.role === "price" && price.role === "price" &&
      !/\p{L}/u.test(quote.after) &&
      quote.currency === price.currency && quote.value > price.value &&
      quote.value < price.value * 6 &&
      Math.abs(reader.indexOf(price) - reader.indexOf(quote)) <= 1 && !toggledTerm(quote) ||
    price !== undefined && quote.role === "former";
}

function paid(reader: CardPrices, name: Name, all: Quote[], first: Quote): Pricing {
  const second = all[all.indexOf(first) + 1];
  const lead = looksFormer(first, second, reader) ? second : first;
  const prices = [reader.priceOf(lead)];
  let last = reader.indexOf(lead);
  let strays = 0;
  for (const quote of all.slice(all.indexOf(lead) + 1)) {
    if (quote.role === "former" || quote.role === "aside") continue;
    const caption = reader.captionOf(quote);
    const near = reader.indexOf(quote) - last <= NEAR;
    const between = reader.card.lines.slice(last + 1, reader.indexOf(quote));
    // Another name like the plan's own starts another plan.
    const parted = between.some((line) =>
      !reader.used.has(line) && !reader.quotes.has(line) && slotOf(line.runs[0]) === name.slot &&
      !isOnlyTerms(line.text) && line.text !== name.line.text && !BADGE.test(line.text) &&
      line.runs[0].box.hint + line.runs[0].box.tag.replace(/div|p|span|li/, "") !== ""
    );
    const listed = quote.run.box.item !== lead.run.box.item;
    const fits = caption && caption !== reader.captionOf(lead)
      ? OF_PRICE.test(caption) && !NOT_PLANS.test(caption)
      : near && (quote.role === "price" || !listed) ||
        BILLED.test(quote.run.line.text);
    const price = fits && !parted ? reader.priceOf(quote) : undefined;
    const plain = quote.role === "price" || price?.term ||
      /^\W*or\b|\bor\W*$|[(=] ?$/i.test(quote.before) || quote.run.line === lead.run.line;
    const rival = price && between.filter((line) =>
          !reader.used.has(line) && !reader.quotes.has(line)
        ).length > 1 &&
      price.period === prices[0].period && price.term === prices[0].term;
    if (price && plain && !rival && isVariant(price, quote, prices[0], lead)) {
      prices.push(price);
      last = reader.indexOf(quote);
    } else if (quote.role === "price" && quote.value !== lead.value && !caption) strays++;
  }
  const at = all.indexOf(lead);
  const list = [all[at - 1], all[at + 1]].find((quote) =>
    quote && (quote === first || quote.role === "former") && quote.value > lead.value &&
    Math.abs(reader.indexOf(quote) - reader.indexOf(lead)) <= 2
  );
  prices[0].listAmount = list?.value ?? null;
  settlePeriods(prices);
  return { prices: mergePrices([], prices), lead, lines: reader.used, strays, basis: "stated" };
}

/** Adds the prices that are not there yet, and fills in what a repeat says more fully. */
export function mergePrices(known: Price[], more: Price[]): Price[] {
  const prices = known.map((price) => ({ ...price }));
  for (const price of more) {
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

/** What a line says in place of an amount, if anything. */
function wordFor(line: Line, name: Name): "free" | "custom" | undefined {
  const runs = line.runs.filter(({ box }) => !box.struck);
  if (
    runs.length === 0 || runs[0].box.action && runs[0].box.action !== name.line.runs[0].box.action
  ) return undefined;
  const whole = line.text.slice(runs[0].start);
  const text = line === name.line ? whole.replace(name.text, "").replace(/^\W+/, "") : whole;
  if (text.length >= 50) return undefined;
  const [first] = runs;
  if (
    FREE.test(text) ||
    text === whole && FREE.test(first.text) && FOR_GOOD.test(text.slice(first.text.length).trim())
  ) return "free";
  return ON_REQUEST.test(text) ||
      runs.length > 1 && text === whole && ON_REQUEST.test(first.text) && !runs[0].box.item
    ? "custom"
    : undefined;
}

export function readPricing(card: Card, name: Name, quotes: Quotes): Pricing {
  const reader = new CardPrices(card, quotes);
  const all = card.lines.flatMap((line) => quotes.get(line) ?? []);
  const lead = findLead(reader, name, all);
  const word = card.lines.find((line, index) => {
    const caption = card.captions?.get(line);
    return !(caption && index > 3 && !OF_PRICE.test(caption)) && wordFor(line, name);
  });
  /** Whether the amount is only one of the features that are listed under the line. */
  const outranks = (line: Line | undefined): boolean =>
    line !== undefined && lead !== undefined &&
    reader.indexOf(lead) - card.lines.indexOf(line) > NEAR &&
    (lead.role !== "price" || lead.run.box.item !== line.runs[0].box.item ||
      reader.captionOf(lead) !== "");
  const free = FREE_NAME.test(name.text);
  if (lead && !outranks(word) && !(free && outranks(name.line))) {
    return paid(reader, name, all, lead);
  }
  const unpriced = { lines: new Set(word && [word]), strays: 0 };
  if (free || word && wordFor(word, name) === "free") {
    return { ...unpriced, prices: [{ ...FREE_PRICE }], basis: word ? "stated" : "implied" };
  }
  if (word) return { ...unpriced, prices: [], basis: "stated" };
  const asks = BESPOKE_NAME.test(name.text) ||
    card.lines.some(({ text }) => ON_REQUEST.test(text) || DEMO.test(text));
  return { ...unpriced, prices: [], basis: asks && !all.some(isHeadline) ? "implied" : "unknown" };
}
