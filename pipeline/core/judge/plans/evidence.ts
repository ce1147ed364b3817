/** A difference between plans as an edit, and the reason for telling it. */
import type { Change, Edit } from "../../model/judgement.ts";
import { formatAmount, formatPercent, formatPrice, percentOf } from "../../model/money.ts";
import type { Feature, Plan, PlanDifference, Price, Repricing } from "../../model/plan.ts";
import { listed } from "../../model/words.ts";
import { isLimited } from "./limits.ts";
import { movesOf } from "./moves.ts";

export const NOT_INCLUDED = "not included";
const SPELT = new Map([["yes", "included"], ["no", NOT_INCLUDED]]);
const MOST_SHOWN = 12;

function shown(plan: Plan, price: Price | undefined): string {
  const list = price?.listAmount &&
    ` (list price ${formatAmount(price.listAmount, price.currency)})`;
  return `${plan.name}: ${formatPrice(price ?? { amount: null })}${list || ""}`;
}

function card(plan: Plan): string {
  if (!plan.upcoming) return shown(plan, plan.prices[0]);
  return plan.prices[0]
    ? `${shown(plan, plan.prices[0])}, coming soon`
    : `${plan.name}: coming soon`;
}

function featureLine({ name, value }: Feature): string {
  return `${name}: ${SPELT.get(value) ?? value}`;
}

export function evidenceOf(difference: PlanDifference): Edit {
  if (difference.kind === "packaging") {
    const { plans, was, now } = difference;
    const section = listed(plans.map(({ name }) => name));
    return { section, removed: featureLine(was), added: featureLine(now) };
  }
  if ("plans" in difference) {
    const all = difference.plans.slice(0, MOST_SHOWN).map(card).join("; ");
    const [removed, added] = difference.kind === "published" ? ["", all] : [all, ""];
    return { section: "Plans", removed, added };
  }
  const { plan } = difference;
  const edit = (removed: string, added: string): Edit => ({ section: plan.name, removed, added });
  switch (difference.kind) {
    case "added":
      return edit("", card(plan));
    case "removed":
      return edit(card(plan), "");
    case "renamed":
      return edit(card(difference.from), card(plan));
    case "launched":
      return edit(`${plan.name}: coming soon`, card(plan));
    case "billing": {
      const option = shown(plan, difference.price);
      return difference.offered ? edit("", option) : edit(option, "");
    }
    case "price":
      return edit(shown(plan, difference.was), shown(plan, difference.now));
  }
}

function priceReason(repricing: Repricing): string {
  const { was, now, familiar, test } = repricing;
  if (familiar) return "a price is again quoted for another billing term";
  if (test === "running") return "two prices keep taking turns";
  const moves = movesOf({ kind: "price", ...repricing });
  const own = moves.find(({ cause }) => !cause);
  if (!own) return `a sale ${moves[0].cause!.replace("sale_", "")}`;
  if (own.oldAmount === 0) return "what was free now has a price";
  if (own.newAmount === 0) return "a plan became free";
  if (!now) return "a price is now given only on request";
  if (!was) return "a price was made public";
  if (was.currency !== now.currency) return "prices have stayed in another currency";
  if (own.oldTerms) return "a plan is charged on other terms";
  const rise = percentOf(own);
  const verb = own.newAmount! > own.oldAmount! ? "rose" : "fell";
  return `a price ${verb}${rise ? ` by ${formatPercent(rise)}` : ""}`;
}

export function reasonFor(difference: PlanDifference): string {
  switch (difference.kind) {
    case "price":
      return priceReason(difference);
    case "billing":
      return `a way to pay was ${difference.offered ? "added" : "withdrawn"}`;
    case "added":
    case "removed": {
      const { kind, onlyFree, plan } = difference;
      if (onlyFree) return `a free tier ${kind === "added" ? "began" : "ended"}`;
      return `${
        { plan: "a plan", rate: "a rate", add_on: "an add-on" }[plan.kind ?? "plan"]
      } was ${kind}`;
    }
    case "renamed":
      return "a plan was renamed";
    case "launched":
      return "a plan that was announced is now sold";
    case "published":
      return "prices were made public";
    case "withdrawn":
      return "the page no longer shows its prices";
    case "packaging": {
      const { was, now } = difference;
      if (isLimited(was.value) || isLimited(now.value)) return "a plan's limit changed";
      return `a plan ${now.value === "no" ? "lost" : "gained"} a feature`;
    }
  }
}

export function asChange(difference: PlanDifference): Change {
  return { ...evidenceOf(difference), verdict: "signal", reason: reasonFor(difference) };
}
