/** One company at two times, side by side. Runs in the browser too. */
import { DAY } from "../../core/model/time.ts";
import type { FactKind } from "../../core/model/vocabulary.ts";
import { counted, day, line, listed, shortAddress } from "../../core/model/words.ts";
import type { Table } from "../outline.ts";
import { staleDays } from "../staleness.ts";
import type { Spell, Timeline } from "./timeline.ts";

const MOST_NAMED = 6;
const MOST_THEMES = 4;
const MOST_STORIES = 2;
const NONE = "None seen";
export const SAME = "No change";
const LISTS: [FactKind, string][] = [
  ["product", "Products"],
  ["customer", "Customers"],
  ["rival", "Rivals named"],
  ["integration", "Integrations"],
  ["certification", "Certifications"],
];

type Row = [subject: string, then: string, now: string];
type Times = [then: string, now: string];

function shifted(time: string, milliseconds: number): string {
  return new Date(Date.parse(time) + milliseconds).toISOString();
}

function heldAt<Row extends Spell>(rows: Row[], time: string): Row[] {
  return rows.filter(({ from, to }) => from <= time && (!to || to > time));
}

export function some(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return listed(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names);
}

/** `Sales (4), Engineering (2)`: the most frequent first. */
function tally(values: (string | null)[]): string {
  return [...Map.groupBy(values, (value) => value)]
    .filter(([value]) => value)
    .sort((a, b) => b[1].length - a[1].length).slice(0, MOST_NAMED)
    .map(([value, same]) => `${line(value!, 40)} (${same.length})`).join(", ");
}

function compared(subject: string, [then, now]: string[]): Row[] {
  return then || now ? [[subject, then || NONE, then === now ? SAME : now || NONE]] : [];
}

function listRow({ facts }: Timeline, times: Times, [kind, subject]: typeof LISTS[number]): Row[] {
  const own = facts.filter((fact) => fact.kind === kind);
  const [then, now] = times.map((time) => new Set(heldAt(own, time).map(({ name }) => name)));
  if (!then.size && !now.size) return [];
  const told = new Set(
    own.filter(({ told, from }) => told && from > times[0]).map(({ name }) => name),
  );
  const came = now.difference(then);
  const news = Object.entries({
    "New": came.intersection(told),
    "Gone": then.difference(now),
    "On pages first read since": came.difference(told),
  }).filter(([, names]) => names.size).map(([label, names]) => `${label}: ${some([...names])}.`);
  return [[subject, some([...then]) || NONE, news.join(" ") || SAME]];
}

/** The home page's heading or, for want of one, its title. */
function headlineAt({ facts }: Timeline, time: string): string {
  const held = heldAt(facts, time).filter(({ kind }) => kind === "headline");
  const [best] = ["heading", "title"].flatMap((part) =>
    held.findLast(({ detail }) => detail === part) ?? []
  );
  return best ? `“${best.name}”` : "";
}

/** Those that recur. A pair of words says more than either, and stands for both. */
function themesIn(posts: Timeline["posts"]): string[] {
  const weight = ([theme, uses]: [string, string[]]): number =>
    uses.length * (theme.includes(" ") ? 1.6 : 1);
  const chosen: string[] = [];
  const recurring = [...Map.groupBy(posts.flatMap(({ themes }) => themes), (theme) => theme)]
    .filter(([, uses]) => uses.length > 1);
  for (const [theme] of recurring.sort((a, b) => weight(b) - weight(a))) {
    const taken = chosen.flatMap((each) => each.split(" "));
    if (chosen.length < MOST_THEMES && !theme.split(" ").some((word) => taken.includes(word))) {
      chosen.push(theme);
    }
  }
  return chosen.map((theme) => `“${theme}”`);
}

function plansAt({ plans }: Timeline, time: string): string {
  return [...Map.groupBy(heldAt(plans, time), ({ name }) => name)]
    .map(([name, [{ price }]]) => name === price ? name : `${name}: ${price}`).join(" · ");
}

/** Those of the period, beside those of the time of the same length before it. */
function postRow({ posts }: Timeline, from: string, to: string): Row[] {
  const before = shifted(from, Date.parse(from) - Date.parse(to));
  const [then, now] = [[before, from], [from, to]].map(([start, end]) => {
    const own = posts.filter(({ at }) => at >= start && at < end);
    const themes = listed(themesIn(own));
    return own.length ? counted(own.length, "post") + (themes && `, often on ${themes}`) : "";
  });
  return then || now ? [["Posts", then ? `In the time before: ${then}` : NONE, now || NONE]] : [];
}

export function companyTable(company: Timeline, start: string, end: string): Table {
  const { name, self, read, stories, jobs } = company;
  const isLate = read.first > start;
  // Its whole first run, which takes a while, is where it stood.
  const times: Times = [isLate ? shifted(read.first, DAY / 4) : start, end];
  const top = stories.filter(({ at }) => at >= start && at < end).slice(0, MOST_STORIES);
  const open = times.map((time) => heldAt(jobs, time));
  const rows = [
    ...compared(
      "Headline",
      times.map((time) => headlineAt(company, time)),
    ),
    ...compared("Plans", times.map((time) => plansAt(company, time))),
    ...LISTS.flatMap((list) => listRow(company, times, list)),
    ...compared("Open roles", open.map((own) => own.length ? `${own.length}` : "")),
    ...compared("By team", open.map((own) => tally(own.map(({ team }) => team)))),
    ...compared("By place", open.map((own) => tally(own.map(({ place }) => place)))),
    ...postRow(company, start, end),
    ...top.map(({ at, title }): Row => ["Top story", "", `${title} (${day(at)})`]),
  ];
  const until = read.last < end ? read.last : end;
  const missed = company.unread.filter(({ last }) => staleDays(last, until))
    .map(({ url, last }) => `${shortAddress(url)} since ${day(last)}`);
  const notes = [
    isLate && day(read.first) !== day(start) && `First read on ${day(read.first)}.`,
    staleDays(read.last, end) && `Last read on ${day(read.last)}.`,
    missed.length && `Not read: ${some(missed)}.`,
  ];
  return {
    heading: self ? `${name} (us)` : name,
    columns: [
      { name: "What", share: 0.18 },
      { name: day(isLate ? read.first : start), share: 0.41 },
      { name: day(until), share: 0.41 },
    ],
    rows: rows.map((row) => row.map((text) => ({ text }))),
    note: notes.filter(Boolean).join(" ") || undefined,
  };
}
