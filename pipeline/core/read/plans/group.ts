/** A layout read as plans, with the evidence that they are plans. */
import { words } from "../../lexicon/lexicon.ts";
import { areCosts } from "./costs.ts";
import { hasButton, likeness, namesAnother, share, weigh } from "./score.ts";
import { MOST_PLANS } from "./grid.ts";
import type { Layout } from "./layout.ts";
import { type Offer, readOffers } from "./offer.ts";
import { around, type FlatPage, headingOver, type Line } from "./flat_page.ts";
import { namesRivals } from "./page_role.ts";
import type { Quotes } from "./quote.ts";
import { isOnlyTerms, readTerms } from "./terms.ts";
import { ADD_ON, NOT_PRICES, OF_PRICE, planKey, PRICING, TIER_NAME } from "./words.ts";

interface Context {
  /** A heading over it, or its markup, says that it is plans. */
  announced: boolean;
  /** A heading over it, or its markup, says that it is something else. */
  disowned: boolean;
  /** It is, more exactly, what is bought beside a plan. */
  extra: boolean;
  /** Its amounts are costs that the page works out or quotes, and never plans. */
  quoted: boolean;
}

export interface PlanGroup extends Context {
  layout: Layout;
  offers: Offer[];
  /** Cards like the others whose price cannot be made out. */
  unread: Offer[];
  /** At most 11. */
  score: number;
  /** The share of its plans that have a button. */
  buttons: number;
}

const PLAN_HINT = new RegExp(words("plansClass"));
/** Page builders call their own widgets add-ons. */
const ADD_ON_HINT = new RegExp(words("addOnClass"));
const OTHER_HINT = new RegExp(words("notPricesClass"));
const FOR_ALL = new RegExp(`^\\W*${words("allPrices")}`, "iu");

/** What is sold has a button, whatever stands over it. */
function areQuoted(
  page: FlatPage,
  kind: Layout["kind"],
  offers: Offer[],
  heading: string,
  quotes: Quotes,
): boolean {
  if (share(offers, hasButton) >= 0.5) return false;
  const { card: { captions }, name, lead } = offers.find(({ lead }) => lead) ?? offers[0];
  return areCosts(page, {
    heading,
    corner: captions?.get(name.line) ?? "",
    // Where plans are columns, the rows are their features, which may be called anything.
    captions: [...captions ?? []]
      .flatMap(([line, caption]) =>
        (kind === "rows" ? quotes.has(line) : line === lead?.run.line) && caption || []
      ),
    rows: offers.map(({ name, prices: [price], lead }) => ({
      name: name.text,
      price,
      quote: lead,
    })),
  });
}

function contextOf(page: FlatPage, { kind }: Layout, offers: Offer[], quotes: Quotes): Context {
  const heading = headingOver(page, offers[0].card.lines[0]);
  const { card, lead, name } = offers.find(({ lead }) => lead) ?? offers[0];
  const own = [name.line, lead?.run.line ?? name.line];
  const captions = kind === "rows" ? own.map((line) => card.captions?.get(line)).join(" ") : "";
  const hints = around(name.line.runs[0].box, 6).map(({ hint }) => hint).join(" ");
  const says = (words: RegExp): boolean =>
    words.test(heading) && !PRICING.test(heading) || words.test(captions);
  // A company sells its own plans with a button, and only quotes those of its rivals.
  const rivals = offers.filter(hasButton).length < 2 &&
    namesRivals(page, offers.map(({ name }) => name.text));
  const quoted = areQuoted(page, kind, offers, heading, quotes);
  const other = quoted || says(NOT_PRICES) || OTHER_HINT.test(hints) || rivals;
  const extra = !other && (says(ADD_ON) || ADD_ON_HINT.test(hints));
  const priceRow = kind === "columns" && OF_PRICE.test(card.captions?.get(own[1]) ?? "");
  return {
    announced: priceRow || PRICING.test(`${heading} ${captions}`) || PLAN_HINT.test(hints),
    disowned: other || extra,
    extra,
    quoted,
  };
}

/** Where no card states a period, a line over or under them all may: `Prices are per month`. */
function lendPeriod({ lines }: FlatPage, offers: Offer[]): void {
  const prices = offers.flatMap(({ prices }) => prices).filter(({ amount }) => amount > 0);
  if (prices.some(({ period, unit }) => period || unit)) return;
  const [from, to] = [offers[0].card.lines[0].index, offers.at(-1)!.card.lines.at(-1)!.index];
  const near = [...lines.slice(Math.max(0, from - 4), from), ...lines.slice(to + 1, to + 3)];
  const { period, unit } = readTerms(
    near.find(({ text }) => isOnlyTerms(text) || FOR_ALL.test(text))?.text ?? "",
  );
  for (const price of prices) Object.assign(price, { period, unit });
}

/** Boxes line up as columns by chance too, so they must do so in every way. */
function areColumns(offers: Offer[]): boolean {
  const periods = new Set(
    offers.flatMap(({ prices: [price] }) => price?.amount && price.period || []),
  );
  const firstPrice = offers.find(({ lead }) => lead)?.lead?.run.line.index ?? 0;
  return likeness(offers) === 1 && periods.size <= 1 &&
    offers.filter(({ basis }) => basis === "stated").length > 1 &&
    offers.every(({ name }) => name.line.index <= firstPrice);
}

/** A heading further up may be that of another card. */
function ownHeading({ lines }: FlatPage, { index }: Line): string | undefined {
  return lines.slice(Math.max(0, index - 2), index).findLast(({ runs }) => runs[0].box.heading)
    ?.text;
}

export function readGroup(layout: Layout, page: FlatPage, quotes: Quotes): PlanGroup | undefined {
  const all = readOffers(layout, quotes);
  const offers = all.filter(({ basis }) => basis !== "unknown");
  const unread = all.filter(({ basis }) => basis === "unknown");
  const names = new Set(offers.map(({ name }) => planKey(name.text))).size;
  const fewest = layout.kind === "single" || unread.some(({ name }) => TIER_NAME.test(name.text))
    ? 1
    : 2;
  if (names < fewest || names > MOST_PLANS) return undefined;
  // One of several plans, taken for the only one, would tell the others as removed.
  if (layout.kind === "single" && namesAnother(offers[0])) return undefined;
  const makeshift = layout.kind === "columns" && layout.box.tag !== "table";
  if (makeshift && !areColumns(offers)) return undefined;
  const context = contextOf(page, layout, offers, quotes);
  const score = weigh(offers, context.announced, makeshift);
  lendPeriod(page, offers);
  const heading = ownHeading(page, offers[0].card.lines[0]);
  for (const offer of offers) offer.heading = heading;
  return { layout, offers, unread, score, buttons: share(offers, hasButton), ...context };
}
