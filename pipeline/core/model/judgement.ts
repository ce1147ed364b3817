/**
 * The seam between the `extract` stage and its rules. A judge compares one address with its past;
 * tellers then turn a whole run's judgements into signals. Both are pure.
 */
import type { ZodType } from "zod";
import type { VisualChange } from "./visual.ts";
import type { Move, Plan, PlanDifference } from "./plan.ts";
import type { Origin, PageEvent, PageKind, SignalType, Verdict } from "./vocabulary.ts";
import type { Fact } from "./fact.ts";
import type { Attention, Incident, Mention, Release, ReleaseSize } from "./services.ts";
import type { Topics } from "./topics.ts";

/** One answer from an address. */
export interface Sample {
  /** The stored snapshot. Equal bodies are worth parsing only once. */
  body: string;
  finalUrl: string;
  via: "http" | "browser";
  origin: Origin;
  at: Date;
}

/** The options of a source that bear on what is read. */
export interface Filters {
  select?: string;
  ignore: string[];
  keywords: string[];
  topics?: Topics;
}

/** One address in one run, beside what is known of it. */
export interface Sighting<Memory = unknown> {
  url: string;
  filters: Filters;
  /** The last accepted version. None at first sight. */
  before?: Sample;
  /** The run's first good answer, then those that confirm it (none, one or two). */
  samples: Sample[];
  /** What the judge returned last time. */
  memory?: Memory;
}

/** A pair of whole blocks. One side is empty for an addition or a removal. */
export interface Edit {
  /** Where on the page: the nearest heading, card or table row. */
  section?: string;
  removed: string;
  added: string;
}

export interface Change extends Edit {
  verdict: Verdict;
  /** Why it has that verdict, in words for the user. */
  reason: string;
}

export interface PageSummary {
  kind: PageKind;
  title?: string;
  headline?: string;
  description?: string;
  words: number;
}

export interface Posting {
  /** The board's own id. */
  key: string;
  link?: string;
  title: string;
  department?: string;
  location?: string;
  postedAt?: Date;
  open: boolean;
  /** The key under which the same job was posted before. */
  replaces?: string;
}

export interface Entry {
  /** Unique in its source. */
  key: string;
  link?: string;
  title: string;
  summary?: string;
  publishedAt?: Date;
}

/** A fact that came, went, or was restated. At least one side is there. */
export interface FactChange {
  before?: Fact;
  after?: Fact;
  /** It had gone, and has come again. */
  isBack?: boolean;
}

export interface PageFacts {
  shown: Fact[];
  /** What the page calls the company. */
  ownNames: string[];
  /** The ids of those that the last version showed, as today's code reads it. */
  earlier: string[];
  changes: FactChange[];
}

/** Holds no parsed document: a whole run's judgements are in memory at once. */
export interface Judgement<Memory = unknown> {
  /** Set when the answer was not the page, or could be read only in part. Marks the source. */
  fault?: { status: "blocked" | "failing"; detail: string };
  /** The index of the sample that becomes the version to compare with. None keeps the last. */
  accept?: number;
  /** Asks to judge the next run too, even if it brings the same snapshots. */
  unsettled?: boolean;
  /** Bounded, and fit for JSON. None keeps the last. */
  memory?: Memory;
  changes: Change[];
  page?: PageSummary;
  /** All that the accepted version says. */
  text?: string;
  /** None leaves those of the last version standing. */
  facts?: PageFacts;
  /** The plans that now hold on the page. None leaves the last reading standing. */
  plans?: Plan[];
  moves?: Move[];
  /** What the page's plans did, if anything. Leads the page's signal. */
  pricing?: PlanDifference[];
  /** Its plans are new to the page, and another page of the company has shown them. */
  repeatsPlans?: boolean;
  /** Postings that opened, changed or closed. */
  postings?: Posting[];
  /** Entries not seen before. */
  entries?: Entry[];
  /** Releases not seen before, oldest first. Here and below, first sight has no `change`. */
  releases?: (Release & { size: ReleaseSize; change?: Change })[];
  /** Incidents that began, changed or ended. One is `followed` if an earlier run saw it. */
  incidents?: (Incident & { followed?: boolean; change?: Change })[];
  /** Mentions that are new or have risen. `rank` is 0 for one that is no news. */
  mentions?: (Mention & { rank: number; thread: string; change?: Change })[];
}

// deno-lint-ignore no-explicit-any -- each judge alone knows the shape of its memory
export type Judge = (sighting: Sighting<any>) => Judgement;

/** A memory of another version, or that does not fit the schema, is rebuilt from history. */
export interface MemoryFormat {
  version: number;
  schema: ZodType;
}

export const SNAPSHOT_KINDS = [
  "html",
  "feed",
  "jobs",
  "releases",
  "incidents",
  "mentions",
] as const;

export type SnapshotKind = typeof SNAPSHOT_KINDS[number];

/** An address after its judge has spoken. */
export interface Judged {
  sourceId: string;
  url: string;
  kind: SnapshotKind;
  at: Date;
  filters: Filters;
  role: "source" | "page" | "child";
  /** A removed page has an empty judgement. */
  event?: PageEvent;
  visual?: VisualChange;
  /** There was no earlier version to compare with. */
  firstSight: boolean;
  /** What was last known of the page. */
  previous?: PageSummary;
  /** The topics that it last spoke of. */
  previousTopics?: Fact[];
  judgement: Judgement;
}

/** A change of one of the company's facts, with the pages and the edits that show it. */
export interface FactMove extends FactChange {
  pages: Judged[];
  changes: Change[];
}

export interface Company {
  name: string;
  factMoves: FactMove[];
}

/** The words of a signal. */
export interface SignalText {
  type: SignalType;
  /** From 1 to 5. */
  significance: number;
  /** Why it has that significance, as in `a price rose by 25%`. */
  why: string;
  /** What its score is made of, where that is not simply twice its significance. */
  points?: { reason: string; points: number }[];
  /** The names by which other signals of the same move are known. */
  subjects?: string[];
  /** One line that needs no decoding. */
  title: string;
  summary: string;
  /** The evidence. */
  edits: Edit[];
  /** What a `noise` rating quiets: the same for later edits of this block or kind. */
  topic: string;
}

/** A signal before it has its id. */
export interface Finding extends SignalText {
  /** Every address that showed it; the first is the signal's own. */
  from: Judged[];
  /** The changes it accounts for: the judgements' own objects, or new ones to be stored. */
  changes: Change[];
  /** The entry's own address, where that is a better link than the page's. */
  link?: string;
  publishedAt?: Date;
  /** It tells what the plan reader found, and so accounts for its pages' price moves. */
  ofPlans?: boolean;
  /** Comes from first sight, and so alerts no one. */
  baseline?: boolean;
  /** The same for a source's signals that make one story, whichever runs tell them. */
  thread?: string;
  attention?: Attention;
  /** New child pages, for the `entries` mart. */
  entries?: Entry[];
}

/** Signals of one run that tell one move, the weightiest first. It has that one's title, or its own. */
export interface Story {
  findings: Finding[];
  title?: string;
}

/**
 * Makes signals from one competitor's run. Tellers run in turn, and `untold` says whether a change
 * is still left by those before. Between them they must tell every change whose verdict is `signal`.
 */
export type Teller = (
  run: Judged[],
  untold: (change: Change) => boolean,
  company: Company,
) => Finding[];
