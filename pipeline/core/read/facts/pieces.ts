/**
 * A page as its lines and pictures, in the boxes that group them. Blocks will not do here: they have no
 * pictures, and run a name together with the role beside it.
 */
import { type Document, type Element, isTag, isText } from "domhandler";
import { tidy } from "../html/block.ts";
import { textOf, walk } from "../html/document.ts";
import { BLOCK, isUnseen } from "../html/elements.ts";
import { namesOf } from "../html/spans.ts";

export interface Piece {
  /** A line, or what a picture is labelled. */
  text: string;
  /** A picture has one, though it may be empty. */
  file?: string;
  /** From 1 to 6, for a heading. */
  level?: number;
  link?: string;
  /** It stands in a menu, a footer or a notice about cookies. */
  framed?: boolean;
  at: number;
  box: Box;
}

/** One piece, or an element with several. An element that only wraps another adds its names to it. */
export interface Box {
  start: number;
  end: number;
  /** Its tags and classes, as lower-case words. */
  names: string;
  children: Box[];
  parent?: Box;
}

export interface Layout {
  pieces: Piece[];
  /** Each before those inside it. */
  boxes: Box[];
}

interface Open extends Pick<Piece, "level" | "link"> {
  children: Box[];
  /** The elements inside it are parts of a sentence. */
  prose?: boolean;
  inline?: boolean;
  /** What a link or a wrapper says of the picture inside it. */
  label?: string;
}

const FRAME =
  /\b(?:nav|navbar|navigation|footer|cookies?|consent|breadcrumbs?|(?:mega|sub) ?menu)\b/;
const SURE_FRAME = /^(?:nav|footer) |cookie|consent/;
/** A form's choices, and the tokens of a sample of code, would pass for lists of names. */
const UNREAD = new Set(["select", "pre"]);
const ICON_FONT = /\bmaterial-(?:icons|symbols)/;
/** `<b>Jo Specimen</b> Head of Sales` is two lines. */
const CAPITALISED = /^\s*\p{Lu}[\p{L}.'’-]*(?:(?: \p{Ll}{2,3})? \p{Lu}[\p{L}.'’-]*){1,3}\s*$/u;
const CONTINUES = /^\s*\p{Ll}+ \p{Ll}/u;

export function isPicture({ file }: Piece): boolean {
  return file !== undefined;
}

export function isQuotation({ text }: Piece): boolean {
  return /^["“«„].{40}/.test(text);
}

/** How a line is marked up. The names of one list are marked up alike. */
export function styleOf({ box, level }: Piece): string {
  const tag = (one?: Box): string => one?.names.split(" ", 1)[0] ?? "";
  return `${level} ${tag(box)} ${tag(box.parent)}`;
}

/** The line so far is a name, and the element does not go on with it as a sentence would. */
function endsName(line: string, element: Element): boolean {
  return line.length < 40 && CAPITALISED.test(line) && !CONTINUES.test(textOf(element));
}

function isProse({ name, children }: Element): boolean {
  return name === "code" ||
    children.some((child) => isText(child) && /[\p{L}\d]/u.test(child.data)) ||
    name === "p" && children.length > 5 &&
      !children.some((child) => isTag(child) && child.name === "a");
}

function pictureOf(element: Element, around = ""): Pick<Piece, "text" | "file"> | undefined {
  const { name, attribs, children } = element;
  const label = attribs.alt?.trim() || attribs["aria-label"] || attribs.title;
  if (name === "img") {
    return { text: tidy(label || around), file: attribs["data-file"] ?? attribs.src ?? "" };
  }
  if (name !== "svg" && (attribs.role !== "img" || children.length > 0)) return undefined;
  const title = children.find((child) => isTag(child) && child.name === "title");
  const text = tidy(label || title && textOf(title) || around);
  return text ? { text, file: "" } : undefined;
}

function namesFor(element: Element): string {
  return `${element.name} ${namesOf(element)}`;
}

/** A class may be called `has-navbar`, and a quotation has a footer: what it holds must agree. */
function markFrame({ pieces, boxes }: Layout): void {
  const title = pieces.find(({ level, link }) => level === 1 && link === undefined)?.at ?? -1;
  let framed = 0;
  const links = [0];
  for (const { link } of pieces) links.push(links.at(-1)! + Number(link !== undefined));
  for (const { start, end, names } of boxes) {
    if (start < framed || end - start < 4 || start <= title && title < end) continue;
    if (end - start > pieces.length * 0.9 || !FRAME.test(names)) continue;
    if ((links[end] - links[start]) * 4 < end - start && !SURE_FRAME.test(names)) continue;
    for (const piece of pieces.slice(start, framed = end)) piece.framed = true;
  }
}

export function readLayout(root: Document): Layout {
  const pieces: Piece[] = [];
  const boxes: Box[] = [];
  const stack: Open[] = [{ children: [] }];
  let line = "";

  function add(content: Pick<Piece, "text" | "file">, names = ""): void {
    const { level, link, children } = stack.at(-1)!;
    const box = { start: pieces.length, end: pieces.length + 1, names, children: [] };
    pieces.push({ ...content, level, link, at: pieces.length, box });
    children.push(box);
    boxes.push(box);
  }

  function endLine(): void {
    const text = line && tidy(line);
    line = "";
    if (/[\p{L}\d]/u.test(text)) add({ text });
  }

  walk(root, (node) => {
    if (isText(node)) {
      const follows = node.prev && line.length < 40 && /^\s*\p{Lu}/u.test(node.data);
      if (follows && !stack.at(-1)!.level && CAPITALISED.test(line)) endLine();
      line += node.data;
    }
    if (!isTag(node)) return false;
    const { name, attribs } = node;
    const outer = stack.at(-1)!;
    const picture = pictureOf(node, outer.label);
    if (picture || name === "br" && !outer.level) endLine();
    else if (name === "br") line += " ";
    if (picture) add(picture, namesFor(node));
    if (picture || isUnseen(node) || UNREAD.has(name) || ICON_FONT.test(attribs.class ?? "")) {
      return false;
    }
    const inline = outer.prose && !BLOCK.has(name) && !endsName(line, node);
    if (!inline) endLine();
    const level = /^h[1-6]$/.test(name) ? Number(name[1]) : undefined;
    const isWrapper = node.children.length <= 3;
    stack.push({
      children: inline ? outer.children : [],
      inline,
      prose: inline || level !== undefined || isProse(node),
      level: level ?? outer.level,
      link: name === "a" && !inline ? attribs.href : outer.link,
      label: isWrapper ? attribs["aria-label"] ?? attribs.title ?? outer.label : undefined,
    });
  }, (element) => {
    if (!stack.at(-1)!.inline) endLine();
    const { children, inline } = stack.pop()!;
    if (inline || children.length === 0) return;
    let [box] = children;
    if (children.length > 1) {
      boxes.push(box = { start: box.start, end: pieces.length, names: "", children });
      for (const child of children) child.parent = box;
    }
    box.names = `${namesFor(element)} ${box.names}`;
    stack.at(-1)!.children.push(box);
  });
  endLine();
  const layout = { pieces, boxes: boxes.sort((a, b) => a.start - b.start || b.end - a.end) };
  markFrame(layout);
  return layout;
}
