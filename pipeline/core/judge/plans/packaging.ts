/** Limits that changed, and features that a plan gained or lost. Rewording is neither. */
import type { Feature, Plan, Repackaging } from "../../model/plan.ts";
import { featureKey } from "../../read/plans/feature.ts";
import { isOnlyTerms } from "../../read/plans/terms.ts";
import { amountsIn } from "../blocks/amounts.ts";
import { differs, isLimited, limitsIn } from "./limits.ts";

/** A plan that lists this many more or fewer features at once was laid out anew. */
const MOST_LISTED = 4;
/** Words this short are `a`, `per` and the like. */
const SHORT_WORD = 3;

type Pair = Pick<Repackaging, "was" | "now" | "unlisted">;

/** One plan's features, before and after. */
interface Lists {
  was: Plan;
  now: Plan;
  /** The same line on both sides, in the same words or in others. */
  pairs: Pair[];
  dropped: Feature[];
  added: Feature[];
}

/** Each line that came or went is looked up in every plan's list. */
const keyed = new WeakMap<Feature[], Map<string, Feature>>();

export function byFeature(features: Feature[]): Map<string, Feature> {
  return keyed.getOrInsertComputed(
    features,
    () => new Map(features.map((feature) => [featureKey(feature.name), feature])),
  );
}

/** The share of the shorter name's words that the other has too. */
function overlap({ was, now }: Pair): number {
  const [one, other] = [was, now].map(({ name }) =>
    new Set(
      featureKey(name).split(" ").filter((word) => word.length > SHORT_WORD && !isOnlyTerms(word)),
    )
  );
  return one.intersection(other).size / Math.max(1, Math.min(one.size, other.size));
}

function listsOf([was, now]: [Plan, Plan]): Lists {
  const [old, fresh] = [byFeature(was.features), byFeature(now.features)];
  const pairs = [...fresh].flatMap(([key, now]) => old.has(key) ? { was: old.get(key)!, now } : []);
  const [dropped, added] = [[old, fresh], [fresh, old]].map(([own, other]) =>
    new Set([...own].flatMap(([key, each]) => other.has(key) || each.value === "no" ? [] : each))
  );
  const samePlace = (pair: Pair): boolean =>
    isLimited(pair.was.value) && isLimited(pair.now.value) && dropped.size <= MOST_LISTED &&
    was.features.indexOf(pair.was) === now.features.indexOf(pair.now);
  const reworded = [...dropped].flatMap((was) => [...added].map((now) => ({ was, now })))
    .map((pair) => ({ pair, likeness: overlap(pair) + (samePlace(pair) ? 0.5 : 0) }))
    .filter(({ likeness }) => likeness >= 0.5).sort((a, b) => b.likeness - a.likeness);
  for (const { pair } of reworded) {
    if (!dropped.has(pair.was) || !added.delete(pair.now)) continue;
    dropped.delete(pair.was);
    // Words alone pair lines too loosely to say that one of them gained a limit.
    if (pair.was.value !== "yes" && pair.now.value !== "yes") pairs.push(pair);
  }
  return { was, now, pairs, dropped: [...dropped], added: [...added] };
}

/** Whether a cheaper plan has the feature. Dearer ones then do too, though their cards omit it. */
function isInherited({ name, value }: Feature, plan: Plan, plans: Plan[]): boolean {
  const cost = ({ prices: [price] }: Plan): number => price?.amount ?? Infinity;
  return !isLimited(value) &&
    plans.some((other) =>
      cost(other) < cost(plan) && byFeature(other.features).get(featureKey(name))?.value === value
    );
}

function changesIn(lists: Lists, all: Lists[]): Pair[] {
  const { was, now, pairs, dropped, added } = lists;
  const changes = pairs.filter((pair) => differs(pair.was.value, pair.now.value));
  const flipped = changes.filter(({ was, now }) => was.value === "no" || now.value === "no").length;
  // When most ticks flip at once, the icons were redrawn.
  if (flipped > MOST_LISTED && flipped > now.features.length / 2) return [];
  if (was.trialDays && now.trialDays && was.trialDays !== now.trialDays) {
    const trial = ({ trialDays }: Plan): Feature => ({
      name: "Free trial",
      value: `${trialDays} days`,
    });
    changes.push({ was: trial(was), now: trial(now) });
  }
  const few = dropped.length + added.length <= MOST_LISTED &&
    was.features.length * now.features.length > 0;
  // Where lines both left and came they may be one line reworded, unless it moved between plans.
  const moved = ({ name }: Feature, side: "dropped" | "added"): boolean =>
    all.some((other) => other !== lists && byFeature(other[side]).has(featureKey(name)));
  const counts = (feature: Feature, side: "dropped" | "added"): boolean =>
    amountsIn(feature.value).length > 0 && was.features.length * now.features.length > 0 ||
    few && (lists[side].length === 0 || side === "dropped" && isLimited(feature.value)) ||
    moved(feature, side);
  // Several lines that are like none of the old ones, on a card that kept most of those, are new.
  const isRestocked = added.length > 1 && added.length <= 2 * MOST_LISTED &&
    dropped.length * 2 <= was.features.length && was.features.length > 0;
  // Where every plan loses the same few lines, a table has left the page.
  const isCommon = ({ name }: Feature): boolean =>
    all.length > 1 && all.every(({ now }) => !byFeature(now.features).has(featureKey(name))) &&
    all.every(({ was }) => byFeature(was.features).has(featureKey(name)));
  const lost = dropped.filter(isCommon).length > 2
    ? dropped.filter((each) => !isCommon(each))
    : dropped;
  const lacking = ({ name }: Feature): Feature => ({ name, value: "no" });
  const [before, after] = [all.map(({ was }) => was), all.map(({ now }) => now)];
  return [
    ...changes,
    ...lost.filter((each) => counts(each, "added") && !isInherited(each, now, after))
      .map((each) => ({ was: each, now: lacking(each), unlisted: !moved(each, "added") })),
    ...added.filter((each) =>
      (counts(each, "dropped") || isRestocked && dropped.length > 0) &&
      !isInherited(each, was, before)
    ).map((each) => ({ was: lacking(each), now: each, unlisted: !counts(each, "dropped") })),
  ];
}

/** A card and a table often say the same in other words. */
function distinct(changes: Pair[]): Pair[] {
  const step = ({ was, now }: Pair): string =>
    [was, now].map(({ value }) => value === "no" ? value : limitsIn(value)[0]).join();
  const repeats = (one: Pair, other: Pair): boolean =>
    step(one) === step(other) && (
      overlap({ was: one.was, now: other.was }) === 1 ||
      !one.was.text !== !other.was.text && isLimited(one.was.value + one.now.value)
    );
  // The card's line is a whole phrase, so it is the one to keep.
  const ordered = changes.toSorted((a, b) => Number(!a.was.text) - Number(!b.was.text));
  return ordered.filter((change, at) =>
    !ordered.slice(0, at).some((other) => repeats(change, other))
  );
}

/** Each pair is one plan, before and after. A change that several plans share is given once. */
export function repackagings(plans: [Plan, Plan][]): Repackaging[] {
  const all = plans.map(listsOf);
  const changes = all.flatMap((lists) =>
    distinct(changesIn(lists, all)).map((pair) => ({ ...pair, plan: lists.now }))
  );
  const alike = Map.groupBy(changes, ({ was, now }) => [now.name, was.value, now.value].join("\n"));
  return [...alike.values()].map((same) => ({
    was: same[0].was,
    now: same[0].now,
    unlisted: same[0].unlisted,
    plans: same.map(({ plan }) => plan),
  }));
}
