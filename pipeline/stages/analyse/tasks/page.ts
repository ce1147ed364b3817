/** What each watched page is about. */
import { z } from "zod";
import { PAGE_KINDS } from "../../../core/model/vocabulary.ts";
import { pageSummaries } from "../../../store/landing/tables/analysis.ts";
import { clip, oneLine, prose, unfounded, unquoted } from "../grounding.ts";
import { textOfPage } from "../history.ts";
import type { Task } from "../model.ts";
import type { TaskInputs } from "./inputs.ts";

export interface PageInput {
  title: string;
  text: string;
}

const TEXT_LENGTH = 4000;

const shape = z.object({
  summary: prose(400),
  kind: z.enum(PAGE_KINDS),
  keywords: z.array(oneLine(60)).max(8),
  entities: z.array(oneLine(80)).max(8),
});

export type PageAnswer = z.infer<typeof shape>;

export const pageTask: Task<PageInput, PageAnswer> = {
  purpose: "page",
  instructions: `"text" is the start of one web page. Give:
summary: what the page says, in one or two sentences.
kind: the type of page.
keywords: up to 8 of its topics.
entities: up to 8 companies, products or people that it names, copied exactly.`,
  shape,
  check: ({ summary, keywords, entities }, { title, text }) => [
    ...unfounded({ summary, keywords: keywords.join("; ") }, [title, text]),
    ...unquoted("entities", entities, [title, text]),
  ],
};

/**
 * Describes the pages that have had no summary since they last made news, those nearest the top of
 * their site first, for as long as `more` allows.
 */
export async function summarisePages(inputs: TaskInputs, more: () => boolean): Promise<void> {
  const { context, model, journal } = inputs;
  const waiting = inputs.pages.filter((page) =>
    page.words && !model.settlesAny(page.askedForSummary)
  )
    .map((page) => ({ page, depth: page.url === page.source.url ? 0 : page.url.split("/").length }))
    .sort((a, b) => a.depth - b.depth);

  for (const { page } of waiting) {
    if (!more()) return;
    const text = clip(await textOfPage(context, page), TEXT_LENGTH);
    const answer = text
      ? await model.ask(pageTask, { title: clip(page.title ?? "", 200), text })
      : null;
    journal.add(pageSummaries, [{
      owner: page.competitor,
      url: page.url,
      fetch_id: page.fetch_id,
      made_by: model.label,
      ...answer ?? { summary: null, kind: null, keywords: null, entities: null },
    }]);
  }
}
