/**
 * What models and embeddings land. All but `sections` go into batches of the whole workspace, one
 * for a run, so a row about a page names its competitor as `owner`.
 */
import { defineTable } from "../table.ts";

/** One row per call to a model, failed ones too. */
export const modelCalls = defineTable("model_calls", {
  id: "text",
  /** When the run whose budget paid for it began. */
  run_at: "time",
  called_at: "time",
  purpose: "text",
  provider: "text",
  model: "text",
  /** The model that answered, in the provider's words. */
  model_version: "text?",
  input_tokens: "int",
  output_tokens: "int",
  cost_usd: "double?",
  error: "text?",
  /** No more calls were made in that run. */
  halted: "bool",
});

/** The cache: one row per question that a model settled, by the hash of both. */
export const modelAnswers = defineTable("model_answers", {
  key: "text",
  /** Null when the model gave no valid answer. */
  answer: "json?",
});

/** One row per signal that a model was asked about. All else is null if it failed. */
export const analyses = defineTable("analyses", {
  signal_id: "text",
  /** The MD5 of the signal's `edits`. If a replay changes those, the analysis no longer stands. */
  evidence: "text",
  made_by: "text",
  type: "text?",
  significance: "int?",
  title: "text?",
  /** `{ what, why, watch, quotes, related }`. */
  analysis: "json?",
});

const version = { owner: "text", url: "text", fetch_id: "text", made_by: "text" } as const;

/** One row per version of a page that a model was asked to describe. All null if it failed. */
export const pageSummaries = defineTable("page_summaries", {
  ...version,
  summary: "text?",
  kind: "text?",
  keywords: "json?",
  entities: "json?",
});

/** One row per version of a pricing page that only a model read: a list of `Plan`, or null. */
export const modelPlans = defineTable("model_plans", { ...version, plans: "json?" });

/** One row per feed section that a model found in a site's addresses. */
export const sections = defineTable("sections", { source_id: "text", path: "text" });

/** One row per signal and embedder. */
export const embeddings = defineTable("embeddings", {
  signal_id: "text",
  embedder: "text",
  /**
   * Small whole numbers, or null for a signal that joins no story. As text they land far faster
   * than as a list, and only the few that are compared are ever parsed.
   */
  vector: "json?",
  /** The cosine from which this embedder takes two signals for the same news. */
  threshold: "double",
  /** The signal only says the same thing in other words. */
  rewording: "bool",
});

/** One row per signal that may join a story: its `Gist`, as words with spaces between. */
export const gists = defineTable("gists", {
  signal_id: "text",
  subject: "text",
  marks: "text",
  details: "text",
  terms: "text",
});

/** One row per competitor: how many of its `extract` batches have vectors, and the last of them. */
export const watermarks = defineTable("watermarks", {
  owner: "text",
  through: "text",
  count: "int",
});

/** One row per competitor: what a model's jobs must know of its pages, up to a like watermark. */
export const pageStates = defineTable("page_states", {
  ...watermarks.columns,
  version: "int",
  state: "json",
});
