/** A page as lines of text and the boxes that hold them. */
import type { Element } from "domhandler";
import type { Notation } from "../money.ts";

/** An element, with what it inherits. It holds the runs from `first` up to `last`. */
export interface Box {
  element?: Element;
  tag: string;
  hint: string;
  parent?: Box;
  children: Box[];
  first: number;
  last: number;
  struck: boolean;
  heading?: Box;
  /** The link or button around it. */
  action?: Box;
  /** The list item around it. */
  item?: Box;
  /** The label of a radio button around it, which a style sheet may draw as a card. */
  choice?: Box;
}

/** The words of one text node. */
export interface TextRun {
  text: string;
  box: Box;
  line: Line;
  /** Where it starts in its line. */
  start: number;
}

export interface Line {
  index: number;
  text: string;
  runs: TextRun[];
}

export interface FlatPage {
  /** In the order in which they open, the root first. */
  boxes: Box[];
  runs: TextRun[];
  lines: Line[];
  title: string;
  notation: Notation;
  /** It declares a date of publication. */
  dated: boolean;
  /** The one that its structured data names. */
  currency: string | null;
}

const HEADING_REACH = 10;

export function linesOf(page: FlatPage, box: Box): Line[] {
  if (box.first === box.last) return [];
  return page.lines.slice(page.runs[box.first].line.index, page.runs[box.last - 1].line.index + 1);
}

/** The words of the nearest heading over a line, if one is near. */
export function headingOver({ lines, runs }: FlatPage, { index }: Line): string {
  const heading = lines.slice(Math.max(0, index - HEADING_REACH), index)
    .map((line) => line.runs[0].box.heading).findLast(Boolean);
  return heading ? runs[heading.first].line.text : "";
}

/** Stands for the kind of element that holds a run. Cards made from one template share their slots. */
export function slotOf({ box }: TextRun): string {
  return box.heading?.tag ?? `${box.tag}.${box.hint.split(" ", 1)[0]}`;
}

/** The box and those around it, innermost first. */
export function around(box: Box | undefined, count: number): Box[] {
  const boxes = [];
  for (let at = box; at && boxes.length < count; at = at.parent) boxes.push(at);
  return boxes;
}
