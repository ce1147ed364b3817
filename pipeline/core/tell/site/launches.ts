/**
 * A new page that the rest of the site stands behind is a launch: the menu leads to it, or it bears
 * a name of its own. The page and the links to it are then one signal.
 */
import { exactly, holding, opening, words } from "../../lexicon/lexicon.ts";
import type { Reason } from "../../lexicon/reasons.ts";
import type { Fact } from "../../model/fact.ts";
import type { Company, FactMove, Finding, Judged } from "../../model/judgement.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { counted } from "../../model/words.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { pageIdentity } from "../../read/address.ts";
import { actionIn } from "../../read/facts/actions.ts";
import { kindCalled, kindOfPage, plainName, TITLE_PARTS } from "../../read/page_kind.ts";
import { type Clause, ranked, weighed, worded } from "../clause.ts";
import { groupsOf, isAside, isAudience, isOffering } from "../facts/menu.ts";
import { isNewName } from "./new_names.ts";
import { slugWords, titleOf } from "../pages/page_name.ts";
import { excerpt, quote, some } from "../phrase.ts";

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
}

const USUAL = exactly(words("usualLink", "utilityPage"));
const SIDE_PAGE = holding(words("sidePage"));
const PROGRAMME = holding(words("programme"));
const SOON = holding(words("comingSoon"));
const NAME = /^\p{Lu}[\p{L}\d.+-]*(?: (?:for )?[\p{Lu}\d][\p{L}\d.+-]*){0,3}$/u;
/** One word is a name only by its capitals: `WAIA`, `PresentSlide`. */
const COINED = /^\S+\p{Lu}| /u;
const SELLING: PageKind[] = ["other", "product"];
/** A form or a stub has fewer words. */
const FEWEST_WORDS = 25;
/** More launches at once share a signal. More that no menu leads to are pages for search engines. */
const MOST_APART = 2;
const PITCH_ROOM = 110;

function identityOf(link: string | undefined, base: string): string | undefined {
  const url = link === undefined ? null : URL.parse(link, base);
  return url?.protocol.startsWith("http") ? pageIdentity(url.href) : undefined;
}

/** As an address would spell it, without its hyphens. */
function spelling(name: string): string {
  return plainName(name).normalize("NFD").replace(/[\p{M} ]/gu, "");
}

/** The name in the page's title and address, if it is built on the company's or used as a name. */
function nameOf(page: Judged, company: string): string | undefined {
  const { title = "", headline = "", description = "" } = page.judgement.page!;
  const ownBrand = opening(`${RegExp.escape(company)}(?= (?!for ))`);
  return [...title.split(TITLE_PARTS), headline].map((part) => part.split(": ")[0].trim())
    .find((name) =>
      NAME.test(name) && spelling(name) !== spelling(company) &&
      spelling(name).endsWith(spelling(slugWords(page.url))) &&
      (ownBrand.test(name) || COINED.test(name) && description.includes(name))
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

function launchOf(page: Judged, links: FactMove[], isOnHome: boolean, company: string): Launch[] {
  const { page: summary, plans = [], pricing, repeatsPlans } = page.judgement;
  const kind = kindOfPage(page.url, summary!.headline, summary!.title);
  const facts = links.map(({ after }) => after!);
  const product = facts.find(({ kind }) => kind === "product");
  const entry = facts.find(({ kind }) => kind === "menu_item");
  const programme = entry && PROGRAMME.test(entry.name) ? entry.name : undefined;
  const name = product?.name ?? programme ?? nameOf(page, company);
  // `/for/leadership` is no team page.
  const sells = SELLING.includes(kind)
    ? ![slugWords(page.url), entry?.name ?? "", name ?? ""].some(isUsual)
    : kind === "team" && entry && !kindCalled(entry.name) && isForBuyers(entry);
  // A page of new plans is told by its prices.
  const isPriced = (plans.length > 1 || summary!.kind === "pricing") && !pricing && !repeatsPlans;
  if (isPriced || !(product || programme || sells && summary!.words >= FEWEST_WORDS)) return [];

  const label = entry && !isAside(entry) ? entry.name : undefined;
  const isPromoted = isOnHome || facts.some(isForBuyers);
  const reason = product
    ? "productCame"
    : label || programme
    ? "pageInMenu"
    : name
    ? "productPage"
    : isPromoted && kind === "other" && "promotedPage";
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
  const onHome = new Set(
    run.filter(({ judgement }) => judgement.page?.kind === "home")
      .flatMap(({ judgement }): PageChange[] => judgement.changes)
      .filter(({ added, block }) => added && block?.region === "content")
      .flatMap(({ links = [] }) => links.map((link) => identityOf(link, link))),
  );
  const all = pages.flatMap((page) => {
    const identity = pageIdentity(page.url);
    const own = [identity, spelling(slugWords(page.url))].flatMap((key) => links.get(key) ?? []);
    return launchOf(page, own, onHome.has(identity), company);
  });
  for (const launch of all) {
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
  return unlinked.length > MOST_APART + 1 ? all.filter(({ links }) => links.length) : all;
}

/** What the page says that it is, and above all what it costs. */
function pitchOf({ page }: Launch): string {
  const { title = "", headline = "", description = "" } = page.judgement.page!;
  const priced = description.search(/\p{Sc}\d/u);
  const [, tagline = ""] = title.split(TITLE_PARTS);
  const pitch = [excerpt(description, PITCH_ROOM, Math.max(0, priced)), headline, tagline]
    .find((text) => text.split(" ").length > 3 && !text.includes("…"));
  return pitch ? `: ${quote(pitch)}` : "";
}

function isComing({ page, links }: Launch): boolean {
  const { title, headline } = page.judgement.page!;
  return [title, headline, ...links.map(({ after }) => after!.detail)]
    .some((text) =>
      text && text.split(TITLE_PARTS).some((part) => SOON.test(part) && part.length < 30)
    );
}

function stagedName(launch: Launch): string {
  const stage = launch.links.find(({ after }) => after!.kind === "product")?.after!.detail ??
    (isComing(launch) && "coming soon");
  return stage ? `${launch.name} (${stage})` : launch.name!;
}

function verbOf(launch: Launch): string {
  if (launch.isKnown && !isComing(launch)) return "adds a page for";
  if (launch.name) return isComing(launch) ? "announces" : "launches";
  return launch.label ? "adds" : "promotes";
}

/** `launches` share their verb. */
function clauseOf(launches: Launch[], isAlone: boolean): Clause {
  const [first] = launches;
  const title = titleOf(first.page);
  const pages = launches.length > 1 ? counted(launches.length, "new page") : "a new page";
  const heading = first.links.map(({ after }) => after!).find(({ link }) => !link)?.name;
  const object = first.name
    ? some(launches.map(stagedName)) + (isAlone ? pitchOf(first) : "")
    : first.label
    ? `${some(launches.map(({ label }) => `“${label}”`))} to its ${
      heading ? `“${heading}” ` : ""
    }menu, with ${pages}` +
      (!isAlone ? "" : title === first.label ? pitchOf(first) : `: ${quote(title, PITCH_ROOM)}`)
    : `${pages}, ${isAlone ? "" : "among them "}${quote(title, PITCH_ROOM)}`;
  return {
    type: first.name ? "product_launch" : "feature_update",
    reasons: [first.reason],
    verb: verbOf(first),
    object,
    weight: first.name && !isComing(first) ? 1 : 0,
  };
}

/** `tellPage` gives the evidence of a new page. */
export function tellLaunches(
  launches: Launch[],
  company: string,
  tellPage: (page: Judged) => Finding,
): Finding[] {
  const groups = [...Map.groupBy(launches, ({ name, label }) => name ? "name" : !label).values()]
    .flatMap((group) => group.length > MOST_APART ? [group] : group.map((one) => [one]));
  return groups.map((group) => {
    const pages = group.map(({ page }) => tellPage(page));
    const links = group.flatMap(({ links }) => links);
    const clauses = ranked(
      [...Map.groupBy(group, verbOf).values()].map((own) => clauseOf(own, group.length === 1)),
    );
    const linking = links.flatMap(({ changes }) => changes);
    const added = [...new Set(linking.map(({ added }) => added))];
    return {
      ...pages[0],
      ...worded(company, clauses),
      ...weighed(clauses[0].reasons),
      summary: pages.map(({ summary }) => summary).slice(0, MOST_APART + 1).join(" "),
      subjects: group.flatMap(({ name, label }) => [name ?? [], label ?? []].flat()),
      edits: [
        ...pages.flatMap(({ edits }) => edits),
        ...added.map((added) => ({ removed: "", added })),
      ],
      from: [
        ...new Set([...group.map(({ page }) => page), ...links.flatMap(({ pages }) => pages)]),
      ],
      changes: [...pages.flatMap(({ changes }) => changes), ...linking],
    };
  });
}
