/** How much some offers look like a company's plans, and not like products, fees or figures. */
import { words } from "../../lexicon/lexicon.ts";
import { GROUP_WEIGHTS, sumOf } from "../../lexicon/plan_weights.ts";
import type { Offer } from "./offer.ts";
import { slotOf } from "./flat_page.ts";
import { CALL_TO_ACT, countWords, planKey, SHOP, TIER_NAME, TIER_WORD } from "./words.ts";

const ALSO_A_VALUE = new RegExp(words("tierOrValue"), "i");

const BUTTON_HINT = new RegExp(words("cardButtonClass"));

/** The mean of a measure over the items. For a test, the share of them that pass. */
export function share<Item>(items: Item[], measure: (item: Item) => boolean | number): number {
  return items.reduce((sum, item) => sum + Number(measure(item)), 0) / Math.max(items.length, 1);
}

export function hasButton({ card, name }: Offer): boolean {
  return !!name.line.runs[0].box.choice || card.lines.some((line) => {
    const { action, hint } = line.runs[0].box;
    const styled = BUTTON_HINT.test(action?.hint ?? hint) || action?.tag === "button";
    return line !== name.line && line.text.length < 50 &&
      (styled || action && CALL_TO_ACT.test(line.text));
  });
}

/** The share of the offers whose names are marked up in the commonest way. */
export function likeness(offers: Offer[]): number {
  return Math.max(
    ...offers.map(({ name }) => share(offers, (other) => other.name.slot === name.slot)),
  );
}

function tierName({ name }: Offer): number {
  return TIER_NAME.test(name.text) ? 1 : TIER_WORD.test(name.text) ? 0.7 : 0;
}

/** Whether the names differ only in their numbers, as `Cloud 10` and `Cloud 20` do. */
function isSeries(offers: Offer[]): boolean {
  const stems = offers.map(({ name }) => planKey(name.text).replace(/\d+/g, "0"));
  return offers.length > 2 && new Set(stems).size === 1 && /^\D/.test(stems[0]) &&
    share(offers, tierName) === 0;
}

/** Whether the card holds the name of another plan, marked up like its own. */
export function namesAnother({ name, card }: Offer): boolean {
  return !card.captions &&
    card.lines.some(({ text, runs }) =>
      slotOf(runs[0]) === name.slot && TIER_NAME.test(text) &&
      planKey(text) !== planKey(name.text) &&
      !ALSO_A_VALUE.test(text)
    );
}

type Sign = keyof typeof GROUP_WEIGHTS;

const OF_A_CARD = {
  tierName,
  button: hasButton,
  long: ({ card }) => card.lines.length >= 6,
  goodName: ({ name }) => Math.max(-2, Math.min(name.score, 4)) / 4,
  wordyName: ({ name }) => Math.max(0, countWords(name.text) - 4),
  strayAmounts: ({ strays }) => Math.min(strays, 2) / 2,
  shop: ({ card }) => card.lines.some(({ text }) => SHOP.test(text)),
} satisfies { [Name in Sign]?: (offer: Offer) => boolean | number };

/** `announced`: a heading or the markup says that they are plans. `makeshift`: boxes that only line up as columns. At most 11. */
export function weigh(offers: Offer[], announced: boolean, makeshift: boolean): number {
  const priced = offers.filter(({ lead }) => lead);
  const signs = {
    ...Object.fromEntries(
      Object.entries(OF_A_CARD).map(([name, sign]) => [name, share(offers, sign)]),
    ),
    recurring: share(priced, ({ prices: [price] }) => price.period !== null || price.amount === 0),
    unlikeMarkup: 1 - likeness(offers),
    series: isSeries(offers),
    announced,
    makeshift,
  };
  return Number(offers.length > 1) + sumOf(GROUP_WEIGHTS, signs);
}
