/** Rolls a run's job changes, on all of a competitor's boards, into one signal. */
import { tidy } from "../../parse/feed/text.ts";
import { counted } from "../../words.ts";
import { raised } from "../filters.ts";
import type { Posting, Teller, Telling } from "../judgement.ts";
import type { JobsMemory } from "./judge.ts";

/** Someone who will lead a function: it shows where the company means to go. */
const LEADER =
  /\b(?:chief [\w &]{1,30}officer|C[EFTORMP]O|CISO|[SE]?VP|president|head of|(?:general|country) manager|general counsel)\b/i;
const DIRECTOR = /\bdirector\b(?<!(?:account|art|creative|associate|assistant) director)/i;
const AIDE = /\b(?:assistant|business partner|intern|office of|chief of staff|to the)\b/i;

/** A surge or a freeze moves at least this many jobs, and this share of the board. */
const MANY_JOBS = 5;
const SURGE_SHARE = 0.25;
const FREEZE_SHARE = 0.5;

const TITLE_LETTERS = 120;
const SUMMARY_LETTERS = 300;

function rankOf({ title }: Posting): number {
  return AIDE.test(title) ? 0 : LEADER.test(title) ? 2 : DIRECTOR.test(title) ? 1 : 0;
}

function roles(count: number): string {
  return counted(count, "role");
}

/** As many titles as fit, the most senior first. */
function titlesOf(postings: Posting[], letters: number): string {
  const same = Map.groupBy(postings.toSorted((a, b) => rankOf(b) - rankOf(a)), (job) => job.title);
  let text = "";
  let left = postings.length;
  for (const [title, { length }] of same) {
    const name = tidy(title, letters) + (length > 1 ? ` (×${length})` : "");
    if (text && text.length + name.length > letters) return `${text} and ${left} more`;
    text += text ? `; ${name}` : name;
    left -= length;
  }
  return text;
}

/** The departments and their counts, largest first. */
function departmentsOf(postings: Posting[]): [string, number][] {
  const named = postings.flatMap(({ department }) => department ?? []);
  return [...Map.groupBy(named, (name) => name)]
    .map(([name, { length }]): [string, number] => [name, length])
    .sort((a, b) => b[1] - a[1]);
}

function headline(verb: string, postings: Posting[]): string {
  const count = postings.length;
  const [department, most] = departmentsOf(postings)[0] ?? ["", 0];
  const lead = most === count
    ? `${verb} ${verb === "Hiring" ? count : roles(count)} in ${department}`
    : `${verb} ${roles(count)}${most > 1 && most * 2 >= count ? `, ${most} in ${department}` : ""}`;
  return `${lead}: ${titlesOf(postings, Math.max(TITLE_LETTERS - lead.length - 14, 50))}`;
}

function summaryOf(opened: Posting[], closed: Posting[], was: number, open: number): string {
  const departments = departmentsOf(opened).slice(0, 5).map(([name, count]) => `${name} ${count}`);
  const spread = departments.length > 1 ? ` (${departments.join(", ")})` : "";
  return [
    opened.length &&
    `Opened ${roles(opened.length)}${spread}: ${titlesOf(opened, SUMMARY_LETTERS)}.`,
    closed.length && `Closed ${roles(closed.length)}: ${titlesOf(closed, SUMMARY_LETTERS / 2)}.`,
    was === open ? `Open roles: still ${open}.` : `Open roles: ${was} → ${open}.`,
  ].filter(Boolean).join(" ");
}

function weigh(
  opened: Posting[],
  was: number,
  open: number,
): Pick<Telling, "significance" | "why" | "topic"> & { isFreeze?: boolean } {
  const rank = opened.reduce((most, job) => Math.max(most, rankOf(job)), 0);
  const growth = open - was;
  const trend = `open roles went from ${was} to ${open}`;
  if (rank === 2) return { significance: 4, why: "a leadership role opened", topic: "jobs:senior" };
  if (opened.length >= MANY_JOBS && growth >= Math.max(MANY_JOBS, was * SURGE_SHARE)) {
    const significance = growth >= Math.max(2 * MANY_JOBS, was) ? 4 : 3;
    return { significance, why: `a hiring surge: ${trend}`, topic: "jobs:surge" };
  }
  if (-growth >= Math.max(MANY_JOBS, was * FREEZE_SHARE)) {
    return { significance: 3, why: `hiring fell: ${trend}`, topic: "jobs:freeze", isFreeze: true };
  }
  if (rank === 1) return { significance: 3, why: "a director role opened", topic: "jobs:senior" };
  return opened.length
    ? { significance: 2, why: `${roles(opened.length)} opened`, topic: "jobs:opened" }
    : { significance: 1, why: "roles were filled or withdrawn", topic: "jobs:closed" };
}

export const tellJobs: Teller = (run) => {
  const boards = run.filter(({ kind, judgement }) =>
    kind === "jobs" && judgement.changes.some(({ verdict }) => verdict === "signal")
  );
  if (!boards.length) return [];
  const news = boards.flatMap(({ judgement: { changes, postings = [] } }) =>
    changes.map((change, index) => ({ change, posting: postings[index] }))
  ).filter(({ change }) => change.verdict === "signal");
  const postings = news.map(({ posting }) => posting);
  const opened = postings.filter(({ open }) => open);
  const closed = postings.filter(({ open }) => !open);
  const open = boards.flatMap(({ judgement }) => (judgement.memory as JobsMemory).open).length;
  const was = open - opened.length + closed.length;
  const { isFreeze, ...weight } = weigh(opened, was, open);
  const changes = news.map(({ change }) => change);
  return [{
    type: "job_posting",
    ...weight,
    ...raised(weight.significance, changes.map(({ added }) => added).join("\n"), boards[0].filters),
    title: isFreeze
      ? `Closed ${closed.length} of ${was} open roles`
      : headline(opened.length ? "Hiring" : "Closed", opened.length ? opened : closed),
    summary: summaryOf(opened, closed, was, open),
    edits: changes.map(({ section, removed, added }) => ({ section, removed, added })),
    from: boards,
    changes,
    link: opened.length === 1 && !isFreeze ? opened[0].link : undefined,
  }];
};
