/** A source that is listed in the place of one that redirects to it carries on its history. */
import { sourceId } from "../../config/load.ts";
import type { Competitor, Source } from "../../config/schema.ts";
import type { Context } from "../../context.ts";
import { kindOfPage } from "../../core/read/page_kind.ts";
import { configuredId, lastSources, type SourceFetch } from "../../store/landing/renames.ts";
import { type Http, Unread } from "./collector.ts";

/** The user may have followed the redirect before any run had met it. */
async function leadsNow(http: Http, url: string): Promise<string | undefined> {
  try {
    return (await http.request({ url, source: { url, robots: true, headers: {} } })).url;
  } catch (error) {
    if (!(error instanceof Unread)) throw error;
  }
}

function leadsTo(gone: SourceFetch, target: string | null | undefined, source: Source): boolean {
  // A page that was taken down often leads to the home page, and has not become it.
  const isTakenDown = kindOfPage(source.url) === "home" && kindOfPage(gone.source_url) !== "home";
  return !!target && !isTakenDown &&
    configuredId(gone, target) === sourceId(source.url, source.type);
}

/** The address of a feed or a board says little of what it holds. */
function isAkin({ url }: Source, { source_url, source_type }: SourceFetch): boolean {
  const [a, b] = [new URL(url), new URL(source_url)];
  return source_type === "feed" || source_type === "jobs" || a.host === b.host ||
    a.pathname === b.pathname || kindOfPage(url) === kindOfPage(source_url);
}

/**
 * `newcomers` have never been collected. Each that continues a source which has just left the
 * configuration gets that one's id, in place, so that the later stages of this run have it too.
 * Later commands find it in the fetches. Says whether any did.
 */
export async function adoptHistories(
  { config, landing }: Context,
  http: Http,
  competitor: Competitor["id"],
  newcomers: Source[],
): Promise<boolean> {
  // A shard's competitor has only some of the sources.
  const { sources } = config.competitors.find(({ id }) => id === competitor)!;
  const waiting = new Set(newcomers);
  for (const gone of waiting.size ? await lastSources(landing, competitor) : []) {
    if (sources.some(({ id }) => id === gone.source_id)) continue;
    const heirOf = (target?: string | null): Source | undefined =>
      waiting.values().find((source) => leadsTo(gone, target, source));
    const isWorthAsking = waiting.values().some((source) => isAkin(source, gone));
    const heir = heirOf(gone.final_url) ??
      (isWorthAsking ? heirOf(await leadsNow(http, gone.source_url)) : undefined);
    if (!heir) continue;
    waiting.delete(heir);
    heir.id = gone.source_id;
  }
  return waiting.size < newcomers.length;
}
