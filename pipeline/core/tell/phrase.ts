/** Puts watched text into few words, cut only where its own sentences and clauses end. */
import { counted, line, listed } from "../model/words.ts";
import { opening, words } from "../lexicon/lexicon.ts";
import { sentencesOf } from "../read/html/block.ts";

/** How many characters a quotation in a title may take. */
export const ROOM = 130;

/** None ends inside a bracket. */
const CLAUSE_END = /(?:(?<=[,;:]) (?!\d{4})| [—–|·•-] |—|(?<=[，；、]))(?![^()]{0,120}\))/u;
const DEPENDENT = opening(words("dependentClause"));
const CONDITION = opening(words("condition"));
const NUMBERING = new RegExp(
  String.raw`^(?:\d{1,2}\.(?:\d{1,2}\.?){0,3}|[IVX]{1,4}\.|${
    words("clauseWord")
  } \d[\d.]* ?[—–:-]) ?(?=\p{L})| ?[#.:]$`,
  "giu",
);
const SHORTEST_CLAUSE = 24;
const NAMED = 4;

/** The parts around the one at `focus` that fit, as one stretch of the text. */
function around(text: string, parts: string[], most: number, focus: number): [number, number] {
  let from = 0;
  const spans = parts.map((part): [number, number] => {
    const start = text.indexOf(part, from);
    return [start, from = start + part.length];
  });
  const own = spans.findIndex(([, end]) => end > focus);
  let [first, last] = [own, own].map((at) => at < 0 ? spans.length - 1 : at);
  const fits = (a: number, b: number): boolean => spans[b]?.[1] - spans[a]?.[0] <= most;
  for (let grown = true; grown;) {
    grown = false;
    if (fits(first - 1, last)) [first, grown] = [first - 1, true];
    if (fits(first, last + 1)) [last, grown] = [last + 1, true];
  }
  return [spans[first][0], spans[last][1]];
}

/** The stop of `(see art. L123)` ends no sentence. */
function wholeSentencesOf(text: string): string[] {
  const sentences: string[] = [];
  for (const part of sentencesOf(text)) {
    const isInside = /\([^()]{0,80}$/.test(sentences.at(-1)?.slice(-81) ?? "") &&
      /^[^(]*\)/.test(part);
    sentences.push(isInside ? `${sentences.pop()} ${part}` : part);
  }
  return sentences;
}

/** As much as fits of the sentence that holds the character at `focus`. */
export function excerpt(text: string, most = ROOM, focus = 0): string {
  const bare = (part: string): string =>
    part.replace(
      /^(?:# |[^\p{L}\d\p{Sc}(\[+<>≤≥~#@])+|(?<![\s,;:"”→›»>↗—–|-])[\s,;:"”→›»>↗—–|-]+$|(?<!\.)\.$/gu,
      "",
    ).replace(/(?<=.{24}) \([^()\d]*$/, "");
  if (text.length <= most) return bare(text);
  const [start, end] = around(
    text,
    wholeSentencesOf(text),
    Math.min(most, SHORTEST_CLAUSE * 2),
    focus,
  );
  const sentence = text.slice(start, end);
  if (sentence.length <= most + 1) return bare(sentence);
  const parts = sentence.split(CLAUSE_END);
  const [first, last] = around(sentence, parts, most, focus - start);
  const clauses = sentence.slice(first, last);
  // `When you compare the two,` and `One thing to know:` only lead up to what the sentence says.
  const isLeadIn = clauses === parts[0] && parts.length > 1 &&
    (DEPENDENT.test(clauses) || clauses.endsWith(":"));
  if ((isLeadIn || clauses.length < most / 2) && sentence.length <= most * 1.25) {
    return bare(sentence);
  }
  if (isLeadIn && focus === 0) {
    // Without a mark, what holds on a condition would read as holding always.
    const mark = CONDITION.test(clauses) ? "…" : "";
    // A focus past the start skips no further clause.
    return mark + excerpt(sentence.slice(last).trim(), most, 1);
  }
  if (clauses.length <= most * 1.25 && clauses.length >= SHORTEST_CLAUSE) return bare(clauses);
  const [from, to] = around(sentence, sentence.split(" "), most, focus - start);
  const kept = line(bare(sentence.slice(from, to)), most);
  return `${from ? "…" : ""}${kept}${to < sentence.length ? "…" : ""}`;
}

export function quote(text: string, most = ROOM, focus = 0): string {
  return `“${excerpt(text, most, focus)}”`;
}

/** A name without its numbering or closing mark, and not in capitals. */
export function tidyName(name: string): string {
  const bare = name.replace(NUMBERING, "");
  const shouted = /^[^\p{Ll}\d]+$/u.test(bare) &&
    /\p{Lu}{6}.* |\p{Lu}{3} \p{Lu}{2,} \p{Lu}| \p{Lu}{6}/u.test(bare);
  return shouted ? bare[0] + bare.slice(1).toLowerCase() : bare;
}

/** `Globex and Initech`; of more than fit, `Globex, Initech and 7 others`. */
export function some(names: string[], most = ROOM): string {
  const all = names.map((name) => line(name, 60));
  let count = Math.min(all.length, all.length === NAMED + 1 ? NAMED + 1 : NAMED);
  while (count > 1 && all.slice(0, count).join(", ").length > most) count--;
  const others = all.length - count;
  return listed([...all.slice(0, count), ...others ? [counted(others, "other")] : []]);
}

/** `9 customers, among them Globex and Initech`, or `2 customers, Globex and Initech`. */
export function among(names: string[], noun: string): string {
  const shown = names.slice(0, NAMED).map((name) => line(name, 40));
  const link = names.length > NAMED ? "among them " : "";
  return `${counted(names.length, noun)}, ${link}${listed(shown)}`;
}
