/** The ways in which a page might set plans side by side. Each is only a proposal, to be scored. */
import { cellsOf, type Grid, MOST_PLANS, shownIn, tableGrid, wrapped } from "./grid.ts";
import { type Box, type FlatPage, type Line, linesOf, slotOf } from "./flat_page.ts";
import { isMainPrice, type Quotes } from "./quote.ts";
import { FREE, ON_REQUEST } from "./words.ts";

/** The lines that may describe one plan. */
export interface Card {
  lines: Line[];
  /** The one box that holds them, if there is one. */
  box?: Box;
  /** For a line in a table, the heading of its row or column. */
  captions?: Map<Line, string>;
}

export interface Layout {
  kind: "cards" | "sections" | "columns" | "rows" | "single";
  box: Box;
  cards: Card[];
}

/** A box with more runs of text than this is a part of the page, not a plan. */
const LARGEST_CARD = 600;
const LARGEST_SINGLE = 120;
/** Names and prices stand in the first rows of a grid of boxes. */
const HEAD_ROWS = 6;
const WIDEST_GRID = 7;
/** Layouts overlap. A page whose layouts hold more lines than this between them is given up on. */
const MOST_LINES = 100_000;
const CARD_COST = 5;

/** Counts, in constant time, the lines of a box that pass a test. */
function counter(page: FlatPage, test: (line: Line) => boolean): (box: Box) => number {
  const sums = [0];
  for (const run of page.runs) sums.push(sums.at(-1)! + Number(run.start === 0 && test(run.line)));
  return ({ first, last }) => sums[last] - sums[first];
}

function size({ first, last }: Box): number {
  return last - first;
}

class LayoutFinder {
  readonly priced: (box: Box) => number;
  /** Counts `Free` and `Contact us` as well. */
  readonly anchored: (box: Box) => number;

  constructor(readonly page: FlatPage, quotes: Quotes) {
    const priced = (line: Line): boolean => quotes.get(line)?.some(isMainPrice) ?? false;

    this.anchored = counter(
      page,
      (line) =>
        priced(line) ||
        line.text.length < 40 && (FREE.test(line.text) || ON_REQUEST.test(line.text)),
    );
    this.priced = quotes.size > 0 ? counter(page, priced) : this.anchored;
  }

  *layouts(box: Box): Generator<Layout> {
    if (this.priced(box) === 0) return;
    if (box.tag === "table") return yield* this.#table(box);
    if (/^t(?:body|head|foot|r)$/.test(box.tag)) return;
    const parts = box.children.filter((child) => size(child) > 0);
    if (parts.length === 1 && size(parts[0]) === size(box)) return;
    const anchored = parts.filter(this.anchored).length;
    if (parts.filter(this.priced).length <= MOST_PLANS * 2) {
      if (parts.length > 1) {
        const cards = parts.filter((part) => size(part) <= LARGEST_CARD).slice(0, MOST_PLANS * 3);
        yield {
          kind: "cards",
          box,
          cards: cards.map((part) => ({ ...this.#card([part]), box: part })),
        };
      }
      if (anchored > 1) yield* this.#sections(box, parts);
      if (anchored > 1) yield* this.#wrapped(box);
      yield* this.#stacked(box, parts);
    }
    if (size(box) <= LARGEST_SINGLE) yield { kind: "single", box, cards: [this.#card([box])] };
  }

  #card(boxes: Box[]): Card {
    const lines = boxes.filter((box) => size(box) <= LARGEST_CARD).flatMap((box) =>
      linesOf(this.page, box)
    );
    return { lines: [...new Set(lines)].slice(0, LARGEST_CARD) };
  }

  #text(box: Box | undefined): string {
    return box && size(box) > 0 ? this.page.runs[box.first].line.text : "";
  }

  /** Plans with no box of their own: a heading, and all up to the next of its rank. */
  *#sections(box: Box, parts: Box[]): Generator<Layout> {
    const rank = (part: Box): string | undefined => {
      const { heading, tag } = this.page.runs[part.first].box;
      if (size(part) >= 6) return undefined;
      // Bold words and a list's terms are headings of the lowest rank.
      const bold = part.tag === "dt" || (tag === "strong" || tag === "b") && !this.priced(part);
      return heading?.tag ?? (bold ? "h7" : undefined);
    };
    for (const level of new Set(parts.map(rank))) {
      if (!level) continue;
      const sections: Box[][] = [];
      let open: Box[] = [];
      for (const part of parts) {
        const own = rank(part);
        if (own && own <= level) open = [];
        if (own === level) sections.push(open);
        open.push(part);
      }
      if (sections.length < 2 || sections.length > MOST_PLANS * 3) continue;
      yield { kind: "sections", box, cards: sections.map((boxes) => this.#card(boxes)) };
    }
  }

  *#table(box: Box): Generator<Layout> {
    const grid = tableGrid(box);
    yield* this.#columns(box, grid);
    const [head, ...body] = grid;
    if (!head || body.length > MOST_PLANS) return;
    const headed = !head.some(this.priced);
    const cards = (headed ? body : grid).map((row) => this.#captioned(row, headed ? head : []));
    yield { kind: "rows", box, cards };
  }

  #captioned(cells: Box[], headings: (Box | undefined)[]): Card {
    const captions = new Map<Line, string>();
    cells.forEach((cell, index) => {
      if (captions.size >= LARGEST_CARD || cell === cells[index - 1]) return;
      for (const line of this.#card([cell]).lines) captions.set(line, this.#text(headings[index]));
    });
    return { lines: [...captions.keys()].slice(0, LARGEST_CARD), captions };
  }

  *#columns(box: Box, grid: Grid): Generator<Layout> {
    const prices = grid.find((row) => new Set(row).size > 1 && row.some(this.priced)) ?? [];
    const width = prices.length;
    if (width < 2 || width > MOST_PLANS + 1) return;
    // A header may leave out the empty corner.
    const rows = grid.filter((row, index) =>
      new Set(row).size > 1 && (row.length === width || index === 0 && row.length === width - 1)
    );
    const labelled = !this.anchored(prices[0]);
    const headings = rows.map((row) => labelled && row.length === width ? row[0] : undefined);
    const cards = [];
    for (let column = Number(labelled); column < width; column++) {
      const cells = rows.map((row) => row.at(column - width) ?? row[0]);
      cards.push(this.#captioned(cells, headings));
    }
    if (rows.length > 0) yield { kind: "columns", box, cards };
  }

  /** A grid written row by row with no box around a row: all names, then all prices. */
  *#wrapped(box: Box): Generator<Layout> {
    const cells = shownIn(box);
    const at = cells.findIndex(this.priced);
    const slot = (cell: Box): string => size(cell) > 0 ? slotOf(this.page.runs[cell.first]) : "";
    for (let width = Math.min(at, WIDEST_GRID); width >= 2 && at / width < HEAD_ROWS; width--) {
      const grid = wrapped(cells, width);
      const anchored = grid[Math.floor(at / width)]?.filter(this.anchored).length ?? 0;
      const alike = new Set(grid[0].slice(1).map(slot)).size === 1;
      if (alike && anchored >= Math.max(2, width - 2)) return yield* this.#columns(box, grid);
    }
  }

  /** A table made of boxes: a row of names, and a row of as many prices. */
  *#stacked(box: Box, parts: Box[]): Generator<Layout> {
    const grid = parts.map(cellsOf);
    const at = grid.findIndex((row) => row.some(this.priced));
    if (at < 1 || grid[at].filter(this.anchored).length < 2) return;
    yield* this.#columns(box, grid.slice(Math.max(0, at - HEAD_ROWS)));
  }
}

/** Every layout that holds a price, inner ones before those around them. */
export function findLayouts(page: FlatPage, quotes: Quotes): Layout[] {
  const finder = new LayoutFinder(page, quotes);
  const layouts: Layout[] = [];
  let lines = 0;
  for (const box of page.boxes.toReversed()) {
    for (const layout of finder.layouts(box)) {
      layouts.push(layout);
      for (const card of layout.cards) lines += card.lines.length + CARD_COST;
      if (lines > MOST_LINES) return [];
    }
  }
  return layouts;
}
