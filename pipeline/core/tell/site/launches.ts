/**
 * A new page that the rest of the site stands behind is a launch: the menu leads to it, or it bears
 * a name of its own. The page and the links to it are then one signal.
 */
import { exactly, holding, opening, words } from "../../lexicon/lexicon.ts";
import type { Reason } from "../../lexicon/reasons.ts";
import type { Fact } from "../../model/fact.ts";
import type { Company, FactMove, Judged } from "../../model/judgement.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { pageIdentity } from "../../read/address.ts";
import { actionIn } from "../../read/facts/actions.ts";
import { isPerson } from "../../read/facts/names.ts";
import { kindCalled, kindOfPage, plainName, TITLE_PARTS } from "../../read/page_kind.ts";
import { groupsOf, isAside, isAudience, isOffering } from "../facts/menu.ts";
import { isNewName } from "./new_names.ts";
import { slugWords } from "../pages/page_name.ts";

export interface Launch {
  page: Judged;
  /** The new entries of menus and footers that lead to it. */
  links: FactMove[];
  reason: Reason;
  /** What is launched, if that has a name of its own. */
  name?: string;
  /** The site spoke of that name before. */
  isKnown?: boolean;
  /** What the menu calls it. */
  label?: string;
  /** The page's own, and not one that other pages have too. */
  description?: string;
}

const USUAL = exactly(words("usualLink", "utilityPage"));
const SIDE_PAGE = holding(words("sidePage"));
const PROGRAMME = holding(words("programme"));
const FOR_BUYERS = opening(words("forAudience"));
const NAME = /^\p{Lu}[\p{L}\d.+-]*(?: (?:for )?[\p{Lu}\d][\p{L}\d.+-]*){0,3}$/u;
/** One word is a name only by its capitals: `WAIA`, `PresentSlide`. */
const COINED = /^\S+\p{Lu}| /u;
const MAY_LAUNCH: PageKind[] = ["other", "product"];
/** A form or a stub has fewer words. */
const FEWEST_WORDS = 25;
/** More new pages that no menu leads to are written for search engines. */
const MOST_UNLINKED = 3;

function identityOf(link: string | undefined, base: string): string | undefined {
  const url = link === undefined ? null : URL.parse(link, base);
  return url?.protocol.startsWith("http") ? pageIdentity(url.href) : undefined;
}

/** As an address would spell it, without its hyphens. */
function spelling(name: string): string {
  return plainName(name).normalize("NFD").replace(/[\p{M} ]/gu, "");
}

/** The name in the page's title and address, if it is built on the company's or used as a name. */
function nameOf(page: Judged, company: string, newOnHome: string): string | undefined {
  const { title = "", headline = "", description = "" } = page.judgement.page!;
  const ownBrand = opening(`${RegExp.escape(company)}(?= )`);
  // `Acme's Voice Agent answers…` speaks of a product, whatever its address.
  const owned = new RegExp(
    `^${RegExp.escape(company)}(?:['’]s)? ((?:\\p{Lu}\\S+ ){2,4})\\p{Ll}+s `,
    "u",
  )
    .exec(description)?.[1].trim().split(" ");
  const isOwned = (name: string): boolean => !!owned?.every((word) => name.includes(word));
  return [...title.split(TITLE_PARTS), headline].map((part) => part.split(": ")[0].trim())
    .find((name) =>
      NAME.test(name.replace(ownBrand, "X")) && spelling(name) !== spelling(company) &&
      (isOwned(name) || spelling(name).endsWith(spelling(slugWords(page.url))) &&
          (ownBrand.test(name) ||
            COINED.test(name) && !isPerson(name) && `${description}\n${newOnHome}`.includes(name)))
    );
}

/** Any site may have a page of that name, and it sells nothing new. */
function isUsual(name: string): boolean {
  return USUAL.test(name) || SIDE_PAGE.test(name) || !!kindCalled(name) || !!actionIn(name);
}

/** Whether a page that went took its entry in the menu with it, as something withdrawn does. */
export function isWithdrawn({ url, previous }: Judged, moves: FactMove[]): boolean {
  return previous?.kind === "other" && !isUsual(slugWords(url)) &&
    moves.some(({ before, after, pages }) =>
      !after && ["product", "menu_item"].includes(before!.kind) && !isAside(before!) &&
      !isUsual(before!.name) && identityOf(before!.link, pages[0].url) === pageIdentity(url)
    );
}

function isForBuyers(link: Fact): boolean {
  return isOffering(link) || isAudience(link);
}

/** `home` is what the home page has begun to say. */
function launchOf(page: Judged, links: FactMove[], home: PageChange[], company: string): Launch[] {
  const { page: summary, plans = [], pricing, repeatsPlans } = page.judgement;
  const kind = kindOfPage(page.url, summary!.headline, summary!.title);
  const facts = links.map(({ after }) => after!);
  const product = facts.find(({ kind }) => kind === "product");
  const entry = facts.find(({ kind }) => kind === "menu_item");
  const [called] = (summary!.title ?? "").split(TITLE_PARTS);
  const programme = [
    entry?.name ?? "",
    MAY_LAUNCH.includes(kind) && NAME.test(called) ? called : "",
  ]
    .find((name) => PROGRAMME.test(name));
  const name = product?.name ?? programme ??
    nameOf(page, company, home.map(({ added }) => added).join("\n"));
  // `/for/leadership` is no team page.
  const sells = MAY_LAUNCH.includes(kind)
    ? ![slugWords(page.url), entry?.name ?? "", name ?? ""].some(isUsual)
    : kind === "team" && entry && !kindCalled(entry.name) && isForBuyers(entry);
  // A page of new plans is told by its prices.
  const isPriced = (plans.length > 1 || summary!.kind === "pricing") && !pricing && !repeatsPlans;
  if (isPriced || !(product || programme || sells && summary!.words >= FEWEST_WORDS)) return [];

  const label = entry && !isAside(entry) ? entry.name : undefined;
  const isOnHome = home.some(({ links = [] }) =>
    links.some((link) => identityOf(link, link) === pageIdentity(page.url))
  );
  const isPromoted = isOnHome || facts.some(isForBuyers);
  const reason = product
    ? "productCame"
    : label || programme && entry
    ? "pageInMenu"
    : programme
    ? "programmePage"
    : name
    ? "productPage"
    : isPromoted && kind === "other" &&
      (FOR_BUYERS.test(plainName(new URL(page.url).pathname)) ? "audiencePage" : "promotedPage");
  return reason ? [{ page, links, reason, name, label }] : [];
}

export function launchesIn(run: Judged[], { name: company, factMoves }: Company): Launch[] {
  const pages = run.filter(({ event, role, judgement }) =>
    event === "added" && role === "page" && judgement.page
  );
  if (!pages.length) return [];
  const links = Map.groupBy(
    factMoves.filter(({ before, after }) =>
      !before && ["product", "menu_item", "footer_link"].includes(after!.kind)
    ),
    // An entry that leads to a section of the home page is known by its name.
    ({ after, pages }) =>
      after!.link?.includes("#") ? spelling(after!.name) : identityOf(after!.link, pages[0].url),
  );
  const home = run.filter(({ judgement }) => judgement.page?.kind === "home")
    .flatMap(({ judgement }): PageChange[] => judgement.changes)
    .filter(({ added, block }) => added && block?.region === "content");
  const found = pages.flatMap((page) => {
    const identity = pageIdentity(page.url);
    const own = [identity, spelling(slugWords(page.url))].flatMap((key) => links.get(key) ?? []);
    return launchOf(page, own, home, company);
  });
  // A site may serve one page at two addresses.
  const all = [...Map.groupBy(found, (launch) => launch.name ?? launch).values()]
    .map((twins) => twins.find(({ links }) => links.length) ?? twins[0]);
  const described = Map.groupBy(run, ({ judgement }) => judgement.page?.description);
  for (const launch of all) {
    const { description } = launch.page.judgement.page!;
    if (described.get(description)!.length === 1) launch.description = description;
    launch.isKnown = launch.reason !== "productCame" && !!launch.name &&
      !isNewName(launch.name, run);
  }
  // A heading of the menu comes with the entries under it.
  for (const heading of links.get(undefined) ?? []) {
    all.find(({ links }) =>
      links.some(({ after }) => groupsOf(after!).includes(plainName(heading.after!.name)))
    )
      ?.links.push(heading);
  }
  const unlinked = all.filter(({ links }) => !links.length);
  return unlinked.length > MOST_UNLINKED ? all.filter(({ links }) => links.length) : all;
}
