/** A block: the unit in which pages are compared. */
import { words } from "../../lexicon/lexicon.ts";
import { remembered } from "../../model/remembered.ts";

/**
 * `margin` is prose outside the page's main part, such as a banner. `related` lists other pages,
 * and `widget` is a control or a live display.
 */
export type Region =
  | "content"
  | "margin"
  | "navigation"
  | "footer"
  | "consent"
  | "widget"
  | "related"
  | "testimonial";

export interface Block {
  text: string;
  /** The text without its case, spacing and punctuation. */
  key: string;
  region: Region;
  role: "heading" | "text" | "item" | "row" | "control" | "meta" | "document";
  /** From 1 to 6, for a heading. */
  level?: number;
  /** The headings above it, outermost first. */
  headings: string[];
  /** The label of the smallest card that holds it. */
  card?: string;
  /** It stands outside the element that holds nearly all the prose. */
  outlying?: boolean;
  /** Where it leads, if most of it is a link. */
  link?: string;
  /** A table row's cells, and their columns' headings. */
  cells?: string[];
  columns?: string[];
  /** In JSON, the keys and the names of items that lead to the value. */
  field?: { path: string[]; value: string };
}

/** All but letters, digits, signs that carry meaning, and the punctuation inside a number. */
const INSIGNIFICANT =
  /(?<!\d)[.,:/]|[.,:/](?!\d)|-(?!\d)|[^\p{L}\p{N}\p{M}\p{Sc}%+<>≤≥≠|~✓✗∞.,:/-]/gu;

/** Also the sign that links to a heading, and what only a screen reader says of a link. */
const INVISIBLE = new RegExp(
  String.raw`[\u00ad\u200b\u2060\ufeff]|^[\u200c\u200d]|[¶\u200c\u200d] ?$|\(?${
    words("opensElsewhere")
  }\)?`,
  "gi",
);

export function tidy(text: string): string {
  if (!/\S/.test(text)) return "";
  return text.replace(/\s{2,}|[^\S ]/g, " ").replace(INVISIBLE, "").replaceAll("  ", " ").trim();
}

export const keyOf = remembered((text) =>
  text.normalize("NFKC")
    .replace(/[✔☑✅]\ufe0f?/gu, "✓").replace(/[✕✖✘❌]\ufe0f?/gu, "✗").replace(/[‐-―−]/g, "-")
    .replace(/(?<=\d ?)×|×(?= ?\d)/g, "x").replaceAll("<=", "≤").replaceAll(">=", "≥")
    .replace(INSIGNIFICANT, "")
    // Last, since it also joins the pieces that a replacement leaves, which take ten times the room.
    .toLowerCase()
);

/** The key, whatever its numbers are. */
export function shapeOf({ key }: Pick<Block, "key">): string {
  return key.replace(/\d[\d.,]*/g, "0");
}

/** About how many words the text holds, in any script. */
export function lengthOf({ key }: Pick<Block, "key">): number {
  return Math.ceil(key.length / (/^[\u3000-\u9fff\uac00-\ud7af]/.test(key.slice(-1)) ? 2 : 5));
}

export function totalLength(blocks: Block[]): number {
  return blocks.reduce((sum, block) => sum + lengthOf(block), 0);
}

/** Where on the page a block stands: its card, or the nearest heading. */
export function sectionOf(block: Block): string | undefined {
  return block.card ?? block.headings.at(-1);
}

export function sentencesOf(text: string): string[] {
  return text.split(
    /(?<=(?:[\p{L}\d)"”]{3}|\p{Lu}{2}|%)[.!?]["”)]?) (?=[\p{Lu}\d"“(])|(?<=[。！？])/u,
  );
}
