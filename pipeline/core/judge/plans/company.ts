/** Plans belong to the company, and not to a page. Of those that move or are repeated, only what differs is news. */
import type { Judged } from "../../model/judgement.ts";
import type { Plan, PlanDifference } from "../../model/plan.ts";
import { planKey } from "../../read/plans/words.ts";
import { amountKey, amountsIn } from "../blocks/amounts.ts";
import { comparePlans, currencySwitches } from "./compare.ts";
import { asChange } from "./evidence.ts";
import { currencyOf, LASTING, plansOf, type PricingMemory } from "./memory.ts";
import { movesOf } from "./moves.ts";
import { areAlike } from "./prices.ts";
import { planAround } from "./page_text.ts";
import type { PageMemory } from "../pages/memory.ts";
import type { PageChange } from "../pages/change.ts";
import { lengthOf } from "../../read/html/block.ts";

/** What a page that this run did not read last showed. */
export interface KnownPlans {
  memory: PricingMemory;
  /** The page was taken down in this run. */
  isGone: boolean;
}

const LONGEST_PRICE_LINE = 5;
const ELSEWHERE = { verdict: "noise", reason: "another page shows these plans too" };
const ACROSS_PAGES: PlanDifference["kind"][] = ["published", "withdrawn", "added", "removed"];

function isPublished({ event, judgement: { plans, pricing } }: Judged): boolean {
  return !!plans?.length && (event === "added" || pricing?.[0].kind === "published");
}

/** Whether plans came to a page or left one, so that those of the other pages must be known. */
export function hasPlanTraffic(run: Judged[]): boolean {
  return run.some((page) =>
    isPublished(page) || page.judgement.plans?.length === 0 ||
    page.judgement.pricing?.some(({ kind }) => ACROSS_PAGES.includes(kind))
  );
}

type Likeness = (one: Plan, other: Plan) => boolean;

const isNamesake: Likeness = (one, other) => planKey(one.name) === planKey(other.name);

const isPricedAlike: Likeness = (one, other) =>
  one.prices.length + other.prices.length === 0 ||
  one.prices.some(({ amount }) => other.prices.some((price) => price.amount === amount));

/** Two products may each have a `Pro`, so on pages that stand side by side the price must agree too. */
const isRepeated: Likeness = (one, other) => isNamesake(one, other) && isPricedAlike(one, other);

const isMoved: Likeness = (one, other) => isNamesake(one, other) || isPricedAlike(one, other);

/** Any two products have a free plan and one on request, so only the paid ones are counted. */
function areOneOffer(one: Plan[], other: Plan[], isLike: Likeness): boolean {
  const hasOnlyExtras = [one, other].some((plans) => plans.every(({ kind }) => kind));
  const [few, many] = [one, other]
    .map((plans) =>
      plans.filter(({ kind, prices }) => (hasOnlyExtras || !kind) && prices[0]?.amount)
    )
    .sort((a, b) => a.length - b.length);
  const shared = few.filter((plan) => many.some((other) => isLike(plan, other)));
  return shared.length > 0 && shared.length * 2 >= few.length;
}

/** The lines that came or went with plans that are no news. */
function quietCards({ judgement }: Judged, plans: Plan[]): void {
  const prices = new Set(plans.flatMap(({ prices }) => prices.map(amountKey)));
  for (const change of judgement.changes as PageChange[]) {
    const { block, added, removed, keyword } = change;
    if (!block || keyword || added && removed) continue;
    // A card's other amounts, such as a saving, stand nearly alone. A sentence says something of its own.
    const isBare = !!removed && lengthOf(block) <= LONGEST_PRICE_LINE;
    const isPriced = amountsIn(block.text).some((amount) => isBare || prices.has(amount));
    if (isPriced || planAround(block, plans)) Object.assign(change, ELSEWHERE);
  }
}

/** Puts other differences in the place of those that the page alone showed. */
function revise(page: Judged, differences: PlanDifference[]): void {
  const { judgement } = page;
  const { pricing = [], changes } = judgement;
  const dropped = pricing.filter((each) => !differences.includes(each));
  for (const { removed, added } of dropped.map(asChange)) {
    Object.assign(
      changes.find((one) => one.removed === removed && one.added === added)!,
      ELSEWHERE,
    );
  }
  if (dropped.length > 0) {
    quietCards(page, dropped.flatMap((each) => "plan" in each ? each.plan : each.plans));
  }
  changes.unshift(...differences.filter((each) => !pricing.includes(each)).map(asChange));
  judgement.pricing = differences.length > 0 ? differences : undefined;
  judgement.moves = differences.flatMap(movesOf);
}

/** Two pages list a plan's features and terms each in its own way, and one may show only some plans. */
function isBeyond(difference: PlanDifference): boolean {
  if (difference.kind !== "price") return difference.kind === "added";
  return !!difference.was && !!difference.now && areAlike(difference.was, difference.now);
}

/** `left` are the offers that other pages lost in this run, and `staying` those that they keep. */
function judgeArrival(page: Judged, left: Plan[][], staying: Plan[][]): void {
  const plans = page.judgement.plans!;
  const moved = left.find((other) => areOneOffer(other, plans, isMoved));
  const earlier = moved ?? staying.find((other) => areOneOffer(other, plans, isRepeated));
  if (!earlier) return;
  // A way to pay may be behind a switch on one of the two pages.
  const differences = comparePlans(earlier, plans, earlier).filter(({ kind }) =>
    kind !== "billing"
  );
  const switches = currencyOf(earlier) === currencyOf(plans)
    ? []
    : currencySwitches(earlier, plans);
  revise(page, moved ? [...switches, ...differences] : differences.filter(isBeyond));
  page.judgement.repeatsPlans = true;
}

/** `come` are the offers that other pages gained in this run. */
function judgeDeparture(page: Judged, come: Plan[][], staying: Plan[][]): void {
  const { pricing: [first] = [], memory, page: summary } = page.judgement;
  const plans = first?.kind === "withdrawn"
    ? first.plans
    : plansOf((memory as PageMemory | undefined)?.pricing?.markets[0]);
  // A home page that is slow to follow does not take back what the pricing page did.
  const isShown = come.some((other) => areOneOffer(plans, other, isMoved)) ||
    summary?.kind !== "pricing" && staying.some((other) => areOneOffer(plans, other, isRepeated));
  if (!isShown) return;
  revise(page, []);
  quietCards(page, plans);
}

/** A page that is not the pricing page shows a choice of the plans, and may choose anew. */
function judgeChoice(page: Judged, others: Plan[]): void {
  const { pricing = [], page: summary } = page.judgement;
  const news = pricing.filter((each) =>
    each.kind !== "added" && each.kind !== "removed" ||
    !others.some((plan) => isRepeated(plan, each.plan))
  );
  if (summary?.kind !== "pricing" && news.length < pricing.length) revise(page, news);
}

/** Judges each page's plans again, beside those of the company's other pages. */
export function relatePlans(run: Judged[], known: KnownPlans[]): void {
  const plansOn = ({ judgement }: Judged): Plan[] => judgement.plans!;
  const lastPlans = ({ memory }: KnownPlans): Plan[] => plansOf(memory.markets[0]);
  const recent = known.filter(({ memory: { misses = 0 } }) => misses < LASTING);
  // Plans that can no longer be read from a page may have left it.
  const gone = recent.filter(({ isGone, memory }) => isGone || memory.misses !== undefined);
  const unread = recent.filter((page) => !gone.includes(page)).map(lastPlans);
  const priced = run.filter(({ judgement }) => judgement.plans?.length);
  const arrivals = priced.filter((page) => isPublished(page) || page.firstSight);
  const kept = priced.filter((page) => !arrivals.includes(page));
  const staying = [...kept.map(plansOn), ...unread];
  const unchanged = [...kept.filter(({ judgement }) => !judgement.pricing).map(plansOn), ...unread];
  const left = run.flatMap(({ judgement: { pricing: [first] = [] } }) =>
    first?.kind === "withdrawn" ? [first.plans] : []
  ).concat(gone.map(lastPlans));

  // A page that the user has just added is a baseline, unless the plans have moved there.
  for (const page of arrivals) judgeArrival(page, left, isPublished(page) ? staying : []);
  for (const page of kept) judgeChoice(page, unchanged.flat());
  for (const page of run.filter(({ judgement }) => judgement.plans?.length === 0)) {
    judgeDeparture(page, arrivals.map(plansOn), staying);
  }
}
