/**
 * Each page's newest version, and what models have made of it. This is carried from run to run, so
 * that only new batches are read. State that is not as described here is rebuilt from history.
 */
import { z } from "zod";
import type { Context } from "../../context.ts";
import { type Batch, batchTime } from "../../store/landing/batch.ts";
import { modelPlans, pageStates, pageSummaries } from "../../store/landing/tables/analysis.ts";
import { changes, checkpoints, plans, versions } from "../../store/landing/tables/extract.ts";
import type { Journal } from "./journal.ts";
import { currentBatches } from "./signal.ts";
import { batchesAfter, watermarkOf } from "./watermark.ts";

/** Raise it when a field below changes its meaning. */
const VERSION = 1;

/** For each model that was asked, whether it gave a valid answer. */
const askedSchema = z.record(z.string(), z.boolean());

const pageSchema = z.object({
  source_id: z.string(),
  url: z.string(),
  fetch_id: z.string(),
  seen_at: z.coerce.date(),
  snapshot: z.string(),
  kind: z.string(),
  title: z.string().nullable(),
  words: z.number(),
  /** Since the page last made news. */
  askedForSummary: askedSchema,
  /** Of this version. */
  askedForPlans: askedSchema,
});

const stateSchema = z.object({
  pages: z.record(z.string(), pageSchema),
  /** The addresses at which the rules have ever found plans. */
  priced: z.string().array(),
});

type State = z.infer<typeof stateSchema>;
export type Asked = z.infer<typeof askedSchema>;
export type KnownPage = z.infer<typeof pageSchema> & { competitor: string; hasPlans: boolean };

interface Answer {
  made_by: string;
  valid: boolean;
}

/** The models' answers, by the fetch whose version they are about. */
type Answers = Record<"summaries" | "plans", Map<string, Answer[]>>;

async function answersSince(journal: Journal, since?: Date): Promise<Answers> {
  const byFetch = (rows: (Answer & { fetch_id: string })[]): Map<string, Answer[]> =>
    Map.groupBy(rows, (row) => row.fetch_id);
  const summaries = await journal.read(pageSummaries, since);
  const readings = await journal.read(modelPlans, since);
  return {
    summaries: byFetch(summaries.map((row) => ({ ...row, valid: row.summary !== null }))),
    plans: byFetch(readings.map((row) => ({ ...row, valid: row.plans !== null }))),
  };
}

function withAnswers(asked: Asked, answers: Answer[] = []): Asked {
  return answers.reduce((all, { made_by, valid }) => ({
    ...all,
    [made_by]: valid || all[made_by] === true,
  }), asked);
}

async function advanced(
  { landing }: Context,
  before: State | undefined,
  batches: Batch[],
  answers: Answers,
): Promise<State> {
  const news = await landing.read(changes, batches, { verdict: ["signal"] });
  const lastNews = new Map(news.map((row) => [row.page_id, +row.seen_at]));
  const carried = Object.entries(before?.pages ?? {})
    .map(([page_id, page]) => ({ page_id, ...page }));
  const fresh = (await landing.read(versions, batches))
    .map((row) => ({ ...row, askedForSummary: {}, askedForPlans: {} }));

  const pages: State["pages"] = {};
  const inOrder = [...carried, ...fresh].sort((a, b) => +a.seen_at - +b.seen_at);
  for (const version of inOrder) {
    const { page_id, fetch_id } = version;
    const last = pages[page_id];
    const isStillDescribed = last && +last.seen_at >= (lastNews.get(page_id) ?? 0);
    const { askedForSummary } = isStillDescribed ? last : version;
    pages[page_id] = pageSchema.parse({
      ...version,
      askedForSummary: withAnswers(askedForSummary, answers.summaries.get(fetch_id)),
      askedForPlans: withAnswers(version.askedForPlans, answers.plans.get(fetch_id)),
    });
  }
  const priced = (await landing.read(plans, batches))
    .filter((row) => (row.plans as unknown[]).length).map((row) => row.url);
  return { pages, priced: [...new Set([...before?.priced ?? [], ...priced])] };
}

/** The pages of the competitors whose `extract` batches these are. Adds the state to the journal. */
export async function readPageStates(
  context: Context,
  journal: Journal,
  extracted: Batch[],
): Promise<KnownPage[]> {
  const landed = await journal.newest(pageStates);
  const histories = [];
  for (const [owner, all] of Map.groupBy(extracted, (batch) => batch.competitor)) {
    const row = landed.find((row) => row.owner === owner && row.version === VERSION);
    const { data } = stateSchema.safeParse(row?.state);
    const unseen = batchesAfter(data && row, all);
    const batches = await currentBatches(context, unseen);
    const [first] = await context.landing.read(checkpoints, batches.slice(0, 1));
    const isAfresh = unseen.length === all.length || first?.replay;
    histories.push({ mark: watermarkOf(all), batches, before: isAfresh ? undefined : data });
  }
  // The answers that the state lacks were landed with it, or later.
  const since = landed.length && histories.every(({ before }) => before)
    ? batchTime({ id: landed[0].batch })
    : undefined;
  const answers = await answersSince(journal, since);

  const rows = [];
  for (const { mark, before, batches } of histories) {
    const state = await advanced(context, before, batches, answers);
    rows.push({ ...mark, version: VERSION, state });
  }
  if (histories.some(({ batches }) => batches.length)) journal.add(pageStates, rows);
  return rows.flatMap(({ owner, state: { pages, priced } }) =>
    Object.values(pages).map((page) => ({
      ...page,
      competitor: owner,
      hasPlans: priced.includes(page.url),
    }))
  );
}
