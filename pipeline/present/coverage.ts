/** How much of what is watched could be read. The terminal, the site and the brief all count here. */
import type { Marts } from "../core/model/marts.ts";
import { counted } from "../core/model/words.ts";
import { competing } from "./us.ts";

export interface Coverage {
  sources: number;
  /** Not read at all. */
  failed: number;
  /** Sites of which only a part was read. */
  partial: number;
}

export function coverage(sources: { status: string }[]): Coverage {
  const having = (wanted: string): number =>
    sources.filter(({ status }) => status === wanted).length;
  const partial = having("partial");
  return { sources: sources.length, failed: sources.length - having("ok") - partial, partial };
}

export function readAny({ sources, failed }: Coverage): boolean {
  return failed < sources;
}

/** `3 of 5`, or `3 of 5, and 1 in part`. */
export function readShare({ sources, failed, partial }: Coverage, noun = ""): string {
  const rest = partial ? `, and ${partial} in part` : "";
  return `${sources - failed - partial} of ${sources}${noun}${rest}`;
}

/** `3 of 5 sources read`, or `3 of 5 sources read, and 1 in part`. */
export function readCount(counts: Coverage): string {
  return readShare(counts, counts.sources === 1 ? " source read" : " sources read");
}

type Watched = Pick<Marts, "competitors" | "sources">;

/** That of the competitors, as a brief counts it. */
export function theirCoverage(marts: Watched): Coverage {
  const watched = competing(marts);
  return coverage(marts.sources.filter(({ competitor }) => watched.has(competitor)));
}

/** The count for a whole run. Our own sources are counted only where there are no others. */
export function runCount(marts: Watched): string {
  const theirs = theirCoverage(marts);
  if (!theirs.sources) return readCount(coverage(marts.sources));
  return readCount(theirs) + (theirs.sources < marts.sources.length ? ", not counting ours" : "");
}

/**
 * `2 of 5 sources could not be read`, with no full stop. Empty if all were read whole. Where every
 * source counts as read, the `unread` addresses are single pages of sites.
 */
export function shortfall({ sources, failed, partial }: Coverage, unread = 0): string {
  if (!failed && !partial) return unread ? `${counted(unread, "page")} could not be read` : "";
  const all = counted(sources, "source");
  if (!failed) return `${partial} of ${all} could be read only in part`;
  return `${failed} of ${all} could not be read${partial ? `, and ${partial} only in part` : ""}`;
}
