/** JSON as markup: a paragraph for each value, whose `title` is the path to it. */
import { exactly, words } from "../../lexicon/lexicon.ts";
import { Failure } from "../../model/errors.ts";
import { counted, line } from "../../model/words.ts";
import { escapeText, slimAttributes } from "../html/slim.ts";
import { ID_KEY, isFigure, isMachineMade, isPriceKey, PATH_STEP } from "./fields.ts";
import { documentMarkup } from "./format.ts";

type Member = [name: string, value: unknown];
type Places = Map<string, number>;

const MOST_VALUES = 250_000;
/** With `LONGEST_NAME`, this keeps a path within the length of a stored attribute. */
const DEEPEST = 30;
const LONGEST_NAME = 56;
/** How many of its values may be needed to tell an item from the others. */
const MOST_CLUES = 4;
/** The keys that name an item, the surest first. */
const NAMING = [ID_KEY, exactly(words("nameKey"))];

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** The lower, the better a value names its item. */
function rankOf(key: string, value: unknown): number {
  if (isMachineMade(key, `${value}`)) return 6;
  const naming = NAMING.findIndex((pattern) => pattern.test(key));
  if (naming >= 0) return /^\d+$/.test(`${value}`) ? 2 : naming;
  if (isPriceKey(key)) return 5;
  return typeof value === "string" && value.length <= LONGEST_NAME && !isFigure(value) ? 3 : 4;
}

/** What an item could be called by, the best first. Some lists wrap each item in an object. */
function cluesTo(item: unknown, places: Places): string[] {
  if (!isContainer(item)) return [String(item)];
  const entries = Object.entries(item);
  const hasOwn = entries.some(([, value]) => !isContainer(value));
  return entries
    .flatMap((entry) => !hasOwn && !Array.isArray(entry[1]) ? Object.entries(entry[1]) : [entry])
    .filter(([, value]) => !isContainer(value) && value !== null && value !== "")
    .map(([key, value]) => ({
      rank: rankOf(key, value),
      place: places.get(key) ?? 0,
      value: `${value}`,
      pair: `${key} ${value}`,
    }))
    .sort((a, b) => a.rank - b.rank || a.place - b.place || inOrder(a.pair, b.pair))
    .slice(0, MOST_CLUES)
    .map(({ rank, value, pair }) => rank < 2 || rank === 3 ? value : pair);
}

function inOrder(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** The same for the same content, in whatever order. */
function contentOf(value: unknown, depth = 0): string {
  if (!isContainer(value) || depth > DEEPEST) return isContainer(value) ? "" : `${value}`;
  return `(${
    Object.entries(value)
      .map(([key, own]) => `${Array.isArray(value) ? "" : key}:${contentOf(own, depth + 1)}`).sort()
  })`;
}

/** Names each item by as few of its values as set it apart, so that its place does not count. */
function namedItems(list: unknown[], places: Places): Member[] {
  const choices = list.map((item) => cluesTo(item, places))
    .map((clues) => clues.map((_, at) => line(clues.slice(0, at + 1).join(", "), LONGEST_NAME)));
  const uses = Map.groupBy(choices.flat(), (name) => name);
  const items = list.map((item, at): Member => [
    choices[at].find((name) => uses.get(name)!.length === 1) ?? choices[at][0] ?? "item",
    item,
  ]);
  // Namesakes will be numbered.
  return [...Map.groupBy(items, ([name]) => name).values()].flatMap((alike) =>
    alike.length === 1 ? alike : alike.map((member) => ({ member, content: contentOf(member[1]) }))
      .sort((a, b) => inOrder(a.content, b.content)).map(({ member }) => member)
  );
}

/** In a list inside a list, as in a table's row, the place is all that says what a value is. */
function membersOf(value: object, inList: boolean, places: Places): Member[] {
  if (!Array.isArray(value)) return Object.entries(value);
  return inList ? value.map((cell, at) => [`column ${at + 1}`, cell]) : namedItems(value, places);
}

/** `columns` are a table's keys in their order, of which the first say most of what a row is. */
export function jsonMarkup(data: object, columns: string[] = []): string {
  const places = new Map(columns.map((key, at) => [key, at]));
  const paragraphs: string[] = [];
  let values = 0;

  function write(container: object, path: string[], inList: boolean): void {
    values += Array.isArray(container) ? container.length : Object.keys(container).length;
    if (values > MOST_VALUES) {
      throw new Failure(`the data has more than ${counted(MOST_VALUES, "value")}`);
    }
    if (path.length >= DEEPEST) throw new Failure(`the JSON is nested more than ${DEEPEST} deep`);
    const uses = new Map<string, number>();
    for (const [whole, value] of membersOf(container, inList, places)) {
      const name = line(whole, LONGEST_NAME).replaceAll(PATH_STEP.trim(), ">");
      const use = (uses.get(name) ?? 0) + 1;
      uses.set(name, use);
      const own = [...path, use > 1 ? `${name} (${use})` : name];
      if (isContainer(value)) write(value, own, Array.isArray(container));
      else {
        const title = slimAttributes("p", { title: own.join(PATH_STEP) });
        paragraphs.push(`<p${title}>${escapeText(String(value))}</p>`);
      }
    }
  }

  write(data, [], false);
  return documentMarkup("json", paragraphs.join("") || '<p title="items">none</p>');
}
