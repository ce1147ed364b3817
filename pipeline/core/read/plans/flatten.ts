/** Lays a document out as lines, mending the amounts that its markup splits. */
import { words } from "../../lexicon/lexicon.ts";
import { type AnyNode, type Document, type Element, isTag, isText } from "domhandler";
import { textOf, walk } from "../html/document.ts";
import { BLOCK } from "../html/elements.ts";
import { hintOf, isOldPrice, isStruck } from "../html/marks.ts";
import { isSign, joinThousands, notationOf, startsWithSign } from "../money.ts";
import { drawnSign, isStruckByRule, learnStyles, type Styles } from "./styles.ts";
import type { Box, FlatPage, Line } from "./flat_page.ts";

const PASSED_OVER = new Set(
  "script style title svg select template noscript nav pre blockquote".split(" "),
);
const NOT_TEXT = new RegExp(words("notTextClass"));
const DECLARED_CURRENCY = /"priceCurrency": ?"([A-Z]{3})"/;
const STACKED = /(?:^| )(?:d-)?(?:block|flex)(?: |$)/;
const COLUMN = /(?:^| )flex-col(?:umn)?(?: |$)/;
const CENTS = new RegExp(words("centsClass"));
const ENDS_IN_AMOUNT = /(\p{Sc}) ?[\d.,]{1,9}$/u;
const ENDS_IN_WHOLE_AMOUNT = /\p{Sc} ?\d{1,3}(?:,?\d{3})?$/u;
/** No line of a plan is longer, and what is cut off is never read. */
const LONGEST_LINE = 400;

function tidy(text: string): string {
  return joinThousands(
    text.slice(0, LONGEST_LINE).replace(/[\u200b-\u200f\u00ad\ufe0f]/g, "")
      .replace(/[＄￥／０-９]/g, (wide) => wide.normalize("NFKC")).replace(/\s+/g, " ").trim(),
  );
}

/**
 * What joins a run to the line when both are pieces of one amount, such as `$`, `19` and `99`.
 * `touching`: not even a space parts them.
 */
function amountJoint(line: Line, right: string, box: Box, touching: boolean): string | undefined {
  const left = line.text;
  if (isSign(left) && /^\d/.test(right) || /^[\d.,\u00a0]+$/.test(left) && startsWithSign(right)) {
    return "";
  }
  if (/\d$/.test(left) && /^[.,](?:\d\d(?!\d)|$)/.test(right)) return "";
  // A counter gives each digit an element of its own.
  const digits = /^\d \d$/.test(`${line.runs.at(-1)!.text} ${right}`) && box.tag === "span";
  if (digits && touching && ENDS_IN_AMOUNT.test(left)) return "";
  if (!/^\d\d(?: ?\/.*)?$/.test(right)) return undefined;
  if (/\d[.,]$/.test(left)) return "";
  const raised = box.tag === "sup" || CENTS.test(box.hint);
  if (raised && /^\d+$/.test(left)) return ".";
  const inline = !BLOCK.has(box.tag) && box.first > (box.parent?.first ?? 0);
  return (raised || inline) && ENDS_IN_WHOLE_AMOUNT.test(left) ? "." : undefined;
}

function isSwitched({ hint, element }: Box): boolean {
  return /month|year|annual|hidden/.test(hint) || element?.attribs.hidden !== undefined;
}

class Flattener {
  readonly page: Omit<FlatPage, "notation">;
  language = "";
  readonly styles: Styles = { struck: new Set(), signs: new Map() };
  #box: Box = { tag: "", hint: "", children: [], first: 0, last: 0, struck: false };
  /** For each open box, whether it starts and ends a line. */
  readonly #breaks: boolean[] = [];
  #broken = true;
  #spaced = false;
  #sign = "";

  constructor() {
    this.page = {
      boxes: [this.#box],
      runs: [],
      lines: [],
      title: "",
      dated: false,
      currency: null,
    };
  }

  enter(element: Element): boolean {
    const { name: tag, attribs } = element;
    const parent = this.#box;
    const hint = hintOf(attribs);
    const first = this.page.runs.length;
    const box: Box = {
      element,
      tag,
      hint,
      parent,
      children: [],
      first,
      last: first,
      struck: parent.struck || isStruck(element) || isOldPrice(element, hint) ||
        isStruckByRule(element, this.styles),
      heading: parent.heading,
      action: parent.action,
      item: parent.item,
      choice: parent.choice,
    };
    if (/^h[1-6]$/.test(tag) || attribs.role === "heading") box.heading = box;
    else if (tag === "a" || tag === "button") box.action = box;
    else if (tag === "li") box.item = box;
    else if (tag === "label" && element.children.some(isRadio)) box.choice = box;
    this.#note(element);
    parent.children.push(box);
    this.page.boxes.push(box);
    // A tooltip whose words are in its label holds the text that it explains.
    const tooltip = attribs.role === "tooltip" && !attribs["aria-label"];
    if (PASSED_OVER.has(tag) || tooltip || NOT_TEXT.test(hint)) return false;
    const breaks = BLOCK.has(tag) || tag === "br" && !parent.heading ||
      (STACKED.test(hint) || COLUMN.test(parent.hint)) && !parent.item ||
      (tag === "a" || !!parent.choice) && !besideText(element);
    this.#breaks.push(breaks);
    this.#broken ||= breaks;
    this.#spaced ||= tag === "br";
    this.#sign = drawnSign(element, hint, this.styles) ?? this.#sign;
    this.#box = box;
    return true;
  }

  leave(): void {
    this.#broken = this.#breaks.pop() || this.#broken;
    this.#box.last = this.page.runs.length;
    this.#box = this.#box.parent!;
  }

  text(data: string): void {
    const { runs, lines } = this.page;
    let text = tidy(data);
    if (text === "") return void (this.#spaced = true);
    if (/^\d[\d.,]*(?:$| ?\/)/.test(text) && !isSign(runs.at(-1)?.text ?? "")) {
      text = this.#sign + text;
    }
    this.#sign = "";
    let line = lines.at(-1);
    // A monthly/yearly switch may hold two numbers behind one sign.
    if (/^\d[\d.,]*$/.test(text) && isSwitched(this.#box)) {
      text = (ENDS_IN_AMOUNT.exec(line?.text ?? "")?.[1] ?? "") + text;
    }
    const touching = !this.#spaced && !/^\s/.test(data);
    let joint = line && line.text.length <= LONGEST_LINE
      ? amountJoint(line, text, this.#box, touching && !this.#broken)
      : undefined;
    if (!line || joint === undefined && (this.#broken || line.text.length > LONGEST_LINE)) {
      lines.push(line = { index: lines.length, text: "", runs: [] });
      joint = "";
    }
    line.text += joint ?? (touching && /^[.,:;+)!]/.test(text) ? "" : " ");
    const run = { text, box: this.#box, line, start: line.text.length };
    line.text += text;
    line.runs.push(run);
    runs.push(run);
    this.#broken = false;
    this.#spaced = /\s/.test(data.at(-1)!);
  }

  #note(element: Element): void {
    const { page } = this;
    const { name, attribs } = element;
    if (name === "style") learnStyles(textOf(element), this.styles);
    else if (name === "script") {
      page.currency ??= DECLARED_CURRENCY.exec(textOf(element))?.[1] ?? null;
    } else if (name === "title") page.title ||= tidy(textOf(element));
    else if (name === "html") this.language = attribs.lang ?? "";
    else if (name === "meta") page.dated ||= attribs.property === "article:published_time";
  }
}

function isRadio(node: AnyNode): boolean {
  return isTag(node) && node.attribs.type === "radio";
}

function besideText({ prev, next }: Element): boolean {
  return [prev, next].some((node) => node && isText(node) && /\S/.test(node.data));
}

export function flatten(root: Document): FlatPage {
  const flattener = new Flattener();
  walk(
    root,
    (node) =>
      isTag(node) ? flattener.enter(node) : void (isText(node) && flattener.text(node.data)),
    () => flattener.leave(),
  );
  const { page } = flattener;
  page.boxes[0].last = page.runs.length;
  const texts = page.lines.map(({ text }) => text);
  return { ...page, notation: notationOf(texts, flattener.language, page.currency) };
}
