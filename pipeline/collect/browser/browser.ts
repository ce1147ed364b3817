/** The pool of browser tabs. Nothing is loaded or started before the first page. */
import PQueue from "p-queue";
import type { Context } from "../../context.ts";
import type { Browser, Http, HttpRequest, Rendered } from "../collector.ts";
import { USER_AGENT } from "../http/headers.ts";
import type { Driver } from "./driver.ts";
import { Crashed, renderPage } from "./render.ts";
import { startBrowser } from "./start.ts";

/** One page's crash takes its neighbours down too, so each gets more than a second try. */
const CRASH_RETRIES = 2;

export function createBrowser(
  { env, config }: Pick<Context, "env" | "config">,
  http: Http,
): Browser {
  const tabs = new PQueue({ concurrency: config.collect.browser_pages });
  const timeoutMs = config.collect.timeout * 1000;
  let started: Promise<Driver> | undefined;

  /** The running browser, replaced if it died. One that never started is not tried again. */
  function running(): Promise<Driver> {
    const start = (): Promise<Driver> => startBrowser(env, USER_AGENT);
    return started = started?.then((driver) => driver.alive() ? driver : start()) ?? start();
  }

  async function render(
    request: HttpRequest,
    { screenshot }: { screenshot: boolean },
  ): Promise<Rendered> {
    for (let crashes = 0;; crashes++) {
      try {
        return await tabs.add(async () => {
          const driver = await running();
          await http.admit(request);
          return renderPage(driver, http, request, { screenshot, timeoutMs, env });
        });
      } catch (error) {
        if (!(error instanceof Crashed) || crashes === CRASH_RETRIES) throw error;
      }
    }
  }

  async function close(): Promise<void> {
    const driver = await started?.catch(() => undefined);
    started = undefined;
    await driver?.close();
  }

  return { render, close };
}
