/** A brief: everything its page, Markdown and PDF show, so that a past one never changes. */
import { z } from "zod";
import { MOVE_KINDS, SIGNAL_TYPES, STATUSES } from "../vocabulary.ts";

const text = z.string();
const time = z.iso.datetime();
const who = { competitor: text, competitor_name: text };

export const briefSchema = z.object({
  id: text.describe("The ISO week, as in `2026-W07`."),
  since: time.nullable().describe("Where the last brief ended. Null for the first."),
  until: time,
  summary: text,
  summary_by: text.describe("`rules`, or the model that wrote the summary."),
  stories: z.array(z.object({
    ...who,
    signal_id: text,
    type: z.enum(SIGNAL_TYPES),
    score: z.number(),
    title: text,
    summary: text,
    link: text,
    signals: z.int(),
    occurred_at: time,
  })).describe("Highest score first. The first five lead the brief."),
  price_moves: z.array(z.object({
    ...who,
    signal_id: text.nullable(),
    plan: text,
    kind: z.enum(MOVE_KINDS),
    description: text.describe("As in `$12 → $15 per user/month (+25%)`."),
  })),
  activity: z.array(z.object({
    ...who,
    stories: z.int(),
    open_jobs: z.int().nullable(),
    sources: z.int(),
    unread: z.int(),
  })),
  unread: z.array(z.object({ ...who, url: text, status: z.enum(STATUSES), detail: text })),
});

export type Brief = z.infer<typeof briefSchema>;
