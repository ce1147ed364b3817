/** Puts a line with Hebrew or Arabic in the order in which it is drawn. */
import bidiFactory, { type Bidi } from "bidi-js";
import { withArrowsForward } from "../../core/model/words.ts";

// The package is the function itself, though its published types do not say so.
const bidi = (bidiFactory as unknown as () => Bidi)();

/** A letter with its accents, or all the letters of a word that a font draws from the right. */
export const PIECE = /(?:[[\p{scx=Hebrew}\p{scx=Arabic}]&&\p{L}]\p{M}*)+|\P{M}\p{M}*|\p{M}+/gv;

export function isRightToLeft(text: string): boolean {
  return /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(text);
}

/** Its pieces from left to right, each still as it is written. */
export function inDrawingOrder(text: string): string {
  if (!isRightToLeft(text)) return text;
  const line = withArrowsForward(text);
  const levels = bidi.getEmbeddingLevels(line, "ltr");
  const mirrored = bidi.getMirroredCharactersMap(line, levels.levels);
  const pieces = new Map(line.matchAll(PIECE).map(({ index, 0: piece }) => [index, piece]));
  return bidi.getReorderedIndices(line, levels)
    .map((at) => mirrored.get(at) ?? pieces.get(at) ?? "").join("").replaceAll("\u200e", "");
}
