/** The products that a page sets side by side, each on a card. */
import type { Fact } from "../../model/fact.ts";
import { isNameLike, isSoftware } from "./names.ts";
import { type Box, isPicture, type Piece, styleOf } from "./pieces.ts";
import { BADGE, isBranded, isCoined, productOf, stageIn } from "./product_name.ts";
import type { ShownPage } from "./shown_page.ts";

const NAMING_CLASS = /\b(?:product|tool|app) (?:\w+ )?(?:name|label|title)\b/;
const PLAN_CLASS = /\b(?:plan|tier|pricing)\b/;
/** `Acme for Retail` and `Acme Summit 2030` are no products. */
const BRAND = /^\S+(?: \p{Lu}\S*){0,2}$/u;
const LARGEST_CARD = 24;
/** A card's name is among its first pieces. */
const OPENING = 4;
const SHORTEST_DESCRIPTION = 25;

interface Card {
  title: Piece;
  pieces: Piece[];
  link?: string;
  /** Its name has the company's in it, or is made up. */
  isMarked: boolean;
}

function cardOf({ start, end }: Box, page: ShownPage): Card | [] {
  if (end - start < 2 || end - start > LARGEST_CARD) return [];
  const pieces = page.showcase.pieces.slice(start, end);
  const names = pieces.slice(0, OPENING).filter((piece) =>
    !isPicture(piece) && piece.text.length > 2 && !stageIn([piece.text]) &&
    isNameLike(piece.text.replace(BADGE, ""))
  );
  const branded = names.find(({ text }) =>
    BRAND.test(text) && (isCoined(text.split(" ")[0]) || isBranded(text, page))
  );
  const title = names.find(({ box }) => NAMING_CLASS.test(box.names)) ?? branded ??
    names.find(({ level }) => level);
  if (!title) return [];
  const isDescribed = page.showcase.parts[start]?.subject === "products" ||
    pieces.some(({ at, text }) => at > title.at && text.length >= SHORTEST_DESCRIPTION);
  // With several headings of its title's rank, it is a row of cards.
  const isOne = pieces.filter(({ level }) => level).length <= 2 &&
    pieces.filter((piece) => piece.level && piece.level === title.level).length <= 1;
  const link = pieces.find(({ link }) => link)?.link;
  return isDescribed && isOne ? { title, pieces, link, isMarked: title === branded } : [];
}

/** Features have cards too. A caption, the names or the markup must say that these are products. */
function areProducts(cards: Card[], { kind, showcase: { parts } }: ShownPage): boolean {
  const [{ title }] = cards;
  const part = parts[title.at];
  if (cards.filter(({ title }) => isSoftware(title.text)).length * 3 > cards.length) return false;
  if (cards.every(({ title }) => PLAN_CLASS.test(title.box.names))) return false;
  if (part?.subject === "products") return !(title.level! <= part.caption!.level!);
  if (part || kind !== "home") return false;
  const branded = new Set(cards.filter(({ isMarked }) => isMarked).map(({ title }) => title.text));
  return branded.size > 1 && branded.size * 2 >= cards.length ||
    cards.every(({ title, link }) => link && NAMING_CLASS.test(title.box.names));
}

export function productsInCards(page: ShownPage): Fact[] {
  const { kind, showcase: { boxes, pieces } } = page;
  if (kind === "legal" || kind === "blog" || kind === "changelog") return [];
  const { parts } = page.showcase;
  return boxes.filter(({ start, end, children }) =>
    children.length > 1 && !pieces[start].framed &&
    (kind === "home" || parts[end - 1]?.subject === "products")
  )
    .flatMap(({ children }) => {
      const cards = children.flatMap((box) => cardOf(box, page));
      return [...Map.groupBy(cards, ({ title }) => styleOf(title)).values()];
    })
    .filter((cards) => cards.length > 1 && areProducts(cards, page))
    .flatMap((cards) => {
      // A link that all the cards share leads to no product's own page.
      const isShared = new Set(cards.map(({ link }) => link)).size === 1;
      return cards.flatMap(({ title, pieces, link }) =>
        productOf(title.text, pieces.map(({ text }) => text), isShared ? undefined : link)
      );
    });
}
