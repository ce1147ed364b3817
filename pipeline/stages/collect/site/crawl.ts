/** `type: site`: watches a site's most valuable pages, and finds those that come and go. */
import type { Source } from "../../../config/schema.ts";
import { hash } from "../../../core/model/hash.ts";
import { menuLinks } from "../../../core/read/html/menu.ts";
import { type Address, addressOf } from "../../../core/read/site_address.ts";
import { sections } from "../../../store/landing/tables/analysis.ts";
import type { Collector, Visit } from "../collector.ts";
import { watchDocuments } from "./documents.ts";
import { fill } from "./fill.ts";
import { firecrawlMap } from "./firecrawl.ts";
import { KnownUrls } from "./known_urls.ts";
import { Moves } from "./moves.ts";
import { greetNew } from "./new_pages.ts";
import { NewUrls } from "./new_urls.ts";
import { Ranking } from "./ranking.ts";
import { Reader } from "./reader.ts";
import { recordMissing } from "./removals.ts";
import { Reposts } from "./reposts.ts";
import { revisit } from "./revisit.ts";
import { readSitemaps } from "./sitemaps.ts";
import type { SiteState } from "./state.ts";
import { type Crawl, followLinks } from "./steps.ts";
import { WatchedPages } from "./watched_pages.ts";

/** A home page with more links than this is no notice, however many it once had. */
const MOST_LINKS_IN_NOTICE = 5;

/** The sections that a model has found, from the last crawl's and the batches landed since. */
async function modelSections(
  { context: { landing }, competitor, source }: Visit,
  { paths, through }: SiteState["modelSections"] = { paths: [], through: "" },
): Promise<{ paths: string[]; through: string }> {
  const later = landing.batches({ competitor: competitor.id, kinds: ["analysis"] })
    .filter(({ id }) => id > through);
  const found = await landing.read(sections, later, { source_id: [source.id] });
  return {
    paths: [...paths, ...found.map(({ path }) => path)],
    through: later.at(-1)?.id ?? through,
  };
}

function scopeOf({ subdomains }: Source, { host }: Address): string {
  return hash(String(subdomains), host);
}

/** When a site has left its domain, the pages of its old host are looked for on the new one. */
function onNewHost(state: SiteState, source: Source, home: Address, urls: KnownUrls): SiteState {
  const pages = Object.entries(state.pages).map(([url, page]) => {
    if (urls.address(url) || scopeOf(source, addressOf(url)!) !== state.scope) return [url, page];
    const moved = new URL(home.url).origin + url.slice(new URL(url).origin.length);
    return [moved, { ...page, firstUrl: page.firstUrl ?? url }];
  });
  return { ...state, pages: Object.fromEntries(pages) };
}

export const crawlSite: Collector<SiteState | undefined> = async (visit, state) => {
  const { source, context, http } = visit;
  const reader = new Reader(visit);
  const front = await reader.read(source.url, "source", state?.home.page);
  if (!front.arrived) {
    for (const attempt of front.attempts) visit.record(attempt);
    return state;
  }
  const [finalUrl, page] = [front.outcome.finalUrl!, front.state!];

  const typed = addressOf(source.url)!;
  const home = addressOf(finalUrl) ?? typed;
  // A home page may lead to another host or language; the path it leads to does not narrow the site.
  const starts = [typed, { ...home, segments: typed.segments.length ? home.segments : [] }];
  const found = await modelSections(visit, state?.modelSections);
  const urls = await KnownUrls.load(visit, starts, [...source.sections, ...found.paths]);
  // Under another scope, lists that were read before show addresses that were never recorded.
  const scope = scopeOf(source, home);
  const past = state?.scope === scope && urls.hasPast ? state : undefined;

  const ranking = new Ranking(home, urls.sections);
  for (const { href, text } of front.links) {
    const identity = urls.address(href)?.identity;
    if (identity && !ranking.homeLinks.get(identity)) ranking.homeLinks.set(identity, text);
  }
  for (const href of menuLinks(front.body ?? await reader.stored(page) ?? "", finalUrl)) {
    ranking.menu.add(urls.address(href)?.identity ?? "");
  }
  const linked = ranking.homeLinks.size;
  const last = state && onNewHost(state, source, home, urls);
  const crawl: Crawl = {
    ...{ visit, reader, urls, ranking, comparable: !!past },
    newUrls: new NewUrls(urls, past && new Date(past.crawledAt)),
    reposts: new Reposts(state?.posts),
    watched: new WatchedPages(visit, urls, ranking, [typed, home], last),
    documents: new Map(),
    home: {
      address: home,
      textHash: page.textHash,
      lastTextHash: state?.home.page.textHash,
      isSound: linked > MOST_LINKS_IN_NOTICE || linked * 2 >= (state?.home.links ?? 0),
    },
  };

  urls.list([source.url, finalUrl]);
  const links = followLinks(crawl, home, front, state?.home);
  const sitemaps = await readSitemaps(http, { url: finalUrl, source }, past?.sitemaps);
  const detail = sitemaps.lost &&
    `New pages may be missed, as a sitemap was not read: ${sitemaps.lost}`;
  for (const attempt of front.attempts) visit.record({ detail, ...attempt });
  for (const file of sitemaps.files) crawl.newUrls.inSitemap(file);
  for (const cause of sitemaps.unread) context.log.warn(`A sitemap was not read: ${cause}`);
  // Its maps differ from call to call, so they add addresses and never show one to be new.
  if (!source.private) urls.list(await firecrawlMap(context, finalUrl, source.subdomains));

  const moves = await Moves.of(crawl, await revisit(crawl));
  await greetNew(crawl, crawl.newUrls.settle(home), moves);
  await recordMissing(crawl, moves.unfound, !sitemaps.unread.length);
  await fill(crawl);
  const documents = await watchDocuments(crawl, state?.documents);
  urls.save();
  return {
    crawledAt: context.clock.now().toISOString(),
    scope,
    home: { page, links },
    sitemaps: sitemaps.memory,
    modelSections: found,
    documents,
    posts: crawl.reposts.latest,
    ...crawl.watched.toState(),
  };
};
