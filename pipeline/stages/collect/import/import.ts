/** The `import` command: adds another tool's watches to `competitors.yaml`. Fetches and runs nothing. */
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { appendCompetitor, appendSources, type NewSource } from "../../../config/append.ts";
import { parseConfig, slug } from "../../../config/load.ts";
import { verifyAdded } from "../../../config/save.ts";
import type { Competitor } from "../../../config/schema.ts";
import { textOfFile } from "../../../config/yaml_file.ts";
import { UsageError } from "../../../core/model/errors.ts";
import { counted, line, listed, shortAddress } from "../../../core/model/words.ts";
import { isSecretAddress } from "../../../config/secrets.ts";
import { pageIdentity, webAddress } from "../../../core/read/address.ts";
import { addressOf } from "../../../core/read/site_address.ts";
import { labelOf, letters, nameOf } from "../discover/head.ts";
import { readBackup, readStore } from "./changedetection.ts";
import { companyKeys } from "./companies.ts";
import { readJobs } from "./urlwatch.ts";
import type { ForeignWatch } from "./watch.ts";

const MOST_MB = { zip: 1_000, other: 50 };

export function readWatches(path: string): ForeignWatch[] {
  if (!existsSync(path)) throw new UsageError(`There is no file ${path}.`);
  const name = basename(path);
  const { isDirectory, size } = Deno.statSync(path);
  if (isDirectory) {
    throw new UsageError(`${path} is a folder. Name a backup's zip file, or urls.yaml.`);
  }
  const most = /\.zip$/i.test(name) ? MOST_MB.zip : MOST_MB.other;
  if (size > most * 1e6) {
    throw new UsageError(`${name} is over the limit of ${counted(most, "MB", "MB")}.`);
  }
  const bytes = Deno.readFileSync(path);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) return readBackup(name, bytes);
  const text = textOfFile(name, bytes);
  return /^\s*\{/.test(text) && text.includes('"watching"')
    ? readStore(name, bytes)
    : readJobs(name, text);
}

function faultIn(typed: string): string | undefined {
  if (/\{[{%]/.test(typed)) return "its address is a template";
  const url = URL.parse(webAddress(typed) ?? "");
  const isSecret = url && (url.username || url.password || isSecretAddress(url.href, 1));
  if (isSecret) return "its address holds a secret";
  return url && addressOf(url.href) ? undefined : "it has no web address";
}

/** Without what may be a password or a token. */
function shown({ url, name = "a watch" }: ForeignWatch): string {
  const address = URL.parse(webAddress(url.replace(/\{[{%].*/s, "")) ?? "");
  return address ? shortAddress(address.origin + address.pathname) : line(name, 60);
}

/** Several watches of one page become a source that sees all that any of them saw. */
function sourceOf(watches: ForeignWatch[]): NewSource {
  const [{ url, ignore: rules }] = watches;
  const selectors = new Set(watches.map(({ select }) => select));
  const ignore = [...new Set(rules)].filter((rule) =>
    watches.every(({ ignore }) => ignore.includes(rule))
  );
  const needsBrowser = watches.some(({ browser }) => browser) &&
    !/\.(?:pdf|json)(?:\?|$)/i.test(url);
  const options = {
    ...needsBrowser && { type: "browser" },
    ...!selectors.has(undefined) && { select: [...selectors].join(", ") },
    ...ignore.length > 0 && { ignore },
  };
  return Object.keys(options).length ? { url, ...options } : url;
}

function companyName(key: string, watches: ForeignWatch[]): string {
  const own = watches.filter(({ url }) => letters(labelOf(url) ?? "") === key);
  if (!own.length) {
    return key.includes(".") || key.includes(":") ? key : key[0].toUpperCase() + key.slice(1);
  }
  return nameOf({ names: [], feeds: [] }, own.find(({ title }) => title)?.title ?? "", own[0].url);
}

/** Returns the configuration's new text, and what to tell the user. */
export function importWatches(
  original: string,
  all: ForeignWatch[],
): { text: string; report: string } {
  const config = parseConfig(original);
  const { competitors } = config;
  const present = new Set(
    competitors.flatMap(({ sources }) => sources)
      .filter(({ type }) => type !== "site").map(({ url }) => pageIdentity(url)),
  );
  const [left, partly]: string[][] = [[], []];
  const watches = all.flatMap((watch) => {
    const url = addressOf(webAddress(watch.url) ?? "")?.url ?? "";
    const obstacle = watch.obstacle ?? faultIn(watch.url) ??
      (present.has(pageIdentity(url)) && "it is listed already");
    if (obstacle) left.push(`  ${shown(watch)}: ${obstacle}`);
    else if (watch.lost.length) {
      partly.push(
        `  ${shown(watch)}: ${listed([...new Set(watch.lost)].map((what) => line(what, 80)))}`,
      );
    }
    return obstacle ? [] : { ...watch, url };
  });

  const keyOf = companyKeys(watches.map(({ url }) => url), competitors);
  const ids = new Set(competitors.map(({ id }) => id));
  const newcomers = [];
  const added: string[] = [];
  let [text, count] = [original, 0];
  for (const [key, own] of Map.groupBy(watches, ({ url }) => keyOf(url))) {
    const sources = [...Map.groupBy(own, ({ url }) => pageIdentity(url)).values()].map(sourceOf);
    const isIt = ({ name, sources }: Competitor): boolean =>
      sources.length ? sources.some(({ url }) => keyOf(url) === key) : letters(name) === key;
    const index = competitors.findIndex(isIt);
    const name = competitors[index]?.name ?? companyName(key, own);
    if (index >= 0) text = appendSources(text, index, sources);
    else {
      const id = ids.has(slug(name)) ? slug(pageIdentity(own[0].url)) : undefined;
      ids.add(id ?? slug(name));
      newcomers.push({ name, ...id && { id }, sources });
    }
    added.push(`${name}: added ${counted(sources.length, "source")}`);
    count += sources.length;
  }
  if (newcomers.length) text = appendCompetitor(text, ...newcomers);
  verifyAdded(config, text, count);
  const report = [
    added.length ? added : ["Nothing to add."],
    partly.length ? ["Imported without:", ...partly] : [],
    left.length ? ["Not imported:", ...left] : [],
  ];
  return {
    text,
    report: report.filter(({ length }) => length).map((lines) => lines.join("\n")).join("\n\n"),
  };
}
