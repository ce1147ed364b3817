/** Which of a plan's prices moved. */
import { exactly, words } from "../../lexicon/lexicon.ts";
import type { Price, Repricing, Terms } from "../../model/plan.ts";

type Pair = Pick<Repricing, "was" | "now">;

const SEAT = exactly(words("seat"));

function agree<Value>(one: Value | null, other: Value | null): boolean {
  return one === null || other === null || one === other;
}

/** A user, a seat and a member are one unit. */
function unitOf({ unit }: Terms): string | undefined {
  return unit && SEAT.test(unit) ? "user" : unit?.toLowerCase();
}

/** How often it is paid. A price that does not say is paid for each period as it comes. */
function billingOf({ period, term }: Terms): string | null {
  return period === "once" ? "once" : term ?? (period && `${period}ly`);
}

/** Whether two amounts are for the same thing, so that one is some percent above the other. */
export function areAlike(one: Terms, other: Terms): boolean {
  return one.currency === other.currency && one.period === other.period &&
    unitOf(one) === unitOf(other) && billingOf(one) === billingOf(other);
}

/** Whether two prices have the same place among a plan's several. */
function sameItem(one: Price, other: Price): boolean {
  return one.currency === other.currency && one.label === other.label &&
    (one.qualifier === "up to") === (other.qualifier === "up to");
}

function sameTerms(one: Price, other: Price): boolean {
  return sameItem(one, other) && one.period === other.period && one.term === other.term;
}

/** The time that one payment buys. A span that is no period of the marts is in the label. */
function spanOf({ period, label }: Price): string | null {
  return period ?? (label?.startsWith("every ") ? label : null);
}

/** A page may begin to state a period or a unit, but not to charge by the user, without a move. */
function isUnchanged(one: Price, other: Price): boolean {
  const units = [unitOf(one) ?? null, unitOf(other) ?? null] as const;
  return one.amount === other.amount && one.listAmount === other.listAmount &&
    one.currency === other.currency && agree(spanOf(one), spanOf(other)) &&
    (units.includes("user") ? units[0] === units[1] : agree(...units));
}

/** Paying yearly is cheaper, so a lower price that now says so may be only the other term. */
function explainedByTerm(was: Price, now: Price): boolean {
  if (was.term === now.term || was.period === "year" && now.period === "year") return false;
  return now.term === "yearly" && now.amount < was.amount ||
    was.term === "yearly" && now.amount > was.amount;
}

function gap(one: Price, other: Price): number {
  return Math.abs(Math.log(one.amount / other.amount));
}

/** Whether nothing that the page says makes them two prices, and not one that moved. */
function mayFollow({ was, now }: Required<Pair>): boolean {
  return sameItem(was, now) && agree(was.period, now.period) && agree(was.term, now.term) &&
    !explainedByTerm(was, now) && (was.period === now.period || gap(was, now) < Math.log(5));
}

/** Pairs two equally long lists by their place on the page, unless they were only reordered. */
function inOrder(was: Price[], now: Price[]): Pair[] {
  const moved = (old: Price[], fresh: Price[]): Pair[] =>
    old.map((price, at) => ({ was: price, now: fresh[at] }))
      .filter(({ was, now }) => !isUnchanged(was, now));
  const sorted = (prices: Price[]): Price[] => prices.toSorted((a, b) => a.amount - b.amount);
  const [placed, ranked] = [moved(was, now), moved(sorted(was), sorted(now))];
  return ranked.length < placed.length ? ranked : placed;
}

function missingFrom(others: Price[], prices: Price[]): Price[] {
  return prices.filter((price) => !others.some((other) => isUnchanged(other, price)));
}

/** `known` holds the last price under each term, and `shown` those on the page now. Both are paid. */
function paidMoves(known: Price[], shown: Price[]): Pair[] {
  if (missingFrom(known, shown).length + missingFrom(shown, known).length === 0) return [];
  const moves: Pair[] = [];
  const old = new Set(known);
  const fresh = new Set(shown);
  for (const price of fresh) {
    const [was, now] = [old, fresh].map((prices) =>
      [...prices].filter((other) => sameTerms(other, price))
    );
    if (was.length !== now.length) continue;
    moves.push(...inOrder(was, now));
    was.forEach((each) => old.delete(each));
    now.forEach((each) => fresh.delete(each));
  }
  for (const price of fresh) {
    const same = [...old].find((other) => isUnchanged(other, price));
    if (same && old.delete(same)) fresh.delete(price);
  }
  const pairs = [...fresh].flatMap((now) => [...old].map((was) => ({ was, now })))
    .filter(mayFollow).sort((a, b) => gap(a.was, a.now) - gap(b.was, b.now));
  for (const pair of pairs) {
    if (old.has(pair.was) && fresh.delete(pair.now) && old.delete(pair.was)) moves.push(pair);
  }
  return moves;
}

export function priceMoves(known: Price[], shown: Price[]): Pair[] {
  const [was, now]: (Price | undefined)[] = [known[0], shown[0]];
  if (was?.amount && now?.amount) return paidMoves(known, shown);
  return was?.amount === now?.amount ? [] : [{ was, now }];
}

/** A price that gave way to one in the same currency for another period or billing term. */
export function requote(known: Price[], was: Price[], now: Price[]): Omit<Repricing, "plan">[] {
  const fresh = missingFrom(was, now).filter(({ amount }) => amount > 0);
  return missingFrom(now, was).filter(({ amount }) => amount > 0).flatMap((old) =>
    fresh.filter(({ currency }) => agree(currency, old.currency)).map((price) => ({
      was: old,
      now: price,
      ...missingFrom(known, [price]).length === 0 && { familiar: true as const },
    }))
  ).slice(0, 1);
}

/** The first price of each way to pay that `others` lack, if the two have one in common. */
export function otherBillings(prices: Price[], others: Price[]): Price[] {
  const [own, theirs] = [prices, others].map((each) => Map.groupBy(each, billingOf));
  if (own.has(null) || theirs.has(null) || !own.keys().some((way) => theirs.has(way))) return [];
  const isNew = ({ amount }: Price): boolean => !others.some((other) => other.amount === amount);
  return [...own].flatMap(([way, [first]]) => !theirs.has(way) && isNew(first) ? [first] : []);
}

/** The prices to remember: those shown, and those of other terms that are out of sight. */
export function pricesToKeep(known: Price[], shown: Price[]): Price[] {
  if (!shown[0]?.amount) return shown;
  const replaced = new Set(priceMoves(known, shown).map(({ was }) => was));
  const hidden = known.filter((old) =>
    old.amount > 0 && !replaced.has(old) && !old.label &&
    !shown.some((price) => sameTerms(old, price) || price.amount === old.amount)
  );
  return [...shown, ...hidden];
}
