/** Puts each difference between two readings of plans into words, and weighs it. */
import { movesOf } from "../../judge/plans/moves.ts";
import { priceMoves } from "../../judge/plans/prices.ts";
import { describeMove, formatAmount, percentOf, priceWords } from "../../model/money.ts";
import type { Move, Plan, PlanDifference, Price, Repricing } from "../../model/plan.ts";
import { FREE_NAME } from "../../read/plans/words.ts";
import { describePlan, describePlans } from "./names.ts";
import { packagingHeadline } from "./packaging.ts";

export interface Headline {
  text: string;
  /** Set where the text reads as well of several plans, as `Solo and Team: …`. */
  plan?: string;
  /** The text is what the company did, and wants its name in front. */
  deed?: true;
  /** Set where the text leads into a list, as `Pro loses` does. */
  item?: string;
  significance: number;
  /** Orders headlines of equal significance, on the scale of a percentage. */
  size: number;
}

/** A price that moves by fewer percent than this was rounded or converted. */
const TINY = 2;
/** For news that has no percentage. */
const SIZE = {
  wholePage: 2000,
  freeTierEnds: 1000,
  terms: 45,
  newFreeTier: 30,
  newPlan: 15,
  least: 0,
};
const ADDS = { plan: "adds", rate: "adds rates:", add_on: "now also sells" };

function sizeOf(move: Move): number {
  if (move.oldAmount === 0) return SIZE.freeTierEnds;
  const rise = percentOf(move);
  // Halving a price is as large a move as doubling it.
  return rise === undefined ? SIZE.terms : Math.max(rise, -rise / (1 + rise / 100));
}

function priceHeadline(repricing: Repricing): Headline {
  const { plan: { name, kind }, was, now, familiar, test } = repricing;
  // Each of a rate's prices is a thing of its own.
  const part = kind && was?.label === now?.label ? now?.label : undefined;
  const plan = part ? `${name} (${part})` : name;
  if (familiar) {
    return {
      plan,
      text: `${priceWords(was)} → ${priceWords(now)}`,
      significance: 2,
      size: SIZE.least,
    };
  }
  const moves = movesOf({ kind: "price", ...repricing })
    .map((move) => ({ ...move, label: part ? undefined : move.label ?? was?.label }));
  const own = moves.find(({ cause }) => !cause);
  if (test === "running") {
    const text = `${plan} is ${describeMove(moves[0])}`;
    return { text, significance: 4, size: sizeOf(moves[0]) };
  }
  if (!own) {
    const size = was!.amount === 0 ? SIZE.freeTierEnds : SIZE.newPlan;
    return { plan, text: describeMove(moves[0]), significance: was!.amount ? 4 : 5, size };
  }
  const sale = ({ amount, currency }: Price): string => formatAmount(amount, currency);
  const notes = [
    now?.listAmount && (now.amount ? `on sale at ${sale(now)}` : "free for now"),
    was?.listAmount &&
    (was.amount ? `as its sale at ${sale(was)} ends` : "as its free period ends"),
    test && "after a test",
  ];
  const onPaper = was?.amount === now?.amount && !own.oldTerms;
  const size = sizeOf(own) * (kind ? 0.5 : 1);
  return {
    plan,
    text: [describeMove(own), notes.find(Boolean) ?? []].flat().join(", "),
    significance: sizeOf(own) < TINY || onPaper ? 3 : kind === "add_on" ? 4 : 5,
    size,
  };
}

function cheapestOf(plans: Plan[]): string {
  const monthly = ({ prices: [{ amount, period }] }: Plan): number =>
    period === "year" ? amount / 12 : amount;
  const [cheapest] = plans.filter(({ prices, kind }) => !kind && prices.length > 0)
    .sort((a, b) => monthly(a) - monthly(b));
  return cheapest ? `, so its cheapest is ${describePlan(cheapest)}` : "";
}

function deed(text: string, significance: number, size: number, item?: string): Headline {
  return { text, item, deed: true, significance, size };
}

function addedHeadline(plan: Plan, onlyFree: boolean): Headline {
  const { name, kind, upcoming } = plan;
  if (upcoming) return deed("announces", 4, SIZE.newPlan, describePlan(plan));
  if (!onlyFree) return deed(ADDS[kind ?? "plan"], kind ? 4 : 5, SIZE.newPlan, describePlan(plan));
  return deed(`adds a free plan${FREE_NAME.test(name) ? "" : `, ${name}`}`, 5, SIZE.newFreeTier);
}

function removedHeadline(plan: Plan, onlyFree: boolean, plans: Plan[]): Headline {
  if (onlyFree) return deed(`ends its free plan${cheapestOf(plans)}`, 5, SIZE.freeTierEnds);
  const [price] = plan.prices;
  const significance = plan.kind === "rate" || plan.upcoming ? 3 : plan.kind ? 4 : 5;
  const item = `${plan.name} (was ${
    plan.upcoming ? "coming soon" : priceWords(price && { ...price, term: null })
  })`;
  return deed(plan.kind ? "no longer lists" : "drops", significance, SIZE.newPlan - 1, item);
}

function renameHeadline(from: Plan, plan: Plan, implied: boolean): Headline {
  const names = `${from.name} to ${plan.name}`;
  const [move] = priceMoves(from.prices.slice(0, 1), plan.prices.slice(0, 1));
  const [was, now] = [from.prices[0], plan.prices[0]];
  if (!move && was?.amount === now?.amount) {
    return deed("renames", plan.kind || implied ? 1 : 3, SIZE.least, names);
  }
  const { text, significance, size } = priceHeadline({ plan, was, now });
  return deed(`renames ${names}: ${text}`, significance, size);
}

function billingHeadline({ name: plan }: Plan, price: Price, offered: boolean): Headline {
  const way = price.period === "once" ? "one-time" : price.term ?? `${price.period}ly`;
  const text = offered
    ? `${way} billing added at ${priceWords({ ...price, term: null })}`
    : `${way} billing dropped`;
  return { plan, text, significance: 4, size: SIZE.newPlan };
}

/** `plans` are those now on the page. */
export function headlineFor(difference: PlanDifference, plans: Plan[]): Headline {
  switch (difference.kind) {
    case "price":
      return priceHeadline(difference);
    case "billing":
      return billingHeadline(difference.plan, difference.price, difference.offered);
    case "added":
      return addedHeadline(difference.plan, difference.onlyFree);
    case "removed":
      return removedHeadline(difference.plan, difference.onlyFree, plans);
    case "renamed":
      return renameHeadline(difference.from, difference.plan, difference.implied);
    case "launched":
      return deed("launches", 5, SIZE.newPlan, describePlan(difference.plan));
    case "published":
      return deed(`publishes its prices: ${describePlans(difference.plans)}`, 5, SIZE.wholePage);
    case "withdrawn": {
      const were = `(were ${
        describePlans(difference.plans.filter(({ prices }) => prices[0]?.amount))
      })`;
      return difference.onRequest
        ? deed(`now gives its prices only on request ${were}`, 5, SIZE.wholePage)
        : deed(`takes its prices off a page ${were}`, 4, SIZE.wholePage);
    }
    case "packaging":
      return packagingHeadline(difference);
  }
}
