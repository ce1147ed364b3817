/** How far a competitor's `extract` batches have been read. */
import type { Batch } from "../../store/landing/batch.ts";
import type { Row } from "../../store/landing/table.ts";
import type { watermarks } from "../../store/landing/tables/analysis.ts";

type Watermark = Row<typeof watermarks>;

export function watermarkOf(batches: Batch[]): Watermark {
  const { competitor, id } = batches.at(-1)!;
  return { owner: competitor, through: id, count: batches.length };
}

/** If a batch came or went before the mark, all are read again. */
export function batchesAfter(mark: Watermark | undefined, batches: Batch[]): Batch[] {
  return mark && batches[mark.count - 1]?.id === mark.through ? batches.slice(mark.count) : batches;
}
