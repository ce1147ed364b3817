/** What companies' sites say of them. */
import { z } from "zod";
import { FACT_KINDS } from "../vocabulary.ts";
import { competitor, text, time } from "./columns.ts";

export const fact = z.object({
  competitor,
  kind: z.enum(FACT_KINDS),
  name: text,
  detail: text.nullable().describe("A role, a stage such as `beta`, a button's words, a menu."),
  source_id: text,
  url: text.describe("A page that showed it."),
  quote: text.describe("The text, `alt` or file name that it was read from."),
  first_seen: time,
  last_seen: time,
  current: z.boolean(),
  unwatched: z.boolean().default(false)
    .describe("Its page is no longer watched, so it is neither current nor known to be gone."),
}).describe("Something that a company's site says of the company, for as long as it said so.");
