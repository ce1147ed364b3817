/** The shape of `competitors.yaml`, and its defaults. */
import { z } from "zod";
import { BOARDS, SIGNAL_TYPES, SOURCE_TYPES } from "../core/model/vocabulary.ts";
import { alertsSchema } from "./alerts.ts";
import { analysisSchema } from "./analysis.ts";
import { address, flag, list, number, text, word } from "./fields.ts";
import { ignoreRule, selector } from "./filters.ts";
import { storageSchema } from "./storage.ts";
import { topicsSchema } from "./topics.ts";

/** What to read on a page. Set for all sources under `watch`, or on one source. */
const filters = {
  select: selector.optional(),
  ignore: list(ignoreRule).default([]),
  keywords: list(text).default([]),
};

const sourceSchema = z.strictObject({
  url: address,
  type: word(SOURCE_TYPES, {
    rss: "feed",
    atom: "feed",
    job: "jobs",
    careers: "jobs",
    html: "page",
    github: "releases",
    status: "incidents",
    hackernews: "mentions",
  }).optional(),
  ...filters,
  board: word(BOARDS, { jobposting: "schema.org", schema: "schema.org" }).optional(),
  robots: flag.default(true),
  /** Values may name environment variables, as in `Bearer ${ACME_TOKEN}`. */
  headers: z.record(z.string(), text).default({}),
  /** Says that what a secret opens may be published all the same. */
  public: flag.optional(),
  screenshot: flag.optional(),
  max_pages: number(z.number().int().min(1).max(10_000)).default(100),
  subdomains: flag.default(true),
  sections: list(text).default([]),
  /** Whether a `site` is read in the browser. Unset, only pages that need it are. */
  render: flag.optional(),
});

const weight = number(z.number().min(0).max(10));

const competitorSchema = z.strictObject({
  name: text,
  id: text.transform((id) => id.toLowerCase()).pipe(
    z.string().max(60).regex(
      /^[a-z0-9][a-z0-9_-]*$/,
      "an id holds letters, digits and dashes, like acme-cloud",
    ),
  ).optional(),
  weight: weight.default(1),
  /** Marks our own company. */
  self: flag.default(false),
  sources: list(
    z.preprocess((value) => typeof value === "string" ? { url: value } : value, sourceSchema),
  ),
});

export const configSchema = z.strictObject({
  competitors: list(competitorSchema).default([]),
  collect: z.strictObject({
    delay: number(z.number().min(0).max(600)).default(1),
    confirm_delay: number(z.number().min(0).max(600)).default(2),
    retries: number(z.number().int().min(0).max(10)).default(3),
    timeout: number(z.number().positive().max(600)).default(30),
    browser_pages: number(z.number().int().min(1).max(10)).default(5),
  }).prefault({}),
  watch: z.strictObject(filters).prefault({}),
  topics: topicsSchema.default({}),
  weights: z.partialRecord(z.enum(SIGNAL_TYPES), weight).default({}),
  analysis: analysisSchema.prefault({}),
  alerts: alertsSchema.prefault({}),
  storage: storageSchema.optional(),
  site: z.strictObject({
    title: text.default("Competitor watch"),
    /** Where the site is published: its path is the prefix of every link, and alerts link to it. */
    url: address.optional(),
    /** Marks every page as sample data. */
    sample: flag.default(false),
    /** Whether the workflow publishes the site. Unset, only from a public repository. */
    public: flag.optional(),
  }).prefault({}),
});

export type TypedConfig = z.output<typeof configSchema>;

/** One configured address. `select`, `ignore` and `keywords` already include those of `watch`. */
export interface Source extends z.output<typeof sourceSchema> {
  /** Derived from the address, so that editing options keeps history. Unique in its competitor. */
  id: string;
  competitor: string;
  /** It sends a secret, in `headers` or its address, and is not `public`, or it says `public: false`. */
  private: boolean;
}

export interface Competitor {
  id: string;
  name: string;
  weight: number;
  self: boolean;
  sources: Source[];
}

export interface Config extends Omit<TypedConfig, "competitors"> {
  competitors: Competitor[];
}
