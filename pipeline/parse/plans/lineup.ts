/** Reads a layout as plans, and weighs the evidence that they are plans. */
import { MOST_PLANS } from "./grid.ts";
import type { Card, Layout } from "./layout.ts";
import { type Name, nameCards, slotOf } from "./name.ts";
import { around, type Line, type Page } from "./page.ts";
import { type Pricing, readPricing } from "./price.ts";
import type { Quotes } from "./quote.ts";
import { CALL_TO_ACT, NOT_PLANS, planKey, PRICING, SHOP, TIER_NAME, TIER_WORD } from "./words.ts";

export interface Offer extends Pricing {
  name: Name;
  card: Card;
}

export interface Lineup {
  layout: Layout;
  offers: Offer[];
  /** From about 0 to 12. */
  score: number;
  /** The share of its plans that have a button. */
  buttons: number;
  /** A heading over it, or its markup, says that it is plans. */
  announced: boolean;
  /** A heading over it, or its markup, says that it is something else. */
  disowned: boolean;
}

const PLAN_HINT =
  /pricing|(?<![a-z])(?:plans?|tiers?|tarifs?|packages?|price-?(?:table|card|box))(?![a-z])/;
const EXTRA_HINT = /add-?ons?(?![a-z])|calculator|competitor|(?<![a-z])faq/;
/** How many lines above a lineup its heading is looked for. */
const HEADING_REACH = 10;

function share<Item>(items: Item[], test: (item: Item) => boolean | number): number {
  return items.reduce((sum, item) => sum + Number(test(item)), 0) / items.length;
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
    2 * share(priced, recurs) +
    1.5 * share(offers, hasButton) +
    share(offers, ({ card }) => card.lines.length >= 6) +
    share(offers, ({ name }) => Math.max(-2, Math.min(name.score, 4)) / 4) +
    share(offers, ({ name }) => name.slot === offers[0].name.slot) * Number(offers.length > 1) -
    3 * share(offers, ({ strays }) => Math.min(strays, 3) / 3) -
    6 * share(offers, ({ card }) => card.lines.some(({ text }) => SHOP.test(text)));
}

export function readLineup(layout: Layout, page: Page, quotes: Quotes): Lineup | undefined {
  const names = nameCards(layout.cards, quotes);
  const read = layout.cards.flatMap((card, index): Offer[] => {
    const name = names[index];
    const pricing = name && readPricing(card, name, quotes);
    return pricing ? [{ ...pricing, name, card }] : [];
  });
  const slots = new Set(read.filter(({ lead }) => lead).map(({ name }) => name.slot));
  // With no amount, only its likeness to the others or its name makes a box a plan.
  const offers = read.filter(({ lead, name, implied, card }) =>
    lead || slots.has(name.slot) && (card.lines.length > 1 || card.captions) ||
    TIER_NAME.test(name.text) && card.lines.length > (implied ? 2 : 1)
  );
  const distinct = new Set(offers.map(({ name }) => planKey(name.text))).size;
  if (slots.size === 0 || distinct > MOST_PLANS || layout.kind !== "single" && distinct < 2) {
    return undefined;
  }
  const [first] = offers[0].card.lines;
  const heading = headingOver(page, first);
  const caption = layout.kind === "rows" ? offers[0].card.captions?.get(first) ?? "" : "";
  const hints = around(offers.find(({ lead }) => lead)!.name.line.runs[0].box, 6).map(({ hint }) =>
    hint
  ).join(" ");
  const announced = PRICING.test(heading) || PRICING.test(caption) || PLAN_HINT.test(hints);
  const disowned = NOT_PLANS.test(heading) && !PRICING.test(heading) || NOT_PLANS.test(caption) ||
    EXTRA_HINT.test(hints.replace(/(?:elementor|essential|ultimate|sppb)-addons?/g, ""));
  const score = weigh(offers) + Number(announced) * 1.5 - Number(disowned) * 3;
  return { layout, offers, score, buttons: share(offers, hasButton), announced, disowned };
}
