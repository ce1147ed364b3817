/**
 * Replays weeks of whole sites as one market, and reads the stories as its user would. A story tells
 * a labelled move when it is of that company and week, and its title names the move.
 */
import type { MartRow } from "../../pipeline/core/model/marts.ts";
import type { Case } from "../labels.ts";
import type { Pages } from "../pages.ts";
import { Replay } from "../replay.ts";
import { ALERT, MAJOR, namesNews, Score } from "../score.ts";
import { wholeSite } from "../whole_site.ts";

type Story = MartRow<"stories"> & { lead: MartRow<"signals">; others: MartRow<"signals">[] };
type Move = Case<"market">["moves"][number];

/** A move of less worth need not be told, and must not alert. */
const WORTH_TELLING = 3;
const NEEDS_DECODING = /…|›|\(\+\d+ more\)|\d+ more changes?|revised in \d+|(?:adds|drops) section/;

function judgeWeek(score: Score, id: string, moves: Move[], stories: Story[]): void {
  for (const move of moves.filter(({ worth }) => worth >= WORTH_TELLING)) {
    const best = Math.max(
      0,
      ...stories.filter((s) => namesNews(s.title, move)).map((s) => s.score),
    );
    score.count("moves told", best > 0);
    if (move.worth >= MAJOR) score.count("major moves that alert", best >= ALERT);
    const detail = `(worth ${move.worth}) ${move.news}`;
    if (!best) score.fault(id, "untold", detail);
    else if (move.worth >= MAJOR && best < ALERT) score.fault(id, "low", detail);
  }
  for (const { title, score: points, lead } of stories) {
    score.details.push(`story  ${id}: ${points} ${title} [${lead.reasons[0].reason}]`);
    const untrue = moves.some(({ never }) => never?.some((words) => title.includes(words)));
    score.count("untrue titles", untrue);
    if (untrue) score.fault(id, "untrue", title);
    score.count("titles to decode", NEEDS_DECODING.test(title));
    if (points < ALERT) continue;
    const deserved = moves.some((move) => move.worth >= WORTH_TELLING && namesNews(title, move));
    score.count("alerts that are deserved", deserved);
    if (!deserved) score.fault(id, "loud", title);
  }
  // Every move was labelled, so a signal of none is worth little. These show the true mix. Only a
  // move's best signal takes its worth: a patch note that repeats a launch is no launch.
  const signals = stories.flatMap(({ lead, others }) => [lead, ...others])
    .sort((a, b) => b.score - a.score);
  const bestOf = (move: Move): unknown => signals.find(({ title }) => namesNews(title, move));
  for (const signal of signals) {
    const named = moves.filter((move) => namesNews(signal.title, move));
    const own = named.filter((move) => bestOf(move) === signal).map(({ worth }) => worth);
    if (own.length || !named.length) score.example(signal, Math.max(2, ...own));
  }
  // There may be a story for each move, and one more.
  score.count("stories, of those allowed", stories.length, moves.length + 1);
}

export async function scoreMarket(cases: Case<"market">[], pages: Pages): Promise<Score> {
  let week = 0;
  await using replay = new Replay(cases.map((label) => wholeSite(label, pages, () => week)));
  const score = new Score();
  const seen = new Set<string>();
  for (; week < cases[0].commits.length; week++) {
    await replay.run();
    const { stories, signals } = (await replay.build()).marts;
    const news = stories.filter(({ id, baseline, quiet }) => !seen.has(id) && !baseline && !quiet)
      .map((story) => ({
        ...story,
        lead: signals.find(({ id }) => id === story.signal_id)!,
        others: signals.filter(({ id, story_id }) =>
          story_id === story.id && id !== story.signal_id
        ),
      }));
    for (const { id } of stories) seen.add(id);
    for (const { id, moves } of week ? cases : []) {
      const own = news.filter(({ competitor }) => competitor === id);
      judgeWeek(score, `${id} week ${week}`, moves.filter((move) => move.week === week), own);
    }
  }
  return score;
}
