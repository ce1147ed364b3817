/** The rows of each mart, as exported to `_data/` and served by the site's API. */
import { z } from "zod";
import { briefSchema } from "../report/brief.ts";
import {
  MOVE_KINDS,
  ORIGINS,
  PERIODS,
  SIGNAL_TYPES,
  SOURCE_TYPES,
  STATUSES,
  VERDICTS,
} from "../vocabulary.ts";

const text = z.string();
const time = z.iso.datetime();
const count = z.int().min(0);
const competitor = text.describe("The competitor's id.");

const signal = z.object({
  id: text,
  competitor,
  source_id: text,
  url: text.describe("The watched address that showed it."),
  link: text.describe("Where to read more: the page, or the entry's own address."),
  type: z.enum(SIGNAL_TYPES),
  significance: z.int().min(1).max(5),
  score: z.number().min(1).max(10).describe("Significance, weighted by today's settings."),
  reasons: z.array(z.object({ reason: text, effect: text })).describe("How the score came about."),
  title: text,
  summary: text,
  removed: text,
  added: text,
  edits: z.array(z.object({ section: text.nullable(), removed: text, added: text }))
    .describe("The evidence, block by block."),
  pages: z.array(text).describe("Every address that showed it."),
  made_by: text.describe("`rules`, or the model that analysed it."),
  analysis: z.object({
    what: text,
    why: text,
    watch: text,
    quotes: z.array(text),
    related: z.array(text),
  }).nullable(),
  analysis_failed: z.boolean().describe("A model was asked and gave no valid answer."),
  story_id: text,
  rating: z.enum(["useful", "noise"]).nullable(),
  quiet: z.boolean().describe("Rated as noise, like one that was, or a mere rewording."),
  baseline: z.boolean().describe("Comes from first sight."),
  origin: z.enum(ORIGINS),
  fresh: z.boolean().describe("Found by a live run as it came in: only these alert."),
  screenshots: z.object({
    before: text.nullable(),
    after: text,
    box: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() })
      .nullable(),
  }).nullable().describe("File names under `screenshots/`, and the changed area from 0 to 1."),
  before_at: time.nullable().describe("When the earlier side was last seen."),
  detected_at: time,
  occurred_at: time.describe("The entry's own date where it has one, else `detected_at`."),
}).describe("A change worth a person's time.");

const story = z.object({
  id: text,
  competitor,
  signal_id: text.describe("The signal that tells it best."),
  signal_ids: z.array(text),
  type: z.enum(SIGNAL_TYPES),
  score: z.number(),
  title: text,
  baseline: z.boolean().describe("All of its signals come from first sight."),
  quiet: z.boolean().describe("All of its signals are quiet."),
  occurred_at: time,
  detected_at: time.describe("When its first signal was detected."),
}).describe("Signals that tell the same news.");

const change = z.object({
  id: text,
  competitor,
  url: text,
  verdict: z.enum(VERDICTS),
  reason: text,
  section: text.nullable(),
  removed: text.describe("For a technical change, the earlier hash."),
  added: text.describe("For a technical change, the new hash."),
  signal_id: text.nullable(),
  detected_at: time,
}).describe("One difference between two versions.");

const terms = {
  currency: text.nullable(),
  period: z.enum(PERIODS).nullable().describe("What the shown amount is quoted for."),
  unit: text.nullable(),
  term: z.enum(["monthly", "yearly"]).nullable().describe("How often it is billed."),
};

const price = z.object({
  competitor,
  url: text,
  plan: text,
  position: count.describe("The plan's place on its page."),
  amount: z.number().nullable(),
  ...terms,
  monthly_amount: z.number().nullable().describe("The amount per month, for comparison."),
  list_amount: z.number().nullable(),
  custom: z.boolean().describe("The price is given only on request."),
  trial_days: count.nullable(),
  features: z.array(z.object({ name: text, value: text })).describe("Empty unless current."),
  made_by: text.describe("`rules`, or the model that read it."),
  first_seen: time,
  last_seen: time,
  current: z.boolean(),
}).describe("A plan's price, for as long as it held.");

const priceMove = z.object({
  id: text,
  competitor,
  url: text,
  plan: text,
  kind: z.enum(MOVE_KINDS),
  old_amount: z.number().nullable(),
  new_amount: z.number().nullable(),
  percent: z.number().nullable(),
  ...terms,
  signal_id: text.nullable(),
  origin: z.enum(ORIGINS),
  detected_at: time,
}).describe("A price that moved, or a plan that came or went.");

const job = z.object({
  id: text,
  competitor,
  url: text,
  title: text,
  department: text.nullable(),
  location: text.nullable(),
  open: z.boolean(),
  posted_at: time.nullable(),
  first_seen: time,
  closed_at: time.nullable(),
}).describe("A job posting.");

const entry = z.object({
  id: text,
  competitor,
  url: text,
  title: text,
  summary: text.nullable(),
  published_at: time.nullable(),
  first_seen: time,
  baseline: z.boolean(),
}).describe("A feed entry or a new child page.");

const source = z.object({
  id: text.describe("Unique within its competitor."),
  competitor,
  url: text,
  type: z.enum(SOURCE_TYPES).nullable(),
  status: z.enum(STATUSES),
  detail: text.nullable(),
  failures: count.describe("Runs in a row, up to the last, in which it could not be read."),
  failing_since: time.nullable(),
  last_checked_at: time.nullable(),
  last_ok_at: time.nullable(),
}).describe("A configured address and its health.");

const page = z.object({
  competitor,
  source_id: text,
  url: text,
  kind: text,
  title: text.nullable(),
  headline: text.nullable(),
  headlines: z.array(z.object({ headline: text, since: time })).describe("Oldest first."),
  summary: text.nullable().describe("A model's summary, else the page's own description."),
  keywords: z.array(text),
  entities: z.array(text),
  made_by: text,
  words: count,
  removed: z.boolean(),
  first_seen: time,
  last_changed_at: time,
  last_ok_at: time,
}).describe("A watched web page.");

const competitorRow = z.object({
  id: text,
  name: text,
  weight: z.number(),
  watched: z.boolean().describe("False once it has left the configuration."),
  website: text.nullable(),
  signals: count,
  open_jobs: count,
  last_signal_at: time.nullable(),
  last_ok_at: time.nullable(),
}).describe("A competitor, watched now or earlier.");

const activity = z.object({
  competitor,
  week: z.iso.date().describe("The Monday of the ISO week, in UTC."),
  signals: count.describe("By their own dates, quiet ones aside."),
  top_score: z.number().nullable(),
  open_jobs: count.nullable().describe("At the week's end. Null before a board was first read."),
  looked: z.boolean().describe("Some source was read in that week."),
}).describe("A competitor's week.");

const run = z.object({
  id: text,
  started_at: time,
  finished_at: time,
  sources: count,
  failed: count.describe("Sources that could not be read."),
  pages: count,
  changes: count.describe("Technical ones aside."),
  signals: count,
}).describe("A run of `collect`, with all its shards.");

const brief = z.object({ id: text, issued_at: time, content: briefSchema })
  .describe("A weekly brief, as issued.");

const llmCost = z.object({
  day: z.iso.date(),
  provider: text,
  model: text,
  purpose: text,
  calls: count,
  failed: count,
  input_tokens: count,
  output_tokens: count,
  cost_usd: z.number().nullable().describe("At list prices. Null where the price is unknown."),
}).describe("A day's calls to one model for one purpose.");

export const martSchemas = {
  signals: signal,
  stories: story,
  changes: change,
  prices: price,
  price_moves: priceMove,
  jobs: job,
  entries: entry,
  sources: source,
  pages: page,
  competitors: competitorRow,
  activity,
  runs: run,
  briefs: brief,
  llm_costs: llmCost,
};

/** What the site shows of the configuration. Holds no secret. */
export const settingsSchema = z.object({
  title: text,
  url: text.nullable(),
  sample: z.boolean(),
  weights: z.partialRecord(z.enum(SIGNAL_TYPES), z.number()),
  min_score: z.number(),
  channels: z.array(z.object({ name: text, on: z.boolean() })),
  /** The provider of the model in use, or `none`. */
  provider: text,
});

export type MartName = keyof typeof martSchemas;
export type MartRow<Name extends MartName> = z.infer<typeof martSchemas[Name]>;
export type Settings = z.infer<typeof settingsSchema>;

/** All of `_data/`. Rows that have a time come oldest first. */
export type Marts = { [Name in MartName]: MartRow<Name>[] } & {
  settings: Settings;
  /** WebP pictures by file name. */
  screenshots: Record<string, () => Promise<Uint8Array>>;
};
