/** Reads the releases that GitHub's API lists. */
import { exactly, words } from "../lexicon/lexicon.ts";
import { Failure } from "../model/errors.ts";
import type { Release } from "../model/services.ts";
import { line } from "../model/words.ts";
import { isoDate } from "./dates.ts";
import { textMarkup } from "./documents/text.ts";
import { noteSentences } from "./entries.ts";
import { htmlText, webLink } from "./feed/text.ts";
import { textIn, valueIn } from "./json.ts";

/** A snapshot: the repository's name, and its releases as served, without assets and authors. */
export interface ServedReleases {
  repository: string;
  rows: unknown[];
}

const FIELDS = ["tag_name", "name", "body", "published_at", "html_url", "prerelease", "draft"];
const STORED_LETTERS = 2000;
const NOTES_LETTERS = 300;
/** What GitHub adds to the notes that it writes. */
const GENERATED = /Full Changelog.*| by @\S+ in \S+/;
const NUMBERED = /^(.*?)(?:(?<![\d.])(\d+)\.(\d+)(?:\.(\d+))?(.*)|(?<=^v)(\d+))$/i;
const NOT_FINAL = new RegExp(`^[-._]?${words("prerelease")}`, "i");
const FILLER = exactly(`(?:${words("releaseWord")}|[^\\p{L}])*`);

export function storedRelease(row: unknown): unknown {
  return Object.fromEntries(FIELDS.map((field) => {
    const value = valueIn(row, field);
    return [field, typeof value === "string" ? value.slice(0, STORED_LETTERS) : value];
  }));
}

/** Notes are Markdown, and their headings, such as `What's Changed`, say nothing. */
function notesOf(markdown = ""): string | undefined {
  const lines = textMarkup(markdown).replace(/<(h\d|pre)>[^]*?<\/\1>/g, "")
    .split(/<\/(?:li|p)>|<br>/).map((part) => htmlText(part).replace(GENERATED, "").trim());
  return line(noteSentences(lines).join(" "), NOTES_LETTERS) || undefined;
}

function releaseOf(row: unknown, repository: string): Release[] {
  const tag = line(textIn(row, "tag_name") ?? "", 100);
  const publishedAt = isoDate(textIn(row, "published_at"));
  if (!tag || !publishedAt || valueIn(row, "draft")) return [];
  const [found, prefix = "", first, minor = 0, patch = 0, suffix = "", only] = NUMBERED.exec(tag) ??
    [];
  const named = prefix.replace(/(?:^|[-_@/ ]+)v?\.?$/i, "");
  const product = FILLER.test(named) ? repository : named;
  const name = line(textIn(row, "name") ?? "", 140);
  const label = `(?:${RegExp.escape(product)}|${RegExp.escape(tag)}|v?\\d+\\.\\d\\S*)`;
  const headline = name.replace(new RegExp(`^(?:${label}(?:[ :,–—-]+|$))+`, "i"), "");
  return [{
    tag,
    product,
    version: tag.slice(prefix.length),
    numbers: found ? [+(first ?? only), +minor, +patch] : undefined,
    prerelease: valueIn(row, "prerelease") === true || NOT_FINAL.test(suffix),
    headline: FILLER.test(headline) ? undefined : headline,
    notes: notesOf(textIn(row, "body")),
    link: webLink(textIn(row, "html_url")),
    publishedAt,
  }];
}

/** Oldest first. Throws a `Failure` if the rows are no releases. */
export function readReleases({ repository, rows }: ServedReleases): Release[] {
  if (rows.some((row) => !textIn(row, "tag_name") && !valueIn(row, "draft"))) {
    throw new Failure("the answer is not a list of releases");
  }
  return rows.flatMap((row) => releaseOf(row, repository)).reverse()
    .sort((a, b) => Date.parse(a.publishedAt) - Date.parse(b.publishedAt));
}
