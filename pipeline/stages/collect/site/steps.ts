/** What the steps of one crawl share. */
import type { Address } from "../../../core/read/site_address.ts";
import type { Visit } from "../collector.ts";
import { noteDocuments } from "./documents.ts";
import type { KnownUrls } from "./known_urls.ts";
import type { NewUrls } from "./new_urls.ts";
import type { Ranking } from "./ranking.ts";
import type { Reader, Reading } from "./reader.ts";
import type { Reposts } from "./reposts.ts";
import type { LinkingPage, WatchedDocument } from "./state.ts";
import type { WatchedPages } from "./watched_pages.ts";

export interface Crawl {
  visit: Visit;
  reader: Reader;
  urls: KnownUrls;
  newUrls: NewUrls;
  reposts: Reposts;
  ranking: Ranking;
  watched: WatchedPages;
  /** The PDFs on each pricing and legal page that has been read, by the page's identity. */
  documents: Map<string, WatchedDocument[]>;
  home: {
    /** The address that answered. */
    address: Address;
    textHash: string;
    /** Its text in the last crawl. */
    lastTextHash?: string;
    /** It has not lost most of its links, as it does when a notice stands in for the site. */
    isSound: boolean;
  };
  /** There was an earlier crawl, and it could meet the same addresses. */
  comparable: boolean;
}

const FEWEST_SECTIONS = 3;

/** Takes in the links of a page that may have been read before. Returns the most it has shown. */
export function followLinks(
  crawl: Crawl,
  page: Address,
  reading: Reading,
  before: Partial<LinkingPage> | undefined,
): number {
  const { urls, newUrls, comparable } = crawl;
  noteDocuments(crawl, page, reading);
  const links = urls.list(reading.links.map(({ href }) => href));
  // A browser sees links that plain HTTP did not.
  const sameWay = !before?.page || before.page.rendered === reading.state?.rendered;
  newUrls.onPage(page, links, comparable && sameWay ? before?.links : undefined);
  if (before?.page && links.some((link) => !urls.knew(link))) {
    crawl.reposts.noteList(reading, before.page);
  }
  // A site of one page links to its own sections, which a notice does not.
  const isOnePage = reading.links.filter(({ href }) => /#./.test(href)).length >= FEWEST_SECTIONS;
  return Math.max(links.length, before?.links ?? 0, isOnePage ? 2 : 0);
}

/** Whether the site has nothing at the address, which many say by showing their home page. */
export function isVacant({ home }: Crawl, { problem, arrived, state }: Reading): boolean {
  return problem === "missing" || arrived === home.address.identity ||
    !!arrived && state?.textHash === home.textHash;
}

/** Whether a first reading shows a page of this site that no other address has shown. */
export function isOwnPage(
  crawl: Crawl,
  address: Address,
  reading: Reading,
): boolean {
  const [{ urls, watched }, { arrived, outcome }] = [crawl, reading];
  if (!arrived || isVacant(crawl, reading)) return false;
  if (arrived === address.identity) {
    return !watched.taken.has(arrived) || watched.pages.has(address);
  }
  const target = !watched.taken.has(arrived) && urls.address(outcome.finalUrl!);
  return !!target && urls.sections.isChild(target) === urls.sections.isChild(address);
}

/** Begins to watch a page. Returns its links, of which none is known to be new. */
export function enrol(crawl: Crawl, address: Address, reading: Reading): Address[] {
  const { urls, watched } = crawl;
  noteDocuments(crawl, address, reading);
  const links = urls.list(reading.links.map(({ href }) => href));
  watched.watch(address, { page: reading.state!, links: links.length });
  watched.taken.add(reading.arrived!);
  return links;
}
