/** What a page is for, by the name that its address, a link to it or its heading gives it. */
import type { Entry } from "../lexicon/english.ts";
import { byUsualness, ending, exactly, holding, opening, words } from "../lexicon/lexicon.ts";
import type { PageKind } from "../model/vocabulary.ts";
import { type Address, addressOf, subdomainOf } from "./site_address.ts";

/** In order of precedence. */
const NAMES: [PageKind, ...Entry[]][] = [
  ["legal", "termsPage", "privacyPage", "otherLegalPage"],
  ["changelog", "changelogPage"],
  ["pricing", "pricingPage"],
  ["customers", "customersPage"],
  ["blog", "blogPage"],
  ["careers", "careersPage"],
  ["comparison", "comparisonPage"],
  ["integrations", "integrationsPage"],
  ["partners", "partnersPage"],
  ["team", "teamPage"],
  ["docs", "docsPage"],
  ["security", "securityPage"],
  ["product", "productPage"],
];

/** These words also begin the names of products: `Team inbox`, `Support desk`, `Price alerts`. */
const ONLY_WHOLE: PageKind[] = ["team", "docs", "security", "careers", "partners", "customers"];

const PATTERNS = NAMES.map(([kind, ...entries]) => {
  const names = words(...entries);
  const inPart = ONLY_WHOLE.includes(kind) ? [] : [opening(names), ending(names)];
  return { kind, whole: exactly(names), inPart };
});
const VERSUS = holding(words("versus"));
const HOME = exactly(words("homeName"));

/** A longer name is a sentence, and its first or last word does not say what the page is. */
const LONGEST_NAME = 4;
const LONGEST_COMPARISON = 7;

/** Whatever is filed under one of these is of that kind, as a post about pricing is a post. */
const COLLECTIONS: PageKind[] = ["blog", "changelog", "careers", "customers", "comparison"];

/** Pages that set out the company's own offer, and all that are written to sell. */
export const STOREFRONT: PageKind[] = ["home", "product", "pricing"];
export const SELLING: PageKind[] = [...STOREFRONT, "comparison"];

export const TITLE_PARTS = / [|–—·•-] |\|/;

/** A file name, a link's text or a heading, in the form in which the lexicon has names. */
export function plainName(name: string): string {
  const decoded = new URLSearchParams(`=${name.slice(0, 400).replaceAll("&", " ")}`).get("")!;
  return decoded.toLowerCase().replace(/\.(?:html?|php|aspx?|pdf|json|[ct]sv|md|txt)$/, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

/** The kind of which this is a whole name, such as `Pricing` or `About us`. */
export function kindCalled(name: string): PageKind | undefined {
  const plain = plainName(name);
  return PATTERNS.find(({ whole }) => whole.test(plain))?.kind;
}

/** Also takes a short name that begins or ends with a kind's: `Cloud pricing`, `Acme vs Globex`. */
export function kindNamedBy(name = ""): PageKind | undefined {
  const plain = plainName(name);
  const { length } = plain.split(" ");
  if (length <= LONGEST_COMPARISON && VERSUS.test(plain)) return "comparison";
  if (length > LONGEST_NAME) return undefined;
  return kindCalled(name) ??
    PATTERNS.find(({ inPart }) => inPart.some((pattern) => pattern.test(plain)))?.kind;
}

/** How usual a name is for that page: 1 for its usual names, less for rarer ones, 0 for any other. */
export function fitOf(entry: Entry): (name: string) => number {
  const patterns = byUsualness(entry);
  return (name) => {
    const plain = plainName(name);
    const index = patterns.findIndex((pattern) => pattern.test(plain));
    return index < 0 ? 0 : 1 - index / 8;
  };
}

/** `names` are what the page calls itself, where it has been read. */
export function kindOfAddress(address: Address, names: (string | undefined)[] = []): PageKind {
  const [last, ...above] = address.segments.toReversed();
  const subdomain = kindCalled(subdomainOf(address));
  if (!last || !above.length && HOME.test(plainName(last))) return subdomain ?? "home";
  const folders = [...above.map(kindCalled), subdomain];
  const own = kindNamedBy(last);
  const collection = folders.find((kind) => kind && COLLECTIONS.includes(kind));
  if (collection) return kindCalled(last) === "changelog" ? "changelog" : collection;
  // Firms that sell an API often keep their price list and their terms in its manual.
  if (folders.includes("docs")) return kindCalled(last) ?? "docs";
  const candidates = [...names.map(kindNamedBy), ...folders, ...above.map(kindNamedBy)];
  return own ?? (candidates.includes("legal") ? "legal" : candidates.find(Boolean)) ?? "other";
}

export function kindOfPage(url: string, headline?: string, title?: string): PageKind {
  const address = addressOf(url);
  return address ? kindOfAddress(address, [headline, title?.split(TITLE_PARTS)[0]]) : "other";
}

/** A new product, comparison, price list or contract matters more than a post, and is never one. */
export function mayHoldPosts(folder: Address): boolean {
  return !["product", "comparison", "pricing", "legal"].includes(kindOfAddress(folder));
}
