/** Tables of usage prices: a row for each thing sold, and a column for each of its prices. */
import { exactly, holding, words } from "../../lexicon/lexicon.ts";
import type { Plan } from "../../model/plan.ts";
import { type Amounts, areCosts } from "./costs.ts";
import { type Box, type FlatPage, headingOver, type Line, linesOf } from "./flat_page.ts";
import { cellsOf, declaredGrid, type Grid, MOST_ROWS, tableGrid } from "./grid.ts";
import { namesRivals } from "./page_role.ts";
import { isMainPrice, type Quote, type Quotes } from "./quote.ts";
import { type Cell, type RateRow, RowReader } from "./rate_row.ts";
import { isMetered, readTerms, unitIn } from "./terms.ts";
import { ADD_ON, NOT_PRICES, OF_PRICE, pattern, TIER_NAME } from "./words.ts";

export interface RateTable {
  lines: Line[];
  heading: string;
  rates: Plan[];
  /** Its prices are for usage, and its rows are not named as plans are. */
  metered: boolean;
}

/** How many lines over a table may state its unit. */
const NOTE_LINES = 2;
const SELLERS = exactly(words("sellerHeading"));
const BAND = pattern(`^(?:${words("firstBand")} |[<≤] ?|[01] ?[-–] ?\\d)\\d`);
const BAND_HEADING = holding(words("bandHeading"));
const USAGE_HEADING = holding(words("usageHeading"));

/** Rows of boxes, most of which hold as many small cells. */
function boxGrid({ runs }: FlatPage, { children, tag }: Box): Grid {
  if (children.length < 2 || /^t(?:body|head|foot|r)$/.test(tag)) return [];
  const rows = children.slice(0, MOST_ROWS).map(cellsOf).filter((row) =>
    row.length > 1 && row.every(({ first, last }) => last - first <= 5) &&
    row.filter(({ first, last }) => first < last).every(({ first }) => !runs[first].box.heading)
  );
  const [commonest = []] = [...Map.groupBy(rows, ({ length }) => length).values()]
    .sort((a, b) => b.length - a.length);
  return commonest.length > 1 && commonest.length * 2 > children.length ? commonest : [];
}

/** Where the rows say what is counted and the columns do not, the columns are the things sold. */
function upright(rows: Cell[][], quotes: Quotes): Cell[][] {
  const amounts = (row: Cell[] = []): number =>
    row.filter(({ lines }) => quotes.has(lines[0])).length;
  const priced = rows.filter((row) => amounts(row) > 1);
  const width = amounts(priced[0]);
  const across = priced.length > 1 && !priced.includes(rows[0]) &&
    priced.every((row) => unitIn(row.at(-width - 1)?.text ?? "")) &&
    rows[0].slice(-width).every(({ text }) =>
      /\d/.test(text) && !OF_PRICE.test(text) && !unitIn(text)
    );
  if (!across) return rows;
  const kept = [rows[0], ...priced];
  return Array.from(
    { length: width + 1 },
    (_, at) => kept.map((row) => row.at(at - width - 1) ?? row[0]),
  );
}

/** Whether it sets plans, or firms, side by side. */
function compares(page: FlatPage, heading: string, head: Cell[]): boolean {
  const titles = head.map(({ title }) => title);
  return NOT_PRICES.test(`${heading} ${titles}`) || SELLERS.test(titles[0] ?? "") ||
    namesRivals(page, titles.slice(1)) ||
    titles.filter((title) => TIER_NAME.test(title)).length > 1;
}

/** Bands of volume, as in `First 10,000` and `Next 20,000`, are the prices of one thing. */
function withBands(rows: RateRow[], title: string): RateRow[] {
  if (!title || !BAND.test(rows[0].name) || !rows[0].prices.some(isMetered)) return rows;
  return rows.map(({ name, prices }) => ({ name: title, detail: name.replace(/:$/, ""), prices }));
}

/** Rows of one name are one rate. */
function ratesOf(rows: RateRow[], kind: Plan["kind"]): Plan[] {
  return [...Map.groupBy(rows, ({ name }) => name)].map(([name, same]) => {
    const prices = same.flatMap(({ prices, detail }) =>
      prices.map((price) =>
        same.length > 1 && detail
          ? { ...price, label: price.label ? `${price.label}, ${detail}` : detail }
          : price
      )
    );
    return { name, kind, prices, custom: false, trialDays: null, features: [] };
  });
}

function amountsIn(
  head: Cell[],
  body: Cell[][],
  rows: RateRow[],
  quotes: Quotes,
): Pick<Amounts, "captions" | "rows"> {
  const quotesIn = (cell?: Cell): Quote[] => cell && quotes.get(cell.lines[0]) || [];
  const byValue = new Map(body.flat().flatMap(quotesIn).map((quote) => [quote.value, quote]));
  return {
    captions: head.filter((_, at) => body.some((row) => quotesIn(row[at]).length))
      .map(({ title }) => title),
    rows: rows.map(({ name, prices: [price] }) => ({
      name,
      price,
      quote: byValue.get(price.amount),
    })),
  };
}

function readTable(reader: RowReader, box: Box, grid: Grid): RateTable | undefined {
  const { page, quotes } = reader;
  const [top, ...body] = upright(grid.map((row) => row.map((cell) => reader.cell(cell))), quotes);
  const headed = !top.some(({ lines }) =>
    lines.some((line) => quotes.get(line)?.some(isMainPrice))
  );
  const head = headed ? top : [];
  const start = page.runs[box.first].line;
  const heading = headingOver(page, start);
  if (compares(page, heading, head)) return undefined;
  const note = page.lines.slice(Math.max(0, start.index - NOTE_LINES), start.index)
    .findLast((line) => !quotes.has(line) && readTerms(line.text).unit)?.text ?? "";
  const listed = (headed ? body : [top, ...body])
    .filter((row) => row.some((cell) => cell.box !== row[0].box));
  const rows = listed.flatMap((row) =>
    reader.rate(row, row.length === head.length ? head : [], note)
  );
  // A table that prices only a few of its rows is about something else.
  if (rows.length === 0 || rows.length * 2 < listed.length) return undefined;
  const corner = head[0]?.title ?? "";
  if (areCosts(page, { heading, corner, ...amountsIn(head, listed, rows, quotes) })) {
    return undefined;
  }
  const rates = ratesOf(
    withBands(rows, corner && !BAND_HEADING.test(corner) ? corner : heading),
    ADD_ON.test(`${heading} ${corner}`) ? "add_on" : "rate",
  );
  const prices = rates.flatMap(({ prices }) => prices);
  const tiers = rates.filter(({ name }) => TIER_NAME.test(name)).length;
  const byUse = prices.every(({ label = "" }) => USAGE_HEADING.test(label));
  const metered = byUse || prices.filter(isMetered).length * 2 > prices.length &&
      (prices.every(({ label }) => label) || tiers * 2 <= rates.length);
  const stated = byUse || head.some(({ text }) => OF_PRICE.test(text)) ||
    prices.some(({ period, unit }) => period || unit);
  return stated ? { lines: linesOf(page, box), heading, rates, metered } : undefined;
}

/** Every table that lists prices, whether or not they are the page's plans. */
export function readRateTables(page: FlatPage, quotes: Quotes): RateTable[] {
  const reader = new RowReader(page, quotes);
  const tables: RateTable[] = [];
  let read = 0;
  for (const box of page.boxes) {
    if (box.first < read || box.first === box.last) continue;
    const declared = box.tag === "table" ? tableGrid(box) : declaredGrid(box);
    const grid = declared.length > 0 ? declared : boxGrid(page, box);
    const table = grid.length > 0 && grid[0].length > 1 ? readTable(reader, box, grid) : undefined;
    // Any two boxes may pass for a row.
    if (table && declared.length === 0 && table.rates.length < 2 && !table.metered) continue;
    // A table far below any heading goes on from the last.
    if (table) tables.push({ ...table, heading: table.heading || (tables.at(-1)?.heading ?? "") });
    if (table || declared.length > 0) read = box.last;
  }
  return tables;
}
