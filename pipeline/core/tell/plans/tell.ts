/** The one signal for all that a page's plans did. */
import type { PageChange } from "../../judge/pages/change.ts";
import { evidenceOf, reasonFor } from "../../judge/plans/evidence.ts";
import { isLimited, limitsIn } from "../../judge/plans/limits.ts";
import { movesOf } from "../../judge/plans/moves.ts";
import type { Judged, SignalText } from "../../model/judgement.ts";
import { formatAmount, formatPrice, percentOf } from "../../model/money.ts";
import type { Plan, PlanDifference } from "../../model/plan.ts";
import { counted, listed } from "../../model/words.ts";
import { withPageEdits } from "./evidence.ts";
import { type Headline, headlineFor } from "./headlines.ts";
import { fitting, namePlans } from "./names.ts";

interface News extends Headline {
  /** Several, where plans moved alike. */
  differences: PlanDifference[];
}

const TITLE = { length: 190, parts: 3 };
const MOST_LISTED = 12;
/** This many changes to what plans include are a new packaging, however small each is. */
const REPACKAGED = 3;

/** Of `Voice: Local` and `Voice: Toll-free`, the second needs no `Voice`. */
function withoutRepeats(items: string[]): string[] {
  const section = /^[^:]+: /.exec(items[0] ?? "")?.[0] ?? "";
  return items.map((item, at) =>
    at > 0 && item.startsWith(section) ? item.slice(section.length) : item
  );
}

/** Headlines with the same text, as one. A list too long for a title goes on in another. */
function joined(same: (Headline & { difference: PlanDifference })[]): News[] {
  const items = fitting(
    withoutRepeats(same.slice(0, MOST_LISTED).flatMap(({ item }) => item ?? [])),
  );
  const own = same.slice(0, items.length || undefined);
  const who = namePlans([...new Set(own.flatMap(({ plan }) => plan ?? []))]);
  const text = [who && `${who}:`, same[0].text, listed(items)].filter(Boolean).join(" ");
  const news = { ...same[0], text, differences: own.map(({ difference }) => difference) };
  return [news, ...own.length < same.length ? joined(same.slice(own.length)) : []];
}

/** Two deeds in a row share the company's name. */
function sentenceOf(parts: News[], company: string): string {
  return parts.map(({ text, deed }, at) => {
    if (deed && parts[at - 1]?.deed) return `, and ${text}`;
    return `${at > 0 ? "; " : ""}${deed ? `${company} ` : ""}${text}`;
  }).join("");
}

/** The weightiest first. */
function newsOf(differences: PlanDifference[], plans: Plan[]): News[] {
  const all = differences.map((difference) => ({ difference, ...headlineFor(difference, plans) }))
    .sort((a, b) => b.significance - a.significance || b.size - a.size);
  return [...Map.groupBy(all, ({ text }) => text).values()].flatMap(joined);
}

/** Of equally weighty news, one of each kind comes before a second of any: a new plan before a third rise. */
function variedFirst(news: News[]): News[] {
  const byKind = Map.groupBy(news, ({ differences }) => differences[0].kind);
  const firsts = new Set([...byKind.values()].map(([first]) => first));
  return news.toSorted((a, b) =>
    b.significance - a.significance || Number(firsts.has(b)) - Number(firsts.has(a))
  );
}

/** One price of a plan stands for its others, and a card and a table may give one limit in two ways. */
function isRetold(told: News, news: News): boolean {
  const stepOf = ({ differences: [first] }: News): string | undefined =>
    first.kind === "packaging" && isLimited(first.was.value)
      ? [first.plans[0].name, limitsIn(first.was.value)[0]].join()
      : undefined;
  return !!news.plan && news.plan === told.plan || !!stepOf(news) && stepOf(news) === stepOf(told);
}

/** The lead, and what is nearly as weighty and fits. */
function inTitle(all: News[], company: string): News[] {
  const [lead, ...rest] = variedFirst(all);
  const parts = [lead];
  let least = Math.max(3, lead.significance - 1);
  for (const news of rest) {
    if (parts.length === TITLE.parts || news.significance < least) break;
    if (parts.some((part) => isRetold(part, news))) continue;
    // What does not fit leaves its room to nothing lesser.
    if (sentenceOf([...parts, news], company).length > TITLE.length) least = news.significance;
    else parts.push(news);
  }
  return all.filter((news) => parts.includes(news));
}

/** What a monthly price's move comes to in a year. */
function yearlyEffect(difference: PlanDifference): string[] {
  const [move, ...others] = movesOf(difference);
  if (move?.period !== "month" || others.length > 0 || move.cause || !percentOf(move)) return [];
  const extra = Math.round((move.newAmount! - move.oldAmount!) * 1200) / 100;
  const amount = formatAmount(Math.abs(extra), move.currency);
  const each = move.unit ? ` per ${move.unit}` : "";
  return extra ? [`${move.plan} costs ${amount} ${extra > 0 ? "more" : "less"}${each} a year`] : [];
}

function steadyPrices(plans: Plan[], repriced: PlanDifference[]): string[] {
  const moved = new Set(repriced.flatMap((each) => "plan" in each ? each.plan : each.plans));
  const shown = plans.filter((plan) => !plan.kind && plan.prices[0]?.amount && !moved.has(plan))
    .slice(0, MOST_LISTED).map(({ name, prices }) => `${name} at ${formatPrice(prices[0])}`);
  return shown.length > 0 ? [`Prices that held: ${shown.join("; ")}`] : [];
}

/** For a page whose judgement has `pricing`. `changes` are those of the page that it accounts for. */
export function tellPricing(
  { judgement }: Pick<Judged, "judgement">,
  changes: PageChange[],
  company: string,
): SignalText {
  const { pricing = [], plans = [] } = judgement;
  const news = newsOf(pricing, plans);
  const title = inTitle(news, company);
  const rest = news.filter((each) => !title.includes(each) && each.significance > 1).map((each) =>
    sentenceOf([each], company)
  );
  const unlisted = rest.length - MOST_LISTED;
  const [lead] = news[0].differences;
  const repriced = pricing.filter(({ kind }) => kind !== "packaging");
  const isRepackaged = pricing.length - repriced.length >= REPACKAGED;
  const sentences = [
    ...yearlyEffect(lead),
    ...rest.slice(0, MOST_LISTED),
    ...unlisted > 0 ? [`The evidence shows ${counted(unlisted, "smaller change")}`] : [],
    ...steadyPrices(plans, repriced),
  ];
  return {
    type: "pricing_change",
    significance: Math.max(news[0].significance, isRepackaged ? 4 : 0),
    why: reasonFor(lead),
    title: sentenceOf(title, company),
    summary: sentences.map((sentence) => `${sentence}.`).join(" "),
    edits: withPageEdits(news.flatMap(({ differences }) => differences.map(evidenceOf)), changes),
    topic: repriced.length > 0 ? "plan prices" : "plan features",
  };
}
