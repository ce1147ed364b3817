/** Where a batch lives, and what its name says. */
import { randomBytes } from "node:crypto";

/** The stage that lands a batch. */
export type BatchKind =
  | "collect"
  | "backfill"
  | "run"
  | "extract"
  | "analysis"
  | "report"
  | "alert";

/** Stands in for the competitor in batches about the whole workspace. */
export const WORKSPACE = "_all";

export interface Batch {
  competitor: string;
  /** `<UTC time>-<random>-<kind>`, so that names sort by time. */
  id: string;
  kind: BatchKind;
}

const ID = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z-[0-9a-f]+-([a-z]+)$/;

/** A time as it stands in the names of batches and runs: `20260302T060000000Z`. */
export function timeStamp(time: Date): string {
  return time.toISOString().replace(/[-:.]/g, "");
}

/** Where a batch supersedes another, it is named `after` that one, whatever the clock says. */
export function newBatch(competitor: string, kind: BatchKind, at: Date, after?: Batch): Batch {
  const stamp = timeStamp(new Date(Math.max(+at, after ? +batchTime(after) + 1 : 0)));
  return { competitor, kind, id: `${stamp}-${randomBytes(3).toString("hex")}-${kind}` };
}

/** The batch of that name, or none if it is not a batch's name. */
export function namedBatch(competitor: string, id: string): Batch | undefined {
  const kind = ID.exec(id)?.[8] as BatchKind | undefined;
  return kind && { competitor, id, kind };
}

export function batchTime({ id }: Pick<Batch, "id">): Date {
  return new Date(id.replace(ID, "$1-$2-$3T$4:$5:$6.$7Z"));
}

/** The batch's folder under `landing/`, with forward slashes. */
export function batchPath(batch: Batch): string {
  const date = batch.id.replace(ID, "$1-$2-$3");
  return `competitor=${batch.competitor}/date=${date}/batch=${batch.id}`;
}

export function without(batches: Batch[], known: Batch[]): Batch[] {
  const paths = new Set(known.map(batchPath));
  return batches.filter((batch) => !paths.has(batchPath(batch)));
}

/** How one row points at another, such as a fetch at its snapshot. */
export function reference(batch: Batch, id: string): string {
  return `${batch.id}/${id}`;
}

/** The two halves of a reference. The id may itself hold slashes, as a page's does. */
export function referenceParts(reference: string): { batch: string; id: string } {
  const [batch, id] = reference.split(/\/(.*)/s);
  return { batch, id };
}
