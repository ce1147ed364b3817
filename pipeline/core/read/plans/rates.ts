/** What a page charges beside its plans: rates for usage, fees and add-ons. */
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Plan, Price } from "../../model/plan.ts";
import { parseNumber } from "../money.ts";
import { COSTS } from "./costs.ts";
import { type FlatPage, headingOver, type Line } from "./flat_page.ts";
import type { Offer } from "./offer.ts";
import type { Quote, Quotes } from "./quote.ts";
import type { RateTable } from "./rate_table.ts";
import { readTerms } from "./terms.ts";
import { ADD_ON, countWords, NOT_PRICES, pattern, planKey, SET_UP, whole } from "./words.ts";

const LONGEST_LINE = 100;
const LONGEST_NAME = 7;
const PRICES_OF = pattern(` ${words("plansHeading")}$`);
const MINIMUM = holding(words("minimumCharge"));
const NO_CHARGE = holding(words("notCharged"));
/** As in `2.9% + 30¢` and `1% transaction fee`. */
const SHARE = pattern(
  `(?<![\\d.,])(\\d{1,2}(?:[.,]\\d{1,3})?) ?%(?= ?\\+ ?\\p{Sc}?\\d|(?: \\S+){0,2} ${
    whole("shareOf")
  })`,
);

function rateOf(name: string, kind: Plan["kind"], ...prices: Price[]): Plan {
  return { name, kind, prices, custom: false, trialDays: null, features: [] };
}

/** `below` is the next line, which holds the terms of an amount that stands alone. */
function priceOf({ value, currency, after }: Quote, below = ""): Price {
  const { period, unit, term } = readTerms((after.trim() || below).split(/[,;(](?!\d)| \+ /, 1)[0]);
  return { amount: value, currency, period, unit, term, listAmount: null };
}

function shareIn(text: string): { price: Price; before: string } | undefined {
  const found = text.length <= LONGEST_LINE && !NO_CHARGE.test(text) ? SHARE.exec(text) : null;
  if (!found) return undefined;
  const { unit } = readTerms(text.slice(found.index));
  const terms = { currency: "%", period: null, unit, term: null, listAmount: null };
  return {
    price: { amount: parseNumber(found[1], "."), ...terms },
    before: text.slice(0, found.index),
  };
}

/** What a card charges on top of its price, each with the line that says so. */
export function readCharges({ card, name, prices, lead }: Offer, quotes: Quotes): [Line, Plan][] {
  if (card.captions) return [];
  return card.lines.flatMap((line, at) => {
    if (line.text.length > LONGEST_LINE) return [];
    const next = card.lines[at + 1];
    const below = next && !quotes.has(next) && next.runs[0].box.item === line.runs[0].box.item &&
        countWords(next.text) <= LONGEST_NAME && quotes.get(line)?.[0].start === 0
      ? next.text
      : "";
    const named = (what: string, kind: Plan["kind"], ...own: Price[]): [Line, Plan][] => [
      [line, rateOf(`${name.text}, ${what}`, kind, ...own)],
    ];
    const share = shareIn(
      /^[\d.,]+ ?%$/.test(line.text) && next ? `${line.text} ${next.text}` : line.text,
    );
    if (share) {
      const fixed = quotes.get(line)?.slice(0, 1).map((quote) => priceOf(quote)) ?? [];
      return named("fee", "rate", share.price, ...fixed);
    }
    return (quotes.get(line) ?? []).flatMap((quote) => {
      const [price, around] = [
        priceOf(quote, below),
        `${quote.before} ${quote.after.slice(0, 30) || below}`,
      ];
      if (quote.role === "former" || NO_CHARGE.test(line.text) || price.amount === 0) return [];
      if (SET_UP.test(around) && quote !== lead) {
        return named("set-up fee", "add_on", { ...price, period: "once" });
      }
      if (prices.some(({ amount }) => amount === price.amount)) return [];
      if (MINIMUM.test(quote.before)) return named("minimum", "rate", price);
      // The same unit again, with nothing to say that it is added, is the plan's price in other words.
      const added = quote.role === "aside" || !prices.some(({ unit }) => unit === price.unit);
      return price.unit && added ? named(`${price.unit} fee`, "rate", price) : [];
    });
  });
}

/** Lines such as `Storage: $0.02 per GB`. */
export function readRateLines(page: FlatPage, quotes: Quotes, taken: Set<Line>): Plan[] {
  return page.lines.flatMap((line) => {
    if (taken.has(line) || line.text.length > LONGEST_LINE) return [];
    const [quote] = quotes.get(line) ?? [];
    const share = shareIn(line.text);
    const price = share?.price ?? (quote?.role === "labelled" ? priceOf(quote) : undefined);
    if (!price || !share && !price.unit) return [];
    const before = share?.before ?? quote.before;
    // Without a mark between them, the words before an amount are a sentence.
    const name = /^(.+?)\s*[:：–—-] ?$/.exec(before)?.[1] ??
      (share && before === "" ? headingOver(page, line) : "");
    const heading = headingOver(page, line);
    if (
      !/^\p{L}[^?]*$/u.test(name) || countWords(name) > LONGEST_NAME || NOT_PRICES.test(heading) ||
      COSTS.test(heading)
    ) {
      return [];
    }
    const fixed = share && quote ? [priceOf(quote)] : [];
    return rateOf(name, ADD_ON.test(heading) ? "add_on" : "rate", price, ...fixed);
  });
}

/** One name under several headings, as `Inbound` under `SMS` and `Voice`, is several things. */
export function ratesOfTables(tables: RateTable[]): Plan[] {
  const all = tables.flatMap(({ rates, heading }) => rates.map((rate) => ({ rate, heading })));
  return [...Map.groupBy(all, ({ rate }) => planKey(rate.name)).values()].flatMap((same) => {
    const sections = Map.groupBy(same, ({ heading }) => heading);
    return [...sections].map(([heading, [{ rate }, ...more]]) => {
      const prices = [rate, ...more.map(({ rate }) => rate)].flatMap(({ prices }) => prices);
      return {
        ...rate,
        name: sections.size > 1 && heading
          ? `${heading.replace(PRICES_OF, "")}: ${rate.name}`
          : rate.name,
        prices: [...new Map(prices.map((price) => [JSON.stringify(price), price])).values()],
      };
    });
  });
}
