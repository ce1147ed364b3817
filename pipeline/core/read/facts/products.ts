/** What a company sells, as its menus and its lists of products name it. */
import type { Fact } from "../../model/fact.ts";
import { TITLE_PARTS } from "../page_kind.ts";
import { isNameLike, lettersOf, softwareCalled } from "./names.ts";
import { productsInCards } from "./product_cards.ts";
import { productsInMenus } from "./product_menu.ts";
import { BADGE, PRODUCT_ADDRESS, productOf } from "./product_name.ts";
import type { ShownPage } from "./shown_page.ts";

const LONGEST_HEADING = 60;

/** A heading that bears a `beta` badge. */
function inBeta({ kind, showcase: { pieces, parts, isOwn } }: ShownPage): Fact[] {
  if (kind !== "home" && kind !== "product") return [];
  return pieces.filter(({ level, at, framed }) => level && !framed && !parts[at]).flatMap(
    ({ text, box, at, link }) => {
      const beside = [pieces[at - 1], pieces[at + 1]].filter((one) =>
        one && one.box.parent === box.parent
      ).map((one) => one.text);
      const name = text.length > LONGEST_HEADING ? "" : text.replace(BADGE, "");
      if (!isNameLike(name) || softwareCalled(name) || isOwn(name) && !name.includes(" ")) {
        return [];
      }
      return [productOf(text, beside, link)].flat().filter(({ detail }) => detail === "beta");
    },
  );
}

/** A page filed under `products` is of the product that its address and its title both name. */
function inTitle({ url, title = "", showcase: { pieces } }: ShownPage): Fact[] {
  const slug = lettersOf(PRODUCT_ADDRESS.exec(url)?.[1] ?? "");
  const heading = pieces.find(({ level }) => level === 1);
  const name = slug && [heading?.text ?? "", ...title.split(TITLE_PARTS)]
    .find((text) =>
      text.length <= LONGEST_HEADING &&
      lettersOf(text.replace(BADGE, "")).endsWith(slug) &&
      isNameLike(text.replace(BADGE, "").trim())
    );
  const beside = heading ? pieces.slice(Math.max(heading.at - 1, 0), heading.at + 2) : [];
  return name ? [productOf(name.trim(), beside.map(({ text }) => text), url)].flat() : [];
}

export function readProducts(page: ShownPage): Fact[] {
  return [...productsInMenus(page), ...productsInCards(page), ...inTitle(page), ...inBeta(page)];
}
