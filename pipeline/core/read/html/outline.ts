/** Knows a page whose code alone has changed, as most have at most fetches, without decoding it. */
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { scan } from "./scan.ts";

/** An outline lists the tags that were none. A page with more gets no outline. */
const MOST_LOOKALIKES = 40;

/**
 * Stands for all of a page but its code, under the given `settings`. Two pages with one outline
 * parse alike: their markup is the same, so the same tags are `lookalikes` in both.
 */
export function outlineOf(
  bytes: Uint8Array,
  settings: string,
  lookalikes: number[],
): string | undefined {
  if (lookalikes.length > MOST_LOOKALIKES) return undefined;
  // Tags are ASCII, so a letter for each byte finds them. In UTF-16 it finds none, and skips nothing.
  const html = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
  const digest = createHash("sha256").update(settings);
  const rest = scan(html, {
    opens(markup, tag, name, index) {
      const isTag = !lookalikes.includes(index);
      digest.update(markup + (isTag ? `<${name}>` : tag));
      return isTag;
    },
    content(text, tag) {
      if (/^<style|ld\+json/i.test(tag)) digest.update(`\0${text}`);
    },
  });
  return [digest.update(rest).digest("hex").slice(0, 16), ...lookalikes].join(" ");
}

/** Whether the page has an outline that was made earlier. */
export function hasOutline(bytes: Uint8Array, settings: string, outline: string): boolean {
  return outlineOf(bytes, settings, outline.split(" ").slice(1).map(Number)) === outline;
}
