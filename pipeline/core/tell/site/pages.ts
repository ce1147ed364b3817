/** The words for a page that came or went, by what it is, and for many at once. */
import { ending, exactly, words } from "../../lexicon/lexicon.ts";
import type { Reason } from "../../lexicon/reasons.ts";
import type { Change, Edit, Finding, Judged } from "../../model/judgement.ts";
import type { PageKind, SignalType } from "../../model/vocabulary.ts";
import { counted, listed, shortAddress } from "../../model/words.ts";
import { announcementIn } from "../../read/announcement.ts";
import { kindCalled, kindOfPage, plainName, TITLE_PARTS } from "../../read/page_kind.ts";
import { scoreOf, weighed } from "../clause.ts";
import { shortNameOf, slugWords, summaryOf, titleOf } from "../pages/page_name.ts";
import { excerpt, quote, some } from "../phrase.ts";
import { describePlans } from "../plans/names.ts";
import { classifyPost } from "../post.ts";
import { PITCHED } from "../pages/context.ts";

const MOST_EDITS = 100;
const NAMED = 5;
/** So many integrations at once are a move into a market of them. */
const DIRECTORY = 20;
const GIST_ROOM = 90;
const UTILITY = exactly(words("utilityPage"));
/** As the pages of a blog's list are called: `Blog`, or `Acme Blog`. */
const LISTED = ending(words("blogPage"));
/** The name of a month, as an archive's page has. */
const DATED = exactly(`${words("listFurniture")}(?: \\d{4})?`);

interface Words {
  type: SignalType;
  reasons: Reason[];
  title: string;
  subjects?: string[];
  ofPlans?: boolean;
}

/** What a new page of each kind is called, and why it matters. */
const NEW: Partial<Record<PageKind, [SignalType, Reason, noun: string]>> = {
  comparison: ["rivalry", "rival", "a comparison page"],
  pricing: ["pricing_change", "firstPrices", "a pricing page"],
  legal: ["policy_change", "legalPage", "a legal page"],
  customers: ["customer_change", "customerStory", "a customer story"],
  integrations: ["integration", "integrationCame", "an integration page"],
  careers: ["page_added", "careersPage", "a careers page"],
  docs: ["page_added", "helpPage", "a help page"],
};
const NOUNS: Partial<Record<SignalType, string>> = {
  blog_post: "post",
  integration: "integration page",
  rivalry: "comparison page",
  policy_change: "legal page",
};
const MAIN: PageKind[] = ["product", "pricing"];

function kindOf(page: Judged): PageKind {
  return summaryOf(page)?.kind ?? kindOfPage(page.url);
}

/** The top folder of the page's address. */
export function folderOf(url: string): string {
  const { host, pathname } = new URL(url);
  const [top, ...rest] = pathname.split("/").filter(Boolean);
  return shortAddress(`${host}${rest.length ? `/${top}` : ""}`);
}

/** A contact form, an archive or another page of a list says nothing by being there. */
export function isUtility(page: Judged): boolean {
  const slug = slugWords(page.url);
  const [name] = titleOf(page).split(TITLE_PARTS);
  const isBare = !slug || plainName(name).split(" ").length <= 3;
  return UTILITY.test(slug) && (isBare || !/^\d/.test(slug)) || DATED.test(slug) ||
    kindCalled(slug) === "blog" || isBare && LISTED.test(name) && kindOf(page) !== "customers";
}

function wordsFor(page: Judged, company: string): Words {
  const [kind, name, { plans }] = [kindOf(page), titleOf(page), page.judgement];
  const text = { title: name, body: summaryOf(page)?.description };
  if (page.judgement.repeatsPlans && kind === "pricing") {
    const title = `${company} shows its prices on a new page, ${quote(name)}`;
    return { type: "page_added", reasons: ["page"], title };
  }
  if (
    plans?.length && !page.judgement.repeatsPlans &&
    (kind === "pricing" || PITCHED.includes(kind) && plans.length > 1 && kind !== "comparison")
  ) {
    // A product's own page may hold its plans, and is then news by its name too.
    const what = kindOfPage(page.url, summaryOf(page)?.headline, name) === "pricing"
      ? "its prices"
      : `prices on a new page, ${quote(name.split(TITLE_PARTS)[0].split(": ")[0])}`;
    const title = `${company} publishes ${what}: ${describePlans(plans)}`;
    return { type: "pricing_change", reasons: ["firstPrices"], title, ofPlans: true };
  }
  if (kind === "careers" && page.role === "child") {
    return { type: "job_posting", reasons: ["opening"], title: `${company} is hiring for ${name}` };
  }
  const isPost = kind === "blog" || kind === "changelog" ||
    kind === "other" && page.role === "child" && !!summaryOf(page);
  if (isPost && !kindCalled(slugWords(page.url))) {
    // The title may be written for search engines, and the headline hold the news.
    const isBare = /\d\.\d+$/.test(name) && text.body;
    const titles = [
      isBare ? `${name}: ${excerpt(text.body!, GIST_ROOM)}` : name,
      summaryOf(page)?.headline ?? name,
    ];
    const [told] = titles.map((title) => ({
      ...classifyPost({ ...text, title }, company, kind === "changelog" ? "own page" : "blog"),
      title,
    })).filter(({ reasons }, at) => !at || scoreOf(reasons) >= scoreOf(["capability"]))
      .sort((a, b) => scoreOf(b.reasons) - scoreOf(a.reasons));
    return told;
  }

  const short = shortNameOf(page);
  if (kind === "product" && !kindCalled(short)) {
    const title = `${company} publishes a product page, ${quote(name)}`;
    return { type: "product_launch", reasons: ["productPage"], title, subjects: [short] };
  }
  const [type, reason, noun] =
    (!kindCalled(short) || ["legal", "pricing", "careers"].includes(kind)) &&
      NEW[kind] ||
    ["page_added", "page", "a page"];
  const news = reason === "page" && announcementIn(text);
  const title = `${company} publishes ${noun}, ${quote(name)}`;
  return news
    ? { type: news.type, reasons: [news.reason], title }
    : { type, reasons: [reason], title };
}

function told(
  page: Judged,
  edit: Edit,
  reason: string,
): Pick<Finding, "from" | "link" | "edits" | "changes"> {
  const change: Change = { ...edit, verdict: "signal", reason };
  return { from: [page], link: page.url, edits: [edit], changes: [change] };
}

export function tellAdded(page: Judged, company: string): Finding {
  const name = titleOf(page);
  const { headline, description } = summaryOf(page) ?? {};
  const place = shortAddress(page.url);
  const added = [...new Set([name, headline, description])].filter(Boolean).join("\n");
  const { reasons, ...words } = wordsFor(page, company);
  const entry = { key: page.url, link: page.url, title: name, summary: description };
  return {
    ...told(page, { section: place, removed: "", added }, "a new page on the site"),
    ...words,
    ...weighed(reasons),
    summary: description ?? `It is at ${place}.`,
    topic: `new pages in ${folderOf(page.url)}`,
    entries: page.role === "child" ? [entry] : undefined,
  };
}

export function tellRemoved(page: Judged, company: string, isWithdrawn: boolean): Finding {
  const name = titleOf(page);
  const place = shortAddress(page.url);
  const kind = kindOf(page);
  const noun = MAIN.includes(kind) || plainName(name) === kind ? `${kind} page` : "page";
  // `Solution` or `Features` goes with a redesign, and names nothing that was withdrawn.
  const isGeneric = kind !== "pricing" && !!kindCalled(slugWords(page.url));
  const reason = isWithdrawn || MAIN.includes(kind) && !isGeneric
    ? "mainPageWent"
    : kind === "comparison"
    ? "rivalWent"
    : "pageWent";
  return {
    ...told(page, { section: place, removed: name, added: "" }, "the page was not found, twice"),
    type: "page_removed",
    ...weighed([reason]),
    title: `${company} takes down its ${noun}${plainName(name) === kind ? "" : ` ${quote(name)}`}`,
    summary: `${place} is gone: it was asked for twice, and not found.`,
    subjects: isGeneric ? [] : [shortNameOf(page)],
    topic: `removed pages in ${folderOf(page.url)}`,
  };
}

/** One signal for pages that all came or all went, the most significant first. */
export function rollUp(findings: Finding[], company: string): Finding {
  const pages = findings.map(({ from }) => from[0]);
  const folders = new Set(pages.map(({ url }) => folderOf(url)));
  const where = folders.size === 1 ? [...folders][0] : "the site";
  const added = pages[0].event === "added";
  const names = pages.slice(0, MOST_EDITS).map((page) => quote(titleOf(page), 55));
  const shown = names.slice(0, names.slice(0, 3).join().length < 120 ? 3 : 2);
  const [{ type }] = findings;
  const isUniform = findings.every((one) => one.type === type);
  const noun = isUniform && NOUNS[type] || "page";
  const isDirectory = isUniform && type === "integration" && pages.length >= DIRECTORY;
  const { significance, why, points } = isDirectory ? weighed(["directory"]) : findings[0];
  return {
    type: isUniform ? type : added ? "page_added" : "page_removed",
    ...{ significance, why, points },
    title: isUniform && type === "job_posting"
      ? `${company} is hiring for ${some(pages.map(titleOf))}`
      : `${company} ${added ? "publishes" : "takes down"} ${counted(pages.length, noun)}, ` +
        `${pages.length > shown.length ? "among them " : ""}${listed(shown)}`,
    summary: `On ${where}: ${names.slice(0, 2 * NAMED).join(", ")}.`,
    topic: `${added ? "new" : "removed"} pages in ${where}`,
    edits: findings.slice(0, MOST_EDITS).flatMap(({ edits }) => edits),
    from: [...new Set([...pages, ...findings.flatMap(({ from }) => from)])].slice(0, MOST_EDITS),
    changes: findings.flatMap(({ changes }) => changes),
    entries: findings.flatMap(({ entries = [] }) => entries),
  };
}
