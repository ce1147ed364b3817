/** A job board's postings, in one form for every vendor and without their descriptions. */
import { z } from "zod";
import { words } from "../../lexicon/lexicon.ts";
import { isoDate } from "../dates.ts";
import { titleText, webLink } from "../feed/text.ts";

export const MOST_JOBS = 10_000;
export const MOST_PAGES = 1000;
const MOST_PLACES = 20;
const REMOTE = new RegExp(words("remotePlace"), "i");

export const jobSchema = z.object({
  /** The board's own id. */
  key: z.string(),
  title: z.string(),
  link: z.string().optional(),
  department: z.string().optional(),
  location: z.string().optional(),
  /** ISO 8601. */
  postedAt: z.string().optional(),
});

export type Job = z.infer<typeof jobSchema>;

export interface JobList {
  jobs: Job[];
  /** Why these are not all of the board's jobs. */
  incomplete?: string;
}

/** A posting as its vendor words it. */
export interface RawJob extends Partial<Omit<Job, "location">> {
  places: (string | undefined)[];
  remote?: boolean;
  /** Served by the board, but not shown on it. */
  unlisted?: boolean;
}

/** One answer of a board. */
export interface BoardPage {
  rows: RawJob[];
  /** How many rows the board says it has. */
  total?: number;
  /** What asks for the next page, where a token does. */
  next?: string;
  /** Filters that between them list a board which is too long for one list. */
  parts?: Record<string, string[]>[];
}

function locationOf(rows: RawJob[]): string | undefined {
  const places = new Set(rows.flatMap(({ places }) => places.map(titleText)).filter(Boolean));
  const location = [...places].slice(0, MOST_PLACES).join("; ");
  if (!rows.some(({ remote }) => remote) || REMOTE.test(location)) return location || undefined;
  return location ? `${location} (remote)` : "Remote";
}

/** One job per key, in the keys' order: some boards repeat a job for each of its locations. */
export function jobsOf(rows: RawJob[], base: string): Job[] {
  const listed = rows.filter(({ key, title, unlisted }) => key && titleText(title) && !unlisted);
  return [...Map.groupBy(listed, ({ key }) => key!)].map(([key, same]) => ({
    key,
    title: titleText(same[0].title),
    link: webLink(same[0].link, base),
    department: titleText(same[0].department) || undefined,
    location: locationOf(same),
    postedAt: isoDate(same[0].postedAt),
  })).sort((a, b) => a.key < b.key ? -1 : 1);
}
