/** The differences between two readings of a page's plans. Plans are matched by name. */
import type { Plan } from "../../parse/plan.ts";
import { planKey } from "../../parse/plans/words.ts";
import { byFeature, type Repackaging, repackagings } from "./packaging.ts";
import { type PriceMove, priceMoves } from "./prices.ts";

export type Difference =
  | { kind: "price"; plan: Plan } & PriceMove
  | { kind: "added" | "removed"; plan: Plan }
  | { kind: "renamed"; plan: Plan; from: Plan }
  | { kind: "packaging" } & Repackaging;

export function byPlan(plans: Plan[]): Map<string, Plan> {
  return new Map(plans.map((plan) => [planKey(plan.name), plan]));
}

/** The same price or mostly the same features, under another name. */
function resembles(was: Plan, now: Plan): boolean {
  const [old, fresh] = [byFeature(was.features), byFeature(now.features)];
  const shared = [...fresh].filter(([key, { value }]) => old.get(key)?.value === value).length;
  const likeness = shared / Math.max(old.size, fresh.size, 1);
  const samePrice = was.prices[0]?.amount === now.prices[0]?.amount;
  return samePrice
    ? likeness >= 0.3 || old.size * fresh.size === 0
    : shared >= 3 && likeness >= 0.8;
}

export function comparePlans(before: Plan[], after: Plan[]): Difference[] {
  const [old, fresh] = [byPlan(before), byPlan(after)];
  const gone = new Set([...old].filter(([key]) => !fresh.has(key)).map(([, plan]) => plan));
  const differences: Difference[] = [];
  const kept: [Plan, Plan][] = [];
  for (const [key, plan] of fresh) {
    const was = old.get(key);
    const from = was ? undefined : [...gone].find((other) => resembles(other, plan));
    if (was) {
      kept.push([was, plan]);
      for (const move of priceMoves(was.prices, plan.prices)) {
        differences.push({ kind: "price", plan, ...move });
      }
    } else if (from) {
      gone.delete(from);
      differences.push({ kind: "renamed", plan, from });
    } else differences.push({ kind: "added", plan });
  }
  for (const plan of gone) differences.push({ kind: "removed", plan });
  for (const change of repackagings(kept)) differences.push({ kind: "packaging", ...change });
  return differences;
}
