/** What `collect` and `backfill` land. */
import { defineTable } from "../table.ts";

/** One row per attempt to read an address. A paged job board is one fetch. */
export const fetches = defineTable("fetches", {
  /** Derived from the competitor, source, address, time and attempt. */
  id: "text",
  run_id: "text",
  source_id: "text",
  source_url: "text",
  /** The source's type, as configured or worked out. Null while it has never answered. */
  source_type: "text?",
  /** The same spelling in every run. For all but the pages of a `site`, the source's address. */
  url: "text",
  /** For a page of a `site` that has moved, the address under which its history began. */
  first_url: "text?",
  /** The kind of page that its address names, which is all that is known of one never read. */
  kind: "text?",
  /** Where the answer came from, after redirects. */
  final_url: "text?",
  /** 0, or 1 and 2 for the fetches that confirm a change. */
  attempt: "int",
  fetched_at: "time",
  /** `live` or `wayback`. */
  origin: "text",
  /** `http` or `browser`. */
  via: "text",
  /** `source`: the configured address. `page`: found on a site. `child`: of a feed section. */
  role: "text",
  /** What a crawl established: `added`, `reposted` (under a new address), `removed`, or null. */
  event: "text?",
  /** `ok`, `blocked`, `failing` or `disallowed`. A 304 is `ok`, with the last snapshot. */
  status: "text",
  /** Why it is not `ok`. For the home page of a `site` that is, what else the crawl has missed. */
  detail: "text?",
  http_status: "int?",
  bytes_hash: "text?",
  /** Set when the bytes differ and nothing that a parser reads does: a technical change. */
  previous_bytes_hash: "text?",
  /** `<batch>/<id>` of the snapshot that holds what was seen, stored now or earlier. */
  snapshot: "text?",
  /** `<batch>/<id>` of the screenshot that shows it, stored now or earlier. */
  screenshot: "text?",
  /** Set when a new screenshot replaced another: a `VisualChange`. */
  visual: "json?",
});

/** One row per stored body, without its bulk. */
export const snapshots = defineTable("snapshots", {
  /** The hash of everything that a parser reads. */
  id: "text",
  url: "text",
  /** `html`, `feed` or `jobs`. */
  kind: "text",
  body: "text",
}, { bulky: true });

/** One row per stored picture, as WebP. */
export const screenshots = defineTable("screenshots", { id: "text", url: "text", image: "blob" }, {
  bulky: true,
});

/** One row per source collected: all that the next run must know, so that it reads no history. */
export const cursors = defineTable("cursors", { source_id: "text", state: "json" });

/** One row per source that was read as private, or that said `public: true`. The last stands. */
export const privacy = defineTable("privacy", { source_id: "text", private: "bool" });

/** One row per address that a crawl met for the first time, fetched or not. */
export const addresses = defineTable("addresses", {
  source_id: "text",
  url: "text",
  seen_at: "time",
});

/** All the addresses that a crawl knew, restated now and then so that it need not read further back. */
export const knownUrls = defineTable("known_urls", { source_id: "text", url: "text" });

/** One row per competitor in a run, so that its name outlasts its place in the configuration. */
export const names = defineTable("names", { id: "text", name: "text" });

/** One row per `collect` process that finished. The shards of a run share its id. */
export const runs = defineTable("runs", {
  run_id: "text",
  /** `i/n`, or null. */
  shard: "text?",
  started_at: "time",
  finished_at: "time",
});
