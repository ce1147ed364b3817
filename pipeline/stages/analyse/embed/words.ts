/** The words that carry a text's meaning. A word that the lexicon does not list counts. */
import { exactly, words } from "../../../core/lexicon/lexicon.ts";
import { DATE_MARK } from "../../../core/lexicon/noise_rules.ts";
import { readDates } from "../../../core/read/dates.ts";
import { numbersIn } from "../grounding.ts";

const COMMON = exactly(words("fillerWord", "commonWord"));
const ENDING = new RegExp(`(?<=.{4})${words("wordEnding")}$`);
const WORD = /\d+(?:[.,]\d+)*|[\p{L}\p{M}][\p{L}\p{M}\d]*[+#]*/gu;

export interface Word {
  /** In lower case and without a plural's ending. */
  term: string;
  /** A number, or a word written as a name. */
  marked: boolean;
}

function singular(word: string): string {
  return word.length > 3 ? word.replace(/ies$/, "y").replace(/(?<![sui])s$/, "") : word;
}

export function wordsOf(text: string): Word[] {
  const written = text.normalize("NFKC").replace(/\bv(?=\d)/gi, "").replace(/n['’]t\b/gi, " not");
  return (written.match(WORD) ?? []).map((word, index) => {
    // Releases 1.1 and 1.10 differ, so only separators of thousands are dropped.
    if (/^\d/.test(word)) {
      return { term: word.includes(",") ? numbersIn(word)[0] : word, marked: true };
    }
    const lower = word.toLowerCase();
    return {
      term: COMMON.test(lower) ? lower : singular(lower),
      marked: /\p{Lu}/u.test(index ? word : word.slice(1)),
    };
  });
}

/** The stems that tell one piece of news from another: no common words, and no dates. */
export function contentWords(text: string): Word[] {
  return wordsOf(readDates(text).rest.replaceAll(DATE_MARK, " ")).filter(({ term }) =>
    !COMMON.test(term)
  )
    .map(({ term, marked }) => ({ term: term.replace(ENDING, ""), marked }));
}
