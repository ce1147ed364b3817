/** Every difference between two versions of a page, with the noise among them named. */
import type { PageKind } from "../../model/vocabulary.ts";
import { MARKER } from "../../read/documents/wrapping.ts";
import { type Block, keyOf, sectionOf, sentencesOf } from "../../read/html/block.ts";
import { align, type Alignment, NONE } from "./align.ts";
import { amountsIn } from "./amounts.ts";
import { inCountdown } from "./counters.ts";
import { daysMoved, type Noise, noiseInBlock, noiseInEdit } from "./noise.ts";
import { joinEdited } from "./pair.ts";
import { joinRewrapped, lettersOf } from "./rewrap.ts";
import { withoutVolatile } from "./volatile.ts";

/** At least one side is there. */
export interface Difference {
  before?: Block;
  after?: Block;
  /** Its index in the later version, or that of the block it would stand before. */
  at: number;
  noise?: Noise;
  /** In JSON, the path of the item, object or value that came or went with it. */
  branch?: string[];
}

/** How many letters in all may be searched for text that stands elsewhere on the page. */
const SEARCH_BUDGET = 200_000_000;
const SHORTEST_PHRASE = 16;
const MOVES_SHOWN = 5;

/** Says what a version already held. */
class Holdings {
  readonly #keys = new Set<string>();
  readonly #placed = new Set<string>();
  readonly #sections = new Set<string | undefined>();
  readonly #letters: string;
  #budget = SEARCH_BUDGET;

  constructor(blocks: Block[]) {
    for (const block of blocks) {
      this.#keys.add(block.key);
      this.#placed.add(`${sectionOf(block)}\n${block.key}`);
      if (block.region === "content") this.#sections.add(sectionOf(block));
    }
    this.#letters = blocks.map(lettersOf).join("");
  }

  /** The same item in another list is news: a feature that one more plan includes. */
  hasBlock(block: Block): boolean {
    const section = sectionOf(block);
    const listed = block.role === "item" || block.role === "row" ||
      amountsIn(block.text).length > 0;
    return listed && block.region === "content" && this.#sections.has(section)
      ? this.#placed.has(`${section}\n${block.key}`)
      : this.#keys.has(block.key);
  }

  hasPhrase(text: string): boolean {
    const letters = lettersOf({ key: keyOf(text) });
    if (letters.length < SHORTEST_PHRASE || this.#budget < 0) return false;
    this.#budget -= this.#letters.length;
    return this.#letters.includes(letters);
  }
}

/** Whether the sentences that one side lacks all stand elsewhere in the other version. */
function onlyMovedSentences(side: Block, other: Block | undefined, holdings: Holdings): boolean {
  const kept = new Set(sentencesOf(other?.text ?? "").map(keyOf));
  return sentencesOf(side.text).every((sentence) =>
    kept.has(keyOf(sentence)) || holdings.hasPhrase(sentence)
  );
}

function merged(blocks: Block[]): Block {
  return { ...blocks[0], text: blocks.map(({ text }) => text).join("\n") };
}

/** The blocks that no longer follow the one they followed. */
function movesOf({ before, after, backward }: Alignment): Difference[] {
  const order = [...backward.keys()].filter((at) => before[backward[at]]?.key === after[at].key);
  const moved = order.filter((at, place) => backward[at] < backward[order[place - 1]]);
  return moved.slice(0, MOVES_SHOWN).map((at) => ({
    before: before[backward[at]],
    after: after[at],
    at,
    noise: { reason: "it only moved" },
  }));
}

function differencesOf(alignment: Alignment, rewrapped: Set<Block>): Difference[] {
  const { before, after, forward, backward } = alignment;
  const differences: Difference[] = [];
  let at = 0;
  before.forEach((block, index) => {
    if (forward[index] === NONE) differences.push({ before: block, at });
    else at = forward[index] + 1;
  });
  after.forEach((block, at) => {
    const earlier: Block | undefined = before[backward[at]];
    if (earlier?.text === block.text || rewrapped.has(block)) return;
    differences.push({ before: earlier, after: block, at });
  });
  return differences.sort((a, b) => a.at - b.at);
}

function nameNoise(
  differences: Difference[],
  earlier: Block[],
  later: Block[],
  kind: PageKind,
): void {
  const [held, holds] = [new Holdings(earlier), new Holdings(later)];
  let vocabulary: Set<string> | undefined;
  const uses = (word: string): boolean =>
    (vocabulary ??= new Set(later.values().flatMap(({ text }) => text.match(/\p{L}+/gu) ?? [])))
      .has(word);
  const noiseOf = ({ before, after, at }: Difference): Noise | undefined => {
    if (after && inCountdown(later, at)) return { reason: "a countdown ticked" };
    const inherent = before && after
      ? noiseInEdit(before, after, { kind, uses }, later[at - 1])
      : noiseInBlock(after ?? before!, kind);
    if (inherent) return inherent;
    const [block, other] = after ? [after, held] : [before!, holds];
    if (!before || !after) {
      const repeated = other.hasBlock(block);
      if (repeated) return { reason: "the same text stands elsewhere", supporting: true };
      if (block.role === "item" || block.role === "row") return undefined;
    }
    const recut = (!before || onlyMovedSentences(before, after, holds)) &&
      (!after || onlyMovedSentences(after, before, held));
    // Two values that trade places are each found elsewhere, and both have changed.
    const traded = before && after && sentencesOf(before.text + " " + after.text).length <= 2;
    return recut && !traded
      ? { reason: "the same words stand elsewhere", supporting: true }
      : undefined;
  };
  for (const difference of differences) difference.noise = noiseOf(difference);

  const shifted = differences.filter(({ before, after, noise }) =>
    !noise && before && after && daysMoved(before, after) === 1
  );
  for (const difference of shifted.length > 1 ? shifted : []) {
    difference.noise = { reason: "several dates moved by a day, as with another time zone" };
  }
}

/** In the order of the later version. */
export function compareBlocks(earlier: Block[], later: Block[], kind: PageKind): Difference[] {
  const alignment = align(earlier, later);
  alignment.joinBy((block) => `${sectionOf(block)}\n${block.key}`);
  const runs = joinRewrapped(alignment);
  alignment.joinBy(({ key }) => key);
  alignment.joinBy((block) => {
    const { key, days, parts } = withoutVolatile(block, kind);
    return parts.length
      ? [key, days, ...new Set(parts.map(([{ reason }]) => reason))].join("\n")
      : "";
  });
  // A clause is known by its words, since its number may have passed to another.
  if (kind === "legal") alignment.joinBy(({ text }) => keyOf(text.replace(MARKER, "")));
  joinEdited(alignment);

  const differences = differencesOf(alignment, new Set(runs.flatMap(([, blocks]) => blocks)));
  if (differences.length > 0) nameNoise(differences, earlier, later, kind);
  const recut = runs.map(([before, after]): Difference => ({
    before: merged(before),
    after: merged(after),
    at: later.length,
    noise: { reason: "the same words are laid out differently" },
  }));
  return [...differences, ...recut, ...movesOf(alignment)];
}
