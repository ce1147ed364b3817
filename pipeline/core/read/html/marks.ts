/**
 * Ticks, crosses and strike-through, whether typed or drawn. Style sheets are rarely at hand, so
 * the names in the markup must do.
 */
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import type { Entry } from "../../lexicon/english.ts";
import { words } from "../../lexicon/lexicon.ts";
import { remembered } from "../../model/remembered.ts";
import { CROSSES } from "../../lexicon/crosses.ts";

export type Mark = "yes" | "no";
type Attributes = Record<string, string>;

function named(...entries: Entry[]): RegExp {
  return new RegExp(`(?<![a-z])${words(...entries)}(?![a-z])`);
}

const TICK = new RegExp(`^(?:[✓✔✅☑🗸√●○◯]|${words("typedYes")}$)`, "iu");
const CROSS = new RegExp(`^(?:[✕✖✗✘❌⛔🚫]|×(?! ?\\d)|(?:[-–—−➖x]+|${words("typedNo")})$)`, "iu");
const TICK_NAME = named("tickClass");
const CROSS_NAME = new RegExp(`${named("crossClass").source}|^x\\.(?:svg|png)|(?:^| )x(?: |$)`);
const LACKING = new RegExp(`(?:^| )(?:[\\w-]+-)?${words("lackingClass")}(?: |$)`);
const STRUCK_TAGS = new Set(["del", "s", "strike"]);
const STRUCK_NAME = named("struckClass");
const OLD_PRICE_NAME = named("oldPriceClass");
const MOST_IN_PRICE = 16;

const hyphenated = remembered((names) =>
  names.replace(/(?<=[a-z])(?=[A-Z])|_+/g, "-").toLowerCase()
);
const namesStruck = remembered((hint) => STRUCK_NAME.test(hint));

/** An element's classes and id as lower-case words joined by hyphens. */
export function hintOf({ class: classes = "", id }: Attributes): string {
  return hyphenated(id ? `${classes} ${id}` : classes);
}

/** The mark that the text starts with, or is. */
export function typedMark(text: string): Mark | undefined {
  return TICK.test(text) ? "yes" : CROSS.test(text) ? "no" : undefined;
}

function markNamed(description: string): Mark | undefined {
  const text = description.toLowerCase().replaceAll("_", "-");
  return CROSS_NAME.test(text) ? "no" : TICK_NAME.test(text) ? "yes" : undefined;
}

function iconNames(attributes: Attributes): string {
  return [hintOf(attributes), attributes["data-icon"], attributes["data-lucide"]].join(" ");
}

/** What an icon says, if its labels, its names or a well-known drawing tell. */
export function iconMark({ attribs, children }: Element): Mark | undefined {
  // An icon font's ligature, or a drawing's title or the symbol that it uses.
  const inner = children.slice(0, 3)
    .flatMap((child) => isTag(child) ? [child, ...child.children.slice(0, 1)] : child)
    .map((node) =>
      isText(node) ? node.data.slice(0, 40) : isTag(node) ? Object.values(node.attribs) : ""
    );
  const label = attribs["aria-label"] ?? attribs.alt ?? attribs.title ?? "";
  return [label, inner.join(" "), iconNames(attribs), attribs.src ?? ""].map(markNamed)
    .find(Boolean) ?? (CROSSES.has(attribs["data-shape"]) ? "no" : undefined);
}

/** An icon font draws the word inside it as a picture, which matters only if it is a tick or a cross. */
export function isDecoration(element: Element): boolean {
  return /material-(?:icons|symbols)/.test(element.attribs.class ?? "") && !iconMark(element);
}

/** Whether a list's item is styled as something that the plan lacks. */
export function isGreyedOut(attributes: Attributes): boolean {
  return attributes["aria-disabled"] === "true" || LACKING.test(hintOf(attributes));
}

export function isStruck({ name, attribs }: Pick<Element, "name" | "attribs">): boolean {
  return STRUCK_TAGS.has(name) || attribs.style?.includes("line-through") ||
    attribs.class !== undefined && namesStruck(hintOf(attribs));
}

/** Whether it is named as a price that no longer holds, and is small enough to be one. */
export function isOldPrice(element: Element, hint: string): boolean {
  if (!OLD_PRICE_NAME.test(hint)) return false;
  const nodes: AnyNode[] = [element];
  for (const node of nodes) {
    if (nodes.length > MOST_IN_PRICE) return false;
    if (isTag(node)) nodes.push(...node.children.slice(0, MOST_IN_PRICE));
  }
  return true;
}
