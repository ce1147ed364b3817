/** Whether a fetched page has changed, and what to store of it. Streams, and builds no tree. */
import { Buffer } from "node:buffer";
import { Parser } from "htmlparser2";
import type { Filters } from "../../extract/judgement.ts";
import { hash } from "../../hash.ts";
import { Digester, type Link } from "./digester.ts";
import { applySelectors, hasSelectors, parseTree, textOf } from "./document.ts";
import { escapeText } from "./slim.ts";

/** Holds on to the fetched page. The strings that it gives out do not. */
export interface Digest {
  /** The page without its bulk. */
  readonly body: string;
  /** Stands for everything that a parser reads. */
  contentHash: string;
  /** Stands for the visible words. */
  textHash: string;
  title: string;
  /** The page is next to empty until its scripts have run. */
  shell: boolean;
  /** With absolute addresses. */
  readonly links: Link[];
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
function digested(html: string, writing: boolean): Digester {
  const page = new Digester(writing);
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
  return page;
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

/**
 * Throws a `Failure` for a page past the limits of nesting or size. Most fetches bring nothing new
 * and need only the hashes, so the body and the links are made when they are first read.
 */
export function digestHtml(
  html: string,
  { url, filters }: { url: string; filters: Filters },
): Digest {
  const markup = MARKUP.test(html) ? html : asParagraphs(html);
  const selective = hasSelectors(filters);
  const page = digested(markup, selective);
  let whole = selective ? page : undefined;
  let body: string | undefined;
  const textHash = hash(page.text.trim());
  return {
    contentHash: hash(textHash, page.marks, ...selective ? [selectedText(page.body, filters)] : []),
    textHash,
    title: detached(page.title ?? ""),
    shell: page.letters < (page.scripts > 0 ? SHELL_LETTERS : 1),
    get body(): string {
      return body ??= detached((whole ??= digested(markup, true)).body);
    },
    get links(): Link[] {
      whole ??= digested(markup, true);
      return absoluteLinks(whole.anchors, url, whole.base);
    },
  };
}
