/** What models and embeddings land. */
import { defineTable } from "../table.ts";

/** One row per call to a model, failed ones too. */
export const modelCalls = defineTable("model_calls", {
  id: "text",
  called_at: "time",
  purpose: "text",
  provider: "text",
  model: "text",
  input_tokens: "int",
  output_tokens: "int",
  cost_usd: "double?",
  error: "text?",
});

/** One row per feed section that a model found in a site's addresses. */
export const sections = defineTable("sections", { source_id: "text", path: "text" });
