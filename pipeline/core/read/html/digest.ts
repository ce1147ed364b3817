/** Whether a fetched page has changed, and what to store of it. Streams, and builds no tree. */
import { Parser } from "htmlparser2";
import type { Filters } from "../../model/judgement.ts";
import { hash } from "../../model/hash.ts";
import { Digester, type Link } from "./digester.ts";
import { readable } from "./document.ts";
import { hasOutline, outlineOf, scan } from "./scan.ts";
import { detached } from "../../model/remembered.ts";

export interface Hashes {
  /** Stands for everything that a reader is given. */
  contentHash: string;
  /** Stands for the visible words. */
  textHash: string;
  /** Stands for the labels and file names of its pictures, in whatever order. */
  picturesHash?: string;
  /** Stands for all but the page's code. None for a shell, whose code is all that it has. */
  outline?: string;
}

/** Holds on to the fetched page. The strings that it gives out do not. */
export interface Digest extends Hashes {
  /** The page without its bulk. */
  readonly body: string;
  readonly title: string;
  /** The page is next to empty until its scripts have run. */
  shell: boolean;
  /** With absolute addresses. */
  readonly links: Link[];
}

/** A page with scripts and fewer letters than this, outside its frame, is waiting for them. */
const SHELL_LETTERS = 80;
const PICTURE_NAME = / (?:alt|src|data-file|title|aria-label)="[^"]+"/g;

function digested(html: string): { page: Digester; lookalikes: number[] } {
  const page = new Digester();
  const parser = new Parser(page);
  const lookalikes: number[] = [];
  parser.end(scan(html, {
    opens(markup, tag, name, index) {
      parser.write(markup + tag);
      if (page.takeOpened() === name) return true;
      lookalikes.push(index);
      return false;
    },
    content: (text) => page.ontext(text),
  }));
  return { page, lookalikes };
}

function absoluteLinks(anchors: Link[], url: string, base = ""): Link[] {
  const from = URL.parse(base, url) ?? url;
  return anchors.flatMap(({ href, text }) => {
    const address = URL.parse(href, from);
    if (!address?.protocol.startsWith("http")) return [];
    return { href: address.href, text: detached(text.replace(/\s+/g, " ").trim()) };
  });
}

function picturesIn(body: string): string {
  return [...new Set(body.match(PICTURE_NAME))].sort().join();
}

/**
 * Throws a `Failure` for a page past the limits of nesting or size. Most fetches bring nothing new:
 * a page that differs from the `last` only in its code is not parsed at all, until its body, title
 * or links are read.
 */
export function digestHtml(
  markup: string,
  { url, filters, last }: { url: string; filters: Filters; last?: Hashes },
): Digest {
  const settings = JSON.stringify([filters.select, filters.ignore]);
  let written: Digester | undefined;
  const whole = (): Digester => written ??= digested(markup).page;

  function parsed(): Hashes & { shell: boolean } {
    const { page, lookalikes } = digested(markup);
    written = page;
    const read = readable(page.body, filters);
    const shell = page.letters < (page.scripts > 0 ? SHELL_LETTERS : 1);
    return {
      contentHash: hash(read),
      textHash: hash(page.text.trim()),
      picturesHash: hash(picturesIn(read)),
      outline: shell ? undefined : outlineOf(markup, settings, lookalikes),
      shell,
    };
  }

  const isSame = last?.outline && hasOutline(markup, settings, last.outline);
  return {
    ...isSame ? { ...last, shell: false } : parsed(),
    get title(): string {
      return detached(whole().title ?? "");
    },
    get body(): string {
      return detached(whole().body);
    },
    get links(): Link[] {
      return absoluteLinks(whole().anchors, url, whole().base);
    },
  };
}
