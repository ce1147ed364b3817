/** The rows that a difference between plans adds to the history of prices. */
import type { Move, Plan, PlanDifference, Price, Repricing } from "../../model/plan.ts";
import type { MoveKind } from "../../model/vocabulary.ts";
import { areAlike } from "./prices.ts";

function moveOf(plan: Plan, kind: MoveKind, was?: Price, now?: Price): Move {
  const { currency = null, period = null, unit = null, term = null, qualifier, label } =
    (now?.amount ? now : was?.amount ? was : now ?? was) ?? {};
  const unlike = was?.amount && now?.amount && !areAlike(was, now);
  return {
    plan: plan.name,
    planKind: plan.kind ?? "plan",
    kind,
    oldAmount: was?.amount ?? null,
    newAmount: now?.amount ?? null,
    ...{ currency, period, unit, term, qualifier, label },
    oldTerms: unlike
      ? { currency: was.currency, period: was.period, unit: was.unit, term: was.term }
      : undefined,
  };
}

/** List price is set against list price, so a sale's end and start are moves of their own. */
function priceSteps({ plan, was, now, familiar, test }: Repricing): Move[] {
  const step = (from?: Price, to?: Price, cause?: Move["cause"]): Move[] => [
    { ...moveOf(plan, "price", from, to), cause },
  ];
  if (familiar) return [];
  if (test === "running") return step(was, now, "test");
  if (!was || !now || !was.listAmount && !now.listAmount) return step(was, now);
  const [old, fresh] = [was, now].map((price) => ({
    ...price,
    amount: price.listAmount ?? price.amount,
  }));
  const held = old.amount === fresh.amount && (!was.amount || areAlike(old, fresh));
  if (held && was.listAmount && now.listAmount) return step(was, now, "sale_changed");
  const goesOn = was.listAmount && now.listAmount && was.amount === now.amount;
  return [
    ...was.listAmount && !goesOn ? step(was, old, "sale_ended") : [],
    ...held ? [] : step(old, fresh),
    ...now.listAmount && !goesOn ? step(fresh, now, "sale_started") : [],
  ];
}

export function movesOf(difference: PlanDifference): Move[] {
  const added = (plan: Plan): Move => moveOf(plan, "plan_added", undefined, plan.prices[0]);
  const removed = (plan: Plan): Move => moveOf(plan, "plan_removed", plan.prices[0]);
  switch (difference.kind) {
    case "price":
      return priceSteps(difference);
    case "billing": {
      const { plan, price, offered } = difference;
      const [was, now] = offered ? [undefined, price] : [price, undefined];
      return [{ ...moveOf(plan, "price", was, now), cause: "billing_option" }];
    }
    case "added":
      return [added(difference.plan)];
    case "removed":
      return [removed(difference.plan)];
    case "renamed": {
      const { from, plan } = difference;
      return [{ ...removed(from), otherName: plan.name }, { ...added(plan), otherName: from.name }];
    }
    case "published":
      return difference.plans.map(added);
    case "withdrawn":
      return difference.plans.filter(({ prices }) => difference.onRequest && prices[0]?.amount)
        .map((plan) => moveOf(plan, "price", plan.prices[0]));
    default:
      return [];
  }
}
