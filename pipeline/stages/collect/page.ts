/** Reads one web page: conditionally, storing it only if it changed, and confirming a change. */
import { z } from "zod";
import { messageOf } from "../../core/model/errors.ts";
import { hash } from "../../core/model/hash.ts";
import { referenceParts } from "../../store/landing/batch.ts";
import { snapshots } from "../../store/landing/tables/collect.ts";
import { type Digest, digestHtml, type Hashes } from "../../core/read/html/digest.ts";
import type { Attempt, Validators, Visit } from "./collector.ts";
import { failedAttempt, keep, keptSchema, stillLanded, unchanged } from "./kept.ts";
import { type PageSample, samplePage, SCRIPT_PRICES } from "./page_sample.ts";

export const pageState = keptSchema.extend({
  textHash: z.string(),
  picturesHash: z.string().optional(),
  outline: z.string().optional(),
  /** Stands for the `select` and `ignore` under which the text was hashed. */
  filters: z.string().optional(),
  /** The page needed a browser, and stays with it. */
  rendered: z.literal(true).optional(),
  scriptPrices: z.enum(SCRIPT_PRICES).optional(),
  /** The last run's fetches disagreed, so the next run confirms whatever it finds. */
  unsettled: z.literal(true).optional(),
  screenshot: z.string().optional(),
});

export type PageState = z.infer<typeof pageState>;

/** A page that was read before, of which nothing is remembered: it is stored and confirmed anew. */
export const FORGOTTEN_PAGE: PageState = {
  snapshot: "/",
  bytesHash: "",
  textHash: "",
  unsettled: true,
};

export interface PageOptions {
  role: NonNullable<Attempt["role"]>;
  /** `auto` moves to the browser when plain HTTP gives an empty shell, or not all prices. */
  via: "http" | "browser" | "auto";
  /** Unset, a page gets a picture when it is read in the browser. */
  screenshot?: boolean;
  event?: "added";
  /** When false, the caller records the `attempts`, if it wants them. */
  record?: boolean;
}

export interface PageReading {
  /** As it was, if the page could not be read. */
  state: PageState | undefined;
  /** Empty unless the source is a `site`. */
  links: Digest["links"];
  /** The first attempt, good or bad. */
  outcome: Attempt;
  /** The outcome, then the attempts that confirm a change. */
  attempts: Attempt[];
}

const CONFIRMATIONS = [1, 2];

function filtersOf({ source: { select, ignore } }: Visit): string | undefined {
  return select || ignore.length ? hash(select ?? "", ...ignore) : undefined;
}

function withHashes(state: PageState): PageState & Hashes {
  return { ...state, contentHash: referenceParts(state.snapshot).id };
}

/** Words and pictures may take turns from one visit to the next, so a change of either is confirmed. */
function showsSame(a: PageState, b: PageState): boolean {
  return a.textHash === b.textHash && a.picturesHash === b.picturesHash;
}

/** The validators to send, where a 304 would tell all that must be known. */
export function pageValidators(visit: Visit, state?: PageState): Validators | undefined {
  const usable = state?.validators && !state.unsettled && state.scriptPrices !== "due" &&
    state.filters === filtersOf(visit);
  return usable ? stillLanded(visit, state)?.validators : undefined;
}

/** The attempt that a sample stands for, and the state after it. */
function absorb(
  visit: Visit,
  url: string,
  { digest, via, answer, bytesHash, scriptPrices, outline }: Extract<
    PageSample,
    { digest: Digest }
  >,
  last: PageState | undefined,
): { attempt: Attempt; state: PageState } {
  const kept = keep(visit, { url, kind: "html", bytesHash }, digest, last);
  return {
    attempt: { url, finalUrl: answer.url, via, status: "ok", httpStatus: answer.status, ...kept },
    state: {
      snapshot: kept.snapshot,
      bytesHash,
      textHash: digest.textHash,
      picturesHash: digest.picturesHash,
      outline,
      validators: "headers" in answer ? answer.validators : undefined,
      filters: filtersOf(visit),
      rendered: via === "browser" || undefined,
      scriptPrices,
    },
  };
}

/** Makes and records one confirming fetch. Gives the state after it, or none if it failed. */
async function fetchAgain(
  visit: Visit,
  { url, role, via = "http" }: Attempt,
  number: number,
  last: PageState,
): Promise<PageState | undefined> {
  try {
    const sample = await samplePage(visit, url, { via, screenshot: false, last: withHashes(last) });
    if (!sample.digest) return last;
    const { attempt, state } = absorb(visit, url, sample, last);
    visit.record({ ...attempt, previousBytesHash: undefined, role, attempt: number });
    return state;
  } catch (error) {
    visit.record({ ...failedAttempt(url, error), via, role, attempt: number });
  }
}

/** Fetches a changed page twice more, so that the judge can tell an edit from an A/B test. */
async function confirm(visit: Visit, first: Attempt, state: PageState): Promise<PageState> {
  const { clock, config: { collect: { confirm_delay } } } = visit.context;
  let agreed = true;
  for (const number of CONFIRMATIONS) {
    if (confirm_delay) await clock.sleep(confirm_delay * 1000);
    const next = await fetchAgain(visit, first, number, state);
    if (!next) return { ...state, unsettled: true };
    agreed &&= showsSame(next, state);
    state = next;
  }
  return { ...state, unsettled: !agreed || undefined };
}

/** Keeps the page's picture. The words were read, so a missing picture does not fail the page. */
async function picture(
  visit: Visit,
  url: string,
  sample: PageSample,
  last: PageState | undefined,
): Promise<Pick<Attempt, "screenshot" | "visual">> {
  try {
    const { screenshot: png } = "html" in sample.answer
      ? sample.answer
      : await visit.browser.render({ url, source: visit.source }, { screenshot: true });
    const { keepScreenshot } = await import("./browser/screenshot.ts");
    const textChanged = !!sample.digest && sample.digest.textHash !== last?.textHash;
    if (png) return await keepScreenshot(visit, url, png, last?.screenshot, textChanged);
  } catch (error) {
    visit.context.log.warn(`No screenshot of ${url}: ${messageOf(error)}`);
  }
  return {};
}

/** Only a crawl needs links. Those of a page that answered 304 are still in its snapshot. */
async function linksOf(
  visit: Visit,
  sample: PageSample,
  snapshot: string,
): Promise<Digest["links"]> {
  const { source, competitor, context: { landing } } = visit;
  if (source.type !== "site") return [];
  if (sample.digest) return sample.digest.links;
  const stored = (await landing.follow(snapshots, competitor.id, [snapshot])).get(snapshot);
  return stored ? digestHtml(stored.body, { url: sample.answer.url, filters: source }).links : [];
}

/** Ends before any confirmation begins, so that the body is not held through those waits. */
async function firstFetch(
  visit: Visit,
  url: string,
  last: PageState | undefined,
  { role, event, screenshot, via }: PageOptions,
): Promise<Omit<PageReading, "attempts">> {
  let sample: PageSample;
  try {
    const validators = pageValidators(visit, last);
    sample = await samplePage(visit, url, {
      via,
      screenshot,
      validators,
      last: last && withHashes(last),
    });
  } catch (error) {
    const failed = failedAttempt(url, error);
    return {
      state: last,
      links: [],
      outcome: { ...failed, via: via !== "auto" ? via : last?.rendered ? "browser" : "http", role },
    };
  }
  // Only a request with validators is answered without a body, and only a state has validators.
  const { attempt, state } = sample.digest
    ? absorb(visit, url, sample, stillLanded(visit, last))
    : { attempt: unchanged(url, sample.answer, last!), state: last! };
  const pictured = screenshot ?? sample.via === "browser";
  const shot = pictured ? await picture(visit, url, sample, last) : {};
  return {
    state: { ...state, screenshot: shot.screenshot ?? last?.screenshot },
    links: await linksOf(visit, sample, state.snapshot),
    outcome: { ...attempt, ...shot, role, event },
  };
}

/** A page that cannot be read is an outcome, not an error. */
export async function readPage(
  visit: Visit,
  url: string,
  last: PageState | undefined,
  options: PageOptions,
): Promise<PageReading> {
  const attempts: Attempt[] = [];
  const record = (attempt: Attempt): void => {
    attempts.push(attempt);
    if (options.record ?? true) visit.record(attempt);
  };
  const { state, links, outcome } = await firstFetch(visit, url, last, options);
  record(outcome);
  const isDoubtful = outcome.status === "ok" && last && state &&
    (last.unsettled || !showsSame(last, state));
  if (!isDoubtful) return { state, links, outcome, attempts };
  const settled = await confirm({ ...visit, record }, outcome, state);
  const { screenshot, scriptPrices } = state;
  return { state: { ...settled, screenshot, scriptPrices }, links, outcome, attempts };
}
