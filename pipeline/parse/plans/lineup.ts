/** Reads a layout as plans, and weighs the evidence that they are plans. */
import { MOST_PLANS } from "./grid.ts";
import type { Card, Layout } from "./layout.ts";
import { type Name, nameCards } from "./name.ts";
import { around, type Line, type Page, slotOf } from "./page.ts";
import { type Pricing, readPricing } from "./price.ts";
import type { Quotes } from "./quote.ts";
import { isOnlyTerms, readTerms } from "./terms.ts";
import {
  CALL_TO_ACT,
  countWords,
  FREE_NAME,
  NOT_PLANS,
  planKey,
  PRICING,
  SHOP,
  TIER_NAME,
  TIER_WORD,
} from "./words.ts";

export interface Offer extends Pricing {
  name: Name;
  card: Card;
}

export interface Lineup {
  layout: Layout;
  offers: Offer[];
  /** Cards like the others whose price cannot be made out. */
  unread: Offer[];
  /** From about 0 to 12. */
  score: number;
  /** The share of its plans that have a button. */
  buttons: number;
  /** A heading over it, or its markup, says that it is plans. */
  announced: boolean;
  /** A heading over it, or its markup, says that it is something else. */
  disowned: boolean;
  /** Most of its names are marked up alike. */
  uniform: boolean;
}

const PLAN_HINT =
  /pricing|(?<![a-z])(?:plans?|tiers?|tarifs?|packages?|price-?(?:table|card|box))(?![a-z])/;
const EXTRA_HINT = /add-?ons?(?![a-z])|calculator|competitor|(?<![a-z])faq/;
/** How many lines above a lineup its heading is looked for. */
const HEADING_REACH = 10;

function share<Item>(items: Item[], test: (item: Item) => boolean | number): number {
  return items.reduce((sum, item) => sum + Number(test(item)), 0) / items.length;
}

/** The share of the values that are the most frequent one. */
function commonest(values: string[]): number {
  return Math.max(...values.map((value) => share(values, (other) => other === value)));
}

function hasButton({ card, name }: Offer): boolean {
  return card.lines.some((line) => {
    const { action, hint } = line.runs[0].box;
    const styled = /btn|button|cta/.test(action?.hint ?? hint) || action?.tag === "button";
    return line !== name.line && line.text.length < 50 &&
      (styled || action && CALL_TO_ACT.test(line.text));
  });
}

function headingOver(page: Page, first: Line): string {
  const above = page.lines.slice(Math.max(0, first.index - HEADING_REACH), first.index);
  return above.findLast((line) => line.runs[0].box.heading)?.text ?? "";
}

/** Where no card states a period, a line over or under them all may: `Prices are per month`. */
function lendPeriod({ lines }: Page, offers: Offer[]): void {
  const prices = offers.flatMap(({ prices }) => prices).filter(({ amount }) => amount > 0);
  if (prices.some(({ period, unit }) => period || unit)) return;
  const [from, to] = [offers[0].card.lines[0].index, offers.at(-1)!.card.lines.at(-1)!.index];
  const near = [...lines.slice(Math.max(0, from - 4), from), ...lines.slice(to + 1, to + 3)];
  const note = near.find(({ text }) =>
    isOnlyTerms(text) || /^\W*(?:all )?prices (?:are|in|per|shown)/i.test(text)
  );
  const { period, unit } = readTerms(note?.text ?? "");
  for (const price of prices) Object.assign(price, { period, unit });
}

/** Stands for the markup of an offer. Plans of one page are made from one template. */
export function shapeOf({ name, lead }: Offer): string {
  return `${name.slot} ${lead ? slotOf(lead.run) : ""}`;
}

function weigh(offers: Offer[]): number {
  const priced = offers.filter(({ lead }) => lead);
  const tier = ({ name }: Offer): number =>
    TIER_NAME.test(name.text) ? 1 : TIER_WORD.test(name.text) ? 0.7 : 0;
  const recurs = ({ prices: [price] }: Offer): boolean =>
    price.period !== null || price.amount === 0;
  return 3 * share(offers, tier) +
    2 * (priced.length > 0 ? share(priced, recurs) : 0) -
    3 * share(offers, namesAnother) +
    1.5 * share(offers, hasButton) +
    share(offers, ({ card }) => card.lines.length >= 6) -
    1.5 * share(offers, (offer) => offer.card.lines.length === 1 && tier(offer) === 0) +
    share(offers, ({ name }) => Math.max(-2, Math.min(name.score, 4)) / 4) -
    share(offers, ({ name }) => Math.max(0, countWords(name.text) - 4)) -
    4 * share(offers, ({ strays }) => Math.min(strays, 2) / 2) -
    6 * share(offers, ({ card }) => card.lines.some(({ text }) => SHOP.test(text)));
}

/** With no amount, only its likeness to the priced ones, or its name, makes a box a plan. */
function belongs({ name, basis, card }: Offer, priced: Offer[]): boolean {
  const links = share(card.lines, (line) => line.runs[0].box.action !== undefined);
  if (
    card.lines.length > 3 && links > 0.6 ||
    card.lines.length < 2 && !card.captions && basis !== "stated"
  ) return false;
  const tier = TIER_NAME.test(name.text);
  const kin = priced.some((other) => isKin(other.card, card));
  const alike = priced.some((other) => other.name.slot === name.slot);
  if (basis === "unknown") {
    return alike && kin && (tier || card.box !== undefined && card.lines.length > 3);
  }
  return alike ? tier || kin : tier &&
    (basis === "stated" || kin && (card.box !== undefined || card.captions !== undefined));
}

/** Whether the card holds the name of another plan, marked up like its own. */
function namesAnother({ name, card }: Offer): boolean {
  return card.lines.some(({ text, runs }) =>
    slotOf(runs[0]) === name.slot && TIER_NAME.test(text) && planKey(text) !== planKey(name.text) &&
    !/free|custom|unlimited/i.test(text) && !card.captions
  );
}

function isKin({ box: one }: Card, { box: other }: Card): boolean {
  if (!one || !other) return true;
  const classes = new Set(one.hint.split(" "));
  return one.tag === other.tag && other.hint.split(" ").some((name) => classes.has(name));
}

export function readLineup(layout: Layout, page: Page, quotes: Quotes): Lineup | undefined {
  const names = nameCards(layout.cards, quotes);
  const read = layout.cards.flatMap((card, index): Offer[] => {
    const name = names[index];
    return name ? [{ ...readPricing(card, name, quotes), name, card }] : [];
  });
  const leads = read.filter(({ lead }) => lead);
  // Zeros under several names wait for a script to fill them in.
  if (leads.length > 1 && leads.every(({ lead }) => lead!.value === 0)) {
    for (const offer of leads.filter(({ name }) => !FREE_NAME.test(name.text))) {
      Object.assign(offer, { lead: undefined, prices: [], basis: "unknown" });
    }
  }
  const priced = read.filter(({ lead, basis }) => quotes.size > 0 ? lead : basis === "stated");
  const members = read.filter((offer) => priced.includes(offer) || belongs(offer, priced));
  const offers = members.filter(({ basis }) => basis !== "unknown");
  const distinct = new Set(offers.map(({ name }) => planKey(name.text))).size;
  if (priced.length === 0 || distinct > MOST_PLANS) return undefined;
  const unread = members.filter(({ basis }) => basis === "unknown");
  if (
    layout.kind !== "single" && distinct < 2 &&
    !unread.some(({ name }) => TIER_NAME.test(name.text))
  ) return undefined;
  const [{ card, lead, name }] = priced;
  const heading = headingOver(page, offers[0].card.lines[0]);
  const captions = layout.kind === "rows"
    ? [name.line, lead?.run.line ?? name.line].map((line) => card.captions!.get(line))
    : [];
  const hints = around(name.line.runs[0].box, 6).map(({ hint }) => hint).join(" ");
  const announced = PRICING.test(`${heading} ${captions}`) || PLAN_HINT.test(hints);
  const disowned = NOT_PLANS.test(heading) && !PRICING.test(heading) ||
    NOT_PLANS.test(`${captions}`) ||
    EXTRA_HINT.test(hints.replace(/(?:elementor|essential|ultimate|sppb)-addons?/g, ""));
  const likeness = commonest(offers.map(({ name }) => name.slot));
  const uniform = likeness > 0.6;
  const makeshift = layout.kind === "columns" && layout.box.tag !== "table";
  const periods = new Set(
    priced.flatMap(({ prices }) => prices[0]?.amount && prices[0].period || []),
  );
  // Boxes line up as columns by chance too, so they must do so in every way.
  if (
    makeshift &&
    (likeness < 1 || periods.size > 1 ||
      offers.some(({ name }) => name.line.index > (lead?.run.line.index ?? 0)))
  ) return undefined;
  const score = weigh(offers) + (offers.length > 1 ? 5 * likeness - 4 : 0) +
    Number(announced) * 1.5 -
    Number(makeshift) * 0.5;
  lendPeriod(page, offers);
  return {
    layout,
    offers,
    unread,
    score,
    buttons: share(offers, hasButton),
    announced,
    disowned,
    uniform,
  };
}
