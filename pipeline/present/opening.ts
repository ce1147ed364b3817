/** The headline and summary that open a brief, written by rules. */
import type { Brief } from "../core/model/brief.ts";
import { counted, day, listed } from "../core/model/words.ts";
import { type Coverage, readAny, readCount, shortfall } from "./coverage.ts";
import { staleDays } from "./staleness.ts";

type Extent = Pick<Brief, "until" | "read_before" | "read_last" | "activity" | "unread">;

/** A brief's lists, before any is cut to its limit. */
interface Contents extends Extent, Pick<Brief, "since" | "stories" | "price_moves" | "plans"> {
  /** The competitors that the last brief did not know. */
  newcomers: Brief["activity"];
  /** Stories that an issued brief counts and does not list. */
  unlisted?: number;
}

type Opening = Pick<Brief, "kind" | "headline" | "summary">;

export function opening(
  contents: Contents,
  { isFirst, lastRun }: { isFirst: boolean; lastRun: string | undefined },
): Opening {
  const { since, until, read_last, stories, price_moves: moves, activity, newcomers } = contents;
  const hasNews = stories.length + moves.length > 0;
  const isCurrent = (time?: string | null): boolean =>
    !!time && time > (since ?? "") && !staleDays(time, until);
  const open = (kind: Brief["kind"], headline: string, ...sentences: string[]): Opening => ({
    kind,
    headline,
    summary: sentences.filter(Boolean).join(" "),
  });

  if (!hasNews && !(isCurrent(read_last) && readAny(coverageOf(activity)))) {
    const idle = lastRun && staleDays(lastRun, until);
    const [headline, cause, from] = isCurrent(lastRun)
      ? ["Could not look", "No source could be read", read_last]
      : [`Not checked ${idle ? `for ${idle} days` : "yet"}`, "There has been no run", lastRun];
    return open(
      "blind",
      headline,
      `${cause} ${from ? `since ${day(from)}` : "so far"}, so nothing is known of what changed.`,
      "Each source will be compared with its last good reading once it is read.",
    );
  }
  const caveat = gaps(contents);
  if (isFirst || !since) {
    const watched = counted(activity.length, "competitor");
    return open("first", `Now watching ${watched}`, baseline(contents), news(contents), caveat);
  }
  const welcome = newcomers.length ? `Now also watching ${names(newcomers)}.` : "";
  if (hasNews) return open("news", newsHeadline(contents), news(contents), caveat, welcome);

  const nothing = `Nothing new to report since ${day(since)}`;
  if (blindSpots(contents)) {
    const headline = "No news in what could be read";
    return open("quiet", headline, `${nothing} in the sources that were read.`, caveat, welcome);
  }
  const days = longSpan(contents);
  const headline = days ? `Nothing new after ${days} days` : "A quiet week";
  return open("quiet", headline, `${nothing}, and every source was read.`, caveat, welcome);
}

export function coverageOf(activity: Brief["activity"]): Coverage {
  return {
    sources: total(activity, "sources"),
    failed: total(activity, "unread"),
    partial: total(activity, "partial"),
  };
}

function total(
  activity: Brief["activity"],
  column: "sources" | "unread" | "partial" | "open_jobs",
): number {
  return activity.reduce((sum, row) => sum + (row[column] ?? 0), 0);
}

/** The days between the readings that a brief compares, if they are more than a week's. */
function longSpan({ read_before, read_last }: Extent): number | undefined {
  return read_before && read_last ? staleDays(read_before, read_last) : undefined;
}

/** `Acme and Globex`; with many, `Acme, Globex and 4 others`. */
function names(rows: { competitor_name: string }[]): string {
  const all = [...new Set(rows.map((row) => row.competitor_name))];
  return listed(all.length > 3 ? [...all.slice(0, 2), counted(all.length - 2, "other")] : all);
}

function newsHeadline({ stories, price_moves: moves, unlisted = 0 }: Contents): string {
  const rows = stories.length ? stories : moves;
  const competitors = new Set(rows.map((row) => row.competitor)).size;
  const what = stories.length
    ? counted(stories.length + unlisted, "story", "stories")
    : counted(moves.length, "pricing move");
  return `${what} from ${competitors === 1 ? names(rows) : `${competitors} competitors`}`;
}

function baseline(contents: Contents): string {
  const jobs = total(contents.activity, "open_jobs");
  const found = [
    ...contents.plans.length ? [counted(contents.plans.length, "plan")] : [],
    ...jobs ? [counted(jobs, "open role")] : [],
  ];
  const read = readCount(coverageOf(contents.activity));
  return `This first brief sets the baseline: ${read}` +
    `${found.length ? `, with ${listed(found)} on record` : ""}. ` +
    "Each later one reports what has changed since the last.";
}

function news({ stories, price_moves: moves, activity }: Contents): string {
  const [top] = stories;
  const [busiest, next] = activity;
  const sentences = [];
  if (top) {
    const stop = /[.!?…。]["”’]?$/.test(top.title) ? "" : ".";
    const from = top.title.startsWith(`${top.competitor_name} `) ? undefined : top.competitor_name;
    const lead = stories.length > 1
      ? from ? `The top story is from ${from} — ` : "The top story: "
      : from
      ? `From ${from} — `
      : "";
    sentences.push(lead + top.title + stop);
  }
  const isTold = top?.type === "pricing_change" &&
    moves.every((move) => move.signal_id === top.signal_id);
  if (moves.length && !isTold) sentences.push(`Pricing moved at ${names(moves)}.`);
  if (next?.stories && busiest.stories > Math.max(2, next.stories)) {
    sentences.push(`${busiest.competitor_name} was the busiest, with ${busiest.stories} stories.`);
  }
  return sentences.join(" ");
}

/** What could not be read of the competitors, as a sentence. Empty if all was. */
function blindSpots({ activity, unread }: Extent): string {
  const unreadOf = Map.groupBy(unread, (row) => row.competitor);
  const unseen = activity.filter((row) =>
    row.unread || row.partial || unreadOf.has(row.competitor)
  );
  const addresses = unseen.flatMap((row) => unreadOf.get(row.competitor) ?? []);
  const missed = shortfall(coverageOf(activity), addresses.length);
  return missed && `${missed}, so news from ${names(unseen)} may be missing.`;
}

/** The caveats that end a summary, whoever wrote it. Empty if every source was read, on time. */
export function gaps(brief: Extent): string {
  const { until, read_before, read_last } = brief;
  const days = longSpan(brief);
  return [
    days && `This brief covers ${days} days: the reading before was on ${day(read_before!)}.`,
    blindSpots(brief),
    read_last && staleDays(read_last, until) && `Nothing has been read since ${day(read_last)}.`,
  ].filter(Boolean).join(" ");
}
