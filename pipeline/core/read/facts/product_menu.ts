/** The products among the links of a site's menus. */
import { exactly, holding, words } from "../../lexicon/lexicon.ts";
import type { Fact } from "../../model/fact.ts";
import { plainName } from "../page_kind.ts";
import type { MenuLink } from "./menu.ts";
import { isNameLike, lettersOf, networkCalled } from "./names.ts";
import { BADGE, isBranded, isCoined, PRODUCT_ADDRESS, productOf, stageIn } from "./product_name.ts";
import type { ShownPage } from "./shown_page.ts";

const PRODUCTS = exactly(words("productsHeading"));
const PRODUCT = exactly(words("productHeading"));
const SOLUTIONS = exactly(words("solutionsHeading"));
const SOLUTION_ADDRESS = new RegExp(`(?:^|/)${words("solutionsHeading")}/\\w`, "iu");
const AUDIENCE = holding(words("buyerGroup"));
const FEATURES = exactly(words("featuresHeading"));
const OFFERING = exactly(words("offeringHeading"));
const OTHER = exactly(words("otherHeading", "audienceHeading"));
const HEADINGS = [PRODUCTS, PRODUCT, SOLUTIONS, FEATURES, OFFERING, OTHER];
const AUDIENCE_ADDRESS = new RegExp(`/${words("audienceFolder")}/`, "iu");

/** A link of a menu, with what its headings say of it. */
interface Placed extends MenuLink {
  under: Set<RegExp>;
}

function placed(menus: MenuLink[]): Placed[] {
  const headings = new Set(menus.flatMap(({ groups }) => groups));
  const fitting = new Map([...headings].map((heading) => {
    const plain = plainName(heading);
    return [heading, HEADINGS.filter((pattern) => pattern.test(plain))];
  }));
  return menus.filter(({ name, href }) =>
    name.length > 2 && !(headings.has(name) && href.length < 2) && !AUDIENCE_ADDRESS.test(href) &&
    !networkCalled(name)
  )
    .map((link) => ({
      ...link,
      under: new Set(link.groups.flatMap((group) => fitting.get(group)!)),
    }))
    .filter(({ under }) => !under.has(OTHER));
}

/** The name itself shows a product: it has the company's in it, is made up, or has a badge. */
function isMarked(
  { name, notes, href, groups, place, under }: Placed,
  page: ShownPage,
): boolean {
  const branded = isBranded(name, page);
  if (page.showcase.isOwn(name) && !branded) return false;
  if (
    !name.includes(" ") && isCoined(name) && (place === "header" || under.size > 0) &&
    lettersOf(href.replace(/^https?:\/\/[^/]+/, "")).includes(lettersOf(name))
  ) return true;
  if (under.has(OFFERING) || under.has(PRODUCTS)) {
    return branded || isCoined(name) || /[™®]/.test(name) ||
      !!stageIn([BADGE.exec(name)?.[1] ?? "", ...notes]);
  }
  return branded && place === "header" && groups.length > 0 && isNameLike(name) &&
    name.split(/[ -]/).length <= 2;
}

/** Under `Product` or `Solutions`, a site lists either what it sells or whom it sells to. */
function unlessAudiences(links: Placed[]): Placed[] {
  const others = links.filter(({ name }) => !AUDIENCE.test(name));
  return others.length * 4 >= links.length * 3 ? others.filter(({ name }) => isNameLike(name)) : [];
}

export function productsInMenus(page: ShownPage): Fact[] {
  const links = placed(page.menus);
  const headings = new Set(links.flatMap(({ groups }) => groups));
  const features = new Set(
    links.filter(({ under, href }) => under.has(FEATURES) || /\bfeatures?\//.test(href)).map((
      { name },
    ) => lettersOf(name)),
  );
  // A switch of language leads to one page under many names.
  const bySlug = Map.groupBy(links, ({ href }) => PRODUCT_ADDRESS.exec(href)?.[1] ?? Symbol());
  const twins = new Set(
    [...bySlug.values()].filter((all) => new Set(all.map(({ href }) => href)).size > 3).flat(),
  );
  const others = links.filter((link) => !features.has(lettersOf(link.name)) && !twins.has(link));
  const listed = others.filter(({ href, groups, under }) =>
    PRODUCT_ADDRESS.test(href) ||
    under.has(PRODUCTS) && (href !== "#" || PRODUCTS.test(groups.at(-1)!))
  );
  const pages = others.filter(({ name, href }) => !href.includes("#") && !headings.has(name));
  const likely = unlessAudiences(
    pages.filter(({ name, place, under }) =>
      under.has(PRODUCT) && (place === "header" || !page.showcase.isGeneric(name))
    ),
  );
  // A site with no menu of products may have them as its solutions.
  const solutions = listed.length || likely.length
    ? []
    : pages.filter(({ href, under }) => under.has(SOLUTIONS) || SOLUTION_ADDRESS.test(href));
  const isSold =
    solutions.filter(({ name }) => AUDIENCE.test(name) || !isNameLike(name)).length * 8 <=
      solutions.length || solutions.some((link) => isMarked(link, page));
  return [
    ...links.filter((link) => isMarked(link, page)),
    ...listed,
    ...likely,
    ...isSold ? solutions.filter(({ name }) => !AUDIENCE.test(name)) : [],
  ]
    .flatMap(({ name, notes, href, under }) =>
      productOf(name, notes, href, under.has(PRODUCTS) || page.showcase.isOwn(name))
    );
}
