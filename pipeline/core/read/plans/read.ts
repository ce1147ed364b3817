/** Reads the plans of a pricing page from its repeated structure, and its other prices after them. */
import { type Document, isTag, isText } from "domhandler";
import type { Feature, Plan, Price } from "../../model/plan.ts";
import { walk } from "../html/document.ts";
import { findAmounts, mayShowMoney } from "../money.ts";
import { chooseOffers, sideOffers } from "./choose.ts";
import { readComparison } from "./comparison.ts";
import { COSTS } from "./costs.ts";
import { distinct, nameAlike, readCells, readFeatures } from "./feature.ts";
import type { FlatPage, Line } from "./flat_page.ts";
import { flatten } from "./flatten.ts";
import { type PlanGroup, readGroup } from "./group.ts";
import { findLayouts } from "./layout.ts";
import type { Offer } from "./offer.ts";
import { isPricingAddress, roleOfPage } from "./page_role.ts";
import { withProducts } from "./products.ts";
import { findQuotes, type Quotes } from "./quote.ts";
import { type RateTable, readRateTables } from "./rate_table.ts";
import { ratesOfTables, readCharges, readRateLines } from "./rates.ts";
import { separate } from "./separate.ts";
import { trialDaysIn } from "./terms.ts";
import { mergePrices } from "./variants.ts";
import { planKey } from "./words.ts";

const MOST_PRICES = 24;
/** A monthly price is seldom more times its yearly one than this. */
const YEARLY_DISCOUNT = 1.35;
const MOST_RATES = 500;

function showsMoney(root: Document): boolean {
  let found = false;
  walk(root, (node) => {
    found ||= isText(node) && mayShowMoney(node.data);
    return !found && isTag(node) && node.name !== "script";
  });
  return found;
}

/** What is struck beside a yearly price is most often the monthly one, and that is no sale. */
function isOnSale({ listAmount, amount, term }: Price, all: Price[]): boolean {
  return listAmount !== null && !(term === "yearly" && listAmount / amount <= YEARLY_DISCOUNT) &&
    !all.some((other) => [1, 12].some((months) => other.amount * months === listAmount));
}

/** A plan's prices in the light of each other. A unit that is stated once holds for them all. */
function reconciled(prices: Price[]): Price[] {
  const unit = prices.find((price) => price.unit && price.period)?.unit ?? null;
  return prices.map((price) => ({
    ...price,
    unit: price.unit ?? (price.period === "once" ? null : unit),
    listAmount: isOnSale(price, prices) ? price.listAmount : null,
  }));
}

/** One plan from every place on the page that shows it. */
function planOf(page: FlatPage, offers: Offer[], compared: Feature[], charged: Set<Line>): Plan {
  const [first] = offers;
  const shown = mergePrices(offers.flatMap(({ prices }) => prices)).slice(0, MOST_PRICES);
  const [lead] = shown;
  // A plan is free or it is not, and the leading card decides.
  const prices = reconciled(shown.filter(({ amount }) => (amount === 0) === (lead.amount === 0)));
  const trialDays = first.card.lines.map(({ text }) => trialDaysIn(text)).find(Boolean) ?? null;
  const repeatsPrice = ({ value }: Feature): boolean =>
    findAmounts(value, page.notation).some((found) =>
      prices.some(({ amount }) => amount === found.value)
    );
  const tabled = compared.length > 0 ? compared : readCells(first);
  const listed = readFeatures(page, { ...first, lines: first.lines.union(charged) });
  return {
    name: first.name.text,
    prices,
    custom: prices.length === 0 && first.basis !== "unknown",
    ...first.upcoming && { upcoming: true },
    trialDays,
    features: distinct([...tabled, ...listed]).filter((feature) => !repeatsPrice(feature)),
  };
}

function plansOf(page: FlatPage, quotes: Quotes, chosen: Offer[]): Plan[] {
  if (chosen.length === 0) return [];
  const offers = Map.groupBy(withProducts(chosen), ({ name }) => planKey(name.text));
  const carded = chosen.flatMap(({ card }) => card.captions ? [] : card.lines);
  const compared = readComparison(page, [...offers.keys()], new Set(carded));
  const charges = [...offers.values()].flatMap(([first]) => readCharges(first, quotes));
  const charged = new Set(charges.map(([line]) => line));
  const plans = [...offers].map(([key, same]) =>
    planOf(page, same, compared.get(key) ?? [], charged)
  );
  nameAlike(plans.map(({ features }) => features));
  return [...plans, ...charges.map(([, rate]) => rate)];
}

/** The rates and add-ons in what the plans leave of the page. */
function othersOf(
  page: FlatPage,
  quotes: Quotes,
  chosen: Offer[],
  groups: PlanGroup[],
  tables: RateTable[],
): Plan[] {
  const taken = new Set(chosen.flatMap(({ card }) => card.lines));
  const isFree = (lines: Line[]): boolean => !lines.some((line) => taken.has(line));
  const take = (lines: Line[]): boolean => isFree(lines) && lines.every((line) => taken.add(line));
  const cards = sideOffers(groups).filter(({ offer }) => take(offer.card.lines))
    .map(({ offer, kind }) => ({ ...planOf(page, [offer], [], new Set()), kind, features: [] }));
  const tabled = ratesOfTables(tables.filter(({ lines }) => take(lines)));
  return [...tabled, ...cards, ...readRateLines(page, quotes, taken)]
    .filter(({ name }) => !COSTS.test(name));
}

/** The plans that a page offers in the page's order, then its rates and add-ons. None when it is unsure. */
export function readPlans(root: Document, url: string): Plan[] {
  if (!isPricingAddress(url) && !showsMoney(root)) return [];
  const page = flatten(root);
  const role = roleOfPage(page, url);
  const quotes = role === "editorial" ? undefined : findQuotes(page);
  if (!quotes || quotes.size === 0 && role !== "pricing") return [];
  const tables = role === "pricing" ? readRateTables(page, quotes) : [];
  const metered = new Set(tables.flatMap(({ lines, metered }) => metered ? lines : []));
  const groups = separate(
    findLayouts(page, quotes).flatMap((layout) => readGroup(layout, page, quotes) ?? [])
      .filter(({ offers }) =>
        !offers.some(({ lead, name }) => metered.has(lead?.run.line ?? name.line))
      ),
  );
  const chosen = chooseOffers(groups, page, role);
  const all = [
    ...plansOf(page, quotes, chosen),
    ...role === "pricing"
      ? othersOf(page, quotes, chosen, groups, tables).slice(0, MOST_RATES)
      : [],
  ];
  return [...Map.groupBy(all, ({ name }) => planKey(name)).values()].map(([first]) => first);
}
