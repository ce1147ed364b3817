/** The few lines that end a run: what moved, what could not be read, and where the site is. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Marts } from "../core/model/marts.ts";
import { counted, outOfTen } from "../core/model/words.ts";
import { coverage, readAny, runCount } from "../present/coverage.ts";
import { nextStep, unreadAddresses } from "../present/unread.ts";
import { headline } from "../present/outline.ts";
import { ourCompany } from "../present/us.ts";

const SHOWN = 5;

function section(heading: string, lines: string[]): string {
  const more = lines.length > SHOWN ? [`…and ${lines.length - SHOWN} more on the site`] : [];
  return [heading, ...lines.slice(0, SHOWN), ...more].join("\n  ");
}

function news(marts: Marts, signalIds: string[]): string {
  const names = new Map(marts.competitors.map(({ id, name }) => [id, name]));
  const ids = new Set(signalIds);
  const lines = marts.stories
    .filter(({ competitor }) => competitor !== ourCompany(marts)?.id)
    .filter(({ signal_ids, quiet }) => !quiet && signal_ids.some((id) => ids.has(id)))
    .sort((a, b) => b.score - a.score)
    .map(({ score, competitor, title }) =>
      `${outOfTen(score).padStart(6)}  ${headline({ competitor: names.get(competitor)!, title })}`
    );
  if (lines.length) return section("Top signals", lines);
  if (!marts.sources.length) return "Nothing is watched yet. Try `compete add acme.example`.";
  if (!readAny(coverage(marts.sources))) {
    return "Nothing could be read, so nothing is known of this run.";
  }
  if (marts.runs.filter(readAny).length > 1) return "No news in what was read.";
  const plans = new Set(
    marts.prices.filter(({ current, kind }) => current && kind === "plan").map(({ url, plan }) =>
      `${url} ${plan}`
    ),
  );
  return `First look: ${counted(plans.size, "plan")}, ` +
    `${counted(marts.jobs.filter(({ open }) => open).length, "open job")} and ` +
    `${counted(marts.entries.length, "post")}. Changes show from the next run on.`;
}

export function runSummary(marts: Marts, signalIds: string[], site?: string): string {
  const unread = unreadAddresses(marts).map((address) => {
    const { url, status, detail } = address;
    return [`${url} (${status}): ${detail}`, nextStep(address)].filter(Boolean).join("\n    ");
  });
  return "\n" + [
    marts.sources.length && `${runCount(marts)}.`,
    news(marts, signalIds),
    unread.length && section("Could not be read", unread),
    site && `Dashboard: ${pathToFileURL(join(site, "index.html"))}`,
  ].filter(Boolean).join("\n\n");
}
