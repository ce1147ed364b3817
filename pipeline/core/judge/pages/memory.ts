/** What the page judge carries from run to run. Bounded, and fit for JSON. */
import { z } from "zod";
import type { Difference } from "../blocks/differences.ts";
import { hash } from "../../model/hash.ts";
import { factSchema } from "../../model/fact.ts";
import type { Block } from "../../read/html/block.ts";
import { pricingMemorySchema } from "../plans/memory.ts";

/** The history of one text on the page. */
const textRecordSchema = z.object({
  present: z.boolean(),
  /** The run, and the day, in which it last came or went. */
  run: z.number(),
  day: z.number(),
  /** For how many runs on end every fetch has agreed on that. */
  held: z.number(),
  /** How often it came or went. */
  flips: z.number(),
  /** In how many runs the fetches disagreed about it. */
  splits: z.number(),
  /** For how many runs on end its place has shown a new text. */
  streak: z.number(),
});

const blockSchema = z.object({ text: z.string(), key: z.string(), headings: z.string().array() });

/** A difference that the accepted version holds but nobody has been told of. */
const untoldSchema = z.object({
  before: z.custom<Block>((block) => blockSchema.safeParse(block).success).optional(),
  /** The hash of the key of the block that stands there now. */
  after: z.string().optional(),
  at: z.number(),
  /** The id of the text whose record follows it. */
  id: z.string(),
});

/** Raise `version` when a field changes its meaning, here or in the memory of plans. */
export const PAGE_MEMORY = {
  version: 2,
  schema: z.object({
    /** Counts the runs that were judged. */
    run: z.number(),
    filters: z.string(),
    texts: z.record(z.string(), textRecordSchema),
    untold: untoldSchema.array(),
    /** What a block said when it was last seen in another currency. */
    abroad: z.record(z.string(), z.string()),
    /** An answer that may be the page's new self, and for how many runs it has come. */
    odd: z.object({ key: z.string(), runs: z.number() }).optional(),
    /** Nothing waits on the next run, so the same snapshot needs no second reading. */
    calm: z.boolean(),
    /** How often each fact has lately come or gone. */
    facts: z.record(z.string(), z.number()).optional(),
    /** The facts that still hold while a variant stands in their place. */
    held: factSchema.array().optional(),
    /** Stands for the facts and named pictures of the accepted version. */
    showing: z.string().optional(),
    pricing: pricingMemorySchema.optional(),
  }),
};

export type TextRecord = z.infer<typeof textRecordSchema>;
export type Untold = z.infer<typeof untoldSchema>;
export type PageMemory = z.infer<typeof PAGE_MEMORY.schema>;

export const MOST_UNTOLD = 150;

export function shortHash(...parts: string[]): string {
  return hash(...parts).slice(0, 10);
}

export function asUntold({ before, after, at }: Difference, id: string): Untold {
  return { before, after: after && shortHash(after.key), at, id };
}

/**
 * The accepted version with its untold differences undone, so that they are found again until they
 * are told or gone. `standIns` maps each block put back to the id of what stood in its place.
 */
export function lastTold(
  accepted: Block[],
  untold: Untold[],
): { blocks: Block[]; standIns: Map<Block, string> } {
  const standIns = new Map<Block, string>();
  if (untold.length === 0) return { blocks: accepted, standIns };
  const hashes = accepted.map(({ key }) => shortHash(key));
  const slots = [...accepted.map((block) => [block]), []];
  for (const { before, after, at, id } of untold) {
    let index = Math.min(at, accepted.length);
    if (after !== undefined) {
      // A newer parser may have moved it, or may no longer see it.
      if (hashes[index] !== after) index = hashes.indexOf(after);
      if (index < 0) continue;
      hashes[index] = "";
      slots[index] = slots[index].filter((block) => block !== accepted[index]);
    }
    if (!before) continue;
    slots[index].splice(slots[index].includes(accepted[index]) ? -1 : Infinity, 0, before);
    standIns.set(before, id);
  }
  return { blocks: slots.flat(), standIns };
}

/** The last `most` entries. */
export function newest<T>(entries: Iterable<[string, T]>, most: number): Record<string, T> {
  return Object.fromEntries([...entries].slice(-most));
}
