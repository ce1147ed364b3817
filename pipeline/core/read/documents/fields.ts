/** The blocks of a JSON document: one for each value, known by the path to it. */
import { type Document, isTag } from "domhandler";
import { ending, exactly, holding, words } from "../../lexicon/lexicon.ts";
import { line } from "../../model/words.ts";
import { type Block, keyOf, tidy } from "../html/block.ts";
import { textOf, walk } from "../html/document.ts";

export const PATH_STEP = " › ";

const MACHINE_KEY = ending(words("machineKey"));
const PRICE_KEY = holding(words("priceKey"));
/** A time that a clock gave. Someone who sets a date picks a whole minute. */
const CLOCK =
  /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:(?!00(?:\.0+)?(?![.\d])|59(?:\.9+)?(?![.\d]))\d\d\S{0,16}$/;
const TOKEN = /^(?=.*\d)(?=.*[a-f])[\da-f-]{16,128}$/i;
const FIGURE = /^[\p{Sc} +-]*\d[\d., ]*[\p{Sc}%]?$/u;
const TIME_KEY = ending(words("timeKey"));
const DATE_KEY = exactly(words("dateKey"));
/** Seconds or milliseconds since 1970, or a date with its time in any spelling. */
const MOMENT = /^(?:(?<epoch>[12]\d{9})(?:\d{3}|\.\d+)?|\d{4}(?:\D\d\d){4}\D(?<second>\d\d))$/;
/** An id that tells a reader nothing, such as `price_1NqX8eK2mZ7rT4`. */
const OPAQUE = /^(?:[a-z]+_)*(?=(?:[a-z]*\d+[a-z]){2})[a-z\d]{12,}$/i;
export const ID_KEY = exactly(words("idKey"));
const NAME_KEYS = [exactly(words("nameKey")), exactly(words("labelKey"))];
const LONGEST_LABEL = 56;

type Field = NonNullable<Block["field"]>;

/** `inputPrice` and `input_price` as the words that the lexicon looks for. */
export function keyWords(key: string): string {
  return key.replace(/(?<=\p{Ll})(?=\p{Lu})|[_.-]+/gu, " ").trim();
}

export function isPriceKey(key: string): boolean {
  return PRICE_KEY.test(keyWords(key));
}

/** A number or an amount, such as `1,200` or `$ 0.98`. */
export function isFigure(value: string): boolean {
  return FIGURE.test(value);
}

/** Whether no person chose the value, as with a timestamp or a request's id. */
export function isMachineMade(key: string, value: string): boolean {
  return MACHINE_KEY.test(keyWords(key)) || CLOCK.test(value) || TOKEN.test(value);
}

/** Whether it says nothing to a reader, though it may still tell one item from another. */
export function isBookkeeping({ path, value }: Field): boolean {
  const key = path.at(-1)!;
  if (isMachineMade(key, value) || DATE_KEY.test(path.join())) return true;
  const { epoch, second } = MOMENT.exec(value)?.groups ?? {};
  return +(epoch ?? second) % 60 % 59 > 0 && TIME_KEY.test(keyWords(key));
}

/** Heads the values of an item that goes by an opaque id with its name, if it has one. */
function nameItems(blocks: Block[]): void {
  const names = new Map<string, string>();
  for (const pattern of NAME_KEYS) {
    for (const { path, value } of blocks.map(({ field }) => field!)) {
      if (!value || !OPAQUE.test(path.at(-2) ?? "") || !pattern.test(path.at(-1)!)) continue;
      names.getOrInsert(path.at(-2)!, line(value, LONGEST_LABEL));
    }
  }
  for (const block of blocks) block.headings = block.headings.map((id) => names.get(id) ?? id);
}

/** A list's only item needs no name, and one made of its own figure, as in `input 3`, misleads. */
function unnameOnlyItems(blocks: Block[]): void {
  const under = (path: string[], depth: number): string => path.slice(0, depth).join(PATH_STEP);
  const byFigure = new Set(
    blocks.map(({ field }) => field!).filter(({ path, value }) =>
      path.at(-2) === `${path.at(-1)} ${value}` && !ID_KEY.test(path.at(-1)!)
    ).map(({ path }) => under(path, -1)),
  );
  if (!byFigure.size) return;
  const members = new Map<string, Set<string>>();
  for (const { path } of blocks.map(({ field }) => field!)) {
    path.forEach((step, at) =>
      members.getOrInsertComputed(under(path, at), () => new Set()).add(step)
    );
  }
  for (const block of blocks) {
    const { path } = block.field!;
    block.headings = block.headings.map((step, at) =>
      byFigure.has(under(path, at + 1)) && members.get(under(path, at))!.size === 1 ? "" : step
    );
  }
}

/** `models › large: input_price`. */
export function labelOf(path: string[]): string {
  return [path.slice(0, -1).join(PATH_STEP), path.at(-1)].filter(Boolean).join(": ");
}

/** `patterns` match text to leave out. A value that one matches along with its key is left out whole. */
export function readFields(root: Document, patterns: RegExp[]): Block[] {
  const blocks: Block[] = [];
  walk(root, (node) => {
    if (!isTag(node) || node.name !== "p") return true;
    const path = (node.attribs.title ?? "").split(PATH_STEP);
    const value = patterns.reduce((rest, pattern) => rest.replace(pattern, ""), tidy(textOf(node)));
    // An item of a plain list is its own name.
    const text = (value === path.at(-1) ? labelOf(path) : `${labelOf(path)} ${value}`).trim();
    if (patterns.some((pattern) => text.search(pattern) >= 0)) return false;
    const [headings, field] = [path.slice(0, -1), { path, value: value.trim() }];
    blocks.push({ text, key: keyOf(text), region: "content", role: "text", headings, field });
    return false;
  });
  nameItems(blocks);
  unnameOnlyItems(blocks);
  return blocks;
}
