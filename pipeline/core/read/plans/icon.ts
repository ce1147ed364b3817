/** The icons in a box, and what they say. */
import { iconMark, type Mark } from "../html/marks.ts";
import type { Box } from "./flat_page.ts";

/** How many boxes of a cell or an item are looked through for its icon. */
const MOST_BOXES = 12;

function isIcon({ tag, first, last, children, hint }: Box): boolean {
  return first === last && (tag === "svg" || tag === "img" || children.length === 0 && hint !== "");
}

function iconsIn(box: Box): Box[] {
  const boxes = [box];
  for (let at = 0; at < boxes.length && at < MOST_BOXES; at++) {
    boxes.push(...boxes[at].children.slice(0, MOST_BOXES));
  }
  return boxes.filter(isIcon);
}

/** What the icons in a box say, if any of them tells. */
export function drawnMark(box: Box): Mark | undefined {
  return iconsIn(box).map(({ element }) => iconMark(element!)).find(Boolean);
}

/** Stands for a picture in the box that does not say what it is. */
export function shapeIn(box: Box): string | undefined {
  const icon = iconsIn(box).find(({ tag }) => tag === "svg" || tag === "img" || tag === "i");
  return icon && (icon.element!.attribs["data-shape"] ?? icon.element!.attribs.src ?? icon.hint);
}
