/** Decides which group is the page's plans, and which others add to it. */
import { mayShowMoney } from "../money.ts";
import type { PlanGroup } from "./group.ts";
import type { Offer } from "./offer.ts";
import { type FlatPage, slotOf } from "./flat_page.ts";
import { LIKELY, SURE, weight } from "./separate.ts";
import type { PageRole } from "./page_role.ts";
import { isMetered } from "./terms.ts";
import { DEMO, NOT_PLANS, ON_REQUEST, planKey, TIER_NAME } from "./words.ts";

/** Groups whose scores differ by less than this are about as good. */
const MARGIN = 1.5;
const BANNER_LINES = 14;

function doubt({ disowned }: PlanGroup): number {
  return disowned ? 4 : 0;
}

function canLead(group: PlanGroup, role: PageRole): boolean {
  const { offers, buttons, announced, layout, quoted } = group;
  if (quoted) return false;
  const score = group.score - doubt(group);
  const [{ lead, name }] = offers;
  const alone = offers.length === 1;
  if (!offers.some(({ lead }) => lead)) return role === "pricing" && !alone && score >= SURE;
  if (alone && !TIER_NAME.test(name.text) && (lead!.role !== "price" || lead!.value === 0)) {
    return false;
  }
  if (role === "pricing") return score + (offers.length > 2 ? buttons : 0) >= LIKELY;
  // Elsewhere, a button shows that the plans are sold here and not just written about.
  if (alone) return score >= SURE + 1 && announced && buttons > 0;
  return buttons >= 0.5
    ? score >= SURE
    : announced && layout.kind === "cards" && score >= SURE + MARGIN;
}

/** Stands for the markup of an offer. The plans of one page are made from one template. */
function shapeOf({ name, lead }: Offer): string {
  return `${name.slot} ${lead ? slotOf(lead.run) : ""}`;
}

function hasPeriod({ offers }: PlanGroup): boolean {
  return offers.some(({ prices }) => prices.some(({ period }) => period));
}

/** The offers of another group that belong with the leading one: more plans, or the same again. */
function companions(group: PlanGroup, main: PlanGroup, role: PageRole): Offer[] {
  const { offers, score, disowned, buttons } = group;
  if (disowned) return [];
  const shapes = new Set(main.offers.map(shapeOf));
  const alike = offers.some((offer) => offer.lead && shapes.has(shapeOf(offer))) &&
    score >= Math.max(LIKELY, main.score - 4) && buttons >= main.buttons / 2;
  const strong = offers.length > 1 && score >= Math.max(SURE, main.score - MARGIN) && buttons > 0;
  // A second product's plans may share one button, or have none.
  const tiers = offers.filter(({ name, lead }) =>
    TIER_NAME.test(name.text) && lead?.role === "price"
  );
  const tiered = role === "pricing" && tiers.length > 1 && score >= LIKELY && hasPeriod(group);
  // Beside subscriptions, amounts for no period are packs of credit or services.
  if ((alike || strong || tiered) && (hasPeriod(group) || !hasPeriod(main))) return offers;
  // A free or an enterprise plan often has a box of its own kind.
  const [{ name, prices }] = offers;
  const apart = offers.length === 1 && score >= SURE && buttons > 0 && TIER_NAME.test(name.text) &&
    (prices[0]?.amount === 0 || hasPeriod(group) || !hasPeriod(main));
  if (apart && (role === "pricing" || group.announced)) return offers;
  const known = new Set(main.offers.map(({ name }) => planKey(name.text)));
  const repeats = offers.filter(({ name }) => known.has(planKey(name.text)));
  return repeats.length > 1 ? repeats : [];
}

/** An enterprise plan is often a banner of its own below the cards, with no amount. */
function findBanner({ lines }: FlatPage, offers: Offer[], role: PageRole): Offer[] {
  const carded = new Set(offers.flatMap(({ card }) => card.lines));
  const [top, end] = [offers[0].name.line.index, offers.at(-1)!.card.lines.at(-1)!.index];
  return lines.slice(top, role === "pricing" ? undefined : end + BANNER_LINES).flatMap(
    (line): Offer[] => {
      const { heading, action, item } = line.runs[0].box;
      if (carded.has(line) || action || item || planKey(line.text) !== "enterprise") return [];
      if (!heading && line.index > end + BANNER_LINES) return [];
      const below = lines.slice(line.index, line.index + BANNER_LINES);
      const button = below.findIndex(({ runs }) => runs[0].box.action);
      const own = below.slice(0, button + 1);
      const asks = button > 1 && own.some(({ text }) => ON_REQUEST.test(text) || DEMO.test(text));
      if (!asks || own.some(({ text }) => mayShowMoney(text))) return [];
      const name = { text: line.text, line, slot: slotOf(line.runs[0]), score: 0 };
      const card = { lines: below.slice(0, button) };
      return [{ name, card, prices: [], lines: new Set(), strays: 0, basis: "implied" }];
    },
  ).slice(0, 1);
}

/** The page's offers, those of the leading group first. A plan may recur. */
export function chooseOffers(apart: PlanGroup[], page: FlatPage, role: PageRole): Offer[] {
  const leaders = apart.filter((group) => canLead(group, role));
  const claim = (group: PlanGroup): number => weight(group) - doubt(group);
  const top = leaders.reduce((most, group) => Math.max(most, claim(group)), 0);
  // Of groups about as good, the first on the page is the one that visitors see.
  const main = leaders.find((group) => claim(group) >= top - MARGIN);
  if (!main) return [];
  const others = apart.flatMap((group) => group === main ? [] : companions(group, main, role));
  const banner = findBanner(page, main.offers, role);
  return [...main.offers, ...others, ...banner, ...main.unread]
    .filter(({ name }) => !NOT_PLANS.test(name.text) || /^extra\b/i.test(name.text));
}

/** Whether a further heading stands between its name and its price, which is then that heading's. */
function isUnderAnother({ card, name, lead }: Offer): boolean {
  return card.lines.some(({ index, runs }) =>
    index > name.line.index && index < lead!.run.line.index && runs[0].box.heading
  );
}

/** The priced cards that may be add-ons or rates, if they are not plans. */
export function sideOffers(groups: PlanGroup[]): { offer: Offer; kind: "add_on" | "rate" }[] {
  return groups.flatMap(({ offers, extra, disowned, layout, score }) =>
    layout.box.tag === "table" || score < 0 ? [] : offers.flatMap((offer) => {
      const [price] = offer.prices;
      if (!price?.amount || offer.name.score < 0 || isUnderAnother(offer)) return [];
      if (extra) return { offer, kind: "add_on" as const };
      if (disowned || score < (offers.length > 1 ? LIKELY - 2 : LIKELY)) return [];
      if (isMetered(price)) return { offer, kind: "rate" as const };
      return offers.length > 1 && score >= LIKELY ? { offer, kind: "add_on" as const } : [];
    })
  );
}
