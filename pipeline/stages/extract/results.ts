/** Turns judgements and findings into the rows of an extract batch, with derived ids. */
import { hash } from "../../core/model/hash.ts";
import { withArrowsForward } from "../../core/model/words.ts";
import type { Row, Rows, Table } from "../../store/landing/table.ts";
import * as tables from "../../store/landing/tables/extract.ts";
import type {
  Change,
  Entry,
  Finding,
  Judged,
  Judgement,
  Story,
} from "../../core/model/judgement.ts";
import type { PageFetches } from "./sightings.ts";
import { factId } from "../../core/judge/facts/page.ts";

/** The circumstances of a judgement that the rules need not know. */
export interface Seen {
  visit: PageFetches;
  /** The snapshot that is now the version to compare with. */
  accepted?: string;
  /** The facts that it shows differ from those last landed. */
  hasNewFacts: boolean;
  hasNewText: boolean;
  beforeAt?: Date;
  archived: boolean;
}

type Place = Pick<
  Row<typeof tables.faults>,
  "fetch_id" | "source_id" | "page_id" | "url" | "seen_at"
>;

type Membership = Pick<Row<typeof tables.signals>, "story" | "story_place" | "story_title">;

const ALONE: Membership = { story: null, story_place: null, story_title: null };

function placeOf({ pageId, first }: PageFetches): Place {
  const { id, source_id, url, fetched_at } = first;
  return { fetch_id: id, source_id, page_id: pageId, url, seen_at: fetched_at };
}

export class Results {
  #rows = new Map<Table, Record<string, unknown>[]>();
  #texts = new Map<string, Row<typeof tables.texts>>();
  #repeats = new Map<string, number>();

  /** Only a visit that was never judged before can hold fresh news. */
  constructor(private readonly isUnjudged: (visit: PageFetches) => boolean) {}

  add(
    run: Map<Judged, Seen>,
    { findings, stories }: { findings: Finding[]; stories: Story[] },
  ): void {
    const judgedChanges = new Set([...run.keys()].flatMap(({ judgement }) => judgement.changes));
    const toldIn = new Map<Change, string>();
    const pricedIn = new Map<Judged, string>();
    const memberships = new Map(stories.flatMap(({ findings, title = null }) => {
      const story = this.#id(run.get(findings[0].from[0])!.visit, "story", findings[0].topic);
      const story_title = title && withArrowsForward(title);
      return findings.map((one, place) => [one, { story, story_place: place, story_title }]);
    }));
    for (const finding of findings) {
      const { visit } = run.get(finding.from[0])!;
      const id = this.#addSignal(finding, run, memberships.get(finding) ?? ALONE);
      for (const entry of finding.entries ?? []) this.#addEntry(visit, entry, false);
      for (const change of finding.changes) {
        if (judgedChanges.has(change)) toldIn.set(change, id);
        else this.#addChange(visit, change, id);
      }
      if (!finding.ofPlans) continue;
      for (const judged of finding.from) if (!pricedIn.has(judged)) pricedIn.set(judged, id);
    }
    for (const [judged, seen] of run) {
      for (const change of judged.judgement.changes) {
        this.#addChange(seen.visit, change, toldIn.get(change));
      }
      this.#addReadings(judged, seen, pricedIn.get(judged));
    }
  }

  addFault(visit: PageFetches, fault: NonNullable<Judgement["fault"]>): void {
    this.#put(tables.faults, { ...placeOf(visit), ...fault });
  }

  rows(): Rows[] {
    const texts = { table: tables.texts, rows: [...this.#texts.values()] };
    return [...[...this.#rows].map(([table, rows]) => ({ table, rows })), texts];
  }

  #put<T extends Table>(table: T, row: Row<T>): void {
    if (!this.#rows.has(table)) this.#rows.set(table, []);
    this.#rows.get(table)!.push(row);
  }

  /** From the fetch and what it showed, so that judging history again gives the same ids. */
  #id({ first }: PageFetches, ...shown: string[]): string {
    const id = hash(first.competitor, first.source_id, first.id, ...shown);
    const repeats = this.#repeats.get(id) ?? 0;
    this.#repeats.set(id, repeats + 1);
    return repeats ? hash(id, String(repeats)) : id;
  }

  #addSignal(finding: Finding, run: Map<Judged, Seen>, membership: Membership): string {
    const { type, significance, why, title, summary, topic, from, baseline = false } = finding;
    const { visit, beforeAt, archived } = run.get(from[0])!;
    // A page's own signal keeps its id when later rules word it differently.
    const isPagesOwn = from.length === 1 && from[0].kind !== "feed" && !topic.startsWith("facts:");
    const id = this.#id(visit, "signal", finding.link ?? (isPagesOwn ? "" : topic));
    const fresh = !baseline && !archived && this.isUnjudged(visit);
    this.#put(tables.signals, {
      id,
      ...placeOf(visit),
      ...{ type, significance, why, topic, baseline, fresh },
      title: withArrowsForward(title),
      summary: withArrowsForward(summary),
      link: finding.link ?? visit.first.url,
      edits: finding.edits.map(({ section = null, removed, added }) => ({
        section,
        removed,
        added,
      })),
      pages: [...new Set(from.map(({ url }) => url))],
      origin: archived ? "wayback" : "live",
      before_at: beforeAt ?? null,
      published_at: finding.publishedAt ?? null,
      screenshot: visit.first.screenshot,
      visual: visit.first.visual,
      withdrawn: null,
      same_as: null,
      points: finding.points ?? null,
      thread: finding.thread ?? null,
      attention: finding.attention ?? null,
      ...membership,
    });
    return id;
  }

  #addChange(visit: PageFetches, change: Change, signalId?: string): void {
    const { verdict, reason, removed, added, section = null } = change;
    this.#put(tables.changes, {
      id: this.#id(visit, "change", removed, added),
      ...placeOf(visit),
      ...{ verdict, reason, removed, added, section },
      signal_id: signalId ?? null,
    });
  }

  #addEntry(visit: PageFetches, entry: Entry, baseline: boolean): void {
    const { key, title, link = null, summary = null, publishedAt = null } = entry;
    const fields = { key, title, link, summary, baseline };
    this.#put(tables.entries, { ...placeOf(visit), ...fields, published_at: publishedAt });
  }

  #addReadings(
    { judgement, firstSight, role }: Judged,
    { visit, accepted, hasNewFacts, hasNewText }: Seen,
    signalId?: string,
  ): void {
    const place = placeOf(visit);
    if (judgement.page && judgement.accept !== undefined) {
      const { kind, words, title = null, headline = null, description = null } = judgement.page;
      const summary = { kind, words, title, headline, description };
      const new_text = hasNewText && role !== "child";
      this.#put(tables.versions, { ...place, ...summary, snapshot: accepted!, new_text });
      if (new_text) this.#texts.set(visit.pageId, { ...place, text: judgement.text! });
    }
    // A post is read once, so nothing would ever end what it shows.
    if (judgement.facts && hasNewFacts && role !== "child") {
      const facts = judgement.facts.shown.map((fact) => ({ id: factId(fact), ...fact }));
      this.#put(tables.facts, { ...place, facts });
    }
    // Most pages have no plans, and never had.
    if (judgement.plans && (judgement.plans.length || !firstSight)) {
      this.#put(tables.plans, { ...place, plans: judgement.plans });
    }
    for (const move of judgement.moves ?? []) {
      const { plan, kind, currency, period, unit, term } = move;
      const { cause = null, qualifier = null, label = null } = move;
      this.#put(tables.moves, {
        id: this.#id(visit, "move", plan, kind),
        ...place,
        ...{ plan, kind, currency, period, unit, term, cause, qualifier, label },
        plan_kind: move.planKind,
        old_terms: move.oldTerms ?? null,
        other_name: move.otherName ?? null,
        old_amount: move.oldAmount,
        new_amount: move.newAmount,
        signal_id: signalId ?? null,
      });
    }
    for (const posting of judgement.postings ?? []) {
      const { key, title, open, link = null, department = null, location = null } = posting;
      this.#put(tables.postings, {
        ...place,
        ...{ key, title, open, link, department, location },
        posted_at: posting.postedAt ?? null,
        replaces: posting.replaces ?? null,
        baseline: firstSight,
      });
    }
    for (const incident of judgement.incidents ?? []) {
      const { key, title, ongoing, link = null, startedAt, resolvedAt } = incident;
      this.#put(tables.incidents, {
        ...place,
        ...{ key, title, ongoing, link },
        started_at: new Date(startedAt),
        resolved_at: resolvedAt ? new Date(resolvedAt) : null,
      });
    }
    for (const entry of judgement.entries ?? []) this.#addEntry(visit, entry, firstSight);
  }
}
