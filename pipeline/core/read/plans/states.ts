/** A page's plans in all the states of its switches, as one list. */
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Plan, Price } from "../../model/plan.ts";
import type { ParsedPage } from "../html/page.ts";
import { ofProduct } from "./products.ts";
import { readPlans } from "./read.ts";
import { readTerms } from "./terms.ts";
import { mergePrices } from "./variants.ts";
import { planKey } from "./words.ts";

/** A plan as one side of a billing switch shows it. */
interface Side {
  plan: Plan;
  /** The label that was pressed, if any. */
  billing: string;
}

const LIFETIME = holding(words("paidOnce"));
/** An amount that is this many times another of the same plan is for a year. */
const YEAR_OF_MONTHS = 6;

/** What a label such as `Quarterly` or `Lifetime` says of an amount that does not say so itself. */
function underLabel(price: Price, billing: string): Price {
  if (price.term || price.label) return price;
  const { label } = readTerms(billing);
  if (label) return { ...price, label };
  return LIFETIME.test(billing) && !price.period ? { ...price, period: "once" } : price;
}

/** A switch between two words does not say which side is on, but paying yearly is what costs less. */
function nameTerms(leads: Price[]): void {
  const recurring = leads.filter(({ label, period }) => !label && period !== "once")
    .sort((a, b) => a.amount - b.amount);
  const [low, high] = [recurring[0], recurring.at(-1)!];
  if (recurring.length < 2 || low.currency !== high.currency) return;
  if (high.amount >= low.amount * YEAR_OF_MONTHS) {
    // The words around an amount may stay as they were when it becomes that of a year.
    Object.assign(high, { period: "year", term: "yearly" });
    low.period ??= "month";
    low.term ??= "monthly";
  } else if (low.period !== high.period || low.term === "monthly" && high.term === "yearly") {
    if (low.period === "month") low.term ??= "monthly";
  } else {
    [low.term, high.term] = ["yearly", "monthly"];
  }
}

/** One plan from its sides, the first of which is how the page opened. */
function joined(sides: Side[]): Plan {
  const priced = sides.filter(({ plan }) => plan.prices.length > 0);
  const { plan } = priced[0] ?? sides[0];
  if (priced.length < 2 || !plan.prices[0].amount) return plan;
  const shown = priced.map(({ plan: { prices: [lead, ...rest] }, billing }) =>
    [underLabel(lead, billing), ...rest].filter(({ amount }) => amount > 0)
  );
  const prices = mergePrices(shown.flat());
  for (const price of prices) {
    // What is struck beside one side's amount is the other side's, and that is no sale.
    if (prices.some(({ amount }) => [amount, amount * 12].includes(price.listAmount!))) {
      price.listAmount = null;
    }
  }
  nameTerms(prices.filter(({ amount }) => shown.some(([lead]) => lead?.amount === amount)));
  return { ...plan, prices };
}

function repeats(plan: Plan, earlier: Plan): boolean {
  return plan.prices.every(({ amount }) => earlier.prices.some((price) => price.amount === amount));
}

/** Another product's plan that shares a name with an earlier one is called `Pro (Chat)`. */
export function readAllPlans({ root, states = [] }: ParsedPage, url: string): Plan[] {
  const opened = readPlans(root, url);
  if (states.length === 0) return opened;
  const readings = [
    { product: "", billing: "", plans: opened },
    ...states.map((state) => ({ ...state, plans: readPlans(state.page.root, url) })),
  ];
  const byName = new Map<string, Plan[]>();
  const listed: Plan[] = [];
  for (const [product, own] of Map.groupBy(readings, ({ product }) => product)) {
    const sides = own.flatMap(({ plans, billing }) => plans.map((plan) => ({ plan, billing })));
    for (const [key, same] of Map.groupBy(sides, ({ plan }) => planKey(plan.name))) {
      const [plan, namesakes] = [joined(same), byName.get(key) ?? []];
      if (namesakes.some((earlier) => repeats(plan, earlier))) continue;
      byName.set(key, [...namesakes, plan]);
      listed.push(namesakes.length > 0 ? { ...plan, name: ofProduct(plan.name, product) } : plan);
    }
  }
  return listed.sort((a, b) => +!!a.kind - +!!b.kind);
}
