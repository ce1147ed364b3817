/** What a reader would call a page. */
import type { Judged, PageSummary } from "../../model/judgement.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { counted } from "../../model/words.ts";
import {
  kindCalled,
  kindNamedBy,
  kindOfPage,
  plainName,
  TITLE_PARTS,
} from "../../read/page_kind.ts";
import { addressOf } from "../../read/site_address.ts";
import { excerpt, tidyName } from "../phrase.ts";
import { stemsOf } from "../../judge/pages/wording.ts";

const LONGEST_NAME = 40;
const OPENING_LETTERS = 5_000;
const NOUNS: Record<string, string> = { pdf: "PDF", json: "data", csv: "table", tsv: "table" };
const USUAL: Partial<Record<PageKind, string>> = {
  home: "home page",
  pricing: "pricing page",
  changelog: "changelog",
  careers: "careers page",
  blog: "blog",
};

export function summaryOf({ judgement, previous }: Judged): PageSummary | undefined {
  return judgement.page ?? previous;
}

/** The last step of the page's path, as words. */
export function slugWords(url: string): string {
  return plainName(addressOf(url)?.segments.at(-1) ?? "");
}

/** The words of an address, with the capitals that the page always gives them, and those of `B2B`. */
function spelled(words: string, { judgement: { text = "" } }: Judged): string {
  const used = text.slice(0, OPENING_LETTERS).match(/[\p{L}\d]+/gu) ?? [];
  const forms = Map.groupBy(used, (word) => word.toLowerCase());
  return words.split(" ").map((word) => {
    const own = forms.get(word) ?? [];
    if (own.length && !own.includes(word)) return own.at(-1);
    return /^[a-z]\d[a-z]?$/.test(word) && !/^v/.test(word) ? word.toUpperCase() : word;
  }).join(" ");
}

/** The page's own title without the site's name after it; for an unread page, its path in words. */
export function titleOf(page: Judged): string {
  const { title = "", headline = "" } = summaryOf(page) ?? {};
  const words = slugWords(page.url);
  const own = title.replace(/ [|·•–—-] [^|·•–—]{1,30}$/, "");
  // Some sites give every post the title of its section.
  const inSlug = stemsOf(words.replace(/\d/g, ""));
  const fit = (text: string): number => inSlug.intersection(stemsOf(text)).size;
  // A bare version needs the rest of the title. A title copied from another post fits no address.
  const isHeadline = headline && !/\d\.\d+$/.test(headline) &&
    (kindNamedBy(own) === "blog" || title.startsWith(headline) ||
      title.endsWith(headline) && headline.length > title.length / 2 ||
      page.role === "child" && fit(headline) > fit(own) + 1);
  const name = isHeadline ? headline : own || headline;
  // A title that has nothing of a long address is the site's, and not the page's.
  const isSites = inSlug.size > 4 && /^[ -~]+$/.test(name) &&
    inSlug.isDisjointFrom(stemsOf(`${own} ${headline}`));
  // `Privacy policy` or `News` is told from its like by the rest of its title, or by its address.
  const isGeneric = !name || isSites || kindCalled(name) ||
    page.judgement.facts?.ownNames.includes(name);
  if (!isGeneric) return name.slice(0, 160);
  // The folder completes a slug only if that says no more than the name does.
  const steps = words.split(" ").length > name.split(" ").length ? 1 : 2;
  const path = addressOf(page.url)?.segments.slice(-steps).map(plainName).join(" ") ?? "";
  const [first, ...others] = [spelled(words, page), own, spelled(path, page)].map((text) =>
    text.replace(/^./, (first) => first.toUpperCase())
  );
  const fuller = kindCalled(name)
    ? others.find((other) => other.split(" ").length > name.split(" ").length && !kindCalled(other))
    : first;
  return (fuller || name).slice(0, 160) || page.url;
}

/** A few words: `Privacy policy` names a page better than the company's name or a slogan does. */
export function shortNameOf(page: Judged): string {
  const { kind, headline, title = "" } = summaryOf(page) ?? {};
  const slug = slugWords(page.url);
  const names = [headline, ...title.split(TITLE_PARTS)].flatMap((name) =>
    name ? tidyName(name) : []
  );
  const short = names.filter((name) => name.length <= LONGEST_NAME && name.split(" ").length <= 5);
  return short.find((name) => plainName(name) === slug) ??
    short.find((name) => kindNamedBy(name) === kind && plainName(name) !== "legal") ??
    short.find((name) => slug && plainName(name).includes(slug)) ??
    (slug.length <= LONGEST_NAME &&
        slug.replace(/^(?:.{1,3}$|.)/, (first) => first.toUpperCase()) ||
      excerpt(names[0] ?? "Web", LONGEST_NAME));
}

/** `its pricing page`, `its “Refund policy” page and 2 others`. */
export function placeOf([page, ...others]: Judged[]): string {
  const { kind = kindOfPage(page.url) } = summaryOf(page) ?? {};
  const noun = NOUNS[/\.(\w+)$/.exec(new URL(page.url).pathname)?.[1].toLowerCase() ?? ""] ??
    "page";
  const isUsual = noun === "page" && (kind === "home" || kindNamedBy(slugWords(page.url)) === kind);
  const name = isUsual && USUAL[kind] || `“${shortNameOf(page)}” ${noun}`;
  return `its ${name}${others.length ? ` and ${counted(others.length, "other page")}` : ""}`;
}
