/** A clause says one thing that a company did. A signal's title is its name and the weightiest. */
import { pointsFor, type Reason, REASONS } from "../lexicon/reasons.ts";
import type { SignalText } from "../model/judgement.ts";
import type { SignalType } from "../model/vocabulary.ts";
import { stemsOf } from "../judge/pages/wording.ts";
import { listed } from "../model/words.ts";

export interface Clause {
  type: SignalType;
  /** What happened, and then where and how much. */
  reasons: Reason[];
  /** As in `now says`, and `“Refunds take 14 days” (was 30)`. */
  verb: string;
  object: string;
  /** It is of a page's words, and so needs that page's name after it. */
  onPage?: boolean;
  /** Ranks the clauses that score alike. */
  weight?: number;
  /** It names something that the page never had, and so joins a title however weighty the lead. */
  isNew?: boolean;
  /** The names by which other signals of the same move are known. */
  subjects?: string[];
}

const PREPOSITIONS: Record<string, string> = { adds: "to", drops: "from" };
const LONGEST_TITLE = 190;
const IN_SUMMARY = 6;
const MOST_TOLD = 4;
const LOOKED_AT = 10;
/** Another clause joins the title if it scores no more than this below the first. */
const NEARLY = 1.5;

export function scoreOf(reasons: Reason[]): number {
  return reasons.reduce((sum, reason) => sum + pointsFor(reason), 0);
}

export function weighed(reasons: Reason[]): Pick<SignalText, "significance" | "why" | "points"> {
  return {
    significance: Math.min(5, Math.max(1, Math.round(scoreOf(reasons) / 2))),
    why: REASONS[reasons[0]][0],
    points: reasons.map((reason) => ({ reason: REASONS[reason][0], points: pointsFor(reason) })),
  };
}

function wordsOf({ verb, object }: Clause): string {
  return `${verb} ${object}`.trim();
}

/** The weightiest first, each once. */
export function ranked<Kind extends Clause>(clauses: Kind[]): Kind[] {
  const rank = (clause: Clause): number => scoreOf(clause.reasons) + (clause.weight ?? 0);
  const sorted = clauses.map((clause) => ({ clause, rank: rank(clause) }))
    .sort((a, b) => b.rank - a.rank).map(({ clause }) => clause);
  return [...Map.groupBy(sorted, wordsOf).values()].map(([clause]) => clause);
}

function sentence(clause: Clause): string {
  return wordsOf(clause).replace(/^./, (first) => first.toUpperCase()).replace(/[^.!?]$/, "$&.");
}

/** `clauses` are ranked. `place` is as in `its home page`. */
export function worded(
  company: string,
  clauses: Clause[],
  place = "",
): Pick<SignalText, "type" | "title" | "summary" | "subjects"> {
  const titleOf = (told: Clause[]): string => {
    const { onPage, verb } = told.at(-1)!;
    const parts = [...Map.groupBy(told, ({ verb }) => verb)]
      .map(([verb, own]) => `${verb} ${listed(own.map(({ object }) => object))}`.trim());
    const isNested = / and |, /.test(parts[0].replace(/“[^”]*”/g, ""));
    const where = onPage ? ` ${PREPOSITIONS[verb] ?? "on"} ${place}` : "";
    return `${company} ${parts.join(isNested ? ", and " : " and ")}${where}`;
  };
  const [lead] = clauses;
  let told = [lead];
  for (const next of clauses.slice(1, LOOKED_AT)) {
    // It goes beside the clauses of its verb. A title has two verbs at most.
    const at = told.findLastIndex(({ verb }) => verb === next.verb) + 1;
    const more = told.toSpliced(at || told.length, 0, next);
    const fits = more.length <= MOST_TOLD && new Set(more.map(({ verb }) => verb)).size <= 2 &&
      more.every(({ onPage }, at) => onPage || !more[at - 1]?.onPage);
    const isNear = scoreOf(next.reasons) >= scoreOf(lead.reasons) - NEARLY;
    const isRepeat = next.onPage &&
      stemsOf(next.object).isSubsetOf(stemsOf(told.map(({ object }) => object).join(" ")));
    if (fits && (isNear || next.isNew) && !isRepeat && titleOf(more).length <= LONGEST_TITLE) {
      told = more;
    }
  }
  const rest = clauses.filter((clause) => !told.includes(clause));
  const more = rest.length > IN_SUMMARY ? [`And ${rest.length - IN_SUMMARY} more.`] : [];
  return {
    type: lead.type,
    title: titleOf(told),
    summary: [...rest.slice(0, IN_SUMMARY).map(sentence), ...more].join(" "),
    subjects: told.flatMap(({ subjects = [] }) => subjects),
  };
}
