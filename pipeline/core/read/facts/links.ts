/** The entries of a site's menu and footer that say something of the company. */
import { exactly, words } from "../../lexicon/lexicon.ts";
import type { Fact } from "../../model/fact.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { keyOf } from "../html/block.ts";
import { kindCalled, kindOfPage, plainName } from "../page_kind.ts";
import { actionIn, labelOf } from "./actions.ts";
import type { MenuLink } from "./menu.ts";
import type { ShownPage } from "./shown_page.ts";

const USUAL = exactly(words("usualLink"));
/** Every site links to these. */
const USUAL_PAGES: (PageKind | undefined)[] = ["blog", "careers", "docs", "legal", "team"];
const OFFERED = exactly(words("offeringHeading", "audienceHeading"));
const SOLD_PAGES: PageKind[] = ["product", "comparison", "integrations", "partners", "security"];
const LONGEST_NAME = 40;
const LOGO = /^(?:[./]*\/|(?:[./]*\/)?index\.\w+)$/;
/** Of this page, or of the home page. */
const SECTION = /^[./]*(?:index\.html?)?#./;
const SOCIAL =
  /^(?:mailto|tel):|^https?:\/\/(?:[\w-]+\.)?(?:linkedin|twitter|x|facebook|instagram|youtube|tiktok|github(?!\.io)|discord|bsky|t|wa|medium|reddit)\.\w+(?:\/|$)/;

/** Most of a footer is housekeeping. What a company sells, and to whom, stands apart. */
function isOffered({ name, href, groups }: MenuLink, url: string): boolean {
  const kind = kindCalled(name) ?? kindOfPage(URL.parse(href, url)?.href ?? url);
  return href.length > 1 && !actionIn(name) &&
    (SOLD_PAGES.includes(kind) || groups.some((group) => OFFERED.test(plainName(group))));
}

function isWorthKnowing(link: MenuLink, { ownNames, url }: ShownPage): boolean {
  const { name, href, place } = link;
  const plain = plainName(name);
  // Two Latin letters are a language.
  return !/^[a-z]{1,2}$/.test(plain) && /\p{L}.|.\p{L}/u.test(plain) && !LOGO.test(href) &&
    !SOCIAL.test(href) &&
    !USUAL.test(plain) && !USUAL_PAGES.includes(kindCalled(name)) &&
    (place === "header" || isOffered(link, url)) &&
    !ownNames.some((own) => keyOf(own).startsWith(keyOf(name))) &&
    !(SECTION.test(href) && OFFERED.test(plain));
}

/** What a home page's blocks show to be navigation, in markup that names no menu. */
function looseLinks({ kind, served, menus }: ShownPage): MenuLink[] {
  const read = new Set(
    menus.flatMap(({ name, notes, href }) => [keyOf(name), href, ...notes.map(keyOf)]),
  );
  return served.filter(({ region, role, key, link, text }) =>
    kind === "home" && region === "navigation" && text.length <= LONGEST_NAME &&
    (role === "heading" || link !== undefined) && !read.has(key) && !(link && read.has(link))
  ).map(({ text, link = "" }) => ({
    name: text,
    notes: [],
    href: link,
    groups: [],
    place: "header",
  }));
}

export function readLinks(page: ShownPage): Fact[] {
  const links = [...page.menus, ...looseLinks(page)];
  return links.filter((link) => isWorthKnowing(link, page)).map((link) => ({
    kind: link.place === "header" ? "menu_item" : "footer_link",
    name: labelOf(link.name),
    detail: link.groups.join(", ") || undefined,
    quote: [link.name, ...link.notes].join(" "),
    link: link.href || undefined,
  }));
}
