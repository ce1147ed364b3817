/** Tells what a crawl found: pages that came or went, and pages that only look different. */
import { LARGE_SHARE } from "../../model/visual.ts";
import type { Change, Company, Finding, Judged } from "../../model/judgement.ts";
import type { SignalType } from "../../model/vocabulary.ts";
import { withoutHtml } from "../../read/address.ts";
import { isWithdrawn, type Launch } from "./launches.ts";
import { tellLaunches } from "./tell_launches.ts";
import { claimListings } from "./listings.ts";
import { weighed } from "../clause.ts";
import { placeOf, summaryOf } from "../pages/page_name.ts";
import { folderOf, isUtility, rollUp, tellAdded, tellRemoved } from "./pages.ts";
import { pointsOf } from "../stories.ts";

/** More pages than this in one folder are one piece of news; for help pages, more than two. */
const MOST_IN_FOLDER = 10;
const MOST_MINOR = 2;
/** The most signals that a run's new pages, or its removed pages, may make. */
const MOST_SIGNALS = 20;
/** More pages of these kinds are one piece of news, which hides no page of another kind. */
const FEW_APART: Partial<Record<SignalType, number>> = {
  integration: 1,
  policy_change: 1,
  job_posting: 1,
  rivalry: 2,
};

function mostApart({ type, significance }: Finding): number {
  return FEW_APART[type] ?? (significance > 1 ? MOST_IN_FOLDER : MOST_MINOR);
}

/** Keeps a flood readable. A strong page stands alone unless its folder is full of them. */
function bounded(findings: Finding[], company: string): Finding[] {
  const length = ({ from }: Finding): number => summaryOf(from[0])?.words ?? 0;
  const ranked = findings.toSorted((a, b) => pointsOf(b) - pointsOf(a) || length(b) - length(a));
  const alike = Map.groupBy(
    ranked,
    ({ from, significance, type }) =>
      `${significance >= 4} ${type in FEW_APART && type} ${folderOf(from[0].url)}`,
  );
  const groups = [...alike.values()].flatMap((group) =>
    group.length > mostApart(group[0]) ? [group] : group.map((one) => [one])
  );
  if (groups.length > MOST_SIGNALS) groups.push(groups.splice(MOST_SIGNALS - 1).flat());
  return groups.map((group) => group.length > 1 ? rollUp(group, company) : group[0]);
}

function looksDifferent({ visual, firstSight, judgement: { changes, fault } }: Judged): boolean {
  return !!visual && visual.share >= LARGE_SHARE && !firstSight && !fault &&
    changes.every(({ verdict }) => verdict === "noise" || verdict === "technical");
}

function tellVisual(pages: Judged[], company: string): Finding {
  const [page] = pages;
  const percent = Math.round(page.visual!.share * 100);
  const reason = `${percent}% of the page's picture changed, and its words did not`;
  const change: Change = { removed: "", added: "", verdict: "signal", reason };
  return {
    type: "visual_change",
    ...weighed(pages.length > 2 ? ["look", "muchText"] : ["look"]),
    title: `${company} has a new look on ${placeOf(pages)}`,
    summary: `${reason}.`,
    topic: "design",
    edits: [],
    from: pages,
    changes: [change],
  };
}

export function tellSite(
  run: Judged[],
  untold: (change: Change) => boolean,
  { name: company, factMoves }: Company,
  launches: Launch[],
): Finding[] {
  // A new comparison page has been told by its rival's name.
  const told = new Set([
    ...factMoves.flatMap(({ pages }) => pages),
    ...launches.map(({ page }) => page),
  ]);
  // A new page whose plans differ from the known ones is told by that.
  const events = run.filter((page) =>
    page.event && !told.has(page) && !isUtility(page) && !page.judgement.pricing
  );
  const came = Map.groupBy(
    events.filter(({ event }) => event === "added"),
    ({ url }) => withoutHtml(url),
  );
  const added = [...came.values()].map(([page]) => tellAdded(page, company));
  const removed = events.filter(({ event }) => event === "removed").map((page) =>
    tellRemoved(page, company, isWithdrawn(page, factMoves))
  );
  const launched = tellLaunches(launches, company, (page) => tellAdded(page, company));
  const linking = new Set(launched.flatMap(({ changes }) => changes));
  const reposts = events.filter(({ event }) => event === "reposted")
    .map((page) => ({ ...tellAdded(page, company), changes: [] as Change[] }));
  const listable = [...launched, ...added, ...reposts];
  claimListings(run, listable, removed, (one) => untold(one) && !linking.has(one));
  for (const change of reposts.flatMap(({ changes }) => changes)) {
    Object.assign(change, { verdict: "noise", reason: "it lists an old post at a new address" });
  }
  const redrawn = run.filter(looksDifferent);
  return [
    ...launched,
    ...bounded(added, company),
    ...bounded(removed, company),
    ...redrawn.length ? [tellVisual(redrawn, company)] : [],
  ];
}
