/** A page as plain text, for search. */
import type { Edit } from "../../model/judgement.ts";
import type { ParsedPage } from "./page.ts";

const MOST_CHARACTERS = 200_000;

/** A block to a line. The `doubted` edits are undone, as they may be a variant under test. */
export function pageText({ blocks }: ParsedPage, doubted: Edit[]): string {
  const earlier = new Map(doubted.map(({ added, removed }) => [added, removed]));
  const lines = blocks.filter(({ region }) => region !== "consent")
    .map(({ text }) => earlier.get(text) ?? text);
  const gone = new Set(doubted.map(({ removed }) => removed)).difference(new Set(lines));
  return [...lines, ...gone].filter(Boolean).join("\n").slice(0, MOST_CHARACTERS).toWellFormed();
}
