/** Finds the jobs that opened and closed on a board. Jobs are compared by id, since titles change. */
import { z } from "zod";
import { type Job, jobSchema } from "../../read/jobs/job.ts";
import { jobsIn } from "../../read/jobs/snapshot.ts";
import { DAY } from "../../model/time.ts";
import { isIgnored } from "../filters.ts";
import type { Change, Judgement, Posting, Sighting } from "../../model/judgement.ts";
import { isFreeze, rankOf } from "./rank.ts";

/** Raise `version` when a field changes its meaning, or the reader gives jobs other keys. */
export const JOBS_MEMORY = {
  version: 2,
  schema: z.object({
    open: jobSchema.array(),
    /** The jobs that closed lately, and when they were found closed, in milliseconds. */
    closed: jobSchema.pick({ key: true, title: true, location: true }).extend({ at: z.number() })
      .array(),
    /** The board has never been read whole, so a job not seen before need not be new. */
    partial: z.literal(true).optional(),
    /** The last run found the board suddenly empty. */
    emptied: z.literal(true).optional(),
  }),
};

export type JobsMemory = z.infer<typeof JOBS_MEMORY.schema>;

/** A job that comes back within this time had only been taken down for a while. */
const RETURN_DAYS = 30;

type Verdict = Pick<Change, "verdict" | "reason">;

function noise(reason: string): Verdict {
  return { verdict: "noise", reason };
}

const READ_IN_PART = noise("the board was read only in part before");

function lineOf(job?: Job): string {
  if (!job) return "";
  const where = [job.department, job.location].filter(Boolean).join(", ");
  return where ? `${job.title} (${where})` : job.title;
}

function postingOf(job: Job, open: boolean): Posting {
  return { ...job, postedAt: job.postedAt ? new Date(job.postedAt) : undefined, open };
}

function roleOf({ title, location = "" }: Job, anywhere = false): string {
  return `${title}\n${anywhere ? "" : location}`.toLowerCase();
}

/** For each job that was posted again under another id, the one that closed. */
function reposts(opened: Job[], closed: Job[], migrated: boolean): Map<Job, Job> {
  const waiting = Map.groupBy(closed, (job) => roleOf(job, migrated));
  return new Map(opened.flatMap((job): [Job, Job][] => {
    const earlier = waiting.get(roleOf(job, migrated))?.pop();
    return earlier ? [[job, earlier]] : [];
  }));
}

/** `changes[n]` is the verdict on `postings[n]`; postings past the last change have none. */
export function judgeJobs(
  { samples: [sample], before, memory, filters }: Sighting<JobsMemory>,
): Judgement<JobsMemory> {
  const { jobs, incomplete } = jobsIn(sample.body);
  const fault: Judgement["fault"] = incomplete
    ? { status: "failing", detail: `${incomplete}, so none is taken as closed` }
    : undefined;
  if (!memory) {
    const first: JobsMemory = { open: jobs, closed: [], partial: fault && true };
    const postings = jobs.map((job) => postingOf(job, true));
    return { fault, accept: 0, memory: first, changes: [], postings };
  }
  if (!jobs.length && !fault && memory.open.length && !memory.emptied) {
    const detail = "the board is suddenly empty: its jobs stay open unless the next run agrees";
    const doubting: JobsMemory = { ...memory, emptied: true };
    return { fault: { status: "failing", detail }, unsettled: true, memory: doubting, changes: [] };
  }

  const was = new Map(memory.open.map((job) => [job.key, job]));
  const listed = new Set(jobs.map(({ key }) => key));
  const absent = memory.open.filter(({ key }) => !listed.has(key));
  const closed = fault ? [] : absent;
  const opened = jobs.filter(({ key }) => !was.has(key));
  const edited = jobs.filter((job) => was.has(job.key) && lineOf(was.get(job.key)) !== lineOf(job));
  const moved = jobs.filter((job) => {
    const last = was.get(job.key);
    return last && lineOf(last) === lineOf(job) && last.link !== job.link;
  });
  const now = sample.at.getTime();
  const lately = memory.closed.filter(({ at }) => now - at < RETURN_DAYS * DAY);
  const latelyKeys = new Set(lately.map(({ key }) => key));
  // With every id new, the board has moved to another system, which words its places its own way.
  const migrated = closed.length > 1 && closed.length === was.size;
  const away = lately.filter(({ key }) => !listed.has(key));
  const replaced = reposts(
    opened.filter(({ key }) => !latelyKeys.has(key)),
    [...away, ...closed],
    migrated,
  );
  const reposted = new Set([...replaced].flat());
  // One senior role is one hire, even while its old and new postings are both up.
  const staying = new Set(jobs.filter(({ key }) => was.has(key)).map((job) => roleOf(job)));
  for (const job of [...opened, ...closed]) {
    if (rankOf(job) && staying.has(roleOf(job))) reposted.add(job);
  }

  function verdictOn(job: Job, reason: string): Verdict {
    if (reposted.has(job)) return noise("the same job, posted again under another id");
    if (isIgnored(lineOf(job), filters)) return noise("it matches an `ignore` pattern");
    return { verdict: "signal", reason };
  }

  const verdictOnOpened = (job: Job): Verdict => {
    if (latelyKeys.has(job.key)) return noise("the job is back after a short absence");
    const isOlder = job.postedAt ? new Date(job.postedAt) < (before ?? sample).at : !fault;
    if (memory.partial && isOlder) return READ_IN_PART;
    return verdictOn(job, "a job opened");
  };

  // Roles are filled all the time: a closing is told only beside an opening, or if it says more.
  const tellsClosings = isFreeze(memory.open.length, jobs.length) ||
    opened.some((job) => verdictOnOpened(job).verdict === "signal");
  const verdictOnClosed = (job: Job): Verdict => {
    if (memory.partial) return READ_IN_PART;
    const verdict = verdictOn(job, "a job closed");
    const isRoutine = verdict.verdict === "signal" && !tellsClosings && !rankOf(job);
    return isRoutine ? noise("a role closed, as roles do when they are filled") : verdict;
  };

  const change = (from: Job | undefined, to: Job | undefined, verdict: Verdict): Change => (
    { section: (to ?? from)?.department, removed: lineOf(from), added: lineOf(to), ...verdict }
  );
  return {
    fault,
    accept: 0,
    memory: {
      open: fault ? [...jobs, ...absent] : jobs,
      closed: [
        ...away.filter((job) => !reposted.has(job)),
        ...closed.filter((job) => !reposted.has(job))
          .map(({ key, title, location }) => ({ key, title, location, at: now })),
      ],
      partial: fault && memory.partial,
    },
    changes: [
      ...opened.map((job) => change(undefined, job, verdictOnOpened(job))),
      ...closed.map((job) => change(job, undefined, verdictOnClosed(job))),
      ...edited.map((job) => change(was.get(job.key), job, noise("an open job was reworded"))),
    ],
    postings: [
      ...opened.map((job) => ({ ...postingOf(job, true), replaces: replaced.get(job)?.key })),
      ...closed.map((job) => postingOf(job, false)),
      ...[...edited, ...moved].map((job) => postingOf(job, true)),
    ],
  };
}
