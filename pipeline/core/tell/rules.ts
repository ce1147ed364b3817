/** The registry of rules: a judge for each kind of snapshot, and the tellers in their order. */
import { FEED_MEMORY, judgeFeed } from "../judge/feeds/judge.ts";
import { tellFeeds, tellFirstEntries } from "./feeds.ts";
import { JOBS_MEMORY, judgeJobs } from "../judge/jobs/judge.ts";
import { tellJobs } from "./jobs/tell.ts";
import type {
  Change,
  Company,
  Finding,
  Judge,
  Judged,
  MemoryFormat,
  SnapshotKind,
  Story,
  Teller,
} from "../model/judgement.ts";
import { judgePage } from "../judge/pages/judge.ts";
import { PAGE_MEMORY } from "../judge/pages/memory.ts";
import { tellPages } from "./pages/tell.ts";
import { foldIntoFeeds } from "./site/echoes.ts";
import { type Launch, launchesIn } from "./site/launches.ts";
import { tellNewNames } from "./site/new_names.ts";
import { tellRivalTables } from "./site/rival_tables.ts";
import { tellSite } from "./site/tell.ts";
import { tellFacts } from "./facts/tell.ts";
import { tellTopics } from "./facts/topics.ts";
import { INCIDENTS_MEMORY, judgeIncidents } from "../judge/services/incidents.ts";
import { judgeMentions, MENTIONS_MEMORY } from "../judge/services/mentions.ts";
import { judgeReleases, RELEASES_MEMORY } from "../judge/services/releases.ts";
import { tellIncidents } from "./services/incidents.ts";
import { tellMentions } from "./services/mentions.ts";
import { tellReleases } from "./services/releases.ts";
import { raiseForKeyword } from "./keywords.ts";
import { storiesOf } from "./stories.ts";

export const JUDGES: Record<SnapshotKind, Judge> = {
  html: judgePage,
  feed: judgeFeed,
  jobs: judgeJobs,
  releases: judgeReleases,
  incidents: judgeIncidents,
  mentions: judgeMentions,
};

export const MEMORIES: Record<SnapshotKind, MemoryFormat> = {
  html: PAGE_MEMORY,
  feed: FEED_MEMORY,
  jobs: JOBS_MEMORY,
  releases: RELEASES_MEMORY,
  incidents: INCIDENTS_MEMORY,
  mentions: MENTIONS_MEMORY,
};

const tellersWith = (launches: Launch[]): [SnapshotKind, Teller][] => [
  ["html", (run, _untold, company) => tellFacts(run, company, launches)],
  ["html", (run, untold, company) => tellSite(run, untold, company, launches)],
  ["html", tellRivalTables],
  ["html", tellPages],
  ["html", tellFirstEntries],
  ["html", tellTopics],
  ["releases", tellReleases],
  ["feed", tellFeeds],
  ["jobs", tellJobs],
  ["incidents", tellIncidents],
  ["mentions", tellMentions],
];

/** The signals of one competitor's run, and the stories that several of them make. */
export function tell(run: Judged[], company: Company): { findings: Finding[]; stories: Story[] } {
  const told = new Set<Change>();
  const launches = launchesIn(run.filter(({ kind }) => kind === "html"), company);
  const findings = foldIntoFeeds(
    tellersWith(launches).flatMap(([kind, teller]) => {
      const own = run.filter((judged) => judged.kind === kind);
      const findings = teller(own, (change) => !told.has(change), company);
      for (const change of findings.flatMap(({ changes }) => changes)) told.add(change);
      return findings;
    }),
  ).map(raiseForKeyword);
  findings.push(...tellNewNames(run, company, findings));
  return { findings, stories: storiesOf(findings, company.name) };
}
