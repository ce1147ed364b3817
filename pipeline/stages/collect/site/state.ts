/** What a crawl keeps for the next one. The addresses it has met are in a table of their own. */
import { z } from "zod";
import { pageState } from "../page.ts";

/** A page whose links are followed. */
const linkingPage = z.object({
  page: pageState,
  /** The most links it has shown. */
  links: z.number(),
});

/** Has no `page` and no `links` until it has answered. */
const watchedPage = linkingPage.partial().extend({
  /** The address under which its history began, if it has moved since. */
  firstUrl: z.string().optional(),
  /** The runs in a row that could not read it. */
  misses: z.number().optional(),
  /** It was missing, and has not been read since. */
  gone: z.literal(true).optional(),
});

const watchedDocument = watchedPage.pick({ page: true, firstUrl: true }).extend({
  url: z.string(),
  /** The words of the link, and the identity of the page that it is on. */
  label: z.string(),
  on: z.string(),
});

/** A post that was read when it came, with short hashes of its title and its text. */
const readPost = z.object({
  url: z.string(),
  title: z.string().optional(),
  text: z.string().optional(),
});

export const siteState = z.object({
  crawledAt: z.iso.datetime(),
  /** Stands for the options that decide which addresses a crawl can meet. */
  scope: z.string(),
  home: linkingPage,
  /** By address, as first spelled. */
  pages: z.record(z.string(), watchedPage),
  documents: z.array(watchedDocument).optional(),
  posts: z.array(readPost).optional(),
  /** Pages that other sources watch, and the most links each has shown. */
  borrowed: z.record(z.string(), z.number()),
  /** By the hash of its address: whether each sitemap has ever been read, or only listed. */
  sitemaps: z.record(z.string(), z.boolean()),
  /** The sections that a model has found, in the batches up to `through`. */
  modelSections: z.object({ paths: z.array(z.string()), through: z.string() }).optional(),
  /** Identities of removed pages, and of pages linked before they exist. An answer is news. */
  absent: z.array(z.string()),
  /** By the hash of its identity: the day on which an address turned out to be no page. */
  passed: z.record(z.string(), z.number()),
});

export type LinkingPage = z.infer<typeof linkingPage>;
export type WatchedPage = z.infer<typeof watchedPage>;
export type WatchedDocument = z.infer<typeof watchedDocument>;
export type ReadPost = z.infer<typeof readPost>;
export type SiteState = z.infer<typeof siteState>;
