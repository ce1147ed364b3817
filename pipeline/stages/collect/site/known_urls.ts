/** Every address that a site is known to have, and what each is to the crawl. */
import { rowsOf } from "../../../store/landing/table.ts";
import { addresses, knownUrls } from "../../../store/landing/tables/collect.ts";
import { metAddresses } from "../../../store/met_addresses.ts";
import type { Visit } from "../collector.ts";
import {
  type Address,
  addressOf,
  isNamedLikePost,
  isPage,
  isWithin,
} from "../../../core/read/site_address.ts";
import { Sections } from "./sections.ts";

/** Parameters that choose a page. Others, on a page that stands without them, choose a view. */
const CHOOSING = /^(p|page|slug|article|post|product|item|title|(\w+_)?id)$/i;

const DRAFT = /-(?:copy|draft)(?:-\d+)?$/;

/** When the addresses lie scattered over this many batches, all are written again in one. */
const MOST_BATCHES = 12;

function place({ host, segments }: Address, language: string): string {
  return [host, language, ...segments].join("/");
}

/** The last step of a path, where it is long enough to name one piece of writing. */
function slugOf(address: Address): string | undefined {
  return isNamedLikePost(address) ? address.segments.at(-1)!.replace(/\.\w+$/, "") : undefined;
}

export class KnownUrls {
  /** The addresses that this run has seen listed, by identity. */
  readonly listed = new Map<string, Address>();
  #parsed = new Map<string, Address | undefined>();
  #known = new Set<string>();
  #slugs = new Set<string>();
  #places = new Set<string>();
  #foreign = new Set<string>();
  #held = new Set<string>();
  #toRestate: string[] = [];

  /** `starts` are the configured address and the one it leads to. */
  private constructor(
    private readonly visit: Visit,
    private readonly starts: Address[],
    readonly sections: Sections,
  ) {}

  /** `named` are the sections that the user or a model has named. */
  static async load(visit: Visit, starts: Address[], named: string[]): Promise<KnownUrls> {
    const urls = new KnownUrls(visit, starts, new Sections(named, starts.map(({ host }) => host)));
    const { met, batchesRead } = await metAddresses(visit.context.landing, visit.source);
    if (batchesRead >= MOST_BATCHES) urls.#toRestate = met;
    for (const address of met.flatMap((url) => urls.address(url) ?? [])) {
      if (urls.knew(address)) continue;
      urls.#known.add(address.identity);
      const slug = slugOf(address) ?? "";
      // A post may go out under the address of its draft, which is tidied later.
      urls.#slugs.add(slug).add(slug.replace(DRAFT, ""));
      urls.#chart(address);
    }
    return urls;
  }

  /** None unless it is a page of this site. */
  address(href: string): Address | undefined {
    if (this.#parsed.has(href)) return this.#parsed.get(href);
    const address = addressOf(href);
    const inside = address && isPage(address) &&
      this.starts.some((start) => isWithin(address, start, this.visit.source.subdomains));
    this.#parsed.set(href, inside ? address : undefined);
    return inside ? address : undefined;
  }

  /** Takes in a list of links. Returns the site's pages among them, each once, as first spelled. */
  list(hrefs: string[]): Address[] {
    const pages = new Set<Address>();
    for (const address of hrefs.flatMap((href) => this.address(href) ?? [])) {
      if (!this.listed.has(address.identity)) {
        this.listed.set(address.identity, address);
        if (!this.knew(address)) this.#chart(address);
      }
      pages.add(this.listed.get(address.identity)!);
    }
    for (const address of pages) this.#noteLanguage(address);
    return [...pages];
  }

  /** Whether earlier runs met any, without which all would seem new. */
  get hasPast(): boolean {
    return this.#known.size > 0;
  }

  /** Whether an earlier run met it. */
  knew({ identity }: Address): boolean {
    return this.#known.has(identity);
  }

  /** Whether an earlier run met the same piece of writing at another address. */
  moved(address: Address): boolean {
    const slug = slugOf(address);
    return slug !== undefined && this.#slugs.has(slug);
  }

  /** A translation of the site, or a page with a query that only dresses it. */
  isVariant(address: Address): boolean {
    if (this.#foreign.has(address.language)) return true;
    return address.query.size > 0 && this.#places.has(place(address, address.language)) &&
      ![...address.query.keys()].every((key) => CHOOSING.test(key));
  }

  /** Leaves the address out of the record, so that a later run meets it as unknown again. */
  hold({ identity }: Address): void {
    this.#held.add(identity);
  }

  /** Puts the addresses met for the first time in the batch. */
  save(): void {
    const { source, context, add } = this.visit;
    const seen_at = context.clock.now();
    const met = [...this.listed.values()]
      .filter((address) => !this.knew(address) && !this.#held.has(address.identity));
    add(rowsOf(addresses, met.map(({ url }) => ({ source_id: source.id, url, seen_at }))));
    add(
      rowsOf(
        knownUrls,
        [...new Set(this.#toRestate)].map((url) => ({ source_id: source.id, url })),
      ),
    );
  }

  #chart(address: Address): void {
    if (!address.query.size) this.#places.add(place(address, address.language));
    if (this.#ownLanguages().includes(address.language)) this.sections.count(address);
  }

  #ownLanguages(): string[] {
    const { language } = this.starts.at(-1)!;
    return language ? [language, ""] : ["", "en", "en-us", "us-en", "us/en"];
  }

  /** `/it/` may be Italian or about IT: a prefix is a language once it mirrors one of our pages. */
  #noteLanguage(address: Address): void {
    const { language, segments } = address;
    const own = this.#ownLanguages();
    if (!segments.length || own.includes(language)) return;
    if (own.some((other) => this.#places.has(place(address, other)))) this.#foreign.add(language);
  }
}
