/** A fact: something that a company's site says of the company, for as long as it says so. */
import { z } from "zod";
import { FACT_KINDS } from "./vocabulary.ts";

export const factSchema = z.object({
  kind: z.enum(FACT_KINDS),
  /** What tells it from others of its kind: `Globex`, `SOC 2 Type II`, a headline's words. */
  name: z.string(),
  /** A person's role, a product's `beta` or `coming soon`, a button's words, a menu's heading. */
  detail: z.string().optional(),
  /** The text, `alt` or file name that it was read from. */
  quote: z.string(),
  /** Where it leads, as the page writes it. */
  link: z.string().optional(),
});

export type Fact = z.infer<typeof factSchema>;
