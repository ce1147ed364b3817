/** Fetches the addresses that are new, and records those that turn out to be new pages. */
import type { Attempt } from "../collector.ts";
import { withoutHtml } from "../../../core/read/address.ts";
import type { Address } from "../../../core/read/site_address.ts";
import type { Moves } from "./moves.ts";
import { showsMoves } from "./ranking.ts";
import type { Reading } from "./reader.ts";
import { type Crawl, enrol, isOwnPage, isVacant } from "./steps.ts";

/** New addresses beyond this many in one run are recorded without being fetched. */
const MOST_FETCHED = 50;
const MOST_RETRIED = 20;
/** More than a post has under "related" and "next". */
const FEWEST_LISTED = 7;

function roleOf({ ranking }: Crawl, address: Address): "child" | "page" {
  return ranking.mayWatch(address) ? "page" : "child";
}

/** `/blog/7` may be a post, or the seventh page of the index, which numbers others or lists many. */
function isIndexPage({ urls }: Crawl, address: Address, { links }: Reading): boolean {
  if (!/\/\d{1,3}$/.test(address.identity) || !urls.sections.isChild(address)) return false;
  const folder = address.identity.replace(/\d+$/, "");
  if (
    links.some(({ href, text }) =>
      /^\d+$/.test(text) && urls.address(href)?.identity === folder + text
    )
  ) {
    return true;
  }
  const known = links.flatMap(({ href }) => urls.address(href) ?? [])
    .filter((link) => link.identity.startsWith(folder) && urls.knew(link));
  return new Set(known.map(({ identity }) => identity)).size >= FEWEST_LISTED;
}

/** A new address may be a short link or a new name for an old page, or an old article relisted. */
function isNewPage(crawl: Crawl, address: Address, reading: Reading): boolean {
  if (!isOwnPage(crawl, address, reading) || crawl.newUrls.predates(reading.published)) {
    return false;
  }
  if (isIndexPage(crawl, address, reading)) return false;
  const bare = crawl.urls.address(withoutHtml(address.url));
  if (bare && bare.identity !== address.identity && crawl.urls.knew(bare)) return false;
  return reading.arrived === address.identity ||
    !crawl.urls.knew(crawl.urls.address(reading.outcome.finalUrl!)!);
}

/**
 * The unknown pages that a new page links to and that are new with it: those below it, and those of
 * the kinds that show moves. A post may link to old pages that only a sitemap would have shown.
 */
function newWith({ urls, ranking, newUrls }: Crawl, page: Address, { links }: Reading): Address[] {
  const isPost = !ranking.mayWatch(page);
  if (isPost && !newUrls.isMapped) return [];
  return urls.list(
    links.map(({ href }) => href).filter((href) => {
      const link = urls.address(href);
      return link && !urls.knew(link) && !urls.isVariant(link) && !newUrls.isOld(link) &&
        (showsMoves(link) || !isPost && link.identity.startsWith(`${page.identity}/`));
    }),
  );
}

/** Returns the pages that are new with it. */
async function greet(crawl: Crawl, address: Address, reading: Reading): Promise<Address[]> {
  const { watched, ranking, reposts } = crawl;
  const { identity } = address;
  const added: Attempt = { ...reading.outcome, event: "added" };
  if (isNewPage(crawl, address, reading)) {
    const isRepost = !ranking.mayWatch(address) && !!reading.body &&
      await reposts.has(crawl, address, reading.body);
    watched.record(address, isRepost ? { ...added, event: "reposted" } : added);
    watched.absent.delete(identity);
    watched.taken.add(reading.arrived!);
    if (ranking.mayWatch(address)) enrol(crawl, address, reading);
    return newWith(crawl, address, reading);
  }
  if (isVacant(crawl, reading)) watched.absent.add(identity);
  else if (reading.problem !== "outage") {
    watched.absent.delete(identity);
    watched.pass(address);
  } else if (!watched.absent.has(identity)) watched.record(address, added);
  return [];
}

export async function greetNew(crawl: Crawl, fresh: Address[], moves: Moves): Promise<void> {
  const { urls, watched, reader, ranking } = crawl;
  // A copy of a watched page is nothing new.
  const texts = new Set(watched.pages.values().map(({ page }) => page?.textHash ?? ""));
  const read = (address: Address): Promise<Reading> =>
    reader.read(address.url, roleOf(crawl, address));
  const back = [...watched.absent].filter((identity) => !watched.taken.has(identity))
    .flatMap((identity) => urls.listed.get(identity) ?? []).slice(-MOST_RETRIED);
  const waiting = new Set([...ranking.sorted(fresh), ...back]);
  const tried = new Set<Address>();
  while (tried.size < MOST_FETCHED + back.length) {
    const wave = [...waiting].filter((one) => !tried.has(one) && !watched.taken.has(one.identity))
      .slice(0, MOST_FETCHED + back.length - tried.size);
    if (!wave.length) break;
    for await (const [address, reading] of reader.each(wave, read)) {
      tried.add(address);
      if (await moves.follow(address, reading)) continue;
      if (reading.arrived && texts.has(reading.state!.textHash)) watched.pass(address);
      else for (const link of await greet(crawl, address, reading)) waiting.add(link);
    }
  }
  for (const address of waiting) {
    const { url, identity } = address;
    if (!tried.has(address) && !watched.taken.has(identity) && !watched.absent.has(identity)) {
      const detail = "listed by the site, and not fetched";
      const role = roleOf(crawl, address);
      watched.record(address, { url, role, event: "added", status: "ok", detail });
    }
    // One fetch row for an address in a run: it may be watched from the next.
    watched.taken.add(identity);
  }
  for await (const [address, reading] of reader.each(moves.namesakes(), read)) {
    await moves.follow(address, reading);
  }
}
