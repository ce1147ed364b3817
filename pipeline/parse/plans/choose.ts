/** Decides which of the proposed lineups are the page's plans. */
import { type Lineup, type Offer, shapeOf } from "./lineup.ts";
import type { Line, Page } from "./page.ts";
import { countWords, NOT_PLANS, planKey, PRICING, TIER_NAME } from "./words.ts";

/** The least score of the lineup that leads: on a pricing page, and on any other. */
const ON_PRICING_PAGE = 4;
const ELSEWHERE = 7;
/** A lineup this good is not a part of one plan, whatever is around it. */
const SURE = 7;
const EDITORIAL =
  /\/(?:blogs?|news|articles?|posts?|reviews?|guides?|resources|compare|comparisons?|vs|alternatives?|forums?|20\d\d)\/.|-vs-|alternatives?\b|\/(?:best|top)-/i;

type Setting = "pricing" | "editorial" | "other";

function settingOf(page: Page, url: string): Setting {
  const path = URL.parse(url)?.pathname ?? "";
  if (EDITORIAL.test(path)) return "editorial";
  const headline = page.lines.find(({ runs }) => runs[0].box.heading?.tag === "h1")?.text ?? "";
  const labels = [...path.split("/").slice(-3), ...page.title.split(/ [|–—·•-] |: /), headline];
  if (labels.some((label) => PRICING.test(label) && countWords(label.replaceAll("-", " ")) <= 4)) {
    return "pricing";
  }
  return page.dated && countWords(headline) > 5 ? "editorial" : "other";
}

/** Leaves each priced line to one lineup. */
function separate(lineups: Lineup[]): Lineup[] {
  const several = lineups.filter(({ offers }) => offers.length > 1);
  const best = (list: Lineup[]): Lineup[] => list.toSorted((a, b) => b.score - a.score);
  const sure = [
    ...Map.groupBy(several.filter(({ score }) => score >= SURE), ({ layout }) => layout.box)
      .values(),
  ]
    .flatMap(best);
  const weight = ({ score, offers }: Lineup): number => score + (offers.length > 1 ? 2 : 0);
  const rest = lineups.filter((lineup) => !sure.includes(lineup)).sort((a, b) =>
    weight(b) - weight(a)
  );
  const taken = new Set<Line>();
  return [...sure, ...rest].flatMap((lineup) => {
    const offers = lineup.offers.filter(({ card }) => !card.lines.some((line) => taken.has(line)));
    if (
      offers.length < lineup.offers.length && offers.some(({ lead }) => lead) && lineup.score < SURE
    ) return [];
    for (const { name, lines } of offers) for (const line of [name.line, ...lines]) taken.add(line);
    const whole = offers.length === lineup.offers.length;
    return offers.length > 0 ? [{ ...lineup, offers, score: whole ? lineup.score : 0 }] : [];
  });
}

function canLead({ score, offers, buttons, announced, layout }: Lineup, setting: Setting): boolean {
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
  if (alike && (score >= main.score - 3.5 || score === 0) && buttons >= main.buttons / 2) {
    return offers;
  }
  if (offers.length > 1 && score >= Math.max(SURE, main.score - 1.5) && buttons > 0) return offers;
  if (repeats.length > 1) return repeats;
  return offers.filter(({ lead, name }) => !lead && TIER_NAME.test(name.text));
}

/** The offers of the page in its order, those of the leading lineup first. A plan may recur. */
export function chooseOffers(lineups: Lineup[], page: Page, url: string): Offer[] {
  const setting = settingOf(page, url);
  const place = ({ offers }: Lineup): number => offers[0].name.line.index;
  const apart = separate(lineups).sort((a, b) => place(a) - place(b));
  const leaders = apart.filter((lineup) => canLead(lineup, setting));
  const weight = ({ score, offers }: Lineup): number => score + Math.min(offers.length, 3);
  const top = Math.max(...leaders.map(weight));
  const main = leaders.find((lineup) => weight(lineup) >= top - 1.5);
  if (!main) return [];
  const others = apart.filter((lineup) => lineup !== main).flatMap((lineup) =>
    companions(lineup, main)
  );
  return [...main.offers, ...others].filter(({ name }) =>
    !NOT_PLANS.test(name.text) || /^extra /i.test(name.text)
  );
}
