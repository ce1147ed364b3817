/** Which block of one version is which block of the next. */
import { type Block, shapeOf } from "../../read/html/block.ts";

export const NONE = -1;

export function groupBy(
  indexes: number[],
  keyOf: (index: number) => string,
): Map<string, number[]> {
  const groups = Map.groupBy(indexes, keyOf);
  groups.delete("");
  return groups;
}

/** Partners found so far. Each block has at most one. */
export class Alignment {
  /** For each earlier block, the index of the later one. */
  readonly forward: Int32Array;
  readonly backward: Int32Array;

  constructor(readonly before: Block[], readonly after: Block[]) {
    this.forward = new Int32Array(before.length).fill(NONE);
    this.backward = new Int32Array(after.length).fill(NONE);
  }

  /** Whether both blocks exist and neither has a partner. */
  canJoin(earlier: number, later: number): boolean {
    return this.forward[earlier] === NONE && this.backward[later] === NONE;
  }

  join(earlier: number, later: number): void {
    this.forward[earlier] = later;
    this.backward[later] = earlier;
  }

  get removed(): number[] {
    return [...this.forward.keys()].filter((index) => this.forward[index] === NONE);
  }

  get added(): number[] {
    return [...this.backward.keys()].filter((index) => this.backward[index] === NONE);
  }

  /** The free blocks of each side that share a key. An empty key matches nothing. */
  groups(keyOf: (block: Block) => string): [earlier: number[], later: number[]][] {
    const later = groupBy(this.added, (index) => keyOf(this.after[index]));
    return [...groupBy(this.removed, (index) => keyOf(this.before[index]))]
      .flatMap(([key, earlier]) => later.has(key) ? [[earlier, later.get(key)!]] : []);
  }

  /** Joins, in order, the free blocks that share a key. */
  joinBy(keyOf: (block: Block) => string): void {
    for (const [earlier, later] of this.groups(keyOf)) {
      earlier.slice(0, later.length).forEach((index, at) => this.join(index, later[at]));
    }
  }
}

const LONGEST_VALUE = 48;

/**
 * A short value belongs to its card. When two cards trade `10 users` and `50 users`, the page holds
 * the same texts as before, and only this sees that both have changed.
 */
function joinValuesOfCards(alignment: Alignment): void {
  const slotOf = ({ card, key, headings }: Block): string =>
    card && key.length <= LONGEST_VALUE && /\d/.test(key)
      ? `${headings.at(-1)}\n${card}\n${shapeOf({ key })}`
      : "";
  for (const [earlier, later] of alignment.groups(slotOf)) {
    if (earlier.length === 1 && later.length === 1) alignment.join(earlier[0], later[0]);
  }
}

/** Spreads each match to equal neighbours, so that repeated texts are matched in their places. */
function spread(alignment: Alignment): void {
  const { before, after, forward } = alignment;
  const extend = (earlier: number, later: number): void => {
    if (alignment.canJoin(earlier, later) && before[earlier].key === after[later].key) {
      alignment.join(earlier, later);
    }
  };
  extend(0, 0);
  extend(before.length - 1, after.length - 1);
  for (let at = 0; at < before.length; at++) {
    if (forward[at] !== NONE) extend(at + 1, forward[at] + 1);
  }
  for (let at = before.length - 1; at > 0; at--) {
    if (forward[at] !== NONE) extend(at - 1, forward[at] - 1);
  }
}

/** Matches the blocks whose place is certain: those that stand once on each side, and their runs. */
export function align(before: Block[], after: Block[]): Alignment {
  const alignment = new Alignment(before, after);
  joinValuesOfCards(alignment);
  // A headline is a place, so it changes even if its new words stood lower on the page before.
  for (const [earlier, later] of alignment.groups(({ level }) => level === 1 ? "headline" : "")) {
    if (earlier.length === 1 && later.length === 1) alignment.join(earlier[0], later[0]);
  }
  for (const [earlier, later] of alignment.groups(({ key }) => key)) {
    if (earlier.length === 1 && later.length === 1) alignment.join(earlier[0], later[0]);
  }
  spread(alignment);
  return alignment;
}
