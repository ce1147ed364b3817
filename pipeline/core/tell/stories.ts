/**
 * Sorts one run's signals into stories. Those that share a name or a rare number tell one move, and
 * all that is routine makes one low story.
 */
import { holding } from "../lexicon/lexicon.ts";
import type { Finding, SignalText, Story } from "../model/judgement.ts";
import { pageIdentity } from "../read/address.ts";
import { isTopicOf } from "./facts/topics.ts";
import { routineTitle } from "./routine.ts";

/** A signal that scores less is routine, unless it is of plans or of hiring. */
const NOTABLE = 5;
/** An amount, or a number of four digits or more that is no year. */
const RARE_NUMBER =
  /\p{Sc}(?:\d[\d.,]*\d|0)|(?<![\d.,])(?!(?:19|20)\d\d\b)\d{1,3}(?:,?\d{3})+(?![\d.])/gu;
const SHORTEST_NAME = 4;
/** A shorter name, such as `CI` or `Pay`. Every site speaks of AI and its API. */
const SHORT_NAME = /^(?!AI$|API$|New$)\p{Lu}(?:[\p{Lu}\d]|[\p{L}\d]{2})$/u;
const LISTING = ["facts:product", "facts:menu_item", "facts:integration", "facts:customer"];
const MOST_NAMES = 20;
/** Only this many of a run's weightiest signals gather others. */
const MOST_LEADS = 40;

export function pointsOf({ points, significance }: SignalText): number {
  return points?.reduce((sum, { points }) => sum + points, 0) ?? 2 * significance;
}

function isRoutine(finding: Finding): boolean {
  return pointsOf(finding) < NOTABLE && !finding.ofPlans && finding.type !== "job_posting";
}

function isPricingLink({ topic, type }: Finding): boolean {
  return topic === "facts:menu_item" && type === "pricing_change";
}

function patternOf(marks: string[]): RegExp | undefined {
  // One word is a name only in its own capitals: `Drift` is a rival, and `drift` is not.
  const exact = marks.map(RegExp.escape)
    .map((mark) => mark.includes("\\x20") ? mark : `(?-i:${mark})`);
  return marks.length ? holding(`(?:${exact.join("|")})(?![.,]\\d)`) : undefined;
}

/** Says whether another signal tells the same move as the lead. */
function matcherFor(lead: Finding, company: string): (other: Finding) => boolean {
  const names = (lead.subjects ?? []).slice(0, MOST_NAMES)
    .map((name) => name.replace(new RegExp(`${RegExp.escape(company)} (?!\\d+\\.\\d)`), ""))
    .filter((name) => !company.includes(name));
  const long = names.filter(({ length }) => length >= SHORTEST_NAME);
  const pattern = patternOf([...long, ...lead.title.match(RARE_NUMBER) ?? []]);
  const short = patternOf(names.filter((name) => SHORT_NAME.test(name)));
  return (other) => {
    if (isTopicOf(lead, other) || isTopicOf(other, lead)) return true;
    // Prices move on the pricing page, and are announced on others.
    if (lead.ofPlans && other.type === "pricing_change") {
      const [first] = lead.title.split("; ");
      return !other.ofPlans || other.title.split("; ").includes(first);
    }
    // The menu begins to lead to prices because there are some.
    if (lead.type === "pricing_change" && isPricingLink(other)) return true;
    const said = isRoutine(other) ? other.edits.slice(0, 3).map(({ added }) => added) : [];
    // So few letters count only in a title, and take no change of plans out of its own story.
    return !other.ofPlans && !!short?.test(other.title) ||
      !!pattern?.test([other.title, ...said].join("\n"));
  };
}

/** A signal of several facts or launches keeps its own story, unless the lead names them all. */
function wouldHide(lead: Finding, other: Finding, company: string): boolean {
  const { topic, subjects = [] } = other;
  const isList = LISTING.includes(topic) ||
    other.from[0].event === "added" && other.from[0].role === "page";
  const said = [lead.title, ...lead.subjects ?? []].join("\n").toLowerCase();
  return !!isList && !isRoutine(other) && subjects.length > 1 &&
    subjects.some((name) => !said.includes(name.replace(`${company} `, "").toLowerCase()));
}

/** Each story's signals, the weightiest first. A signal that stands alone is in none. */
export function storiesOf(findings: Finding[], company: string): Story[] {
  const news = findings.filter(({ baseline }) => !baseline)
    .sort((a, b) => +!!a.thread - +!!b.thread || pointsOf(b) - pointsOf(a));
  const moves: (Story & { matches(other: Finding): boolean })[] = [];
  const routine: Finding[] = [];
  const discussed = new Set(
    news.flatMap(({ attention }) => attention?.url ?? []).map(pageIdentity),
  );
  for (const finding of news) {
    // An incident is no part of the launch of what broke.
    const isApart = finding.from[0].kind === "incidents";
    const matches = matcherFor(finding, company);
    const move = !isApart &&
      moves.find((move) =>
        (move.matches(finding) || !isRoutine(finding) && matches(move.findings[0])) &&
        !wouldHide(move.findings[0], finding, company)
      );
    if (move) move.findings.push(finding);
    // A thread has a story of its own, which later runs may add to.
    else if (finding.thread) continue;
    else if (isRoutine(finding)) {
      if (!finding.link || !discussed.has(pageIdentity(finding.link))) routine.push(finding);
    } else if (!isApart && moves.length < MOST_LEADS) {
      moves.push({ findings: [finding], matches });
    }
  }
  const rest = routine.length > 1
    ? [{ findings: routine, title: routineTitle(routine, company) }]
    : [];
  return [...moves.filter(({ findings }) => findings.length > 1), ...rest];
}
