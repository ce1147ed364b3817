/** The addresses that could not be read, and what to do about each. */
import type { MartRow, Marts } from "../core/model/marts.ts";

type Source = MartRow<"sources">;

export interface UnreadAddress extends
  Pick<
    Source,
    "competitor" | "url" | "type" | "status" | "detail" | "failing_since" | "last_ok_at"
  > {
  /** For a page, its kind; for any other source, its type. */
  holds: string;
  tried: boolean;
}

/** Pricing first. A site whose home page was read is given as the pages that were not. */
export function unreadAddresses(marts: Pick<Marts, "sources" | "pages">): UnreadAddress[] {
  const failing = marts.pages.filter(({ status, removed }) => status !== "ok" && !removed);
  const pagesOf = Map.groupBy(failing, (page) => `${page.competitor} ${page.source_id}`);
  return marts.sources.flatMap((source) => {
    const pages = pagesOf.get(`${source.competitor} ${source.id}`) ?? [];
    if (source.status === "ok") {
      // One that has never answered is a dead link.
      return pages.filter((page) => page.last_ok_at).map((page) => unreadPage(page, source));
    }
    if (source.status === "partial" && pages.length) {
      return pages.map((page) => unreadPage(page, source));
    }
    const { type } = source;
    const holds = !type || type === "page" || type === "browser" ? pages[0]?.kind : type;
    // A site's own date includes the runs in which it was still read in part.
    const { failing_since } = pages.find(({ url }) => url === source.url) ?? source;
    const tried = source.last_checked_at !== null;
    return [{ ...source, failing_since, holds: holds ?? "other", tried }];
  }).sort((a, b) => urgency(b) - urgency(a));
}

/** A whole site that is lost takes its pricing page with it. */
function urgency({ holds }: UnreadAddress): number {
  return ["site", "pricing"].indexOf(holds);
}

export function unreadPage(page: MartRow<"pages">, source: Source | undefined): UnreadAddress {
  return { ...page, type: source?.type ?? null, holds: page.kind, tried: true };
}

/** By the words of the cause. The first that matches holds. */
const NEXT_STEPS: [cause: RegExp, step: string][] = [
  [/cut short|lost a shard|Not asked for/, "The next run tries it again."],
  [/HTTP 401|login/, "If you have an account, send its cookie or token in `headers`."],
  [/HTTP 429/, "Ask less often: raise `collect.delay`."],
  [
    /HTTP 4(04|10)|leads to|redirects|no such|no public/i,
    "It may have moved. Look for its new address, or remove it.",
  ],
  [/no host is named/, "Check the spelling of the address."],
  [/look up/, "Check this machine's connection."],
  [/certificate/, "Open it in a browser: the site may have left this address."],
  [/selector/, "Change `select` to fit the page as it is now."],
  [/which is not set/, "Set that variable, or add the secret to the workflow."],
  [/ (in|after) [\d.]+ s$/, "If the site is merely slow, raise `collect.timeout`."],
  [
    /HTTP 5\d\d|connection|stopped answering|showed an error/,
    "This often passes. If it lasts, open the address in a browser.",
  ],
];

/** Words between backticks are to be typed. Empty where the cause itself says what to do. */
export function nextStep({ status, detail, type, tried }: UnreadAddress): string {
  if (!tried) return "Run `compete run-all`.";
  if (/`|COMPETE_|^A bug in compete/.test(detail ?? "")) return "";
  if (status === "disallowed") {
    return "Remove it, or set `robots: false` if you have the site's permission.";
  }
  const known = NEXT_STEPS.find(([cause]) => cause.test(detail ?? ""));
  if (known) return known[1];
  if (status !== "blocked") return "Give the address to `compete inspect` to see what it answers.";
  if (type === "site") return "Try `render: true`, or run from another network.";
  return type === "page" || type === null
    ? "Try `type: browser`, or run from another network."
    : "Run from another network, or watch another address.";
}
