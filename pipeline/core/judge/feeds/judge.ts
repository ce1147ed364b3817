/** Finds a feed's new entries. One that rolls off the end is simply normal. */
import { z } from "zod";
import type { Feed } from "../../read/feed/read.ts";
import { feedIn } from "../../read/feed/snapshot.ts";
import { DAY } from "../../model/time.ts";
import type { Change, Edit, Entry, Judgement, Sighting } from "../../model/judgement.ts";
import { isIgnored } from "../filters.ts";
import { type MarkedEntry, markEntries } from "./identity.ts";

/** Raise `version` when the marks change, or what the reader gives them to mark. */
export const FEED_MEMORY = {
  version: 3,
  schema: z.object({
    title: z.string(),
    /** The marks of each known entry, joined by spaces, newest entry first. */
    known: z.string().array(),
    /** The dates between which the known entries lie. */
    oldest: z.string().optional(),
    newest: z.string().optional(),
  }),
};

export type FeedMemory = z.infer<typeof FEED_MEMORY.schema>;

/** Entries remembered beyond those that could pass for new. An older one is known by its date. */
const REMEMBERED = 300;

/** A post may go out with the date on which it was written. */
const BACKDATED_DAYS = 30;

/** With no dates to go by, this many entries added at the end mean a feed made longer. */
const LONG_TAIL = 5;

/** An entry as evidence. */
export function editOf({ title, summary }: Entry): Edit {
  return { removed: "", added: summary && summary !== title ? `${title}\n${summary}` : title };
}

function entryOf({ key, link, title, summary, date }: MarkedEntry): Entry {
  return { key, link, title, summary, publishedAt: date ? new Date(date) : undefined };
}

/** The time before which an entry is too old to have been backdated. */
function horizon(newest: string | undefined, look: Date): number {
  return Math.min(+look, newest ? Date.parse(newest) : Infinity) - BACKDATED_DAYS * DAY;
}

function remember(feed: Feed, entries: MarkedEntry[], at: Date, last?: FeedMemory): FeedMemory {
  const undated = entries.filter(({ date }) => !date);
  const dated = entries.filter(({ date }) => date).sort((a, b) => a.date! < b.date! ? 1 : -1);
  const current = [...undated, ...dated]
    .map(({ id, exact, loose, named, worded, copied }) =>
      [id, exact, ...loose, named, worded, copied].filter(Boolean).join(" ")
    );
  // An entry whose date moves with every fetch must not push the others out.
  const ids = new Set(entries.map(({ id, exact }) => id ?? exact));
  const gone = last?.known.filter((marks) => !ids.has(marks.split(" ")[0])) ?? [];
  const dates = [last?.oldest, last?.newest, dated[0]?.date, dated.at(-1)?.date]
    .filter(Boolean).sort();
  const since = horizon(dates.at(-1), at);
  const recent = entries.filter(({ date }) => !date || Date.parse(date) >= since);
  const known = [...current, ...gone].slice(0, recent.length + REMEMBERED);
  return { title: feed.title, known, oldest: dates[0], newest: dates.at(-1) };
}

/** Whether an entry of that date must have existed at the last look, though it was not listed. */
function isOld(date: string, memory: FeedMemory, lastLook: Date, migrated: boolean): boolean {
  const timeOf = (iso?: string): number => Math.min(+lastLook, iso ? Date.parse(iso) : Infinity);
  const time = Date.parse(date);
  if (time < horizon(memory.newest, lastLook)) return true;
  if (!memory.oldest) return false;
  return migrated ? time <= timeOf(memory.newest) : time < timeOf(memory.oldest);
}

/** The unseen entries after the last known one, if they are too many to be new. */
function longTail(entries: MarkedEntry[], unseen: Set<MarkedEntry>): Set<MarkedEntry> {
  const start = entries.findLastIndex((entry) => !unseen.has(entry)) + 1;
  return new Set(start && entries.length - start >= LONG_TAIL ? entries.slice(start) : []);
}

/**
 * The marks of the entries that were taken out of the feed. Those that rolled off its end were not,
 * so a title that comes round every month is a new entry each time.
 */
function withdrawn({ known }: FeedMemory, entries: MarkedEntry[]): Set<string> {
  const shown = new Set(entries.flatMap(({ id, exact }) => [id, exact]));
  const isShown = (marks: string): boolean => shown.has(marks.split(" ")[0]);
  const ahead = known.slice(0, known.findLastIndex(isShown) + 1);
  return new Set(ahead.filter((marks) => !isShown(marks)).flatMap((marks) => marks.split(" ")));
}

/** After first sight, `changes[n]` is the verdict on `entries[n]`. */
export function judgeFeed(
  { samples: [sample], before, memory, filters }: Sighting<FeedMemory>,
): Judgement<FeedMemory> {
  const feed = feedIn(sample.body);
  const entries = markEntries(feed.entries);
  if (!entries.length && !feed.cutOff && memory?.known.length) {
    return {
      changes: [],
      fault: { status: "failing", detail: "the feed has lost all its entries" },
    };
  }
  const judgement: Judgement<FeedMemory> = {
    accept: 0,
    memory: remember(feed, entries, sample.at, memory),
    changes: [],
    fault: feed.cutOff && { status: "failing", detail: "the feed is cut off before its end" },
  };
  if (!memory) return { ...judgement, entries: entries.map(entryOf) };

  const known = new Set(memory.known.flatMap((marks) => marks.split(" ")));
  // With every guid new, the feed may have moved to another system, and guids prove nothing.
  const migrated = entries.length > 1 && !entries.some(({ id }) => id && known.has(id));
  const unmarked = entries.filter(({ id, exact, loose }) =>
    !known.has(exact) && !(id && known.has(id)) &&
    !((migrated || !id) && loose.some((mark) => known.has(mark)))
  );
  // A new system may give old posts new links and dates too. One title proves nothing, but most do.
  const imported = unmarked.filter(({ named }) => named && known.has(named));
  const isImport = migrated && imported.length > 1 &&
    2 * imported.length >= Math.min(entries.length, memory.known.length);
  const oldTitles = isImport ? known : withdrawn(memory, entries);
  const isRepost = ({ named = "", worded = "", copied = "", dated = "" }: MarkedEntry): boolean =>
    oldTitles.has(named) || [worded, copied, dated].some((mark) => known.has(mark));
  const unseen = unmarked.filter((entry) => !isRepost(entry));
  const allUnseen = unseen.length === entries.length && migrated;
  const tail = longTail(entries, new Set(unseen));
  const lastLook = (before ?? sample).at;
  const changes = unseen.map((entry): Change => {
    const edit = editOf(entryOf(entry));
    if (entry.date ? isOld(entry.date, memory, lastLook, allUnseen) : tail.has(entry)) {
      return { ...edit, verdict: "noise", reason: "an old entry that the feed has begun to list" };
    }
    return isIgnored(entry.title, filters)
      ? { ...edit, verdict: "noise", reason: "its title matches an `ignore` pattern" }
      : { ...edit, verdict: "signal", reason: "a new entry in the feed" };
  });
  return { ...judgement, changes, entries: unseen.map(entryOf) };
}
