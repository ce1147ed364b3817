/** Whether a fetched page has changed, and what to store of it. Streams, and builds no tree. */
import { Parser } from "htmlparser2";
import type { Filters } from "../../model/judgement.ts";
import { hash } from "../../model/hash.ts";
import { Digester, type Link } from "./digester.ts";
import { readable } from "./document.ts";
import { scan } from "./scan.ts";
import { detached } from "../../model/remembered.ts";

export interface Hashes {
  /** Stands for everything that a reader is given. */
  contentHash: string;
  /** Stands for the visible words. */
  textHash: string;
  /** Stands for the labels and file names of its pictures, in whatever order. */
  picturesHash?: string;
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

function withContent<Known extends Hashes & { shell: boolean }>(
  known: Known,
  url: string,
  whole: () => Digester,
): Known & Digest {
  return {
    ...known,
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

/**
 * Throws a `Failure` for a page past the limits of nesting or size. `lookalikes` counts off what
 * looked like a script's or a style sheet's tag, and was none.
 */
export function digestHtml(
  markup: string,
  { url, filters }: { url: string; filters: Filters },
): Digest & { lookalikes: number[] } {
  const { page, lookalikes } = digested(markup);
  const read = readable(page.body, filters);
  const known = {
    contentHash: hash(read),
    textHash: hash(page.text.trim()),
    picturesHash: hash(picturesIn(read)),
    shell: page.letters < (page.scripts > 0 ? SHELL_LETTERS : 1),
    lookalikes,
  };
  return withContent(known, url, () => page);
}

/** For a page that is known to have those hashes. It is not parsed until its body, title or links are read. */
export function knownDigest(
  { contentHash, textHash, picturesHash }: Hashes,
  url: string,
  markup: () => string,
): Digest {
  let page: Digester | undefined;
  const known = { contentHash, textHash, picturesHash, shell: false };
  return withContent(known, url, () => page ??= digested(markup()).page);
}
