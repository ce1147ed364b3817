/** One row of a rate table: what is sold, and its prices. */
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Price } from "../../model/plan.ts";
import { currenciesIn, parseNumber } from "../money.ts";
import type { Box, FlatPage, Line, TextRun } from "./flat_page.ts";
import { NOTHING } from "./price.ts";
import { isMainPrice, type Quotes } from "./quote.ts";
import { readTerms, unitIn } from "./terms.ts";
import { CALL_TO_ACT, countWords, FREE } from "./words.ts";

export interface RateRow {
  name: string;
  /** What tells it from other rows of that name, such as a region or a size. */
  detail: string;
  prices: Price[];
}

export interface Cell {
  box: Box;
  /** Its first line, and all of them. */
  title: string;
  text: string;
  runs: TextRun[];
  lines: Line[];
}

const LARGEST_CELL = 12;
const LONGEST_NAME = 80;
const LONGEST_LABEL = 40;
const BARE_NUMBER = /^(\d[\d.,\u00a0]*)(k)?$/i;
const ITEM = holding(words("itemHeading"));
/** What follows the name of a column, as in `Output / 1M tokens`. */
const UNIT_OF_COLUMN = /\s*(?:[(（/]| per ).*/i;

export class RowReader {
  constructor(readonly page: FlatPage, readonly quotes: Quotes) {}

  cell(box: Box): Cell {
    const runs = this.page.runs.slice(box.first, Math.min(box.last, box.first + LARGEST_CELL));
    const own = runs.filter(({ line, box }) => line === runs[0].line && box.tag !== "sup");
    const [title, text] = [own, runs].map((each) => each.map(({ text }) => text).join(" "));
    return { box, runs, title, text, lines: [...new Set(runs.map(({ line }) => line))] };
  }

  /** `heads` are the words of its column and row, and `note` those over the table. */
  #prices({ runs, text, lines }: Cell, heads: string[], note: string): Price[] {
    const quotes = lines.flatMap((line) => this.quotes.get(line) ?? [])
      .filter(({ run }) => runs.includes(run));
    const priced = (amount: number, currency: string | null, own: string): Price => {
      const sources = [own, ...heads].map(readTerms);
      const period = sources.find((terms) => terms.period)?.period ?? null;
      const unit = sources[0].unit ?? heads.map(unitIn).find(Boolean) ??
        (period ? null : readTerms(note).unit);
      return { amount, currency, period, unit, term: sources[0].term, listAmount: null };
    };
    const [first] = quotes.filter(({ role }) => role !== "former");
    if (first && (isMainPrice(first) || first.label.length < 2)) {
      const list = quotes.find(({ role, value }) => role === "former" && value > first.value);
      const rest = lines.slice(lines.indexOf(first.run.line) + 1).map(({ text }) => text);
      const price = priced(
        first.value,
        first.currency,
        [first.after, ...rest.slice(0, 1)].join(" "),
      );
      return [{
        ...price,
        listAmount: list?.value ?? null,
        ...first.from && { qualifier: "from" },
      }];
    }
    const [, digits, thousands] = BARE_NUMBER.exec(text) ?? [];
    const [currency] = digits ? currenciesIn(heads[0]) : [];
    const { decimalMark } = this.page.notation;
    return currency
      ? [priced(parseNumber(digits, decimalMark) * (thousands ? 1000 : 1), currency, "")]
      : [];
  }

  /** The rate in one row. `head` is as wide, or empty. */
  rate(
    row: Cell[],
    head: Cell[],
    note: string,
  ): RateRow | [] {
    const cells = row.map((cell, at) => ({ ...cell, column: head[at]?.text ?? "" }))
      .filter(({ box }, at) => box !== row[at - 1]?.box);
    const isWords = ({ title, lines }: Cell): boolean =>
      /[\p{L}\d]/u.test(title) && !this.quotes.has(lines[0]) && !FREE.test(title) &&
      !(lines[0].runs[0].box.action && CALL_TO_ACT.test(title));
    const texts = cells.filter((cell) =>
      isWords(cell) && !(BARE_NUMBER.test(cell.text) && currenciesIn(cell.column).length > 0)
    );
    const name = texts.find(({ column, title }) => ITEM.test(column) && /[a-z\d]/i.test(title)) ??
      texts[0];
    if (!name || name.title.length > LONGEST_NAME || countWords(name.title) > 12) return [];
    const others = texts.filter((cell) => cell !== name);
    const units = others.flatMap(({ title }) => /^(?:per |\/)/i.test(title) ? title : []);
    const columns = cells.filter((cell) => !texts.includes(cell)).map((cell) => ({
      label: cell.column.replace(UNIT_OF_COLUMN, "").slice(0, LONGEST_LABEL),
      prices: this.#prices(cell, [cell.column, ...units, name.text], note),
      free: FREE.test(cell.title) && cell.column !== "",
    }));
    const several = columns.filter(({ prices, label }) => prices.length > 0 || label).length > 1;
    const prices = columns.flatMap(({ label, prices }) =>
      prices.map((price) => several && label ? { ...price, label } : price)
    );
    if (prices.length === 0 && columns.some(({ free }) => free)) prices.push({ ...NOTHING });
    const detail = [others[0]?.title, name.text.slice(name.title.length)].find((text) =>
      text?.trim()
    );
    return prices.length > 0
      ? { name: name.title, detail: detail?.trim().slice(0, LONGEST_LABEL) ?? "", prices }
      : [];
  }
}
