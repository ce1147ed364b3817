/** Turns a parser's events into a slim page, and gathers its text and links. */
import type { Handler } from "htmlparser2";
import { Failure } from "../../model/errors.ts";
import { BLOCK, MAX_DEPTH, UNREAD, VOID } from "./elements.ts";
import { escapeText, meaningfulRules, shapeId, slimAttributes } from "./slim.ts";

export interface Link {
  href: string;
  text: string;
}

const MAX_ELEMENTS = 500_000;
const FRAME = new Set(["nav", "header", "footer", "template", "title"]);
const READ_META =
  /^(?:description|og:(?:title|description|site_name|type)|article:published_time)$/i;
const SVG_TEXT = new Set(["title", "text", "use"]);

export class Digester implements Partial<Handler> {
  body = "";
  /** The visible text. */
  text = "";
  title?: string;
  base?: string;
  scripts = 0;
  letters = 0;
  readonly anchors: Link[] = [];

  #pending = "";
  #elements = 0;
  /** For each open element, whether its tag was written. */
  readonly #open: boolean[] = [];
  #framed = 0;
  #pre = 0;
  /** The element whose content is being passed over, and how deep it stands. */
  #unread?: { depth: number; keep?: "style" | "data" };
  #svg?: { depth: number; at: string; shape: string };
  #anchor?: Link;
  #inTitle = false;
  #spaced = true;
  #opened?: string;

  /** The element that was opened since the last call and is still the innermost, if any. */
  takeOpened(): string | undefined {
    const name = this.#opened;
    this.#opened = undefined;
    return name;
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    if (this.#open.length >= MAX_DEPTH) {
      throw new Failure(`The page nests elements more than ${MAX_DEPTH} deep`);
    }
    if (++this.#elements > MAX_ELEMENTS) {
      throw new Failure(`The page has more than ${MAX_ELEMENTS} elements`);
    }
    this.#opened = name;
    this.#open.push(!this.#unread && this.#enter(name, attributes));
  }

  ontext(text: string): void {
    if (!this.#unread || this.#unread.keep) this.#pending += text;
  }

  onclosetag(name: string): void {
    const written = this.#open.pop();
    this.#opened = undefined;
    if (this.#unread) {
      if (this.#unread.depth === this.#open.length) this.#leaveUnread();
      return;
    }
    this.onend();
    if (this.#svg?.depth === this.#open.length) this.#leaveSvg(this.#svg);
    if (!written || VOID.has(name)) return;
    this.body += `</${name}>`;
    if (name === "a") this.#anchor = undefined;
    else if (name === "title") this.#inTitle = false;
    else if (BLOCK.has(name)) this.#breakText();
    if (FRAME.has(name)) this.#framed--;
    else if (name === "pre") this.#pre--;
  }

  /** Writes the text since the last tag. */
  onend(): void {
    if (this.#pending === "") return;
    const text = this.#pending.replace(/[ \t\r\n\f]{2,}|[\t\r\n\f]/g, " ");
    this.body += escapeText(this.#pre > 0 ? this.#pending : text);
    this.#pending = "";
    if (text === " ") return this.#breakText();
    if (this.#inTitle) this.title = text.trim();
    if (this.#anchor) this.#anchor.text += text;
    if (this.#framed === 0) this.letters += text.length;
    this.text += this.#spaced && text.startsWith(" ") ? text.slice(1) : text;
    this.#spaced = text.endsWith(" ");
  }

  #breakText(): void {
    if (this.#anchor) this.#anchor.text += " ";
    if (!this.#spaced) this.text += " ";
    this.#spaced = true;
  }

  /** Returns whether the tag was written. */
  #enter(name: string, attributes: Record<string, string>): boolean {
    this.onend();
    const depth = this.#open.length;
    if (UNREAD.has(name)) {
      const data = name === "script" && /ld\+json/i.test(attributes.type ?? "");
      if (name === "script" && !data) this.scripts++;
      this.#unread = { depth, keep: data ? "data" : name === "style" ? "style" : undefined };
      return false;
    }
    if (this.#svg && !SVG_TEXT.has(name)) {
      this.#svg.shape += attributes.d ?? attributes.points ?? name;
      return false;
    }
    if (name === "meta" && !attributes.itemprop) {
      if (!READ_META.test(attributes.name ?? attributes.property ?? "")) return false;
    } else if (name === "input" && attributes.type === "hidden") return false;
    this.#note(name, attributes);
    const tag = `<${name}${slimAttributes(name, attributes)}`;
    if (name === "svg") {
      // The tag is finished once the shape is known.
      this.#svg = { depth, at: this.body + tag, shape: "" };
      this.body = "";
    } else this.body += `${tag}>`;
    return true;
  }

  #note(name: string, attributes: Record<string, string>): void {
    if (BLOCK.has(name) || name === "br") this.#breakText();
    if (FRAME.has(name)) this.#framed++;
    else if (name === "pre") this.#pre++;
    if (name === "title") this.#inTitle = !this.#svg && this.title === undefined;
    else if (name === "base") this.base ??= attributes.href;
    else if (name === "a" && attributes.href !== undefined) {
      this.anchors.push(this.#anchor = { href: attributes.href, text: "" });
    }
  }

  #leaveUnread(): void {
    const keep = this.#unread?.keep;
    const content = keep === "style" ? meaningfulRules(this.#pending) : this.#pending.trim();
    this.#unread = undefined;
    this.#pending = "";
    if (content === "") return;
    if (keep === "style") this.body += `<style>${content}</style>`;
    else this.body += `<script type="application/ld+json">${content}</script>`;
  }

  #leaveSvg({ at, shape }: { at: string; shape: string }): void {
    this.body = `${at} data-shape="${shapeId(shape)}">${this.body}`;
    this.#svg = undefined;
  }
}
