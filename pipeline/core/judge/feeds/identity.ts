/** The marks by which a feed's entry is known again. */
import { hash } from "../../model/hash.ts";
import { entryIdentity } from "../../read/address.ts";
import type { FeedEntry } from "../../read/feed/read.ts";

export interface MarkedEntry extends FeedEntry {
  /** Unique in its feed. */
  key: string;
  /** Its guid, unless other entries have the same. */
  id?: string;
  /** Its link, title and date together. */
  exact: string;
  /** Any two of those three, where no other entry has the same two. */
  loose: string[];
  /** Its title alone, where no other entry has the same. */
  named?: string;
  /** Its text and the numbers in its title, where no other entry has the same. */
  worded?: string;
  /** Of the loose marks, that of its title and its date, if it has a date. */
  dated?: string;
  /** Its title and its text together. */
  copied?: string;
}

/** A shorter text, such as `Bug fixes`, may be that of many entries. */
const SHORTEST_TEXT = 60;
/** A version or an issue's number tells entries of one text apart. A year is only brought up to date. */
const NUMBER = /\b(?!20\d\d\b)v?\d[\d.]*/gi;

/** Short, since hundreds are remembered. */
function mark(...parts: string[]): string {
  return hash(...parts).slice(0, 10);
}

/** Marks each entry. One that the feed lists twice comes out once. */
export function markEntries(entries: FeedEntry[]): MarkedEntry[] {
  const distinct = new Map<string, MarkedEntry>();
  for (const entry of entries) {
    const { guid, title, date = "", summary = "" } = entry;
    const link = entryIdentity(entry.link);
    const exact = mark(link, title, date);
    const loose = [mark(link, title, "*"), mark("*", title, date), mark(link, "*", date)];
    const text = summary.length >= SHORTEST_TEXT && summary;
    const key = mark(exact, guid ?? summary);
    const id = guid && mark(entryIdentity(guid));
    distinct.set(key, {
      ...entry,
      key,
      id,
      exact,
      named: mark(title),
      worded: text ? mark("text", text, ...title.match(NUMBER) ?? []) : undefined,
      dated: date ? loose[1] : undefined,
      copied: text ? mark("text", text, "*", title) : undefined,
      loose: link ? loose : loose.slice(0, 2),
    });
  }
  const marked = [...distinct.values()];
  const uses = Map.groupBy(
    marked.flatMap(({ id, named, worded, loose }) => [id, named, worded, ...loose]),
    (one) => one,
  );
  const isOwn = (one?: string): boolean => uses.get(one)!.length === 1;
  return marked.map((entry) => ({
    ...entry,
    id: isOwn(entry.id) ? entry.id : undefined,
    named: isOwn(entry.named) ? entry.named : undefined,
    dated: entry.dated && isOwn(entry.dated) ? entry.dated : undefined,
    worded: isOwn(entry.worded) ? entry.worded : undefined,
    loose: entry.loose.filter(isOwn),
  }));
}
