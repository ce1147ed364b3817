/** Decides when a page's text has settled. The network never has to be idle. */
import type { Glance } from "./in_page.ts";

/** Text that has stood still this long is settled. */
const QUIET_MS = 600;
/** So is text that has only ticked in place this long, as a clock or a rotating word does. */
const RESTLESS_MS = 2_000;
/** A change of length that is more than a tick. */
const TICK_LENGTH = 60;
/** A script or data request that takes longer is taken for a stream, and not waited for. */
const REQUEST_MS = 3_000;

/** Times are in milliseconds, from any fixed moment. */
export class Settling {
  #text?: string;
  #length = -Infinity;
  #changedAt = 0;
  #grewAt = 0;
  #asked = new Set<string>();
  #pending = new Set<{ since: number }>();

  /**
   * Notes a request that may bring text, and returns what to call when it ends. One that repeats
   * an earlier one, but for its numbers or query, while the text is at rest is a poll or a beacon.
   */
  loading(url: string, now: number): (now: number) => void {
    const kind = url.split("?")[0].replace(/\d+/g, "");
    if (this.#asked.has(kind) && now - this.#grewAt > QUIET_MS / 2) return () => {};
    this.#asked.add(kind);
    const request = { since: now };
    this.#pending.add(request);
    return (ended) => {
      this.#pending.delete(request);
      // Its answer needs a moment to reach the page.
      if (ended - now < REQUEST_MS) {
        this.#changedAt = Math.max(this.#changedAt, ended - QUIET_MS / 2);
      }
    };
  }

  /** Takes in one look at the page, and says whether it has settled. */
  settled({ text, waiting, scrolling }: Glance, now: number): boolean {
    if (text !== this.#text || waiting || scrolling) this.#changedAt = now;
    if (Math.abs(text.length - this.#length) > TICK_LENGTH || waiting || scrolling) {
      this.#length = text.length;
      this.#grewAt = now;
    }
    this.#text = text;
    if ([...this.#pending].some(({ since }) => now - since < REQUEST_MS)) return false;
    return now - this.#changedAt >= QUIET_MS || now - this.#grewAt >= RESTLESS_MS;
  }
}
