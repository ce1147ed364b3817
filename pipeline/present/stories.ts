/** Turns signals into the stories that a brief or an alert tells. */
import { MOVE_KINDS } from "../core/model/vocabulary.ts";
import type { MartRow, Marts } from "../core/model/marts.ts";
import type { Brief } from "../core/model/brief.ts";
import { line } from "../core/model/words.ts";
import { type ListedMove, moveWords } from "./prices.ts";

type Signal = MartRow<"signals">;
type Who = Pick<Brief["activity"][number], "competitor" | "competitor_name">;

/** A story's signals, best first. */
export type Story = [Signal, ...Signal[]];

/** Whether a signal tells of something that happened while we were watching. */
export function isLive(signal: Signal): boolean {
  return !signal.baseline && signal.origin === "live";
}

export function byRank(a: Signal, b: Signal): number {
  return b.score - a.score || Date.parse(b.detected_at) - Date.parse(a.detected_at) ||
    (a.id < b.id ? -1 : 1);
}

/**
 * The stories of those signals, best first, but for any that holds a signal already `told`. A
 * story's id changes as it gains signals, so it is by its signals that it is known again.
 */
export function untoldStories(marts: Marts, signals: Signal[], told: Set<string>): Story[] {
  const known = new Set(marts.signals.filter(({ id }) => told.has(id)).map((s) => s.story_id));
  const leads = new Set(marts.stories.map((story) => story.signal_id));
  const ranked = signals.filter((signal) => !known.has(signal.story_id)).sort(byRank);
  return [...Map.groupBy(ranked, (signal) => signal.story_id).values()].map((story) =>
    story.sort((a, b) => b.score - a.score || +leads.has(b.id) - +leads.has(a.id)) as Story
  );
}

/** Gives a competitor's id together with its name. */
export function namer(marts: Marts): (competitor: string) => Who {
  const names = new Map(marts.competitors.map(({ id, name }) => [id, line(name, 60)]));
  return (competitor) => ({ competitor, competitor_name: names.get(competitor) ?? competitor });
}

/** The summary, unless it only repeats the title. */
export function summaryOf({ title, summary }: Signal): string {
  return title.toLowerCase().includes(summary.replace(/\.$/, "").toLowerCase()) ? "" : summary;
}

/** A story in the words of its best signal; or, for routine, under its own title. */
export function storyRow(story: Story, who: (id: string) => Who): Brief["stories"][number] {
  const [lead, ...others] = story;
  const routine = others.length > 0 && lead.story_title;
  // Routine may be titled after another signal than its best.
  const untitled = routine && routine.includes(lead.title) ? others : story;
  return {
    ...who(lead.competitor),
    signal_id: lead.id,
    type: lead.type,
    score: lead.score,
    title: line(routine || lead.title, 240),
    summary: line(routine ? untitled.map(({ title }) => title).join(" · ") : summaryOf(lead), 400),
    link: lead.link,
    signals: story.length,
    occurred_at: lead.occurred_at,
  };
}

/** Prices that moved, then plans that came, then plans that went. */
export function byKind(a: MartRow<"price_moves">, b: MartRow<"price_moves">): number {
  return MOVE_KINDS.indexOf(a.kind) - MOVE_KINDS.indexOf(b.kind);
}

export function moveRow(
  move: ListedMove,
  who: (id: string) => Who,
): Brief["price_moves"][number] {
  return {
    ...who(move.competitor),
    signal_id: move.signal_id,
    plan: line(move.plan, 60),
    kind: move.kind,
    description: line(moveWords(move), 120),
  };
}
