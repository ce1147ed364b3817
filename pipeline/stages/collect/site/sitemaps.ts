/** Reads a site's sitemaps, through their indexes. */
import { words } from "../../../core/lexicon/lexicon.ts";
import { Failure } from "../../../core/model/errors.ts";
import { hash } from "../../../core/model/hash.ts";
import { webLink } from "../../../core/read/feed/text.ts";
import { parseSitemap, type Sitemap, SITEMAP_BYTES } from "../../../core/read/sitemap.ts";
import { type Http, type HttpRequest, Unread } from "../collector.ts";
import { isOutage } from "./reader.ts";

const MAIN = new RegExp(words("mainSitemap"), "i");
const MINOR = new RegExp(words("minorSitemap"), "i");

export interface SitemapFile extends Pick<Sitemap, "pages"> {
  url: string;
  /** `again`: an earlier run read it. `new`: an index read before has just begun to list it. */
  met: "again" | "new" | "first";
}

interface SitemapLimits {
  files: number;
  /** No further file is read once this many addresses have been listed. */
  pages: number;
}

interface Sitemaps {
  files: SitemapFile[];
  /** Each that could not be read, with the cause. */
  unread: string[];
  /** The first of those that an earlier run did read, and that is only out of reach. */
  lost?: string;
  memory: Record<string, boolean>;
}

const LIMITS: SitemapLimits = { files: 50, pages: 100_000 };
const MOST_REMEMBERED = 2_000;
const USUAL_PATHS = ["/sitemap.xml", "/sitemap_index.xml"];

/** Where an index is too long to read whole, its pages matter most and its tags least. */
function urgency(url: string): number {
  const { pathname } = new URL(url);
  if (MINOR.test(pathname)) return 2;
  return MAIN.test(pathname) ? 0 : 1;
}

/** The sitemap, or why there is none. */
async function readSitemap(http: Http, request: HttpRequest): Promise<Sitemap | Unread | Failure> {
  try {
    const answer = await http.request({ ...request, maxBytes: SITEMAP_BYTES });
    return parseSitemap(answer.bytes, answer.url);
  } catch (error) {
    if (error instanceof Unread || error instanceof Failure) return error;
    throw error;
  }
}

/** `past` says which sitemaps earlier runs have read, and `memory` says so to the next. */
export async function readSitemaps(
  http: Http,
  { url: home, source }: HttpRequest,
  past: Record<string, boolean> = {},
  limits: SitemapLimits = LIMITS,
): Promise<Sitemaps> {
  const named = await http.sitemaps(home, source);
  const guesses = USUAL_PATHS.map((path) => new URL(path, home).href);
  const files: SitemapFile[] = [];
  const unread: string[] = [];
  const memory = new Map<string, boolean>();
  const queue: Omit<SitemapFile, "pages">[] = [];
  const enqueue = (url: string, inKnownIndex: boolean): void => {
    const key = hash(url);
    if (memory.has(key) || memory.size >= MOST_REMEMBERED) return;
    memory.set(key, past[key] ?? false);
    const isNew = inKnownIndex && !(key in past);
    queue.push({ url, met: past[key] ? "again" : isNew ? "new" : "first" });
  };
  for (const url of named.flatMap((url) => webLink(url, home) ?? [])) enqueue(url, false);

  let lost: string | undefined;
  let pages = 0;
  let found = false;
  for (let read = 0; read < limits.files && pages < limits.pages; read++) {
    while (!queue.length && !found && guesses.length) enqueue(guesses.shift()!, false);
    const file = queue.shift();
    if (!file) break;
    const sitemap = await readSitemap(http, { url: file.url, source });
    if (sitemap instanceof Error) {
      // Many sites have none, and their links serve instead.
      const isGuess = !found && guesses.length < USUAL_PATHS.length;
      const cause = `${file.url}: ${sitemap.message}`;
      if (file.met === "again" || !isGuess) unread.push(cause);
      if (file.met === "again" && sitemap instanceof Unread && isOutage(sitemap)) lost ??= cause;
      continue;
    }
    if (!sitemap.pages.length && !sitemap.sitemaps.length) continue;
    found = true;
    memory.set(hash(file.url), true);
    files.push({ ...file, pages: sitemap.pages });
    pages += sitemap.pages.length;
    const ranked = Map.groupBy(sitemap.sitemaps, urgency);
    for (const url of [0, 1, 2].flatMap((rank) => ranked.get(rank) ?? [])) {
      enqueue(url, file.met === "again");
    }
  }
  const unseen = Object.entries(past).filter(([key]) => !memory.has(key));
  const kept = Object.fromEntries([...memory, ...unseen].slice(0, MOST_REMEMBERED));
  return { files, unread, lost, memory: kept };
}
