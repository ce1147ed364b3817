/** Elements as stretches of a page's blocks. */
import type { Element } from "domhandler";
import type { Block, Region } from "./block.ts";
import { remembered } from "../../model/remembered.ts";

interface Stretch {
  start: number;
  end: number;
}

/** An element, and the blocks inside it. */
export interface Span extends Stretch {
  element: Element;
}

function asWords(text: string): string {
  return text.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().replace(/[-_]+/g, " ");
}

/** Utility classes with a variant say nothing of an element. */
const wordsInNames = remembered((names) => asWords(names.replace(/(?<!\S)\S*[:[]\S*/g, "")));

/** An element's names, as lower-case words. */
export function namesOf({ name, attribs }: Element): string {
  const { id = "", class: classes = "", "aria-label": label } = attribs;
  const own = `${name.includes("-") ? asWords(name) : ""} ${id && wordsInNames(id)}`;
  return `${own} ${wordsInNames(classes)} ${label ? asWords(label) : ""}`;
}

/** Sums over any span of blocks, in constant time. */
export function tally(
  blocks: Block[],
  count: (block: Block) => number | boolean,
): (span: Stretch) => number {
  const sums = [0];
  for (const block of blocks) sums.push(sums[sums.length - 1] + Number(count(block)));
  return ({ start, end }) => sums[end] - sums[start];
}

/** Gives each block the region of the outermost span that claims it. */
export function paint(
  blocks: Block[],
  spans: Span[],
  regionOf: (span: Span) => Region | undefined,
): void {
  let painted = blocks.length;
  for (const span of spans.toReversed()) {
    const region = span.start < painted && regionOf(span);
    if (!region) continue;
    painted = span.start;
    for (let at = span.start; at < span.end; at++) {
      if (blocks[at].region === "content") blocks[at].region = region;
    }
  }
}

export function holds(outer: Stretch | undefined, inner: Stretch | undefined): boolean {
  return !!outer && !!inner && outer.start <= inner.start && outer.end >= inner.end;
}

export function isRoot({ element: { name } }: Span): boolean {
  return name === "body" || name === "html";
}
