/** Reads what analysis landed before, and lands what it adds. */
import type { Context } from "../../context.ts";
import { type Batch, batchTime, newBatch, WORKSPACE } from "../../store/landing/batch.ts";
import {
  type LandedRow,
  type Row,
  type Rows,
  rowsOf,
  type Table,
  type Where,
} from "../../store/landing/table.ts";

export class Journal {
  readonly batches: Batch[];
  #waiting: Rows[] = [];

  constructor(private readonly context: Context) {
    this.batches = context.landing.batches({ competitor: WORKSPACE, kinds: ["analysis"] });
  }

  /** The table's landed rows, oldest first; with `since`, only those landed from then on. */
  read<T extends Table>(table: T, since?: Date, where?: Where<T>): Promise<LandedRow<T>[]> {
    const batches = this.batches.filter((batch) => !since || batchTime(batch) >= since);
    return this.context.landing.read(table, batches, where);
  }

  /** The table's rows in the newest batch that has any. */
  async newest<T extends Table>(table: T): Promise<LandedRow<T>[]> {
    const { landing } = this.context;
    const batch = this.batches.findLast((batch) => landing.files(table, [batch]).length);
    return batch ? await landing.read(table, [batch]) : [];
  }

  add<T extends Table>(table: T, rows: Row<T>[]): void {
    if (rows.length) this.#waiting.push(rowsOf(table, rows));
  }

  async flush(): Promise<void> {
    if (!this.#waiting.length) return;
    const batch = newBatch(WORKSPACE, "analysis", this.context.clock.now(), this.batches.at(-1));
    await this.context.landing.write(batch, this.#waiting.splice(0));
    this.batches.push(batch);
  }
}
