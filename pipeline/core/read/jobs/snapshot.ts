/** A board as it is stored: what was served, so that a later reader can read it again. */
import { Failure } from "../../model/errors.ts";
import type { Board } from "../../model/vocabulary.ts";
import { shortJson, shortXml, withoutBulk } from "../bulk.ts";
import { type JobList, jobsOf, MOST_JOBS, type RawJob } from "./job.ts";
import { postingsIn, withOwnKeys } from "./job_posting.ts";
import { isJson, readBoardPage } from "./read.ts";
import { WORKDAY_CAP } from "./workday.ts";

export interface ServedBoard {
  /** Unset, any vendor. For `schema.org`, each text is a page's JSON-LD blocks, as a JSON list. */
  board?: Board;
  answers: { url: string; text: string }[];
  /** Why the collector knows that these are not all of the board's answers. */
  incomplete?: string;
}

/** With how many rows the board has, by its own word. */
function rowsOf({ board, answers }: ServedBoard): { rows: RawJob[]; total?: number } {
  if (board === "schema.org") {
    return {
      rows: withOwnKeys(answers.flatMap(({ text, url }) => postingsIn(JSON.parse(text), url))),
    };
  }
  const pages = answers.map(({ text, url }) => readBoardPage(text, url, board));
  const keys = new Set<string | undefined>();
  const rows = pages.flatMap((page) => {
    // A row seen twice means that the list shifted, so another was missed.
    const unseen = page?.rows.filter(({ key }) => !key || !keys.has(key)) ?? [];
    for (const { key } of unseen) keys.add(key);
    return unseen;
  });
  // Only the first page's total is true on Workday.
  return { rows, total: pages[0]?.total };
}

/** Throws a `Failure` if the board is past the limit, or is not that vendor's. */
export function readJobs(served: ServedBoard): JobList {
  const { rows, total = 0 } = rowsOf(served);
  if (Math.max(rows.length, total) > MOST_JOBS) {
    throw new Failure(`the board has more than ${MOST_JOBS} jobs, which is the most that are read`);
  }
  if (rows.length && !rows.some(({ key, title }) => key && title)) {
    throw new Failure("the board's rows have no id or title: is `board` the right vendor?");
  }
  const incomplete = rows.length < total
    ? `the board gave ${rows.length} of its ${total} jobs`
    : served.board === "workday" && total === WORKDAY_CAP
    ? `the board lists only its first ${WORKDAY_CAP} jobs`
    : served.incomplete;
  return { jobs: jobsOf(rows, served.answers[0].url), incomplete };
}

export function boardSnapshot(served: ServedBoard): string {
  const shorten = (most: number): ServedBoard => ({
    ...served,
    answers: served.answers.map(({ url, text }) => ({
      url,
      text: (isJson(text) ? shortJson : shortXml)(text, most),
    })),
  });
  return JSON.stringify(withoutBulk(served, shorten, readJobs));
}

/** Snapshots of landing format 1 hold a reading instead. */
export function jobsIn(snapshot: string): JobList {
  const stored: ServedBoard | JobList = JSON.parse(snapshot);
  return "jobs" in stored ? stored : readJobs(stored);
}
