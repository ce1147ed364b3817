/** Reads a backup of changedetection.io, or the `url-watches.json` of an older one. */
import { unzipSync } from "fflate";
import { z } from "zod";
import { UsageError } from "../../../core/model/errors.ts";
import { fromCss, fromXPath, linesWith, linesWithText } from "./filters.ts";
import { type ForeignWatch, isSet, looseText, looseTexts, unlessGet } from "./watch.ts";

/** Some Windows tools part a zip's folders with backslashes. */
const FOLDER_END = /[/\\]/;
const SETTINGS = /(?:^|[/\\])(changedetection|url-watches|watch|tag)\.json$/;
const MOST_UNPACKED_MB = 200;

/** A tag has the same settings as a watch, and passes them on. */
const entrySchema = z.looseObject({
  url: looseText,
  page_title: looseText,
  fetch_backend: looseText,
  method: looseText,
  processor: looseText,
  url_match_pattern: looseText,
  tags: looseTexts,
  include_filters: looseTexts,
  css_filter: looseTexts,
  subtractive_selectors: looseTexts,
  ignore_text: looseTexts,
});

const storeSchema = z.object({
  watching: z.record(z.string(), entrySchema).default({}),
  settings: z.object({
    application: z.object({
      fetch_backend: looseText,
      global_ignore_text: looseTexts,
      global_subtractive_selectors: looseTexts,
      tags: z.record(z.string(), entrySchema).catch({}),
    }),
  }),
});

type Entry = z.infer<typeof entrySchema>;
type Application = z.infer<typeof storeSchema>["settings"]["application"];

const UNCARRIED: Record<string, string> = {
  headers: "its headers",
  browser_steps: "its browser steps",
  webdriver_js_execute_code: "its script",
  proxy: "its proxy",
  extract_text: "the text to extract",
  extract_lines_containing: "the lines to extract",
  trigger_text: "its trigger text",
  text_should_not_be_present: "the text that blocks a change",
  conditions: "its conditions",
  llm_intent: "its prompt",
  notification_urls: "its notifications",
};

function selectorOf(filter: string): string | undefined {
  if (/^(?:json|jq|jqraw):/.test(filter)) return undefined;
  return /^(?:\/|xpath1?:)/.test(filter)
    ? fromXPath(filter.replace(/^xpath1?:/, ""))
    : fromCss(filter);
}

function patternOf(text: string): string | undefined {
  const source = /^\/(.+)\/[a-z]*$/is.exec(text)?.[1];
  return source ? linesWith(source) : linesWithText(text);
}

/** A tag's pattern is a part of an address, or a whole one with wildcards. */
function isTaggedBy({ url_match_pattern: pattern }: Entry, url: string): boolean {
  const source = pattern.split("*").map(RegExp.escape).join(".*");
  return !!pattern && new RegExp(pattern.includes("*") ? `^${source}$` : source, "i").test(url);
}

function watchOf(own: Entry, application: Application): ForeignWatch {
  const tags = Object.entries(application.tags)
    .filter(([id, tag]) => own.tags.includes(id) || isTaggedBy(tag, own.url));
  const entries = [own, ...tags.map(([, tag]) => tag)];
  const lost = Object.keys(UNCARRIED).filter((key) => entries.some((entry) => isSet(entry[key])))
    .map((key) => UNCARRIED[key]);
  const carried = (rules: string[], convert: typeof patternOf, what: string): string[] =>
    [...new Set(rules)].flatMap((rule) => convert(rule) ?? (lost.push(`${what} ${rule}`), []));

  const filters = [
    ...new Set(entries.flatMap((entry) => [...entry.include_filters, ...entry.css_filter])),
  ];
  const selectors = carried(filters, selectorOf, "the filter");
  const removed = entries.flatMap((entry) => entry.subtractive_selectors);
  const ignored = entries.flatMap((entry) => entry.ignore_text);
  if (own.url.startsWith("source:")) lost.push("the watch on its source code");
  if (!["", "text_json_diff"].includes(own.processor)) lost.push(`the mode ${own.processor}`);
  const backend = /^(system)?$/.test(own.fetch_backend)
    ? application.fetch_backend
    : own.fetch_backend;
  return {
    url: own.url.replace(/^source:/, ""),
    title: own.page_title,
    browser: /webdriver|browser/.test(backend),
    // With a filter missing, the others would hide the part that it watched.
    select: selectors.length === filters.length && selectors.join(", ") || undefined,
    ignore: [
      ...carried(
        [...removed, ...application.global_subtractive_selectors],
        selectorOf,
        "the removal of",
      ),
      ...carried([...ignored, ...application.global_ignore_text], patternOf, "the ignored text"),
    ],
    obstacle: own.paused ? "it is paused" : unlessGet(own.method, own.body),
    lost,
  };
}

function parsed<Value>(schema: z.ZodType<Value>, name: string, bytes: Uint8Array): Value {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    // The parser's own message would quote the file, which holds secrets.
    throw new UsageError(`${name} is damaged, or was not written by changedetection.io.`);
  }
}

export function readStore(name: string, bytes: Uint8Array): ForeignWatch[] {
  const { watching, settings } = parsed(storeSchema, name, bytes);
  return Object.values(watching).map((watch) => watchOf(watch, settings.application));
}

/** Only the settings are unpacked, and only into memory. */
function settingsIn(name: string, zip: Uint8Array): [path: string, bytes: Uint8Array][] {
  let size = 0;
  try {
    const files = unzipSync(zip, {
      filter: (file) =>
        SETTINGS.test(file.name) && (size += file.originalSize) <= MOST_UNPACKED_MB * 1e6,
    });
    if (size <= MOST_UNPACKED_MB * 1e6) return Object.entries(files);
  } catch {
    throw new UsageError(`${name} is cut off or damaged. Download the backup again.`);
  }
  throw new UsageError(`The settings in ${name} are over the limit of ${MOST_UNPACKED_MB} MB.`);
}

export function readBackup(name: string, zip: Uint8Array): ForeignWatch[] {
  const files = Object.groupBy(settingsIn(name, zip), ([path]) => SETTINGS.exec(path)![1]);
  // An installation that was upgraded keeps its older file, which is then out of date.
  const [store] = files.changedetection ?? files["url-watches"] ?? [];
  if (!store) throw new UsageError(`${name} is no backup of changedetection.io.`);
  if (!files.changedetection) return readStore(...store);
  const { application } = parsed(storeSchema, ...store).settings;
  for (const [path, bytes] of files.tag ?? []) {
    application.tags[path.split(FOLDER_END).at(-2)!] = parsed(entrySchema, path, bytes);
  }
  return (files.watch ?? []).map((file) => watchOf(parsed(entrySchema, ...file), application));
}
