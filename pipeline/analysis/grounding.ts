/** Checks that what a model says stands in what it was shown. */
import { z } from "zod";

/** One line of a model's prose. */
export function line(longest: number): z.ZodString {
  return z.string().overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, " ").trim()).min(1)
    .max(longest);
}

/** Text without the differences that copying it brings: case, spacing, kinds of quote and dash. */
function plain(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/[‘’“”"]/g, "'").replace(/\p{Pd}/gu, "-")
    .replace(/\s+/g, " ").trim();
}

/** The numbers in a text, so spelled that `1,200.50`, `1.200,5` and `1200.5` are one. */
export function numbersIn(text: string): string[] {
  return (text.normalize("NFKC").match(/\d+(?:[.,]\d+)*/g) ?? []).map((written) => {
    const number = written.replace(/(?<!^0)[.,](?=\d{3}(?!\d))/g, "").replace(",", ".");
    return /^\d{1,15}(\.\d{1,15})?$/.test(number) ? String(Number(number)) : number;
  });
}

/** An error for each phrase that stands, as whole words, in none of the sources. */
export function unquoted(field: string, phrases: string[], sources: string[]): string[] {
  const source = sources.map(plain).join("\n");
  return phrases.filter((phrase) => {
    const words = plain(phrase);
    // Only Latin letters are held to word edges: other scripts may write no spaces.
    const before = /^[a-z\d]/.test(words) ? "(?<![a-z\\d])" : "";
    const after = /[a-z\d]$/.test(words) ? "(?![a-z\\d]|(?<=\\d)[.,]\\d)" : "";
    return !new RegExp(before + RegExp.escape(words) + after).test(source);
  }).map((phrase) => `${field}: ${JSON.stringify(phrase)} is not in the text word for word`);
}

/** An error for each number in the prose that is not in the sources, and for any link. */
export function unfounded(prose: Record<string, string>, sources: string[]): string[] {
  const known = new Set(sources.flatMap(numbersIn));
  return Object.entries(prose).flatMap(([field, text]) => [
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
