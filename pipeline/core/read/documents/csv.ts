/** A CSV file, read as JSON is: each row is an item, and each column's heading a key. */
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { Failure } from "../../model/errors.ts";
import { entryWords } from "../entries.ts";
import { tidy } from "../html/block.ts";
import { isFigure } from "./fields.ts";
import { jsonMarkup } from "./json.ts";

const YEAR = /^20\d\d$/;

function filled(row: string[]): string[] {
  return row.filter(Boolean);
}

/** A column goes by its place if it has no heading of its own. */
function columnsOf(heading: string[], rows: string[][]): string[] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const uses = Map.groupBy(heading, (name) => name);
  return Array.from({ length: width }, (_, at) => {
    const name = heading[at];
    return name && uses.get(name)!.length === 1 ? name : `${name ?? ""} column ${at + 1}`.trim();
  });
}

/** Throws a `Failure` if a quote is left open, since all that follows would be one cell. */
export function csvMarkup(text: string): string {
  const { data, errors } = Papa.parse<string[]>(text, { skipEmptyLines: "greedy" });
  if (errors.some(({ type }) => type === "Quotes")) {
    throw new Failure("the answer is cut off, or is CSV with a stray quote");
  }
  const rows = data.map((row) => row.map(tidy));
  const widest = rows.reduce((most, row) => Math.max(most, filled(row).length), 0);
  const top = rows.findIndex((row) => filled(row).length > widest / 2);
  // A title above the table, or a line of one cell, often gives the date of the export.
  const { table = [], notes = [] } = Object.groupBy(
    rows,
    (row, at) => at >= top && filled(row).length > 1 ? "table" : "notes",
  );
  const isData = table[0]?.some((cell) => isFigure(cell) && !YEAR.test(cell));
  const columns = columnsOf(isData ? [] : table.shift() ?? [], table);
  const items = table.map((row) =>
    Object.fromEntries(row.flatMap((cell, at) => cell ? [[columns[at], cell]] : []))
  );
  return jsonMarkup([...items, ...filled(notes.flat().map(entryWords))], columns);
}
