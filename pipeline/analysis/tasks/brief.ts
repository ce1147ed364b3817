/** The summary that opens a brief. */
import { z } from "zod";
import type { Brief } from "../../report/brief.ts";
import { clip, line, unfounded } from "../grounding.ts";
import type { Task } from "../model.ts";

export interface BriefInput {
  headline: string;
  stories: { competitor: string; title: string; summary: string }[];
  price_moves: string[];
}

const MOST_ROWS = 12;

export const briefTask: Task<BriefInput, { summary: string }> = {
  purpose: "brief",
  instructions: `"stories" are a week's news about competitors, the most important first. In ` +
    `"summary", tell a founder in two to four sentences what happened and what deserves attention.`,
  shape: z.object({ summary: line(900) }),
  check: ({ summary }, { headline, stories, price_moves }) =>
    unfounded({ summary }, [headline, ...stories.flatMap(Object.values), ...price_moves]),
};

export function briefInput({ headline, stories, price_moves }: Brief): BriefInput {
  return {
    headline,
    stories: stories.slice(0, MOST_ROWS).map(({ competitor_name, title, summary }) => ({
      competitor: competitor_name,
      title,
      summary: clip(summary, 300),
    })),
    price_moves: price_moves.slice(0, MOST_ROWS)
      .map((move) => `${move.competitor_name}, ${move.plan}: ${move.description}`),
  };
}
