/** Reads an address or a file through the real collectors, and stores nothing. */
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { gunzipSync } from "node:zlib";
import { createBrowser } from "../../stages/collect/browser/browser.ts";
import type { Attempt, Http, HttpRequest, Rendered } from "../../stages/collect/collector.ts";
import { createHttp } from "../../stages/collect/http/http.ts";
import { readSource } from "../../stages/collect/registry.ts";
import { pageIdentity, webAddress } from "../../core/read/address.ts";
import { ignoreRule, selector } from "../../config/filters.ts";
import { loadConfig, parseConfig } from "../../config/load.ts";
import type { Config, Source } from "../../config/schema.ts";
import { workspaceAt } from "../../config/workspace.ts";
import type { Effects } from "../../context.ts";
import { Failure, messageOf, UsageError } from "../../core/model/errors.ts";
import type { Sample, SnapshotKind } from "../../core/model/judgement.ts";
import { Landing } from "../../store/landing/landing.ts";
import type { SourceType } from "../../core/model/vocabulary.ts";

export interface InspectOptions {
  root: string;
  select?: string;
  ignore?: string[];
  keyword?: string[];
  type?: SourceType;
  url?: string;
  all?: boolean;
}

export interface TargetReading {
  source: Source;
  kind: SnapshotKind;
  sample: Sample;
}

const MOST_FILE_BYTES = 50_000_000;

function readFile(path: string): Uint8Array {
  const { isDirectory, size } = Deno.statSync(path);
  if (isDirectory) throw new UsageError(`${path} is a folder. Name a file or an address.`);
  if (size > MOST_FILE_BYTES) throw new Failure(`${path} is larger than 50 MB`);
  const bytes = Deno.readFileSync(path);
  return path.endsWith(".gz") ? gunzipSync(bytes, { maxOutputLength: MOST_FILE_BYTES }) : bytes;
}

/** Answers the first request with the file. Nothing that the file names is fetched. */
function serving(path: string, http: Http): Http {
  const waiting = [readFile(path)];
  return {
    ...http,
    request({ url }) {
      const bytes = waiting.pop();
      if (!bytes) throw new Failure(`it goes on at ${url}: inspect that address instead`);
      return Promise.resolve({ url, status: 200, headers: new Headers(), bytes });
    },
  };
}

/** A file's scripts are not run, so a shell stays as empty as it is. */
function unrendered({ url }: HttpRequest): Promise<Rendered> {
  return Promise.resolve({ url, status: 200, html: "" });
}

/** A watched address keeps the options that the workspace gives it, unless they are overridden. */
function sourceFor(url: string, config: Config, options: InspectOptions): Source {
  const { select, ignore = [], keyword = [] } = options;
  const [problem] = [selector.optional().safeParse(select), ignoreRule.array().safeParse(ignore)]
    .flatMap(({ error }) => error?.issues ?? []);
  if (problem) throw new UsageError(problem.message);
  const alone = { watch: config.watch, competitors: [{ name: "inspected", sources: [url] }] };
  const source = config.competitors.flatMap(({ sources }) => sources)
    .find((source) => source.type !== "site" && pageIdentity(source.url) === pageIdentity(url)) ??
    parseConfig(JSON.stringify(alone)).competitors[0].sources[0];
  return {
    ...source,
    screenshot: false,
    type: options.type ?? source.type,
    select: select ?? source.select,
    ignore: [...source.ignore, ...ignore],
    keywords: [...source.keywords, ...keyword],
  };
}

export function isFile(target: string): boolean {
  return existsSync(target);
}

/** The address that a target stands for. A file that was given none is named by its file name. */
export function addressOf(target: string, typed?: string): string {
  if (isFile(target) && !typed) {
    return `https://file.invalid/${encodeURIComponent(basename(target))}`;
  }
  const isPath = /^[.~/]|^[^/]*\.(?:html?|xml|json|gz|rss|atom|txt|pdf)$/i.test(target);
  const url = isFile(target) ? webAddress(typed!) : isPath ? undefined : webAddress(target);
  if (url) return url;
  throw new UsageError(`"${isFile(target) ? typed : target}" is neither a file nor a web address.`);
}

export async function readTarget(
  target: string,
  url: string,
  options: InspectOptions,
  effects: Effects,
): Promise<TargetReading> {
  const workspace = workspaceAt(options.root);
  const config = existsSync(workspace.config) ? loadConfig(workspace) : parseConfig("{}");
  const source = sourceFor(url, config, options);
  const landing = new Landing(workspace);
  const context = { ...effects, workspace, config, landing };
  const live = createHttp(context, { ...config.collect, retries: 0 });
  const browser = createBrowser(context, live);
  const offline = isFile(target);
  let stored: { kind: SnapshotKind; body: string } | undefined;
  let last: Attempt | undefined;
  try {
    await readSource({
      context,
      competitor: {
        id: source.competitor,
        name: source.competitor,
        weight: 1,
        self: false,
        sources: [source],
      },
      source: offline && source.type === "browser" ? { ...source, type: "page" } : source,
      http: offline ? serving(target, live) : live,
      browser: offline ? { ...browser, render: unrendered } : browser,
      record: (attempt) => last = attempt,
      store: (snapshot) => (stored = snapshot).id,
      storeScreenshot: () => "",
      add: () => {},
    }, {});
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new Failure(`${target} could not be read: ${messageOf(error)}`);
  } finally {
    await browser.close();
  }
  if (!stored) throw new Failure(`${target} could not be read: ${last?.detail}`);
  const { finalUrl = url, via = "http" } = last!;
  const sample = {
    body: stored.body,
    finalUrl,
    via,
    origin: "live",
    at: effects.clock.now(),
  } as const;
  return { source, kind: stored.kind, sample };
}
