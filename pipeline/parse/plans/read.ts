/** Reads the plans of a pricing page from its repeated structure. */
import { type Document, isTag, isText } from "domhandler";
import { walk } from "../html/document.ts";
import type { Plan } from "../plan.ts";
import { mayShowMoney } from "./amount.ts";
import { chooseOffers } from "./choose.ts";
import { findLayouts } from "./layout.ts";
import { readLineup } from "./lineup.ts";
import { flatten } from "./page.ts";
import { mergePrices } from "./price.ts";
import { findQuotes } from "./quote.ts";
import { planKey } from "./words.ts";

/** A page with more lines of amounts than this is a catalogue or a ledger. */
const MOST_QUOTES = 1_000;

function showsMoney(root: Document): boolean {
  let found = false;
  walk(root, (node) => {
    found ||= isText(node) && mayShowMoney(node.data);
    return !found && isTag(node) && node.name !== "script";
  });
  return found;
}

/** The plans that a page offers, in the page's order. None when it is unsure. */
export function readPlans(root: Document, url: string): Plan[] {
  if (!showsMoney(root)) return [];
  const page = flatten(root);
  const quotes = findQuotes(page);
  if (quotes.size === 0 || quotes.size > MOST_QUOTES) return [];
  const lineups = findLayouts(page, quotes).flatMap((layout) =>
    readLineup(layout, page, quotes) ?? []
  );
  const offers = Map.groupBy(chooseOffers(lineups, page, url), ({ name }) => planKey(name.text));
  return [...offers.values()].map((same) => {
    const prices = mergePrices([], same.flatMap((offer) => offer.prices));
    return {
      name: same[0].name.text,
      prices,
      custom: prices.length === 0,
      trialDays: null,
      features: [],
    };
  });
}
