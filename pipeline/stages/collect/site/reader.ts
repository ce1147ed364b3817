/** Reads a site's pages, a few at a time, and stops asking a host that has stopped answering. */
import { type Notice, noticeInSnapshot } from "../../../core/judge/pages/notices.ts";
import { pageIdentity } from "../../../core/read/address.ts";
import type { Address } from "../../../core/read/site_address.ts";
import { snapshots } from "../../../store/landing/tables/collect.ts";
import type { Attempt, Visit } from "../collector.ts";
import { type PageReading, type PageState, readPage } from "../page.ts";

const MOST_FAILURES_IN_A_ROW = 15;
const PUBLISHED =
  /"datePublished"\s{0,9}:\s{0,9}"([^"]{10,40})"|<meta(?=[^>]{0,200}article:published_time)[^>]{0,200}content="([^"]{10,40})"/;

/** A page is read for its `links` alone when another source watches it. */
type Purpose = NonNullable<Attempt["role"]> | "links" | "document";

export interface Reading extends PageReading {
  /** The identity of the address that answered with a page. */
  arrived?: string;
  /** What the answer says of its address, if it is no page. */
  problem?: "missing" | "login" | "outage" | "unreadable";
  /** The date that the page gives itself. */
  published?: Date;
  /** The snapshot, if this reading stored one. */
  body?: string;
}

/** Whether an address may still be there, behind a block or a server that is down. */
export function isOutage(
  { status, httpStatus = 500 }: Pick<Attempt, "status" | "httpStatus">,
): boolean {
  return status === "blocked" || status === "failing" && httpStatus >= 500;
}

function problemOf({ status, httpStatus }: Attempt, notice?: Notice): Reading["problem"] {
  if (status === "ok") return undefined;
  if (notice?.kind === "missing" || httpStatus === 404 || httpStatus === 410) return "missing";
  if (notice?.kind === "login" || httpStatus === 401) return "login";
  return notice || isOutage({ status, httpStatus }) ? "outage" : "unreadable";
}

/**
 * The notice that the crawl must act on itself. Any other is left to the judge, which has the
 * page's last version to go by.
 */
function noticeFor(purpose: Purpose, body: string, isFirst: boolean): Notice | undefined {
  const notice = noticeInSnapshot(body);
  if (!notice || notice.kind === "empty") return undefined;
  const matters = purpose === "source"
    ? notice.kind !== "login"
    : isFirst || notice.kind === "missing";
  return matters ? notice : undefined;
}

export class Reader {
  /** By host. */
  #failures = new Map<string, number>();

  constructor(private readonly visit: Visit) {}

  hasGivenUp(url: string): boolean {
    return (this.#failures.get(new URL(url).host) ?? 0) >= MOST_FAILURES_IN_A_ROW;
  }

  /** Records nothing: the caller does, if it wants the attempts. */
  async read(url: string, purpose: Purpose, last?: PageState): Promise<Reading> {
    const { visit, visit: { source } } = this;
    const role = purpose === "links" || purpose === "document" ? "page" : purpose;
    const unread = (outcome: Attempt, notice?: Notice): Reading => (
      { state: last, links: [], outcome, attempts: [outcome], problem: problemOf(outcome, notice) }
    );
    if (this.hasGivenUp(url)) {
      const detail = "Not asked for: the site had stopped answering";
      return unread({ url, role, status: "failing", detail });
    }
    let body: string | undefined;
    let notice: Notice | undefined;
    // Later answers only confirm the first, and the judge weighs them.
    const store: Visit["store"] = (snapshot) => {
      if (body === undefined) notice = noticeFor(purpose, snapshot.body, !last);
      body ??= snapshot.body;
      return notice || purpose === "links" ? "" : visit.store(snapshot);
    };
    const render = purpose !== "document" && source.render;
    const answered = await readPage({ ...visit, store }, url, last, {
      role,
      via: render === undefined ? "auto" : render ? "browser" : "http",
      // Unasked, only the home page is pictured: a hundred pictures would swell the repository.
      screenshot: purpose === "source"
        ? source.screenshot
        : purpose === "page" && !!source.screenshot,
      record: false,
    });
    const { outcome, outcome: { finalUrl, httpStatus, via } } = answered;
    const date = purpose === "child" && body && PUBLISHED.exec(body);
    const reading: Reading = notice
      ? unread({ url, role, finalUrl, httpStatus, via, ...notice.fault }, notice)
      : outcome.status !== "ok"
      ? unread(outcome)
      : {
        ...answered,
        body,
        arrived: pageIdentity(finalUrl!),
        published: date ? new Date(date[1] ?? date[2]) : undefined,
      };
    const { host } = new URL(url);
    this.#failures.set(
      host,
      reading.problem === "outage" ? (this.#failures.get(host) ?? 0) + 1 : 0,
    );
    return reading;
  }

  /** A snapshot that an earlier run stored, unless its batch has been taken out of `landing/`. */
  async stored({ snapshot }: PageState): Promise<string | undefined> {
    const { context: { landing }, competitor } = this.visit;
    return (await landing.follow(snapshots, competitor.id, [snapshot])).get(snapshot)?.body;
  }

  /** Gives the readings in the order of the addresses, so that no outcome depends on timing. */
  async *each(
    addresses: Address[],
    read: (address: Address) => Promise<Reading>,
  ): AsyncGenerator<[Address, Reading]> {
    const ahead: Promise<Reading>[] = [];
    const atOnce = this.visit.context.config.collect.browser_pages;
    for (const [index, address] of addresses.entries()) {
      for (const next of addresses.slice(index + ahead.length, index + atOnce)) {
        ahead.push(read(next));
        // A rejection is thrown in its turn, below.
        ahead.at(-1)!.catch(() => {});
      }
      yield [address, await ahead.shift()!];
    }
  }
}
