/** Two products on one page may have plans of one name. Each is then called as `Pro (Chat)` is. */
import type { Offer } from "./offer.ts";
import { isOnlyTerms } from "./terms.ts";
import { countWords, OF_PRICE, planKey, PRICING } from "./words.ts";

const LONGEST_PRODUCT = 4;

export function ofProduct(name: string, product: string): string {
  return `${name} (${product})`;
}

/** Whether several of the plans are some product's plan of that name. */
export function areNamesakes(plans: { name: string }[], plain: string): boolean {
  return plans.filter(({ name }) => name.startsWith(`${plain} (`)).length > 1;
}

/** The heading over its cards, if that can be a product's name. */
function productOf({ heading, card }: Offer): string | undefined {
  const isName = heading && !card.captions && countWords(heading) <= LONGEST_PRODUCT &&
    !isOnlyTerms(heading) && !PRICING.test(heading) && !OF_PRICE.test(heading);
  return isName ? heading : undefined;
}

/** The same terms at another amount, under another heading. */
function isOtherPlan(offer: Offer, first: Offer): boolean {
  const [own, other] = [offer.prices[0], first.prices[0]];
  return own && other && own.amount !== other.amount && own.currency === other.currency &&
    own.period === other.period && own.term === other.term && offer.heading !== first.heading &&
    productOf(offer) !== undefined;
}

/** The first is renamed too, so that the order of the products does not matter. */
export function withProducts(offers: Offer[]): Offer[] {
  const byName = Map.groupBy(offers, ({ name }) => planKey(name.text));
  const products = new Set(
    byName.values().flatMap(([first, ...later]) =>
      later.filter((offer) => isOtherPlan(offer, first)).flatMap((offer) => [first, offer])
    ).map(productOf).filter(Boolean),
  );
  return offers.map((offer) => {
    const namesakes = byName.get(planKey(offer.name.text))!;
    // A table that shows a plan again has its price, and not its heading.
    const shown = namesakes.find(({ prices }) => prices[0]?.amount === offer.prices[0]?.amount)!;
    const product = [offer, shown].map(productOf).find((name) => products.has(name));
    if (!product || namesakes.every((other) => other.card.captions || other.heading === product)) {
      return offer;
    }
    return { ...offer, name: { ...offer.name, text: ofProduct(offer.name.text, product) } };
  });
}
