/** Whether an answer is the page at all: by the notice that it holds, or by what it has lost. */
import { pathIdentity } from "../../read/address.ts";
import { addressOf } from "../../read/site_address.ts";
import { wordsOf } from "../words.ts";
import { type Block, totalLength } from "../../read/html/block.ts";
import type { ParsedPage } from "../../read/html/page.ts";
import { holding, words } from "../../lexicon/lexicon.ts";
import { summaryOf } from "../../read/page_summary.ts";
import { contentOf, type Fault, isChangelog, noticeIn } from "./notices.ts";

export interface Seen {
  page: ParsedPage;
  finalUrl: string;
}

export interface Doubt {
  fault: Fault;
  /** Set when it may be the page's new self: what to report if it lasts. */
  ifLasting?: string;
  /** What answers is another page of the site, which never becomes this one. */
  gone?: true;
}

/** A page that keeps less than this of its length has shrunk. */
const SHRUNK = 0.4;
/** A few lines that share nothing with the page need lose less. */
const SHRUNK_TO_NOTICE = 0.75;
const NOTICE_BLOCKS = 5;
const FEWEST_WORDS = 12;
/** A page this short may halve by one edit. */
const SHORT_PAGE = 60;
/** No error page brings this many words of its own. */
const LONGEST_STAND_IN = 250;
/** Parts of the earlier text that a page may keep and still be another. */
const MOSTLY_OTHER = 0.5;
const OTHER = 0.2;
export const LEADS_HOME = "It now leads to the home page";
const FORTHCOMING = holding(words("forthcomingNotice"));

/** The part of the earlier text's word pairs that the later one still holds. */
function keptShare(earlier: Block[], later: Block[]): number {
  const pairsOf = (blocks: Block[]): Set<string> =>
    new Set(
      blocks.flatMap(({ text }) =>
        wordsOf(text).map((word, at, words) => `${word} ${words[at + 1] ?? ""}`)
      ),
    );
  const was = pairsOf(earlier);
  return was.size === 0 ? 1 : was.intersection(pairsOf(later)).size / was.size;
}

function doubt(detail: string, ifLasting: string): Doubt {
  return { fault: { status: "failing", detail }, ifLasting };
}

function keepsMost(earlier: Block[], later: Block[]): boolean {
  const keys = new Set(later.map(({ key }) => key));
  return totalLength(earlier.filter(({ key }) => keys.has(key))) >
    totalLength(earlier) * MOSTLY_OTHER;
}

/** `kept` is the part of the earlier text that is left. */
function hasShrunk(earlier: Block[], later: Block[], kept: number): boolean {
  const [was, is] = [totalLength(earlier), totalLength(later)];
  const notice = is < SHORT_PAGE && later.length <= NOTICE_BLOCKS;
  if (notice && kept < OTHER) return was >= FEWEST_WORDS && is < was * SHRUNK_TO_NOTICE;
  const old = new Set(earlier.map(({ key }) => key));
  const fresh = later.filter(({ key }) => !old.has(key));
  const sections = fresh.filter(({ role }) => role === "heading").length;
  const rewritten = totalLength(fresh) > (sections >= 3 ? SHORT_PAGE / 2 : LONGEST_STAND_IN);
  return was > SHORT_PAGE && is < was * SHRUNK && !rewritten;
}

const LEGAL = holding(words("termsPage", "privacyPage", "otherLegalPage"));

/** Whether the page's title or one of its headings speaks of a contract or a policy. */
function namesContract({ title = "", served }: ParsedPage): boolean {
  const headings = served.filter(({ region, role }) => region === "content" && role === "heading");
  return [title, ...headings.map(({ text }) => text)]
    .some((name) => LEGAL.test(name.toLowerCase().replace(/[^\p{L}\d]+/gu, " ")));
}

/** A site that has lost a contract often serves its home page at that address. */
function lostContract(before: Seen, now: Seen): boolean {
  return summaryOf(before.page, before.finalUrl).kind === "legal" &&
    now.page.title !== before.page.title && namesContract(before.page) && !namesContract(now.page);
}

function headlineOf({ page, finalUrl }: Seen): string | undefined {
  const { headline, title } = summaryOf(page, finalUrl);
  return headline ?? title;
}

/** Sites send a page that they have taken down to their home page, which may share much text. */
function leadsHome(before: Seen, now: Seen): boolean {
  const [was, is] = [addressOf(before.finalUrl), addressOf(now.finalUrl)];
  return was?.host === is?.host && is?.segments.length === 0 &&
    summaryOf(before.page, before.finalUrl).kind !== "home" && was?.segments.length !== 0 &&
    headlineOf(before) !== headlineOf(now);
}

export function doubtAbout(now: Seen, before: Seen | undefined): Doubt | undefined {
  if (!before) {
    const fault = noticeIn(now.page)?.fault;
    return fault && { fault };
  }
  if (leadsHome(before, now)) {
    return { ...doubt(LEADS_HOME, "now leads to the home page"), gone: true };
  }
  // Either the part that the user watches, or the page around it, shows that it is the same page.
  const [earlier, later] = [contentOf(before.page.served), contentOf(now.page.served)];
  if (
    keepsMost(contentOf(before.page.blocks), now.page.blocks) || keepsMost(earlier, now.page.served)
  ) {
    return undefined;
  }
  const [was, is] = [totalLength(earlier), totalLength(later)];
  const kept = keptShare(earlier, now.page.served);
  // A password field that the page has always had is no wall.
  const asksPassword = now.page.asksPassword && !before.page.asksPassword;
  const suspect = kept < MOSTLY_OTHER && is < was;
  const fault = noticeIn({ ...now.page, asksPassword }, suspect, now.finalUrl)?.fault;
  if (fault && (kept < MOSTLY_OTHER || is === 0)) return { fault };
  if (kept >= MOSTLY_OTHER) return undefined;
  const place = pathIdentity(now.finalUrl);
  if (place !== pathIdentity(before.finalUrl)) {
    return doubt(`It now leads to another page, ${place}`, `now leads to ${place}`);
  }
  // Some changelogs start afresh each month.
  const isLog = [before, now].every(({ page, finalUrl }) => isChangelog(page, finalUrl));
  if (hasShrunk(earlier, later, kept) && !isLog) {
    const lost = `lost ${Math.min(99, Math.round(100 * (1 - is / was)))}% of its text`;
    return doubt(`The page ${lost}, so this may be an error page`, lost);
  }
  const [spoke, speaks] = [before.page.language, now.page.language];
  if (spoke && speaks && spoke !== speaks && kept < OTHER) {
    const change = `another language (${spoke} → ${speaks})`;
    return doubt(`The page came in ${change}`, `is now in ${change}`);
  }
  const lostFile = before.page.format && !now.page.format;
  if (kept < OTHER && (lostFile || lostContract(before, now))) {
    return doubt("Another page stands in the document's place", "was replaced by another page");
  }
  return undefined;
}

/** Whether the earlier version was, in hindsight, a notice standing in for the page. */
export function stoodIn(before: ParsedPage, now: ParsedPage): boolean {
  const [earlier, later] = [contentOf(before.served), contentOf(now.served)];
  const was = totalLength(earlier);
  return was < SHORT_PAGE && totalLength(later) > Math.max(was * 10, LONGEST_STAND_IN) &&
    keptShare(earlier, now.served) < OTHER && !earlier.some(({ text }) => FORTHCOMING.test(text));
}

/** Whether a page at a new address is one that has gone from another, edited or not. */
export function hasMoved(before: Seen, now: Seen): boolean {
  const [was, is] = [before, now].map(({ page, finalUrl }) => ({
    isPricing: summaryOf(page, finalUrl).kind === "pricing",
    slug: addressOf(finalUrl)?.segments.at(-1),
  }));
  // Pages from one template share their text, so a name must agree too.
  const signs = [
    was.isPricing && is.isPricing,
    was.slug === is.slug,
    headlineOf(before) === headlineOf(now),
  ].filter(Boolean).length;
  return signs > 1 ||
    signs === 1 && keptShare(contentOf(before.page.served), now.page.served) >= MOSTLY_OTHER;
}
