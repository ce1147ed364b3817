/** Hands each source to the collector of its type, working the type out where none is given. */
import type { z } from "zod";
import type { Source } from "../../config/schema.ts";
import type { Effects } from "../../context.ts";
import type { SourceType } from "../../core/model/vocabulary.ts";
import { type Collector, type Http, type HttpAnswer, Unread, type Visit } from "./collector.ts";
import type { Cursor } from "./cursors.ts";
import { decodeBody } from "./http/decode.ts";
import { boardOf } from "./jobs/address.ts";
import { keptSchema } from "./kept.ts";
import { shapeOf, textOf } from "./media.ts";
import { FORGOTTEN_PAGE, type PageState, pageState, pageValidators, readPage } from "./page.ts";
import { serverOf, serviceAt } from "./services/address.ts";

/** A collector that is given its state as it was stored, by whichever version. */
type CheckedCollector = (visit: Visit, stored: unknown) => Promise<unknown>;

/** State that does not fit is started again. `extract` knows what was seen, so that is no news. */
function checked<State>(
  schema: z.ZodType<State>,
  collect: Collector<State | undefined>,
  forgotten?: State,
): CheckedCollector {
  return (visit, stored) =>
    collect(visit, stored === undefined ? undefined : schema.safeParse(stored).data ?? forgotten);
}

/** A block page that comes with HTTP 200 is the cause, and not that it holds no feed or board. */
function namingBlocks(collect: CheckedCollector): CheckedCollector {
  return async (visit, stored) => {
    let last: HttpAnswer | undefined;
    const request: Http["request"] = async (asked) => last = await visit.http.request(asked);
    try {
      return await collect({ ...visit, http: { ...visit.http, request } }, stored);
    } catch (error) {
      if (!last || shapeOf(last) !== "page") throw error;
      const { noticeInSnapshot } = await import("../../core/judge/pages/notices.ts");
      const fault = noticeInSnapshot(decodeBody(last))?.fault;
      throw fault?.status === "blocked" ? new Unread(fault.detail, "blocked", last.status) : error;
    }
  };
}

const collectPage = checked(pageState, async (visit, state) => {
  const { url, type, screenshot } = visit.source;
  const via = type === "browser" ? "browser" : type === "page" ? "http" : "auto";
  return (await readPage(visit, url, state, { role: "source", via, screenshot })).state;
}, FORGOTTEN_PAGE);

/** Each is loaded only if a source needs it. */
const COLLECTORS: Record<SourceType, () => Promise<CheckedCollector>> = {
  page: () => Promise.resolve(collectPage),
  browser: () => Promise.resolve(collectPage),
  feed: () =>
    import("./feed.ts").then(({ feedState, collectFeed }) => checked(feedState, collectFeed)),
  jobs: async () => checked(keptSchema, (await import("./jobs/jobs.ts")).collectJobs),
  async site() {
    const { siteState } = await import("./site/state.ts");
    return checked(siteState, (await import("./site/crawl.ts")).crawlSite);
  },
  async releases() {
    const { releasesState, collectReleases } = await import("./services/releases.ts");
    return checked(releasesState, collectReleases);
  },
  incidents: async () =>
    checked(keptSchema, (await import("./services/incidents.ts")).collectIncidents),
  async mentions() {
    const { mentionsState, collectMentions } = await import("./services/mentions.ts");
    return checked(mentionsState, collectMentions);
  },
};

/** The type that the configuration gives or implies. */
export function declaredType(source: Source): SourceType | undefined {
  return source.type ?? (boardOf(source) ? "jobs" : serviceAt(source.url));
}

/** The address that reading the source begins with. */
export function contactedAddress(source: Source, env: Effects["env"]): string {
  const type = declaredType(source);
  if (type === "releases" || type === "mentions") return serverOf(type, env);
  return (type === "jobs" && boardOf(source)?.url) || source.url;
}

async function typeOf(answer: HttpAnswer): Promise<SourceType> {
  const shape = shapeOf(answer);
  if (shape !== "data") return shape;
  const { isBoard } = await import("../../core/read/jobs/read.ts");
  return isBoard(textOf(answer), answer.url) ? "jobs" : "page";
}

/** A page keeps its state when it moves to or from the browser. */
function stateFor(type: SourceType, cursor: Cursor): unknown {
  const family = (type?: SourceType): SourceType | undefined => type === "browser" ? "page" : type;
  return family(cursor.type) === family(type) ? cursor.state : undefined;
}

/** Gives the collector's first request the answer that is already here, and then lets go of it. */
function answering(http: Http, answer: HttpAnswer): Http {
  const waiting = [answer];
  return { ...http, request: async (request) => waiting.pop() ?? await http.request(request) };
}

/** A page is looked at afresh in each run: its first answer may have been an error page. */
async function workOutType(
  visit: Visit,
  cursor: Cursor,
): Promise<{ type: SourceType; http: Http }> {
  const { http, source } = visit;
  const type = declaredType(source) ?? (cursor.type === "site" ? undefined : cursor.type);
  if (type && (type !== "page" || source.type)) return { type, http };
  const validators = pageValidators(visit, pageState.safeParse(stateFor("page", cursor)).data);
  const answer = await http.request({ url: source.url, source, validators });
  return { type: await typeOf(answer), http: answering(http, answer) };
}

/** Reads the source, and returns its next cursor. */
export async function readSource(visit: Visit, cursor: Cursor): Promise<Cursor> {
  const { type, http } = await workOutType(visit, cursor);
  const own = await COLLECTORS[type]();
  // Whether a web page is a block page is for its judge to say.
  const collect = ["page", "browser", "site"].includes(type) ? own : namingBlocks(own);
  const state = await collect({ ...visit, http }, stateFor(type, cursor));
  const moved = type === "page" && !visit.source.type && (state as PageState | undefined)?.rendered;
  return { type: moved ? "browser" : type, state };
}
