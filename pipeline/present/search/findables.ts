/** All that search can find in the marts, the likeliest answer first. */
import { NOT_INCLUDED } from "../../core/judge/plans/evidence.ts";
import type { MartRow, Marts } from "../../core/model/marts.ts";
import { formatPrice } from "../../core/model/money.ts";
import { type FactKind, PAGE_KINDS, SIGNAL_LABELS } from "../../core/model/vocabulary.ts";
import { line, shortAddress } from "../../core/model/words.ts";
import { featureWords } from "../answers/plans.ts";
import { type Noted, noteLine } from "../notes/apply.ts";
import { trackedTopics } from "../topics.ts";
import { buildIndex, type Findable, type Parts } from "./index.ts";

/** The pages' own text has these. */
const UNLISTED: FactKind[] = ["menu_item", "footer_link"];
/** A line on this many pages, and on most of a company's, is its menu or footer. */
const LEAST_REPEATS = 5;

function linesOf(...texts: (string | null | undefined)[]): string[] {
  return [...new Set(texts.flatMap((text) => text?.split("\n") ?? []))].filter(Boolean);
}

function factFindable(fact: MartRow<"facts">): Findable {
  const { competitor, kind, name, detail, url, quote, first_seen, last_seen } = fact;
  const label = kind[0].toUpperCase() + kind.slice(1).replaceAll("_", " ");
  const title = line(detail ? `${name} (${detail})` : name, 200);
  const own = { competitor, title, url };
  return fact.current
    ? { ...own, group: "now", label, date: last_seen, since: first_seen, text: [quote] }
    : { ...own, group: "moved", label, date: last_seen, since: first_seen, removed: [quote, name] };
}

function planFindables({ prices }: Marts): Findable[] {
  return prices.filter(({ current }) => current).map((price) => ({
    group: "now",
    competitor: price.competitor,
    title: `${price.plan}: ${formatPrice(price)}`,
    label: price.kind === "plan" ? "Plan" : "Price",
    url: price.url,
    date: price.last_seen,
    text: price.features.filter(({ value }) => value !== "no").map(featureWords),
  }));
}

/** What a company's pages repeat is found on the first of them, and what a topic quotes, as that. */
function pageFindables({ pages, page_text, facts }: Marts): Findable[] {
  const quoted = new Set(
    facts.filter(({ kind, current }) => kind === "topic" && current)
      .map(({ url, quote }) => `${url} ${quote}`),
  );
  const ranks = new Map(pages.map(({ url, kind }) => [url, PAGE_KINDS.indexOf(kind as never)]));
  const rank = ({ url }: { url: string }): number => ranks.get(url) ?? PAGE_KINDS.length;
  const distinct = new Map(page_text.map((page) => [`${page.competitor} ${page.url}`, page]));
  const ranked = [...distinct.values()].sort((a, b) => rank(a) - rank(b));
  return [...Map.groupBy(ranked, ({ competitor }) => competitor).values()].flatMap((own) => {
    const lines = own.map(({ text }) => linesOf(text));
    const repeats = Map.groupBy(lines.flat(), (text) => text);
    const seen = new Set<string>();
    const isFrame = (text: string): boolean =>
      repeats.get(text)!.length >= Math.max(LEAST_REPEATS, own.length / 2);
    return own.map((page, at) => ({
      ...pageOf(page),
      group: "now",
      label: "Page",
      date: page.last_seen,
      text: lines[at].filter((text) => !quoted.has(`${page.url} ${text}`)).filter((text) =>
        !isFrame(text) || !seen.has(text) && seen.add(text)
      ),
    }));
  });
}

function pageOf(
  { competitor, url, title }: Pick<MartRow<"page_text">, "competitor" | "url" | "title">,
): Pick<Findable, "competitor" | "url" | "title"> {
  return { competitor, url, title: line(title ?? shortAddress(url), 200) };
}

/** Only what went with the page: its menu is still there. */
function removedFindables({ page_text, removed_text }: Marts): Findable[] {
  const homes = new Map(
    Map.groupBy(page_text, ({ competitor }) => competitor).entries().map((
      [competitor, pages],
    ) => [competitor, new Set(linesOf(pages[0].text))]),
  );
  return removed_text.map((page) => ({
    ...pageOf(page),
    group: "moved",
    label: "Removed page",
    date: page.removed_at,
    removed: linesOf(page.title, page.text).filter((text) =>
      !homes.get(page.competitor)?.has(text)
    ),
  }));
}

function listingFindables({ jobs, entries, signals }: Marts): Findable[] {
  const told = new Set(signals.map(({ link }) => link));
  return [
    ...jobs.filter(({ open }) => open).map((job): Findable => ({
      ...{ group: "now", competitor: job.competitor, title: job.title, label: "Open role" },
      ...{ url: job.url, date: job.first_seen, since: job.first_seen },
      text: [[job.title, job.department, job.location].filter(Boolean).join(" · ")],
    })),
    ...entries.filter(({ url }) => !told.has(url)).map((entry): Findable => ({
      ...{ group: "moved", competitor: entry.competitor, title: entry.title, label: "Post" },
      ...{ url: entry.url, date: entry.published_at ?? entry.first_seen },
      added: linesOf(entry.title, entry.summary),
    })),
  ];
}

/** A feature that a plan lacks is named on that side of the evidence, and is not there. */
function isOffered(evidence: string): boolean {
  return !evidence.endsWith(`: ${NOT_INCLUDED}`);
}

function signalFindables({ signals, changes, edits: notes }: Noted): Findable[] {
  const changesOf = Map.groupBy(changes, ({ signal_id }) => signal_id);
  return signals.map((signal) => {
    const edits = [...signal.edits, ...changesOf.get(signal.id) ?? []];
    return {
      group: "moved",
      competitor: signal.competitor,
      title: signal.title,
      label: SIGNAL_LABELS[signal.type],
      url: `/signals/${encodeURIComponent(signal.id)}/`,
      source: signal.link,
      date: signal.occurred_at,
      text: linesOf(
        signal.summary,
        noteLine(notes.get(signal.id)),
        signal.made_by === "mock" ? "" : signal.analysis?.why,
      ),
      added: linesOf(...edits.map(({ added }) => added)).filter(isOffered),
      removed: linesOf(...edits.map(({ removed }) => removed)).filter(isOffered),
    };
  });
}

/** An edit that is made again and again is found once, as it was last made. */
function heldFindables({ changes }: Marts): Findable[] {
  const held = changes.filter(({ verdict, removed, added }) =>
    (verdict === "noise" || verdict === "unconfirmed") && removed !== added
  );
  const last = new Map(held.map((one) => [`${one.competitor} ${one.removed}\n${one.added}`, one]));
  return [...last.values()].map(({ competitor, url, reason, removed, added, detected_at }) => {
    const [from, to] = Array(2).fill(detected_at.slice(0, 10));
    const q = (added || removed).split(/\s+/, 6).join(" ").slice(0, 80).toWellFormed();
    return {
      ...{ group: "held", competitor, title: shortAddress(url), label: reason, date: detected_at },
      url: `/changes/held-back/?${new URLSearchParams({ competitor, from, to, q })}`,
      source: url,
      added: linesOf(added),
      removed: linesOf(removed),
    };
  });
}

/** The index of the marts, and of any `pages` of the site's own. */
export function indexOf(marts: Noted, pages: Findable[] = []): Parts {
  const facts = marts.facts.filter(({ kind, unwatched }) => !unwatched && !UNLISTED.includes(kind))
    .sort((a, b) => +(b.kind === "topic") - +(a.kind === "topic"));
  const all = [
    ...marts.competitors.map(({ id, name }): Findable => ({
      ...{ group: "company", competitor: id, title: name, label: "Competitor" },
      url: `/competitors/${encodeURIComponent(id)}/`,
    })),
    ...signalFindables(marts),
    ...facts.map(factFindable),
    ...planFindables(marts),
    ...pageFindables(marts),
    ...listingFindables(marts),
    ...removedFindables(marts),
    ...heldFindables(marts),
    ...pages,
  ];
  const isDated = ({ group }: Findable): boolean => group === "moved" || group === "held";
  const dayOf = ({ date }: Findable): string => date!.slice(0, 10);
  const dated = all.filter(isDated).sort((a, b) => +(dayOf(a) < dayOf(b)) - +(dayOf(a) > dayOf(b)));
  return buildIndex([...all.filter((one) => !isDated(one)), ...dated], {
    companies: marts.competitors.map(({ id, name }) => [id, name]),
    topics: trackedTopics(marts),
  });
}
