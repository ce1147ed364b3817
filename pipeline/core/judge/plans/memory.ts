/** What is remembered of a page's plans beyond its last snapshot. */
import { z } from "zod";
import { alternationSchema } from "./alternation.ts";
import { byPlan } from "./compare.ts";
import { pricesToKeep } from "./prices.ts";
import { hash } from "../../model/hash.ts";
import type { Plan } from "../../model/plan.ts";

const pricedSchema = z.object({
  name: z.string(),
  prices: z.object({ amount: z.number(), currency: z.string().nullable() }).array(),
});

const isPriced = (plan: unknown): boolean => pricedSchema.safeParse(plan).success;

/** The plans as last seen in one currency, with the last price under each billing term. */
const marketSchema = z.object({
  currency: z.string().nullable(),
  plans: z.custom<Pick<Plan, "name" | "kind" | "prices">>(isPriced).array(),
});

export const pricingMemorySchema = z.object({
  /** The latest first. */
  markets: marketSchema.array(),
  /** What holds, when the last run read the page in more than one way, and those readings' hashes. */
  held: z.object({ plans: z.custom<Plan>(isPriced).array(), readings: z.string().array() })
    .optional(),
  /** In how many runs in a row the plans could not be read. */
  misses: z.number().optional(),
  /** It was told that they were taken off the page. */
  offPage: z.boolean().optional(),
  /** The currency that the page used to show, and for how many runs it has shown the latest. */
  away: z.object({ from: z.string(), runs: z.number() }).optional(),
  alternation: alternationSchema.optional(),
});

type Market = z.infer<typeof marketSchema>;
export type PricingMemory = z.infer<typeof pricingMemorySchema>;

/** After this many runs, plans that are missing or in another currency have stayed so. */
export const LASTING = 3;
const MOST_MARKETS = 6;

export function currencyOf(plans: Market["plans"]): string | null {
  return plans.flatMap(({ prices }) => prices)
    .find(({ amount, currency }) => amount > 0 && currency !== "%")?.currency ?? null;
}

function fingerprint(plans: Plan[]): string {
  return hash(JSON.stringify(plans));
}

export function plansOf(market: Market | undefined): Plan[] {
  return (market?.plans ?? []).map((plan) => ({
    ...plan,
    custom: plan.prices.length === 0,
    trialDays: null,
    features: [],
  }));
}

/**
 * The plans that held before this run. The snapshot kept may be one that the last run doubted or
 * had moved on from, and then memory knows better; any other reading is that of today's parser.
 */
export function heldPlans(before: Plan[] | undefined, memory: PricingMemory | undefined): Plan[] {
  if (before && memory?.held?.readings.includes(fingerprint(before))) return memory.held.plans;
  if (before && (before.length > 0 || memory?.misses === undefined)) return before;
  return plansOf(memory?.markets[0]);
}

/** `plans`, each with its prices under the terms that the page does not show at present. */
function withHiddenTerms(plans: Plan[], market: Market | undefined): Plan[] {
  const known = byPlan(plansOf(market));
  return [...byPlan(plans)].map(([key, plan]) => ({
    ...plan,
    prices: pricesToKeep(known.get(key)?.prices ?? [], plan.prices),
  }));
}

/** What a reading in the currency is compared with. Nothing, if the page was never seen in it. */
export function baseline(
  held: Plan[],
  currency: string | null,
  memory: PricingMemory | undefined,
): Plan[] {
  const market = memory?.markets.find((each) => each.currency === currency);
  const quoted = held.some(({ prices }) =>
    prices.some((price) => price.amount > 0 && price.currency === currency)
  );
  return quoted || !currency || !currencyOf(held) ? withHiddenTerms(held, market) : plansOf(market);
}

/** `readings` are all that this run was given, and `plans` what it concluded. */
export function remember(
  memory: PricingMemory | undefined,
  held: Plan[],
  plans: Plan[],
  readings: Plan[][],
): PricingMemory {
  let markets = memory?.markets ?? [];
  for (const reading of [held, plans].filter((each) => each.length > 0)) {
    const currency = currencyOf(reading);
    const last = markets.find((market) => market.currency === currency);
    const kept = withHiddenTerms(reading, last).map(({ name, kind, prices }) => ({
      name,
      kind,
      prices,
    }));
    markets = [{ currency, plans: kept }, ...markets.filter((market) => market !== last)];
  }
  const concluded = fingerprint(plans);
  const others = [...new Set(readings.map(fingerprint))].filter((each) => each !== concluded);
  return {
    markets: markets.slice(0, MOST_MARKETS),
    ...others.length > 0 && { held: { plans, readings: others } },
  };
}
