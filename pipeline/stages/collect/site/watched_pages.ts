/** The pages that a crawl watches. They stay from run to run, and only a better page ousts one. */
import { hash } from "../../../core/model/hash.ts";
import { DAY } from "../../../core/model/time.ts";
import { pageIdentity } from "../../../core/read/address.ts";
import type { Address } from "../../../core/read/site_address.ts";
import type { Attempt, Visit } from "../collector.ts";
import type { KnownUrls } from "./known_urls.ts";
import { KEY_RANK, type Ranking } from "./ranking.ts";
import type { SiteState, WatchedPage } from "./state.ts";

/** An address that was no page is left alone for this long. */
const PASSED_DAYS = 27;
const MOST_ABSENT = 200;
/** After this many runs unread, any page may take its place. */
const MOST_MISSES = 8;
const LAST_RANK = 99;

export class WatchedPages {
  readonly pages = new Map<Address, WatchedPage>();
  readonly borrowed: SiteState["borrowed"];
  readonly absent: Set<string>;
  /** Identities that this run has read or will read, under whichever address. */
  readonly taken: Set<string>;
  /** The addresses under which the histories of moved pages stand. */
  #firstUrls = new Set<string>();
  #passed: Map<string, number>;
  #today: number;

  /** `homes` are the configured address and the one it leads to. */
  constructor(
    private readonly visit: Visit,
    private readonly urls: KnownUrls,
    private readonly ranking: Ranking,
    homes: Address[],
    state: SiteState | undefined,
  ) {
    const { competitor, context } = visit;
    // The competitor's other sources are read in their own right.
    const sources = competitor.sources.map(({ url }) => pageIdentity(url));
    this.taken = new Set([...homes.map(({ identity }) => identity), ...sources]);
    this.borrowed = { ...state?.borrowed };
    this.absent = new Set(state?.absent);
    this.#today = Math.floor(+context.clock.now() / DAY);
    this.#passed = new Map(
      Object.entries(state?.passed ?? {}).filter(([, day]) => this.#today - day < PASSED_DAYS),
    );
    for (const [url, page] of Object.entries(state?.pages ?? {})) {
      const address = urls.address(url);
      if (address && !this.taken.has(address.identity)) this.watch({ ...address, url }, page);
    }
  }

  /** How many more pages may be watched. The home page counts as one. */
  get room(): number {
    return this.visit.source.max_pages - 1 - this.pages.size;
  }

  /** The rank of the page that would be ousted next. */
  get worstRank(): number {
    return this.pages.keys().reduce((worst, address) => Math.max(worst, this.#rank(address)), 0);
  }

  /** Whether the address may take a place. */
  wants(address: Address): boolean {
    const { identity } = address;
    return !this.taken.has(identity) && !this.absent.has(identity) &&
      !this.#passed.has(hash(identity)) && this.#suits(address);
  }

  /** Records attempts to read an address, under the history that it belongs to. */
  record(address: Address, ...attempts: Attempt[]): void {
    const firstUrl = this.#firstUrl(address);
    for (const attempt of attempts) this.visit.record({ ...attempt, firstUrl });
  }

  watch(address: Address, page: WatchedPage): void {
    const { firstUrl = this.#firstUrl(address) } = page;
    this.pages.set(address, { ...page, firstUrl });
    this.taken.add(address.identity);
    if (firstUrl) this.#firstUrls.add(firstUrl);
  }

  /** Carries a page and its history to another address. */
  move(from: Address, to: Address): void {
    const page = this.pages.get(from)!;
    this.pages.delete(from);
    this.watch(to, { ...page, firstUrl: page.firstUrl ?? from.url });
  }

  /** Records that a page could not be read. It keeps its place, so that this does not go unsaid. */
  miss(address: Address, outcome: Attempt): void {
    const before = this.pages.get(address);
    this.watch(address, { ...before, misses: (before?.misses ?? 0) + 1 });
    this.record(address, outcome);
  }

  /** Sets aside an address that is no page of its own. */
  pass(address: Address): void {
    this.pages.delete(address);
    this.#passed.set(hash(address.identity), this.#today);
  }

  /** Drops what has become a section's child or a translation, and what is beyond the limit. */
  trim(): void {
    for (const address of this.pages.keys()) if (!this.#suits(address)) this.pages.delete(address);
    this.oust();
  }

  /** Drops the least valuable and latest pages beyond the limit. */
  oust(): void {
    if (this.room >= 0) return;
    const ranked = [...this.pages.keys()].sort((a, b) => this.#rank(a) - this.#rank(b));
    for (const address of ranked.slice(this.room)) {
      if (this.#rank(address) === LAST_RANK) this.pass(address);
      else this.pages.delete(address);
    }
  }

  toState(): Pick<SiteState, "pages" | "borrowed" | "absent" | "passed"> {
    return {
      pages: Object.fromEntries([...this.pages].map(([{ url }, page]) => [url, page])),
      borrowed: this.borrowed,
      absent: [...this.absent].slice(-MOST_ABSENT),
      passed: Object.fromEntries(this.#passed),
    };
  }

  #rank(address: Address): number {
    const rank = this.ranking.of(address);
    const { misses = 0, page } = this.pages.get(address)!;
    const isMissed = rank === 0 || page && rank <= KEY_RANK;
    return misses >= MOST_MISSES && !isMissed ? LAST_RANK : rank;
  }

  /** A page that comes to the address that another has moved from needs a history of its own. */
  #firstUrl(address: Address): string | undefined {
    if (this.pages.has(address)) return this.pages.get(address)!.firstUrl;
    return this.#firstUrls.has(address.url) ? `${address.url}#${this.#today}` : undefined;
  }

  #suits(address: Address): boolean {
    return this.ranking.mayWatch(address) && !this.urls.isVariant(address);
  }
}
