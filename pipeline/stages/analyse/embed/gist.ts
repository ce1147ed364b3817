/**
 * What a signal is about. A vector finds "Slack integration" and "Teams integration" nearly the
 * same, so two signals join a story only if their gists agree too: see `stg_story_members.sql`.
 */
import { holding, words } from "../../../core/lexicon/lexicon.ts";
import { clip } from "../grounding.ts";
import type { Signal } from "../signal.ts";
import { contentWords, type Word } from "./words.ts";

export interface Gist {
  /** The headline and the words after it, for an embedder. */
  text: string;
  /** The words of the headline, or of its clause that announces something. The rarest is first. */
  subject: string[];
  /** What the other signal must hold: the subject's names and numbers, and the headline's stance. */
  marks: string[];
  /** The names and numbers in the rest of the headline. */
  details: string[];
  terms: string[];
}

/** Each of these is news of its own, whatever else says the like. */
const SOLITARY = [
  "pricing_change",
  "policy_change",
  "job_posting",
  "page_removed",
  "visual_change",
];

/** A thing's preview, its launch, its outage and its end are different news. */
const STANCES = Object.entries({
  "!not": holding(words("endingStage")),
  "!early": holding(words("earlyStage")),
  "!final": holding(words("finalStage")),
  "!fault": holding(words("faultStage")),
});

const TEXT_LENGTH = 600;
const SENTENCE_END = /\n|(?<=[.!?。])\s/;
const CLAUSE_END = /[:,;]\s|\s[-–—|·]\s|[—()]/;
const ANNOUNCING = holding(words("announcing"));

const termsOf = (said: Word[]): string[] => [...new Set(said.map(({ term }) => term))];

/** None for a signal that joins no story. `competitor` is its name, which tells nothing apart. */
export function gistOf(
  { type, edits }: Pick<Signal, "type" | "edits">,
  competitor: string,
): Gist | undefined {
  if (SOLITARY.includes(type)) return undefined;
  const own = new Set(termsOf(contentWords(competitor)));
  const newsWords = (text: string): Word[] =>
    contentWords(clip(text, TEXT_LENGTH)).filter(({ term }) => !own.has(term));

  const lead = edits.find(({ added }) => newsWords(added).length);
  if (!lead) return undefined;
  const old = new Set(termsOf(newsWords(lead.removed)));
  const isNew = ({ term }: Word): boolean => !old.has(term);
  const headline = clip(lead.added, TEXT_LENGTH).split(SENTENCE_END)
    .find((sentence) => newsWords(sentence).some(isNew));
  if (!headline) return undefined;
  // "Introducing Inbox: …" names its news at once. In "Inbox: saved filters" the start is a label.
  const announced = headline.split(CLAUSE_END).find((clause) => newsWords(clause).some(isNew));
  const subject = newsWords(announced && ANNOUNCING.test(announced) ? announced : headline);

  // A story is told once, so a signal that also holds other news must stand alone.
  const about = new Set(termsOf(subject));
  const strays = edits.values().filter((edit) => edit !== lead && edit.section !== lead.added)
    .map(({ added, removed }) => newsWords(added || removed));
  if (strays.some((said) => said.length && !said.some(({ term }) => about.has(term)))) {
    return undefined;
  }

  const text = clip(edits.map(({ added }) => clip(added, TEXT_LENGTH)).join("\n"), TEXT_LENGTH);
  const stances = STANCES.filter(([, pattern]) => pattern.test(headline)).map(([name]) => name);
  // Where a few words of a clause changed, those words are the news.
  const retouched = subject.filter(isNew).length <= subject.length / 2;
  // A capital does not tell whether the first word is a name, so it counts as one.
  const isMark = (word: Word, index: number): boolean =>
    word.marked || !index || retouched && isNew(word);
  const rarity = ({ term, marked }: Word): number =>
    term.length + (marked ? 100 : 0) + (/^\d/.test(term) ? 100 : 0);
  return {
    text,
    subject: termsOf(subject.toSorted((a, b) => rarity(b) - rarity(a))),
    marks: [...termsOf(subject.filter(isMark)), ...stances],
    details: termsOf(newsWords(headline).filter(({ term, marked }) => marked && !about.has(term))),
    terms: [...termsOf([...subject, ...newsWords(text)]), ...stances],
  };
}
