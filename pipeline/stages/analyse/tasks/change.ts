/** What a change means. */
import { createHash } from "node:crypto";
import { z } from "zod";
import type { Edit } from "../../../core/model/judgement.ts";
import { analyses } from "../../../store/landing/tables/analysis.ts";
import { SIGNAL_TYPES, type SignalType } from "../../../core/model/vocabulary.ts";
import { backwards, clip, numbersIn, oneLine, prose, unfounded, unquoted } from "../grounding.ts";
import type { LatestVersion } from "../history.ts";
import type { Task } from "../model.ts";
import type { Signal } from "../signal.ts";
import type { TaskInputs } from "./inputs.ts";

export interface ChangeInput {
  competitor: string;
  page: string;
  by_rules: { type: SignalType; significance: number; title: string; summary: string };
  edits: Edit[];
  known_pages: string[];
}

const MOST_EDITS = 12;
const EVIDENCE_LENGTH = 6000;
const KNOWN_PAGES = 15;

const shape = z.object({
  type: z.enum(SIGNAL_TYPES),
  significance: z.int().min(1).max(5),
  title: prose(240),
  what: prose(400),
  why: prose(400),
  watch: prose(400),
  related: z.array(z.string()).max(3),
  quotes: z.array(oneLine(400)).min(1).max(3),
});

export type ChangeAnswer = z.infer<typeof shape>;

export const changeTask: Task<ChangeInput, ChangeAnswer> = {
  purpose: "change",
  instructions: `"edits" are the blocks of one page that changed: "removed" is the earlier text ` +
    `and "added" the new. "by_rules" is what simple rules made of them. Give:
type: the kind of news.
significance: 1 cosmetic, 2 routine, 3 worth knowing, 4 calls for a response, 5 changes the market.
title: who did what, with the name or number that matters, in at most 20 words.
what, why, watch: one sentence each on what changed, why it matters to a rival, and what to watch for.
related: up to 3 addresses from "known_pages" that bear on it.
quotes: 1 to 3 short phrases copied exactly from "removed" or "added".`,
  shape,
  check({ title, what, why, watch, related, quotes }, input) {
    const evidence = input.edits.flatMap(({ removed, added }) => [removed, added]);
    const facts = [
      ...evidence,
      ...input.edits.map(({ section }) => section ?? ""),
      input.competitor,
      input.by_rules.title,
      input.by_rules.summary,
    ];
    return [
      ...unquoted("quotes", quotes, evidence),
      ...unfounded({ title, what, why, watch }, facts),
      ...backwards({ title, what, why, watch }, input.edits.flatMap(movesOf)),
      ...related.filter((url) => !input.known_pages.includes(url))
        .map((url) => `related: ${JSON.stringify(url)} is not one of known_pages`),
    ];
  },
};

/** Each number that an edit took out, with each that it put in. */
function movesOf({ removed, added }: Edit): string[][] {
  const [old, now] = [removed, added].map((text) => new Set(numbersIn(text)));
  return [...old.difference(now)].flatMap((from) =>
    [...now.difference(old)].map((to) => [from, to])
  );
}

/** Both sides of an edit, cut so that the place where they part is kept. */
function excerpt({ section, removed, added }: Edit, longest: number): Edit {
  let same = 0;
  while (same < removed.length && removed[same] === added[same]) same++;
  const start = same < longest / 2 ? 0 : removed.lastIndexOf(" ", same - longest / 4) + 1;
  return {
    section: section ? clip(section, 120) : undefined,
    removed: clip(removed.slice(start), longest),
    added: clip(added.slice(start), longest),
  };
}

/** The competitor's pages whose addresses share most words with the signal, shortest first. */
function knownPages(signal: Signal, pages: LatestVersion[]): string[] {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  const words = new Set(wordsOf(`${signal.title} ${signal.summary}`));
  return pages
    .filter(({ competitor, url }) => competitor === signal.competitor && url !== signal.url)
    .filter(({ url }) => url.length <= 200)
    .map(({ url }) => ({ url, shared: wordsOf(url).filter((word) => words.has(word)).length }))
    .sort((a, b) => b.shared - a.shared || a.url.length - b.url.length)
    .slice(0, KNOWN_PAGES).map(({ url }) => url);
}

function evidenceOf({ edits }: Signal): string {
  return createHash("md5").update(JSON.stringify(edits)).digest("hex");
}

/** Asks about each signal that has no analysis yet, the most significant first. */
export async function analyseChanges(
  inputs: TaskInputs,
  signals: Signal[],
  since: Date,
): Promise<void> {
  const { model, journal } = inputs;
  const done = new Set(
    (await journal.read(analyses, since))
      .filter((row) => model.settles(row.made_by, row.analysis !== null))
      .map((row) => row.signal_id + row.evidence),
  );
  const waiting = signals
    .filter((signal) => !done.has(signal.id + evidenceOf(signal)))
    .filter(({ edits }) => edits.some((edit) => edit.removed || edit.added))
    .sort((a, b) => b.significance - a.significance || +b.seen_at - +a.seen_at);

  for (const signal of waiting) {
    const edits = signal.edits.slice(0, MOST_EDITS);
    const answer = await model.ask(changeTask, {
      competitor: inputs.competitors.get(signal.competitor)!.name,
      page: clip(signal.link, 300),
      by_rules: {
        type: signal.type as SignalType,
        significance: signal.significance,
        title: clip(signal.title, 300),
        summary: clip(signal.summary, 1000),
      },
      edits: edits.map((edit) => excerpt(edit, Math.floor(EVIDENCE_LENGTH / edits.length / 2))),
      known_pages: knownPages(signal, inputs.pages),
    });
    const { type = null, significance = null, title = null, ...analysis } = answer ?? {};
    journal.add(analyses, [{
      signal_id: signal.id,
      evidence: evidenceOf(signal),
      made_by: model.label,
      type,
      significance,
      title,
      analysis: answer && analysis,
    }]);
  }
}
