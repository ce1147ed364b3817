/** The `alerts` section of `competitors.yaml`. */
import { z } from "zod";
import { number } from "./fields.ts";

export const alertsSchema = z.strictObject({
  min_score: number(z.number().min(1).max(10)).default(7),
});
