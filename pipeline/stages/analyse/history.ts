/** What a model may be asked about: the public history of the competitors that are watched. */
import type { Competitor, Source } from "../../config/schema.ts";
import type { Context } from "../../context.ts";
import { sourceTest } from "../../core/model/privacy.ts";
import { parsePage } from "../../core/read/html/page.ts";
import type { Batch } from "../../store/landing/batch.ts";
import { snapshots } from "../../store/landing/tables/collect.ts";
import { privateSources } from "../../store/private_sources.ts";
import type { Journal } from "./journal.ts";
import { type KnownPage, readPageStates } from "./page_states.ts";
import { publicSignals, recentSignals, type Signal } from "./signal.ts";

/** The newest version of a web page. */
export type LatestVersion = KnownPage & { source: Source };

export interface PublicHistory {
  /** Each without its private sources. */
  competitors: Map<string, Competitor>;
  pages: LatestVersion[];
  /** Those that were landed lately. */
  signals: Signal[];
}

export async function readHistory(
  context: Context,
  journal: Journal,
  extracted: Batch[],
): Promise<PublicHistory> {
  const isPrivate = sourceTest(await privateSources(context));
  const competitors = new Map(context.config.competitors.map((one) => [one.id, {
    ...one,
    sources: one.sources.filter(({ competitor, id }) => !isPrivate({ competitor, source_id: id })),
  }]));
  const watched = extracted.filter((batch) => competitors.has(batch.competitor));
  const pages = (await readPageStates(context, journal, watched)).flatMap((page) => {
    const source = competitors.get(page.competitor)!.sources
      .find(({ id }) => id === page.source_id);
    return source ? [{ ...page, source }] : [];
  });
  const signals = await publicSignals(context, await recentSignals(context, watched));
  return { competitors, pages, signals };
}

/** The page's own words, a block a line, without what the user has chosen not to watch. */
export async function textOfPage({ landing }: Context, page: LatestVersion): Promise<string> {
  const found = await landing.follow(snapshots, page.competitor, [page.snapshot]);
  const body = found.get(page.snapshot)?.body;
  const blocks = body ? parsePage(body, page.source).blocks : [];
  return blocks.filter(({ region }) => region === "content").map(({ text }) => text).join("\n");
}
