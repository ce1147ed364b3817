/** The table that compares a page's plans feature by feature, either way round. */
import type { Feature } from "../plan.ts";
import { mayShowMoney } from "./amount.ts";
import { bare, gist, LONGEST_FEATURE } from "./feature.ts";
import { cellsOf, type Grid, MOST_PLANS, MOST_ROWS, tableGrid, wrapped } from "./grid.ts";
import { drawnMark, shapeIn, typedMark } from "./mark.ts";
import { around, type Box, type Line, type Page } from "./page.ts";
import { isOnlyTerms } from "./terms.ts";
import { CALL_TO_ACT, CAPTION, countWords, planKey } from "./words.ts";

/** One feature, with a cell for each plan of the header. */
interface Row {
  label: string;
  cells: Map<string, Box>;
}

/** For each plan, its column counted from the right, since headers often leave out the corner. */
type Header = Map<string, number>;

/** A row that starts with one of these has lost its label. */
const A_VALUE = /^(?:unlimited$|yes$|no$|[$€£]\d|[\d,.]+ ?(?:[kmgt]b|minutes\S*)$)/i;
const SHAPE = "\0";

class ComparisonReader {
  readonly rows: Row[] = [];
  readonly #keys: Set<string>;
  #header?: Header;

  /** `carded` are the lines of the plans' own cards, whose lists are not rows. */
  constructor(readonly page: Page, keys: string[], readonly carded: Set<Line>) {
    this.#keys = new Set(keys);
  }

  /** The words of a cell's first line. */
  text({ first, last }: Box): string {
    const runs = this.page.runs.slice(first, Math.min(last, first + 6));
    return gist(runs.filter(({ line }) => line === runs[0].line)).slice(0, LONGEST_FEATURE);
  }

  headerOf(cells: Box[]): Header | undefined {
    if (cells.length < 2 || cells.length > MOST_PLANS + 2) return undefined;
    const header: Header = new Map();
    cells.forEach((cell, index) => {
      if (cell.last - cell.first > 20) return;
      const runs = this.page.runs.slice(cell.first, Math.min(cell.last, cell.first + 2));
      const key = [this.text(cell), ...runs.map(({ text }) => text)].map(planKey).find((key) =>
        this.#keys.has(key)
      );
      if (key && !header.has(key)) header.set(key, index - cells.length);
    });
    return header.size > 1 ? header : undefined;
  }

  /** A grid with no header of its own goes on from the one before, if it is as wide. */
  read(grid: Grid): void {
    for (const cells of grid.slice(0, MOST_ROWS)) {
      const header = this.headerOf(cells);
      this.#header = header ?? this.#header;
      if (header || !this.#header || new Set(cells.slice(0, 2)).size < 2) continue;
      const leftmost = Math.min(...this.#header.values());
      if (cells.length + leftmost < 1) continue;
      const label = bare(this.text(cells[0]));
      if (!/\p{L}/u.test(label) || A_VALUE.test(label) || this.rows.length >= MOST_ROWS) continue;
      this.rows.push({
        label,
        cells: new Map([...this.#header].map(([key, at]) => [key, cells.at(at)!])),
      });
    }
  }

  table(box: Box): void {
    const grid = tableGrid(box);
    const [head = []] = grid;
    const down = grid.flatMap((row) => row.slice(0, 1));
    if (this.headerOf(down)) {
      this.read(head.map((_, column) => grid.flatMap((row) => row[column] ?? row.slice(0, 1))));
    } else if (grid.slice(0, 3).some((row) => this.headerOf(row)) || this.#continues(grid)) {
      this.read(grid);
    } else this.#header = undefined;
  }

  #continues(grid: Grid): boolean {
    const width = this.#header && 1 - Math.min(...this.#header.values());
    return grid.some((row) => row.length === width) && this.#isMarked(grid);
  }

  #isMarked(grid: Grid): boolean {
    return grid.some((row) =>
      row.length > 1 && ["yes", "no"].includes(this.valueOf(row.at(-1)!)) ||
      row.length > 1 && shapeIn(row.at(-1)!)
    );
  }

  /** Boxes laid out as a table: the rows are the later boxes nearby with as many cells, and a label. */
  boxes(head: Box, header: Header, later: Box[]): Box | undefined {
    const width = 1 - Math.min(...header.values());
    const end = around(head, 4).at(-1)!.last;
    const grid: Grid = [];
    let last: Box | undefined;
    for (const box of later) {
      if (box.first >= end || box.tag === "table") break;
      if (box.first < (last ?? head).last || box.children.length < 2) continue;
      const [label, ...rest] = box.children;
      const cells = rest.length === 1 ? cellsOf(rest[0]) : rest;
      const brief = cells.every(({ first, last }) => last - first <= 6);
      if (
        cells.length !== width - 1 || !brief || label.first === label.last ||
        label.last - label.first > 30
      ) continue;
      if (
        !cells.every(({ tag }) => tag === cells[0].tag) ||
        this.carded.has(this.page.runs[box.first].line)
      ) continue;
      grid.push([label, ...cells]);
      last = box;
    }
    const values = grid.flatMap((row) => row.slice(1)).map((cell) => this.valueOf(cell));
    const terse = values.filter((value) => countWords(value) <= 2).length;
    if (grid.length < 3 || terse < values.length * 0.7 || !this.#isMarked(grid)) return undefined;
    this.#header = header;
    this.read(grid);
    return last;
  }

  /** `yes`, `no`, the cell's words, a picture's shape, or nothing for an empty cell. */
  valueOf(cell: Box): string {
    const runs = this.page.runs.slice(cell.first, Math.min(cell.last, cell.first + 4));
    // Narrow screens get the plan's name again in each cell.
    const first = runs.findIndex(({ text }) => !this.#keys.has(planKey(text)) || runs.length === 1);
    const text = first < 0 ? "" : this.text({ ...cell, first: cell.first + first });
    if (text) {
      return typedMark(text) === "yes" && /\d/.test(text)
        ? text.replace(/^\W+/, "")
        : typedMark(text) ?? text;
    }
    const shape = shapeIn(cell);
    return drawnMark(cell) ?? (shape ? SHAPE + shape : "");
  }
}

/** Of pictures that do not say what they are, the commonest under the last plan is the tick. */
function tickOf(values: string[][]): string | undefined {
  const shapes = values.map((row) => row.at(-1)!).filter((value) => value.startsWith(SHAPE));
  return [...Map.groupBy(shapes, (shape) => shape)].sort((a, b) => b[1].length - a[1].length)[0]
    ?.[0];
}

function isAboutPrice(label: string, values: string[]): boolean {
  return CAPTION.test(label) && !/features?$/i.test(label) ||
    isOnlyTerms(label) && values.some(mayShowMoney) ||
    values.some((value) => CALL_TO_ACT.test(value)) &&
      values.every((value) => value === "" || CALL_TO_ACT.test(value));
}

/** The features of each plan, by its key. */
export function readComparison(
  page: Page,
  keys: string[],
  carded: Set<Line>,
): Map<string, Feature[]> {
  const reader = new ComparisonReader(page, keys, carded);
  let read = 0;
  let tries = 0;
  page.boxes.forEach((box, index) => {
    if (box.first < read || box.first === box.last) return;
    if (box.tag === "table") {
      reader.table(box);
      read = box.last;
      return;
    }
    const cells = box.children;
    const width = keys.length + 1;
    if (
      cells.length >= width * 4 && reader.headerOf(cells.slice(0, width))?.size === keys.length &&
      cells.length % width === 0
    ) {
      reader.read(wrapped(cells, width));
      read = box.last;
      return;
    }
    const header = reader.headerOf(cells);
    if (header && ++tries <= MOST_PLANS) {
      read = reader.boxes(box, header, page.boxes.slice(index))?.last ?? read;
    }
  });
  const values = reader.rows.map(({ cells }) =>
    [...cells.values()].map((cell) => reader.valueOf(cell))
  );
  const tick = tickOf(values);
  const features = new Map(keys.map((key): [string, Feature[]] => [key, []]));
  reader.rows.forEach(({ label, cells }, row) => {
    if (values[row].every((value) => value === "") || isAboutPrice(label, values[row])) return;
    [...cells.keys()].forEach((key, column) => {
      const shown = values[row][column];
      const value = shown === tick ? "yes" : shown === "" || shown.startsWith(SHAPE) ? "no" : shown;
      features.get(key)!.push({ name: label, value });
    });
  });
  return features;
}
