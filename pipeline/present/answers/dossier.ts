/** All that is known of a company, on one page of Markdown. */
import type { MartRow, Marts } from "../../core/model/marts.ts";
import { DAY } from "../../core/model/time.ts";
import type { FactKind } from "../../core/model/vocabulary.ts";
import { counted, day, line } from "../../core/model/words.ts";
import type { Noted } from "../notes/apply.ts";
import { mentions, trackedTopics } from "../topics.ts";
import { unreadAddresses } from "../unread.ts";
import { moveLines, movesIn } from "./moves.ts";
import { planLines } from "./plans.ts";
import { item, linkTo, quoted, QUOTING, section } from "./quoting.ts";

const FACT_LABELS: Partial<Record<FactKind, string>> = {
  headline: "Headline",
  product: "Products",
  call_to_action: "Asks buyers to",
  offer: "Offers",
  claim: "Claims",
  customer: "Customers",
  integration: "Integrations",
  certification: "Certifications",
  rival: "Compares itself with",
  person: "People",
};
const MOST_NAMES = 12;
const MOST_MOVES = 10;
const MOST_TEAMS = 5;
/** Moves are chosen from this long before the company's last. */
const RECENT = 180 * DAY;

function some(names: string[], most: number): string {
  const more = names.length > most ? ` and ${names.length - most} more` : "";
  return names.slice(0, most).map((name) => quoted(name, 140)).join(", ") + more;
}

function factLines(facts: MartRow<"facts">[]): string[] {
  const byKind = Map.groupBy(facts.filter(({ current }) => current), ({ kind }) => kind);
  return Object.entries(FACT_LABELS).flatMap(([kind, label]) => {
    const own = byKind.get(kind as FactKind);
    if (!own) return [];
    const names = own.map(({ name, detail }) =>
      detail && (kind === "person" || kind === "product") ? `${name} (${detail})` : name
    );
    const words = `${label}: ${some([...new Set(names)], MOST_NAMES)}`;
    return item(words, `read ${day(own[0].last_seen)}`, linkTo(null, own[0].url));
  });
}

function topicLines(marts: Marts, competitor: string): string[] {
  const mentionOf = mentions(marts);
  return Object.keys(trackedTopics(marts)).map((topic) => {
    const { words, fact } = mentionOf(competitor, topic);
    return item(topic, words, fact && quoted(fact.quote), fact && linkTo(null, fact.url));
  });
}

function hiringLines(jobs: MartRow<"jobs">[]): string[] {
  const open = jobs.filter(({ last_known }) => last_known);
  const tally = (column: "department" | "location"): string => {
    const groups = [...Map.groupBy(open, (job) => job[column])].filter(([name]) => name)
      .sort(([, a], [, b]) => b.length - a.length);
    return some(groups.map(([name, own]) => `${name} ${own.length}`), MOST_TEAMS);
  };
  if (!open.length) return [];
  return [item(counted(open.length, "open role"), tally("department"), tally("location"))];
}

export function dossier(marts: Noted, company: MartRow<"competitors">): string {
  const { id, name, website, watched, last_ok_at } = company;
  const own = <Row extends { competitor: string }>(rows: Row[]): Row[] =>
    rows.filter(({ competitor }) => competitor === id);
  const last = Date.parse(company.last_signal_at ?? "") || 0;
  const from = new Date(last - RECENT).toISOString().slice(0, 10);
  const moves = movesIn(marts, { competitor: id, from });
  const unread = own(unreadAddresses(marts)).map((source) =>
    item(
      linkTo(null, source.url),
      source.status,
      source.last_ok_at ? `last read ${day(source.last_ok_at)}` : "never read",
    )
  );
  return [
    `# ${line(name, 80)}`,
    [
      marts.settings.sample && "Sample data.",
      company.self && "This is our own company.",
      last_ok_at ? `Last read ${day(last_ok_at)}.` : "Not read yet.",
      !watched && "No longer watched.",
      website && linkTo(null, website),
    ].filter(Boolean).join(" "),
    QUOTING,
    ...section("What it says", factLines(own(marts.facts))),
    ...section("Plans", planLines(own(marts.prices))),
    ...section("Topics", topicLines(marts, id)),
    ...section("Main moves", moveLines(marts, moves.slice(0, MOST_MOVES)), moves.length),
    ...section("Hiring", hiringLines(own(marts.jobs))),
    ...section("Could not be read", unread),
  ].join("\n\n") + "\n";
}
