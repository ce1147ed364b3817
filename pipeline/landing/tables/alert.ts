/** What `alert` lands. */
import { defineTable } from "../table.ts";

/** One row per thing sent, or refused, on one channel. */
export const deliveries = defineTable("deliveries", {
  channel: "text",
  /** `signal`, `source` or `brief`. */
  kind: "text",
  subject_id: "text",
  sent_at: "time",
  delivered: "bool",
  detail: "text?",
});
