/** Lands the vectors from which `build` makes stories. */
import type { Context } from "../../../context.ts";
import type { Batch } from "../../../store/landing/batch.ts";
import { embeddings, gists, watermarks } from "../../../store/landing/tables/analysis.ts";
import type { Journal } from "../journal.ts";
import type { Meter } from "../meter.ts";
import { EMBEDDING_MODEL } from "../providers/catalogue.ts";
import { geminiConnection } from "../providers/connect.ts";
import { publicSignals, recentSignals, type Signal, signalsIn, waitingSince } from "../signal.ts";
import { batchesAfter, watermarkOf } from "../watermark.ts";
import { type Candidate, type Embedder, embedSignals } from "./embedder.ts";
import { geminiEmbedder } from "./gemini.ts";
import { gistOf } from "./gist.ts";
import { hashing } from "./hashing.ts";
import { minilm } from "./minilm.ts";

function candidatesOf({ config }: Context, signals: Signal[]): Candidate[] {
  const names = new Map(config.competitors.map(({ id, name }) => [id, name]));
  return signals.map((signal) => ({
    signal,
    gist: gistOf(signal, names.get(signal.competitor) ?? signal.competitor),
  }));
}

/** The embedder that works beside hashing, if one is chosen. A `UsageError` if it lacks its key. */
export function chosenEmbedder(context: Context, meter: Meter): Embedder | undefined {
  const { embeddings, max_minutes } = context.config.analysis;
  if (embeddings === "minilm") return minilm(context.env, max_minutes);
  if (embeddings !== "gemini") return undefined;
  const connection = geminiConnection(context, EMBEDDING_MODEL, "`analysis.embeddings: gemini`");
  return geminiEmbedder(connection, meter);
}

/**
 * Hashes the signals of the batches that are new since the last run. It runs whichever embedder is
 * chosen, so that stories are still joined on a day when that one fails.
 */
export async function hashNewSignals(
  context: Context,
  journal: Journal,
  extracted: Batch[],
): Promise<void> {
  const marks = new Map((await journal.newest(watermarks)).map((mark) => [mark.owner, mark]));
  const histories = [...Map.groupBy(extracted, (batch) => batch.competitor)];
  const unseen = histories.flatMap(([owner, batches]) => batchesAfter(marks.get(owner), batches));
  const candidates = candidatesOf(context, await signalsIn(context, unseen));
  // A batch without signals costs only a look at its manifest, which is cheaper than a new mark.
  if (!candidates.length) return;

  journal.add(embeddings, await embedSignals(hashing, candidates));
  journal.add(
    gists,
    candidates.flatMap(({ signal, gist }) =>
      gist
        ? [{
          signal_id: signal.id,
          subject: gist.subject.join(" "),
          marks: gist.marks.join(" "),
          details: gist.details.join(" "),
          terms: gist.terms.join(" "),
        }]
        : []
    ),
  );
  journal.add(watermarks, histories.map(([, batches]) => watermarkOf(batches)));
}

/** Embeds the recent signals that the embedder has not seen, newest first. Throws `Halt`. */
export async function embedRecentSignals(
  context: Context,
  journal: Journal,
  extracted: Batch[],
  embedder: Embedder,
): Promise<void> {
  const all = await recentSignals(context, extracted);
  const recent = embedder.hosted ? await publicSignals(context, all) : all;
  const landed = await journal.read(embeddings, waitingSince(context), {
    embedder: [embedder.name],
    signal_id: recent.map(({ id }) => id),
  });
  const done = new Set(landed.map((row) => row.signal_id));
  const dateOf = (signal: Signal): number => +(signal.published_at ?? signal.seen_at);
  const waiting = candidatesOf(
    context,
    recent.filter(({ id }) => !done.has(id)).sort((a, b) => dateOf(b) - dateOf(a)),
  );
  while (waiting.length) {
    journal.add(embeddings, await embedSignals(embedder, waiting.splice(0, embedder.batch)));
    await journal.flush();
  }
}
