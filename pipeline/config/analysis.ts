/** The `analysis` section of `competitors.yaml`. */
import { z } from "zod";
import { text } from "./fields.ts";

export const analysisSchema = z.strictObject({
  model: text.optional(),
});
