/** Reads one page in one tab. */
import type { Effects } from "../../context.ts";
import { type Http, type HttpRequest, type Rendered, Unread } from "../collector.ts";
import { configuredHeaders } from "../http/headers.ts";
import { refusalOf } from "../http/refusal.ts";
import type { Driver, Tab, TabHooks, TabRequest } from "./driver.ts";
import { glance, markup } from "./in_page.ts";
import { Settling } from "./settle.ts";
import { causeOf } from "./start.ts";

const GLANCE_MS = 100;
/** A page that is still empty, spinning or growing after this long is read as it stands. */
const PATIENCE_MS = 12_000;
const MOST_NAVIGATIONS = 10;
const MOST_CHARACTERS = 10_000_000;

/** The tab or its browser died, so the page deserves another try. */
export class Crashed extends Unread {}

export interface RenderOptions {
  screenshot: boolean;
  timeoutMs: number;
  env: Effects["env"];
}

/** One page's requests: lets them through or not, and notes what came of them. */
class Traffic implements TabHooks {
  readonly settling = new Settling();
  status = 0;
  /** Why the document on show is not the page. */
  fault?: Unread;
  #navigations = 0;

  constructor(
    private readonly http: Http,
    private readonly request: HttpRequest,
    private readonly env: Effects["env"],
  ) {}

  async permit({ url, type }: TabRequest): Promise<Record<string, string> | undefined> {
    if (type === "Media" || type === "Ping") return undefined;
    const { source } = this.request;
    try {
      if (type !== "Document") await this.http.guard(url.replace(/^ws/, "http"), source);
      else if (++this.#navigations > MOST_NAVIGATIONS) throw new Unread("too many redirects");
      // The first was admitted before its tab opened.
      else if (this.#navigations > 1) await this.http.admit({ url, source });
      return Object.fromEntries(configuredHeaders({ url, source }, this.env));
    } catch (error) {
      if (type === "Document") {
        this.fault = error instanceof Unread ? error : new Unread(causeOf(error));
      }
      return undefined;
    }
  }

  answered(status: number, headers: Headers): void {
    this.status = status;
    this.fault = refusalOf(status, headers, new Date());
  }

  loading(url: string): () => void {
    const end = this.settling.loading(url, performance.now());
    return () => end(performance.now());
  }
}

async function settle(tab: Tab, traffic: Traffic, until: number): Promise<void> {
  while (performance.now() < until && !traffic.fault) {
    const seen = await tab.run(glance).catch((error) => {
      // A script is taking the tab to another document.
      if (!/context was destroyed|navigat/i.test(causeOf(error))) throw error;
      return { text: "", waiting: true, scrolling: false };
    });
    if (traffic.settling.settled(seen, performance.now())) return;
    await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  }
}

async function read(
  tab: Tab,
  traffic: Traffic,
  url: string,
  options: RenderOptions,
): Promise<Rendered> {
  const latest = performance.now() + options.timeoutMs * 0.8;
  await tab.open(url);
  await settle(tab, traffic, Math.min(latest, performance.now() + PATIENCE_MS));
  if (traffic.fault) throw traffic.fault;
  const html = await tab.run(markup);
  if (html.length > MOST_CHARACTERS) {
    throw new Unread(`the rendered page is larger than ${MOST_CHARACTERS / 1e6} MB`);
  }
  const screenshot = options.screenshot ? await tab.screenshot() : undefined;
  return { url: tab.url(), status: traffic.status, html, screenshot };
}

/** Throws `Unread` for every answer but a good one. The address must have been admitted. */
export async function renderPage(
  driver: Driver,
  http: Http,
  request: HttpRequest,
  options: RenderOptions,
): Promise<Rendered> {
  const traffic = new Traffic(http, request, options.env);
  const late = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => late.reject(new Unread(`no page in the browser after ${options.timeoutMs / 1000} s`)),
    options.timeoutMs,
  );
  const opening = driver.newTab(traffic);
  let tab: Tab | undefined;
  try {
    tab = await Promise.race([opening, late.promise]);
    return await Promise.race([read(tab, traffic, request.url, options), late.promise]);
  } catch (error) {
    if (tab ? tab.crashed() : !driver.alive()) {
      throw new Crashed("the browser crashed on this page");
    }
    throw traffic.fault ?? (error instanceof Unread ? error : new Unread(causeOf(error)));
  } finally {
    clearTimeout(timer);
    opening.then((opened) => opened.close()).catch(() => {});
  }
}
