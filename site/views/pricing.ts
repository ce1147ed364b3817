/** What each company charges now, from the rows of `prices`. */
import type { MartRow } from "../../pipeline/core/model/marts.ts";
import { byPlan, type ListedMove, withRenamesJoined } from "../../pipeline/present/prices.ts";
import { latest } from "../../pipeline/present/staleness.ts";
import { byKind } from "../../pipeline/present/stories.ts";
import type { UnreadAddress } from "../../pipeline/present/unread.ts";
import { type Freshness, freshnessOf, pageFreshness } from "./freshness.ts";
import type { Site } from "./site.ts";

type Price = MartRow<"prices">;

export interface PlanPrices {
  /** In the page's first currency and without a yearly commitment, where there is such a price. */
  main: Price;
  others: Price[];
  lastMove?: ListedMove;
  formerName?: string;
}

export interface PriceList {
  url: string;
  plans: PlanPrices[];
  addOns: PlanPrices[];
  rates: PlanPrices[];
  freshness: Freshness;
}

/** The prices that a page showed last, when it shows none any more. */
export interface Withdrawal {
  url: string;
  lastSeen: string;
  /** The page tells buyers to ask instead. */
  onRequest: boolean;
  prices: Price[];
}

export function planKey({ url, plan }: { url: string; plan: string }): string {
  return `${url} ${plan}`;
}

/** A competitor's last known prices, for each page that lists some. */
export function priceLists(site: Site, competitor: string): PriceList[] {
  const known = site.of(competitor, "prices").filter((price) => price.last_known);
  const moves = Map.groupBy(withRenamesJoined(site.of(competitor, "price_moves")), planKey);
  return [...Map.groupBy(known, (price) => price.url)].map(([url, prices]) => {
    const all = byPlan(prices).map(([main, ...others]): PlanPrices => {
      const own = moves.get(planKey(main)) ?? [];
      const last = own.filter((move) => move.detected_at === own.at(-1)?.detected_at);
      return {
        main,
        others,
        lastMove: last.findLast((move) => move.new_amount === main.amount) ?? last[0],
        formerName: own.findLast(({ kind }) => kind === "plan_added")?.renamed_from ?? undefined,
      };
    });
    const of = (kind: Price["kind"]): PlanPrices[] => all.filter(({ main }) => main.kind === kind);
    const freshness = pageFreshness(
      site,
      prices[0],
      latest(prices.map((price) => price.last_seen)),
    );
    return { url, plans: of("plan"), addOns: of("add_on"), rates: of("rate"), freshness };
  });
}

/** None while any page of the competitor lists prices: they may only have moved there. */
export function withdrawalOf(site: Site, competitor: string): Withdrawal | undefined {
  const all = site.of(competitor, "prices");
  if (all.some((price) => price.last_known)) return undefined;
  const watched = new Set(
    site.of(competitor, "pages").flatMap((page) => page.watched ? page.url : []),
  );
  const past = all.filter(({ url }) => watched.has(url));
  const lastSeen = latest(past.map((price) => price.last_seen));
  if (!lastSeen) return undefined;
  const last = past.filter((price) => price.last_seen === lastSeen);
  const { url } = last[0];
  return {
    url,
    lastSeen,
    onRequest: site.of(competitor, "price_moves").some((move) =>
      move.url === url && move.detected_at > lastSeen && move.kind === "price"
    ),
    prices: byPlan(last.filter((price) => price.url === url)).map(([main]) => main),
  };
}

/** The addresses that could not be read, of which no plans are known, and which may list some. */
export function unreadPricing(site: Site, competitor: string): UnreadAddress[] {
  const known = new Set(priceLists(site, competitor).map(({ url }) => url));
  const unread = freshnessOf(site, competitor, "plans").unread.filter(({ url }) => !known.has(url));
  const pricing = unread.filter(({ holds }) => holds === "pricing");
  return pricing.length || known.size ? pricing : unread;
}

/** All that may make a competitor's prices out of date, or unknown. */
export function pricingGaps(site: Site, competitor: string): UnreadAddress[] {
  const lists = priceLists(site, competitor);
  return [
    ...lists.flatMap(({ freshness }) => freshness.unread),
    ...unreadPricing(site, competitor),
  ];
}

/**
 * The moves of those who are still watched, newest first. Of those seen together, plans lead rates
 * and the larger leads, while one plan's steps stay in the order in which they follow each other.
 */
export function watchedMoves(site: Site): ListedMove[] {
  const moves = withRenamesJoined(
    site.price_moves.filter(({ competitor }) => site.watches(competitor)),
  );
  const sizeOf = (steps: ListedMove[]): number =>
    Math.max(...steps.map(({ percent }) => Math.abs(percent ?? 0)));
  const isMinor = ([{ plan_kind }]: ListedMove[]): number => +(plan_kind !== "plan");
  return [...Map.groupBy(moves, (move) => `${move.detected_at} ${planKey(move)}`).values()]
    .sort((a, b) =>
      b[0].detected_at.localeCompare(a[0].detected_at) || isMinor(a) - isMinor(b) ||
      byKind(a[0], b[0]) || sizeOf(b) - sizeOf(a)
    ).flat();
}
