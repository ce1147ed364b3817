/** The `analysis` section of `competitors.yaml`. */
import { z } from "zod";
import { number, text, word } from "./fields.ts";

const dollars = number(z.number().min(0));

export const analysisSchema = z.strictObject({
  /** The id of the provider's model, in place of its default. */
  model: text.optional(),
  /** US dollars per million tokens, by model id in lower case. */
  prices: z.record(z.string(), z.strictObject({ input: dollars, output: dollars.default(0) }))
    .default({}),
  embeddings: word(["hashing", "minilm", "gemini"]).default("hashing"),
  /** The budget of one run. */
  max_calls: number(z.number().int().min(0)).default(100),
  max_cost: dollars.default(0.25),
  max_minutes: number(z.number().positive()).default(10),
});

export type AnalysisConfig = z.output<typeof analysisSchema>;
