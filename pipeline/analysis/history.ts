/** What a model may be asked about: the standing history of the competitors that are watched. */
import type { Competitor, Source } from "../config/schema.ts";
import type { Context } from "../context.ts";
import type { Batch } from "../landing/batch.ts";
import type { LandedRow } from "../landing/table.ts";
import { snapshots } from "../landing/tables/collect.ts";
import { versions } from "../landing/tables/extract.ts";
import { parsePage } from "../parse/html/page.ts";
import { standingBatches } from "./signal.ts";

/** The newest version of a web page. */
export type Page = LandedRow<typeof versions> & { source: Source };

export interface History {
  competitors: Map<string, Competitor>;
  /** The `extract` batches that no replay has superseded, oldest first. */
  batches: Batch[];
  pages: Page[];
}

export async function readHistory(context: Context, extracted: Batch[]): Promise<History> {
  const { landing, config } = context;
  const competitors = new Map(config.competitors.map((competitor) => [competitor.id, competitor]));
  const watched = extracted.filter((batch) => competitors.has(batch.competitor));
  const batches = await standingBatches(context, watched);

  const pages = new Map<string, Page>();
  for (const version of await landing.read(versions, batches)) {
    const source = competitors.get(version.competitor)?.sources
      .find(({ id }) => id === version.source_id);
    const key = `${version.competitor} ${version.url}`;
    if (source && !(pages.get(key)?.seen_at! > version.seen_at)) {
      pages.set(key, { ...version, source });
    }
  }
  return { competitors, batches, pages: [...pages.values()] };
}

/** The page's own words, a block a line, without what the user has chosen not to watch. */
export async function textOfPage({ landing }: Context, page: Page): Promise<string> {
  const found = await landing.follow(snapshots, page.competitor, [page.snapshot]);
  const body = found.get(page.snapshot)?.body;
  const blocks = body ? parsePage(body, page.source).blocks : [];
  return blocks.filter(({ region }) => region === "content").map(({ text }) => text).join("\n");
}
