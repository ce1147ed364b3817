/** One look at a page, by plain HTTP or in the browser. */
import { hash } from "../../core/model/hash.ts";
import { formatOf } from "../../core/read/documents/format.ts";
import { type Digest, digestHtml, type Hashes, knownDigest } from "../../core/read/html/digest.ts";
import { hasOutline, outlineOf } from "../../core/read/html/outline.ts";
import { type ParsedPage, parsePage } from "../../core/read/html/page.ts";
import { withStates } from "../../core/read/html/states.ts";
import {
  type HttpAnswer,
  NoBrowser,
  type Rendered,
  Unread,
  type Validators,
  type Visit,
} from "./collector.ts";
import { decodeBody } from "./http/decode.ts";
import { markupOf } from "./media.ts";

/**
 * What a page's scripts add to its prices: `none`, the `other side` of a switch, or what the
 * browser is `due` to find out in the next run. Unset, it is not known.
 */
export const SCRIPT_PRICES = ["none", "other side", "due"] as const;
type ScriptPrices = typeof SCRIPT_PRICES[number];

interface Answered {
  via: "http" | "browser";
  answer: HttpAnswer | Rendered;
  scriptPrices?: ScriptPrices;
  /** Stands for all but the page's code. None for a document, or a shell, whose code is all that it has. */
  outline?: string;
}

/** Has no digest when the answer was 304. */
export type PageSample =
  | Answered & { digest: Digest; bytesHash: string }
  | Answered & { digest?: undefined };

interface SampleOptions {
  via: "http" | "browser" | "auto";
  screenshot?: boolean;
  validators?: Validators;
  last?: Hashes & Pick<Answered, "scriptPrices" | "outline"> & { rendered?: true };
}

const SCRIPTED = /<script(?![^>]*ld\+json)|\son(?:click|change|load)=/i;

/** The rules for plans take long to load, and a run in which nothing changed needs none. */
const planRules = () => import("../../core/read/plans/switches.ts");

async function rendered(visit: Visit, url: string, screenshot = true): Promise<PageSample> {
  const { browser, source } = visit;
  const { isPricingPage } = await planRules();
  const digestOf = (html: string, url: string): Digest =>
    digestHtml(html, { url, filters: source });
  let opened: Digest | undefined;
  const answer = await browser.render({ url, source }, {
    screenshot,
    hasPrices: ({ html, url }) =>
      isPricingPage(parsePage((opened = digestOf(html, url)).body, source), url),
  });
  const page = opened ?? digestOf(answer.html, answer.url);
  const states = answer.states?.map((state) => ({
    ...state,
    digest: digestOf(state.html, answer.url),
  }));
  const digest = states ? withStates(page, states) : page;
  return { via: "browser", answer, digest, bytesHash: hash(answer.html) };
}

/** The page in the browser, if its scripts hold prices that plain HTTP does not give. */
async function withMorePrices(
  visit: Visit,
  url: string,
  plain: PageSample & { digest: Digest },
  { screenshot, last }: SampleOptions,
): Promise<PageSample> {
  const { hiddenPrices, countPrices } = await planRules();
  const pageOf = ({ body }: Digest): ParsedPage => parsePage(body, visit.source);
  const page = pageOf(plain.digest);
  const hidden = hiddenPrices(page, url);
  if (!hidden) return { ...plain, scriptPrices: "none" };
  // The move starts a new baseline, so it waits for a run in which no edit would be lost to that.
  const isEdited = last && !last.rendered && last.textHash !== plain.digest.textHash;
  if (hidden === "other side" && isEdited) return { ...plain, scriptPrices: "due" };
  try {
    const built = await rendered(visit, url, screenshot);
    const showsMore = countPrices(pageOf(built.digest!), url) > countPrices(page, url);
    if (!showsMore) return { ...plain, scriptPrices: "none" };
    return hidden === "other side" ? { ...built, scriptPrices: hidden } : built;
  } catch (error) {
    if (error instanceof Unread) return plain;
    throw error;
  }
}

export async function samplePage(
  visit: Visit,
  url: string,
  options: SampleOptions,
): Promise<PageSample> {
  const { via, screenshot, validators, last } = options;
  if (via === "browser") return rendered(visit, url, screenshot);
  if (via === "auto" && last?.rendered) {
    try {
      return { ...await rendered(visit, url, screenshot), scriptPrices: last.scriptPrices };
    } catch (error) {
      // One side of a switch is better than no reading.
      if (!(error instanceof NoBrowser && last.scriptPrices === "other side")) throw error;
    }
  }
  const { http, source } = visit;
  const answer = await http.request({ url, source, validators });
  if (answer.status === 304) return { via: "http", answer };
  const served = { via: "http" as const, answer, bytesHash: hash(answer.bytes) };
  const type = answer.headers.get("content-type");
  const settings = JSON.stringify([source.select, source.ignore, type]);
  const isSettled = via === "http" || last?.scriptPrices === "none";
  if (isSettled && last?.outline && hasOutline(answer.bytes, settings, last.outline)) {
    const digest = knownDigest(last, answer.url, () => decodeBody(answer));
    return { ...served, digest, outline: last.outline, scriptPrices: last.scriptPrices };
  }
  const html = await markupOf(answer);
  const digest = digestHtml(html, { url: answer.url, filters: source });
  const outline = digest.shell || formatOf(html)
    ? undefined
    : outlineOf(answer.bytes, settings, digest.lookalikes);
  const plain = { ...served, digest, outline };
  if (via === "http") return plain;
  if (digest.shell) {
    const built = await rendered(visit, url, screenshot);
    // A page that is as empty in the browser is having an outage, and need not move there.
    return built.digest?.shell ? plain : built;
  }
  const isKnown = last?.textHash === digest.textHash && last.scriptPrices === "none";
  if (isKnown || !SCRIPTED.test(html)) return { ...plain, scriptPrices: "none" };
  return withMorePrices(visit, url, plain, options);
}
