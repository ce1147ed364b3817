/** The differences between two readings of a page's plans. Plans are matched by name. */
import type { Plan, PlanDifference } from "../../model/plan.ts";
import { areNamesakes } from "../../read/plans/products.ts";
import { planKey } from "../../read/plans/words.ts";
import { byFeature, repackagings } from "./packaging.ts";
import { otherBillings, priceMoves, requote } from "./prices.ts";

export function byPlan<Named extends Pick<Plan, "name">>(plans: Named[]): Map<string, Named> {
  return new Map(plans.map((plan) => [planKey(plan.name), plan]));
}

/** The same price or mostly the same features, under another name. */
function resembles(was: Plan, now: Plan): boolean {
  if (was.kind !== now.kind) return false;
  const [one, other] = [planKey(was.name), planKey(now.name)];
  const extended = one.includes(other) || other.includes(one);
  const [[first], [second]] = [was.prices, now.prices];
  if (first?.amount && first.period && second?.period && first.period !== second.period) {
    return false;
  }
  const samePrice = first?.amount === second?.amount;
  // A new model or add-on often has an old one's price.
  if (now.kind) return samePrice && extended;
  // One price is one place among the plans, and a page has one free tier, whatever it is called.
  if (samePrice && now.prices.length > 0) return true;
  const [old, fresh] = [byFeature(was.features), byFeature(now.features)];
  const shared = [...fresh].filter(([key, { value }]) => old.get(key)?.value === value).length;
  const likeness = shared / Math.max(old.size, fresh.size, 1);
  return samePrice
    ? likeness >= 0.3 || old.size * fresh.size === 0 || extended
    : shared >= 3 && likeness >= 0.8;
}

/** `known` has the last price under every term, and `shown` those that the page last showed. */
function repricings(known: Plan, shown: Plan | undefined, plan: Plan): PlanDifference[] {
  const last = shown?.prices ?? [];
  const moved = priceMoves(known.prices, plan.prices);
  const moves = moved.length > 0 ? moved : requote(known.prices, last, plan.prices);
  const told = new Set(moves.flatMap(({ was, now }) => [was?.amount, now?.amount]));
  const billings = [
    ...otherBillings(plan.prices, last).map((price) => ({ price, offered: true })),
    ...otherBillings(last, plan.prices).map((price) => ({ price, offered: false })),
  ].filter(({ price }) => !told.has(price.amount));
  return [
    ...moves.map((move) => ({ kind: "price" as const, plan, ...move })),
    ...billings.map((billing) => ({ kind: "billing" as const, plan, ...billing })),
  ];
}

function isOnlyFree(plan: Plan, others: Plan[]): boolean {
  const isFree = ({ prices, kind }: Plan): boolean => !kind && prices[0]?.amount === 0;
  return isFree(plan) && !others.some(isFree);
}

/** `before` is what is known of the plans in this currency, and `last` how they were last shown. */
export function comparePlans(before: Plan[], after: Plan[], last: Plan[]): PlanDifference[] {
  const [old, fresh, shown] = [byPlan(before), byPlan(after), byPlan(last)];
  const gone = new Set([...old].filter(([key]) => !fresh.has(key)).map(([, plan]) => plan));
  const differences: PlanDifference[] = [];
  const kept: [Plan, Plan][] = [];
  for (const [key, plan] of fresh) {
    const was = old.get(key);
    const from = was ? undefined : [...gone].find((other) => resembles(other, plan));
    if (was?.upcoming && !plan.upcoming) differences.push({ kind: "launched", plan });
    if (was) {
      kept.push([was, plan]);
      // A plan that was only announced had no price to move from.
      if (was.upcoming && was.prices.length === 0) continue;
      differences.push(...repricings(was, shown.get(key), plan));
    } else if (from) {
      gone.delete(from);
      kept.push([from, plan]);
      const implied = areNamesakes(after, from.name) || areNamesakes(before, plan.name);
      differences.push({ kind: "renamed", plan, from, implied });
    } else differences.push({ kind: "added", plan, onlyFree: isOnlyFree(plan, before) });
  }
  for (const plan of gone) {
    differences.push({ kind: "removed", plan, onlyFree: isOnlyFree(plan, after) });
  }
  for (const change of repackagings(kept)) differences.push({ kind: "packaging", ...change });
  return differences;
}

/** Each paid plan's price, from one currency to another. */
export function currencySwitches(before: Plan[], after: Plan[]): PlanDifference[] {
  const old = byPlan(before);
  return [...byPlan(after)].flatMap(([key, plan]): PlanDifference[] => {
    const [was, now] = [old.get(key)?.prices[0], plan.prices[0]];
    return was?.amount && now?.amount ? [{ kind: "price", plan, was, now }] : [];
  });
}
