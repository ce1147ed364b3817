/** What `extract` landed, as analysis reads it. */
import type { Context } from "../../context.ts";
import type { Edit } from "../../core/model/judgement.ts";
import { type Batch, batchTime } from "../../store/landing/batch.ts";
import type { LandedRow } from "../../store/landing/table.ts";
import { changes, checkpoints, signals } from "../../store/landing/tables/extract.ts";
import { privateSignals, sourceTest } from "../../core/model/privacy.ts";
import { privateSources } from "../../store/private_sources.ts";
import { DAY } from "../../core/model/time.ts";

export type Signal = Omit<LandedRow<typeof signals>, "edits"> & { edits: Edit[] };

/** How long work that a model could not do stays waiting. Older news is not worth paying for. */
const WAITING_DAYS = 30;

export function waitingSince({ clock }: Context): Date {
  return new Date(+clock.now() - WAITING_DAYS * DAY);
}

/** Those of the `extract` batches that no replay has superseded. */
export async function currentBatches({ landing }: Context, batches: Batch[]): Promise<Batch[]> {
  const replays = (await landing.read(checkpoints, batches)).filter(({ replay }) => replay);
  const lastReplay = new Map(replays.map(({ competitor, batch }) => [competitor, batch]));
  return batches.filter(({ competitor, id }) => id >= (lastReplay.get(competitor) ?? ""));
}

/** The signals in those batches. A replay repeats ids, and its rows stand. */
export async function signalsIn({ landing }: Context, batches: Batch[]): Promise<Signal[]> {
  const rows = await landing.read(signals, batches) as Signal[];
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

export async function recentSignals(context: Context, batches: Batch[]): Promise<Signal[]> {
  const since = waitingSince(context);
  const recent = batches.filter((batch) => batchTime(batch) >= since);
  return await signalsIn(context, await currentBatches(context, recent));
}

/** Those of the signals that may be sent to another machine. */
export async function publicSignals(context: Context, all: Signal[]): Promise<Signal[]> {
  const { landing } = context;
  const sources = await privateSources(context);
  const batches = [...Map.groupBy(all, ({ competitor, batch }) => competitor + batch).values()]
    .flatMap(([{ competitor, batch }]) => landing.find(competitor, batch) ?? []);
  const source_id = sources.map((source) => source.source_id);
  const evidence = await landing.read(changes, batches, { source_id });
  const hidden = privateSignals(sourceTest(sources), all, evidence);
  return all.filter(({ id }) => !hidden.has(id));
}
