/**
 * The words that rules look for. Each entry is a regular expression's source, or a list of them, and
 * is matched without regard to case. English defines the entries; every file in `languages/` adds
 * its words to any of them, and all languages are tried on every page.
 */
import { ENGLISH, type Entry, type Language } from "./english.ts";

const FOLDER = new URL("languages/", import.meta.url);

/** By the folder and not by a list, so that a new language is one new file. */
const OTHERS: [code: string, words: Language][] = await Promise.all(
  [...Deno.readDirSync(FOLDER)].map(({ name }) => name).sort()
    .map(async (
      name,
    ) => [name.replace(/\.ts$/, ""), (await import(`./languages/${name}`)).default]),
);

export const LANGUAGE_CODES = ["en", ...OTHERS.map(([code]) => code)];

const LANGUAGES: Language[] = [ENGLISH, ...OTHERS.map(([, words]) => words)];

/** What a word is made of in scripts that set words apart. In others, a word may stand anywhere. */
const LETTER = String.raw`[a-z\dß-öø-žа-я]`;
const EDGE = `(?!(?<=${LETTER})${LETTER})`;

/** The entries' words in all languages, as one group for a larger pattern. */
export function words(...entries: Entry[]): string {
  const all = entries.flatMap((entry) => LANGUAGES.flatMap((language) => language[entry] ?? []));
  return `(?:${all.join("|")})`;
}

/** A pattern for each place in the entry's lists, for entries that put their usual words first. */
export function byUsualness(entry: Entry): RegExp[] {
  const lists = LANGUAGES.map((language) => [language[entry] ?? []].flat());
  return lists[0].map((_, at) => exactly(lists.flatMap((list) => list[at] ?? []).join("|")));
}

/** Matches a text that holds those words, whole. */
export function holding(source: string, flags = ""): RegExp {
  return new RegExp(`${EDGE}(?:${source})${EDGE}`, `iu${flags}`);
}

export function opening(source: string): RegExp {
  return new RegExp(`^(?:${source})${EDGE}`, "iu");
}

export function ending(source: string): RegExp {
  return new RegExp(`${EDGE}(?:${source})$`, "iu");
}

export function exactly(source: string): RegExp {
  return new RegExp(`^(?:${source})$`, "iu");
}
