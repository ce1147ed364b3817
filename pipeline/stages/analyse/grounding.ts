/** Checks that what a model says stands in what it was shown. */
import { z } from "zod";
import { line } from "../../core/model/words.ts";
import { parseNumber } from "../../core/read/money.ts";

/** One line of a model's words. */
export function oneLine(longest: number, base = z.string()): z.ZodString {
  return base.overwrite((text) => line(text, Infinity)).min(1).max(longest);
}

/** Where a model opens a quotation, a server that holds it to the schema ends the string. */
export function prose(longest: number): z.ZodString {
  const error = "it breaks off: write it without double quotation marks";
  return oneLine(longest, z.string().refine((text) => !/[^.!?\s] $/.test(text), error));
}

/** Text without the differences that copying it brings: case, spacing, kinds of quote and dash. */
function plain(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/[‘’“”"]/g, "'").replace(/\p{Pd}/gu, "-")
    .replace(/\s+/g, " ").trim();
}

/** The numbers in a text, so spelled that `1,200.50`, `1.200,5` and `1200.5` are one. */
export function numbersIn(text: string): string[] {
  return (text.normalize("NFKC").match(/\d+(?:[.,]\d+)*/g) ?? []).map((written) =>
    // A version, or a long id, is no quantity.
    written.length > 15 || /\.\d{1,2}\./.test(written) ? written : String(parseNumber(written))
  );
}

/** A pattern for the phrase as whole words, in a text that is `plain`. */
function whole(phrase: string): string {
  const words = plain(phrase);
  // Only Latin letters are held to word edges: other scripts may write no spaces.
  const before = /^[a-z\d]/.test(words) ? "(?<![a-z\\d])" : "";
  const after = /[a-z\d]$/.test(words) ? "(?![a-z\\d]|(?<=\\d)[.,]\\d)" : "";
  return before + RegExp.escape(words) + after;
}

/** An error for each phrase that stands, as whole words, in none of the sources. */
export function unquoted(field: string, phrases: string[], sources: string[]): string[] {
  const source = sources.map(plain).join("\n");
  return phrases.filter((phrase) => !new RegExp(whole(phrase)).test(source))
    .map((phrase) => `${field}: ${JSON.stringify(phrase)} is not in the text word for word`);
}

/** Each mention of one of the names, with the text between it and the mentions on either side. */
export function mentions(
  text: string,
  names: string[],
): { name: string; before: string; after: string }[] {
  if (!names.length) return [];
  const typed = new Map(names.map((name) => [plain(name), name]));
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  const parts = plain(text).split(new RegExp(`(${longestFirst.map(whole).join("|")})`));
  return parts.flatMap((part, at) =>
    at % 2 ? { name: typed.get(part)!, before: parts[at - 1], after: parts[at + 1] } : []
  );
}

const MOVE =
  /(?:\bfrom \D{0,8}(\d[\d.,]*)\D{0,30}? to|(\d[\d.,]*)\D{0,20}?(?:→|->)) ?\D{0,8}(\d[\d.,]*)/gi;

/** The old and new number of each "from 30 to 14" and "30 → 14". */
export function movesIn(text: string): [string, string][] {
  return [...text.matchAll(MOVE)].map((
    [, from, arrowed, to],
  ) => [numbersIn(from ?? arrowed)[0], numbersIn(to)[0]]);
}

/** An error for each move that the prose tells the other way round than `moves`. */
export function backwards(fields: Record<string, string>, moves: string[][]): string[] {
  const known = new Set(moves.map(String));
  return Object.entries(fields).flatMap(([field, text]) =>
    movesIn(text).filter(([from, to]) => known.has(`${to},${from}`) && !known.has(`${from},${to}`))
      .map(([from, to]) => `${field}: it went from ${to} to ${from}, not the other way`)
  );
}

/** An error for each number in the prose that is not in the sources, and for any link. */
export function unfounded(fields: Record<string, string>, sources: string[]): string[] {
  const known = new Set(sources.flatMap(numbersIn));
  return Object.entries(fields).flatMap(([field, text]) => [
    ...[...new Set(numbersIn(text))].filter((number) => !known.has(number))
      .map((number) => `${field}: the number ${number} is not in the data`),
    .../:\/\/|\bwww\./i.test(text) ? [`${field}: must hold no link`] : [],
  ]);
}

/** The start of a text, cut between words so that no number is cut in two. */
export function clip(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const space = text.lastIndexOf(" ", longest);
  return text.slice(0, space > longest / 2 ? space : longest).toWellFormed();
}
