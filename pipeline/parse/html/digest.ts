/** One streaming pass over a fetched page: what to store of it, and whether it has changed. */
import { Buffer } from "node:buffer";
import { Parser } from "htmlparser2";
import type { Filters } from "../../extract/judgement.ts";
import { hash } from "../../hash.ts";
import { Digester, type Link } from "./digester.ts";
import { applySelectors, hasSelectors, parseTree, textOf } from "./document.ts";
import { escapeText } from "./slim.ts";

export interface Digest {
  /** The page without its bulk. */
  body: string;
  /** Stands for everything that a parser reads. */
  contentHash: string;
  /** Stands for the visible words. */
  textHash: string;
  title: string;
  /** The page is next to empty until its scripts have run. */
  shell: boolean;
  /** With absolute addresses. */
  links: Link[];
}

/** A page with scripts and fewer letters than this, outside its frame, is waiting for them. */
const SHELL_LETTERS = 80;
const MARKUP = /^\s*<|<(?:html|head|body|div|p|table)[\s>]/i;
const CLOSING = {
  script: /<\/script[\s/>]/gi,
  style: /<\/style[\s/>]/gi,
  noscript: /<\/noscript[\s/>]/gi,
};

/** A copy that does not keep alive the large string it was cut from. */
function detached(text: string): string {
  return Buffer.from(text).toString();
}

/**
 * Parses the page, leaping over scripts and style sheets, which are most of its bytes. `noscript`
 * is leapt over too: a browser does not parse it, and what is left open in it harms nobody there.
 */
function feed(page: Digester, html: string): void {
  const parser = new Parser(page);
  const opening = /<(script|style|noscript)\b[^<>]*>/gi;
  let at = 0;
  for (let found; (found = opening.exec(html));) {
    const name = found[1].toLowerCase() as keyof typeof CLOSING;
    parser.write(html.slice(at, opening.lastIndex));
    at = opening.lastIndex;
    // What looks like a tag may stand in a comment or an attribute.
    if (page.takeOpened() !== name) continue;
    CLOSING[name].lastIndex = at;
    const end = CLOSING[name].exec(html)?.index ?? html.length;
    page.ontext(html.slice(at, end));
    opening.lastIndex = at = end;
  }
  parser.end(html.slice(at));
}

/** Plain text, Markdown and JSON are read line by line. */
function asParagraphs(text: string): string {
  return escapeText(text).replace(/^|\n+/g, "<p>");
}

function absoluteLinks(anchors: Link[], url: string, base = ""): Link[] {
  const from = URL.parse(base, url) ?? url;
  return anchors.flatMap(({ href, text }) => {
    const address = URL.parse(href, from);
    if (!address?.protocol.startsWith("http")) return [];
    return { href: address.href, text: detached(text.replace(/\s+/g, " ").trim()) };
  });
}

/** What the user's selectors leave. A renamed class can change it while all else stays. */
function selectedText(body: string, filters: Filters): string {
  const root = parseTree(body);
  return applySelectors(root, filters) ? textOf(root).replace(/\s+/g, "") : "\0";
}

/** Throws a `Failure` for a page past the limits of nesting or size. */
export function digestHtml(html: string, options: { url: string; filters: Filters }): Digest {
  const page = new Digester();
  feed(page, MARKUP.test(html) ? html : asParagraphs(html));
  const body = detached(page.body);
  const textHash = hash(page.text.replace(/ {2,}/g, " ").trim());
  const selected = hasSelectors(options.filters) ? [selectedText(body, options.filters)] : [];
  return {
    body,
    contentHash: hash(textHash, page.marks, ...selected),
    textHash,
    title: detached(page.title ?? ""),
    shell: page.letters < (page.scripts > 0 ? SHELL_LETTERS : 1),
    links: absoluteLinks(page.anchors, options.url, page.base),
  };
}
