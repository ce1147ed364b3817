/** Plans belong to the company, and not to a page. Of those that move or are repeated, only what differs is news. */
import type { Change, Judged } from "../../model/judgement.ts";
import type { Plan, PlanDifference } from "../../model/plan.ts";
import { planKey } from "../../read/plans/words.ts";
import { amountsIn } from "../blocks/amounts.ts";
import { comparePlans, currencySwitches } from "./compare.ts";
import { asChange } from "./evidence.ts";
import { currencyOf, LASTING, plansOf, type PricingMemory } from "./memory.ts";
import { movesOf } from "./moves.ts";
import { planAround } from "./page_text.ts";
import type { PageChange } from "../pages/change.ts";

/** What a page that this run did not read last showed. */
export interface KnownPlans {
  memory: PricingMemory;
  /** The page was taken down in this run. */
  isGone: boolean;
}

const ELSEWHERE = { verdict: "noise", reason: "another page shows these plans too" };
const ACROSS_PAGES: PlanDifference["kind"][] = ["published", "withdrawn", "added", "removed"];

function isPublished({ event, judgement: { plans, pricing } }: Judged): boolean {
  return !!plans?.length && (event === "added" || pricing?.[0].kind === "published");
}

/** Whether plans came to a page or left one, so that those of the other pages must be known. */
export function hasPlanTraffic(run: Judged[]): boolean {
  return run.some((page) =>
    isPublished(page) || page.judgement.pricing?.some(({ kind }) => ACROSS_PAGES.includes(kind))
  );
}

function isNamesake(one: Plan, other: Plan): boolean {
  return planKey(one.name) === planKey(other.name);
}

function isPricedAlike(one: Plan, other: Plan): boolean {
  return one.prices.some(({ amount }) => other.prices.some((price) => price.amount === amount));
}

/** Any two products have a free plan and one on request, so only the paid ones say that it is one offer. */
function areOneOffer(one: Plan[], other: Plan[]): boolean {
  const hasOnlyExtras = [one, other].some((plans) => plans.every(({ kind }) => kind));
  const [few, many] = [one, other]
    .map((plans) =>
      plans.filter(({ kind, prices }) => (hasOnlyExtras || !kind) && prices[0]?.amount)
    )
    .sort((a, b) => a.length - b.length);
  const shared = few.filter((plan) =>
    many.some((other) => isNamesake(plan, other) || isPricedAlike(plan, other))
  );
  return shared.length * 2 > few.length;
}

/** Puts other differences in the place of those that the page alone showed. */
function revise({ judgement }: Judged, differences: PlanDifference[]): void {
  const { pricing = [], changes } = judgement;
  const isOf = (change: Change, { removed, added }: Change): boolean =>
    change.removed === removed && change.added === added;
  for (const dropped of pricing.filter((each) => !differences.includes(each)).map(asChange)) {
    Object.assign(changes.find((change) => isOf(change, dropped))!, ELSEWHERE);
  }
  const cards = pricing.filter((each) => !differences.includes(each))
    .flatMap((each) => "plan" in each ? each.plan : each.plans);
  for (const change of changes as PageChange[]) {
    const { block, added, removed, keyword } = change;
    if (!block || keyword || added && removed || cards.length === 0) continue;
    if (planAround(block, cards) || amountsIn(block.text).length > 0) {
      Object.assign(change, ELSEWHERE);
    }
  }
  changes.unshift(...differences.filter((each) => !pricing.includes(each)).map(asChange));
  judgement.pricing = differences.length > 0 ? differences : undefined;
  judgement.moves = differences.flatMap(movesOf);
}

/** Two pages list a plan's features and terms each in its own way, and one may show only some plans. */
function isBeyond(difference: PlanDifference): boolean {
  return difference.kind === "added" || difference.kind === "price" &&
      !!difference.was && !!difference.now && difference.was.term === difference.now.term &&
      difference.was.period === difference.now.period &&
      difference.was.currency === difference.now.currency;
}

/** Judges each page's plans again, beside those of the company's other pages. */
export function relatePlans(run: Judged[], known: KnownPlans[]): void {
  // Plans that can no longer be read from a page may have left it.
  const remembered = Map.groupBy(
    known.filter(({ memory: { misses = 0 } }) => misses < LASTING),
    ({ isGone, memory }) => isGone || memory.misses !== undefined,
  );
  const [gone, unread] = [true, false].map((side) =>
    remembered.get(side)?.map(({ memory }) => plansOf(memory.markets[0])) ?? []
  );
  const priced = run.filter(({ judgement }) => judgement.plans?.length);
  const left = [
    ...run.flatMap(({ judgement: { pricing } }) =>
      pricing?.[0].kind === "withdrawn" ? [pricing[0].plans] : []
    ),
    ...gone,
  ];
  const published = new Set(priced.filter(isPublished));
  const staying = [
    ...priced.filter((page) => !published.has(page)).map(({ judgement }) => judgement.plans!),
    ...unread,
  ];
  const steady = [
    ...priced.filter(({ firstSight, judgement }) => !firstSight && !judgement.pricing)
      .map(({ judgement }) => judgement.plans!),
    ...unread,
  ].flat();

  for (const page of run) {
    const { plans = [], pricing = [], page: summary } = page.judgement;
    const [first] = pricing;
    if (first?.kind === "withdrawn") {
      const shown = [...priced.map(({ judgement }) => judgement.plans!), ...unread];
      // A home page that is slow to follow does not take back what the pricing page did.
      const isSure = !first.onRequest || summary?.kind !== "pricing";
      if (isSure && shown.some((other) => areOneOffer(first.plans, other))) revise(page, []);
    } else if (published.has(page) || page.firstSight && plans.length > 0) {
      const moved = left.find((other) => areOneOffer(other, plans));
      const earlier = moved ??
        (published.has(page) ? staying.find((other) => areOneOffer(other, plans)) : undefined);
      if (!earlier) continue;
      // A way to pay may be behind a switch on one of the two pages.
      const differences = comparePlans(earlier, plans, earlier).filter(({ kind }) =>
        kind !== "billing"
      );
      const switches = currencyOf(earlier) === currencyOf(plans)
        ? []
        : currencySwitches(earlier, plans);
      revise(page, moved ? [...switches, ...differences] : differences.filter(isBeyond));
      page.judgement.repeatsPlans = true;
    } else if (first && summary?.kind !== "pricing") {
      // Such a page shows a choice of the plans, and may choose anew.
      const isChoice = (each: PlanDifference): boolean =>
        (each.kind === "added" || each.kind === "removed") &&
        steady.some((plan) => isNamesake(plan, each.plan));
      if (pricing.some(isChoice)) revise(page, pricing.filter((each) => !isChoice(each)));
    }
  }
}
