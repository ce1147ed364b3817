/** Decides which of the proposed lineups are the page's plans. */
import { mayShowMoney } from "./amount.ts";
import { type Lineup, type Offer, shapeOf } from "./lineup.ts";
import type { Line, Page } from "./page.ts";
import { countWords, DEMO, NOT_PLANS, ON_REQUEST, planKey, PRICING, TIER_NAME } from "./words.ts";

/** The least score of the lineup that leads: on a pricing page, and on any other. */
const ON_PRICING_PAGE = 4;
const ELSEWHERE = 7;
/** A lineup this good is not a part of one plan, whatever is around it. */
const SURE = 7;
const FAIR_NAME = 2.5;
const BANNER_LINES = 14;
const EDITORIAL =
  /\/(?:blogs?|news|articles?|posts?|reviews?|guides?|resources|compare|comparisons?|vs|alternatives?|forums?|20\d\d)\/.|-vs-|alternatives?\b|\/(?:best|top)-/i;

type Setting = "pricing" | "editorial" | "other";

function announces(label: string): boolean {
  return PRICING.test(label) && countWords(label.replaceAll("-", " ")) <= 4;
}

export function isPricingAddress(url: string): boolean {
  return URL.parse(url)?.pathname.split("/").slice(-3).some(announces) ?? false;
}

function settingOf(page: Page, url: string): Setting {
  if (EDITORIAL.test(URL.parse(url)?.pathname ?? "")) return "editorial";
  const headline = page.lines.find(({ runs }) => runs[0].box.heading?.tag === "h1")?.text ?? "";
  if (isPricingAddress(url) || [...page.title.split(/ [|–—·•-] |: /), headline].some(announces)) {
    return "pricing";
  }
  return page.dated && countWords(headline) > 5 ? "editorial" : "other";
}

/** Whether an offer is really a box around the plans of another lineup. */
function wraps(offer: Offer, outer: Lineup, named: Map<Line, Lineup[]>): boolean {
  const inner = offer.card.lines.flatMap((line) => named.get(line) ?? []).filter((other) =>
    other !== outer
  );
  const lines = new Set(offer.card.lines);
  return [...new Set(inner)].some(({ offers, score }) =>
    offers.every(({ card }) => card.lines.every((line) => lines.has(line))) &&
    (score >= SURE ||
      score >= ON_PRICING_PAGE &&
        (offers.length > 2 && outer.offers.length === 1 ||
          offers.some(({ name }) => name.line === offer.name.line)))
  );
}

/** A lone price takes the nearest fair name. Larger boxes only add what else belongs to it. */
function nearestNamed(singles: Lineup[]): Lineup[] {
  const byPrice = Map.groupBy(singles, ({ offers }) => offers[0].lead);
  return [...byPrice.values()].flatMap((nested) => {
    const names = nested.map(({ offers }) => offers[0].name);
    const { line } = names.find(({ score }) => score >= FAIR_NAME) ?? names[0];
    return nested.filter(({ offers }) => offers[0].name.line === line);
  });
}

/** Repetition is evidence in itself. */
function breadth({ offers, unread }: Lineup): number {
  return [0, 0, 2, 3, 3.5][Math.min(offers.length + Math.sign(unread.length), 4)];
}

/** Leaves each name and price to the best lineup that claims it. */
function separate(lineups: Lineup[]): Lineup[] {
  const several = lineups.filter(({ offers }) => offers.length > 1);
  const named = new Map<Line, Lineup[]>();
  for (const lineup of several.filter(({ uniform }) => uniform)) {
    const { line } = lineup.offers[0].name;
    named.set(line, [...named.get(line) ?? [], lineup]);
  }
  const singles = nearestNamed(lineups.filter(({ offers }) => offers.length === 1));
  const weight = (lineup: Lineup): number => lineup.score + breadth(lineup);
  const taken = new Set<Line>();
  return [...several, ...singles].sort((a, b) => weight(b) - weight(a)).flatMap((lineup) => {
    if (lineup.offers.some((offer) => wraps(offer, lineup, named))) return [];
    if (lineup.offers.some(({ card }) => card.lines.some((line) => taken.has(line)))) return [];
    for (const { name, lines } of lineup.offers) {
      for (const line of [name.line, ...lines]) taken.add(line);
    }
    return lineup;
  });
}

function standing({ score, disowned }: Lineup): number {
  return disowned ? score - 4 : score;
}

function canLead(lineup: Lineup, setting: Setting): boolean {
  const { offers, buttons, announced, layout } = lineup;
  const score = standing(lineup);
  const [{ lead, name }] = offers;
  if (!offers.some(({ lead }) => lead)) {
    return setting === "pricing" && offers.length > 1 && score >= SURE;
  }
  if (
    offers.length === 1 && (lead!.role !== "price" || lead!.value === 0) &&
    !TIER_NAME.test(name.text)
  ) return false;
  if (setting === "pricing") return score >= ON_PRICING_PAGE;
  if (setting === "editorial") return false;
  if (offers.length === 1) return score >= ELSEWHERE + 1 && announced && buttons > 0;
  return score >= ELSEWHERE &&
    (buttons >= 0.5 || announced && layout.kind === "cards" && score >= ELSEWHERE + 1.5);
}

function keyOf({ name }: Offer): string {
  return planKey(name.text);
}

/** The offers of another lineup that belong with the leading one. */
function companions(lineup: Lineup, main: Lineup): Offer[] {
  const known = new Set(main.offers.map(keyOf));
  const shapes = new Set(main.offers.map(shapeOf));
  const { offers, score, disowned, buttons } = lineup;
  const repeats = offers.filter((offer) => known.has(keyOf(offer)));
  if (disowned) return [];
  const alike = offers.some((offer) => offer.lead && shapes.has(shapeOf(offer)));
  if (alike && score >= main.score - 4 && buttons >= main.buttons / 2) {
    return offers;
  }
  if (offers.length > 1 && score >= Math.max(SURE, main.score - 1.5) && buttons > 0) return offers;
  return repeats.length > 1 ? repeats : [];
}

/** An enterprise plan is often a banner of its own below the cards, with no amount. */
function findBanner({ lines }: Page, from: Line): Offer[] {
  for (const line of lines.slice(from.index)) {
    const { heading, action } = line.runs[0].box;
    if (!heading || action || planKey(line.text) !== "enterprise") continue;
    const card = { lines: lines.slice(line.index, line.index + BANNER_LINES) };
    const links = card.lines.findIndex(({ runs }) => runs[0].box.action);
    const ask = card.lines[links]?.text ?? "";
    if (
      links < 2 || !ON_REQUEST.test(ask) && !DEMO.test(ask) ||
      card.lines.some(({ text }) => mayShowMoney(text))
    ) continue;
    const name = { text: line.text, line, slot: heading.tag, score: 0 };
    return [{
      name,
      card: { lines: card.lines.slice(0, links) },
      prices: [],
      lines: new Set(),
      strays: 0,
      basis: "implied",
    }];
  }
  return [];
}

/** The offers of the page in its order, those of the leading lineup first. A plan may recur. */
export function chooseOffers(lineups: Lineup[], page: Page, url: string): Offer[] {
  const setting = settingOf(page, url);
  const place = ({ offers }: Lineup): number => offers[0].name.line.index;
  const apart = separate(lineups).sort((a, b) => place(a) - place(b));
  const leaders = apart.filter((lineup) => canLead(lineup, setting));

  const claim = (lineup: Lineup): number => standing(lineup) + breadth(lineup);
  const top = Math.max(...leaders.map(claim));
  // Of lineups about as good, the first on the page is the one that visitors see.
  const main = leaders.find((lineup) => claim(lineup) >= top - 1.5);
  if (!main) return [];
  const others = apart.filter((lineup) => lineup !== main).flatMap((lineup) =>
    companions(lineup, main)
  );
  const banner = setting === "pricing" ? findBanner(page, main.offers[0].name.line) : [];
  return [...main.offers, ...others, ...banner, ...main.unread].filter(({ name }) =>
    !NOT_PLANS.test(name.text) || /^extra /i.test(name.text)
  );
}
