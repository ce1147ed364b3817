/** The `report` stage: issues the week's brief, once. */
import type { Context } from "../../context.ts";
import { newBatch, WORKSPACE } from "../../store/landing/batch.ts";
import { rowsOf } from "../../store/landing/table.ts";
import { briefs } from "../../store/landing/tables/report.ts";
import type { Marts } from "../../core/model/marts.ts";
import type { Brief } from "../../core/model/brief.ts";
import { draftBrief, ranSince } from "../../present/draft_brief.ts";
import { issuedBriefs } from "../../store/briefs.ts";
import { gaps } from "../../present/opening.ts";
import { isPublic } from "../../present/publish.ts";
import { competing } from "../../present/us.ts";
import { isoWeek } from "../../present/week.ts";

/** A model's summary of a brief, if there is one to be had. */
export type Summariser = (brief: Brief) => Promise<{ text: string; by: string } | undefined>;

export async function report(
  context: Context,
  marts: Marts,
  summarise?: Summariser,
): Promise<{ issued?: Brief }> {
  const now = context.clock.now();
  // `_data` may not hold the last brief yet, so landing is asked.
  const past = await issuedBriefs(context.landing);
  const last = past.at(-1);
  if (last && last.id >= isoWeek(now)) return {};

  const landed = past.map((content) => ({ id: content.id, issued_at: content.until, content }));
  const brief = draftBrief({ ...marts, briefs: landed }, now);
  // It waits for a run, unless there is news already. One that read no competitor may be retried.
  if (!ranSince(marts, brief.since) && !brief.stories.length) return {};
  const began = marts.runs.at(-1)?.started_at ?? "";
  const watched = competing(marts);
  const theirs = marts.sources.filter(({ competitor }) => watched.has(competitor));
  if (!theirs.some(({ last_ok_at }) => last_ok_at && last_ok_at >= began)) return {};

  // A model is sent nothing private, and its summary of the rest would miss the news.
  const written = brief.kind === "news" && isPublic(brief, marts)
    ? await summarise?.(brief)
    : undefined;
  const issued: Brief = {
    ...brief,
    ...written && { summary: `${written.text} ${gaps(brief)}`.trim(), summary_by: written.by },
    site_title: context.config.site.title,
  };
  await context.landing.write(newBatch(WORKSPACE, "report", now), [
    rowsOf(briefs, [{ id: issued.id, issued_at: now, content: issued }]),
  ]);
  return { issued };
}
