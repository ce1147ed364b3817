/** Judges a web page against its last accepted version. */
import { type ParsedPage, parsePage } from "../../read/html/page.ts";
import { pageText } from "../../read/html/text.ts";
import type { Plan } from "../../model/plan.ts";
import { readAllPlans } from "../../read/plans/states.ts";
import type { Change, Entry, Judgement, Sample, Sighting } from "../../model/judgement.ts";
import { givesWayToSales } from "../plans/absence.ts";
import { judgePlans } from "../plans/judge.ts";
import type { PageChange } from "./change.ts";
import { isRecent, LASTING } from "./flapping.ts";
import { lacksStructure } from "../../read/documents/format.ts";
import { readEntries } from "../../read/entries.ts";
import { showPage } from "../../read/facts/read.ts";
import { summaryOf } from "../../read/page_summary.ts";
import { factsOn, hashOfShown, judgeFacts } from "../facts/page.ts";
import { withoutVariants } from "../facts/unconfirmed.ts";
import { type PageMemory, shortHash } from "./memory.ts";
import { type Doubt, doubtAbout, stoodIn } from "./page_validity.ts";
import { judgeText } from "./text.ts";
import { contentOf, type Fault, noticeIn } from "./notices.ts";
import type { ShownPage } from "../../read/facts/shown_page.ts";
import { pictureChanges } from "../facts/pictures.ts";

interface Reading extends Sample {
  page: ParsedPage;
  plans: Plan[];
}

type PageSighting = Sighting<PageMemory>;

/** Reads each distinct body once. */
function readerFor(
  { url, filters }: PageSighting,
): (sample: Sample, mayHavePlans?: boolean) => Reading {
  const read = new Map<string, Pick<Reading, "page" | "plans">>();
  return (sample, mayHavePlans = true) => {
    if (!read.has(sample.body)) {
      const page = parsePage(sample.body, filters);
      const plans = mayHavePlans && page.format !== "json" ? readAllPlans(page, url) : [];
      read.set(sample.body, { page, plans });
    }
    return { ...sample, ...read.get(sample.body)! };
  };
}

/** Differences that were found under other filters need no longer be told. */
function recall({ memory, filters }: PageSighting): PageMemory {
  const id = shortHash(JSON.stringify([filters.select, filters.ignore]));
  const blank = { run: 0, filters: id, texts: {}, untold: [], abroad: {}, calm: false };
  return memory?.filters === id ? memory : { ...blank, pricing: memory?.pricing };
}

function linesOf({ page }: Reading): string[] {
  return [page, ...page.states?.map((state) => state.page) ?? []]
    .flatMap(({ blocks }) => blocks).flatMap(({ text, cells }) => cells ?? text);
}

/** Whether a plan that only one of them shows may have come or gone, and was not just out of reach. */
function areReadAlike(one: Reading, other: Reading): boolean {
  const missed = (reading: Reading, pressed: Reading): boolean =>
    !reading.page.states && reading.plans.length > 0 && !!pressed.page.states?.length;
  return one.via === other.via && !missed(one, other) && !missed(other, one);
}

function doubtOf(sighting: PageSighting, now: Reading, before?: Reading): Doubt | undefined {
  const doubt = doubtAbout(now, before);
  if (now.page.unselected && (!doubt || doubt.ifLasting && !doubt.gone)) {
    const detail = `The selector "${sighting.filters.select}" matches nothing on the page`;
    return { fault: { status: "failing", detail } };
  }
  // A page that still shows its plans, or asks for a call in their place, is
  // the pricing page, however little else is left.
  const priced = before !== undefined && before.plans.length > 0 &&
    (now.plans.length > 1 ||
      now.page.title === before.page.title &&
        givesWayToSales(before.plans, linesOf(before), linesOf(now)));
  const translated = now.page.language !== before?.page.language;
  return doubt?.ifLasting && !doubt.gone && priced && !translated ? undefined : doubt;
}

function refusal(fault: Fault, now: Reading, memory: PageMemory): Judgement<PageMemory> {
  const added = contentOf(now.page.served).map(({ text }) => text).join("\n").slice(0, 500);
  const change: Change = { removed: "", added, verdict: "noise", reason: fault.detail };
  return { fault, memory, changes: [change], unsettled: memory.odd !== undefined };
}

/** Counts the runs for which the same doubtful answer has come. */
function countOdd({ page, finalUrl }: Reading, { odd }: PageMemory): PageMemory["odd"] {
  const text = contentOf(page.blocks).map(({ key }) => key).join("");
  const key = shortHash(new URL(finalUrl).pathname, text.replace(/\d/g, "").slice(0, 200));
  return { key, runs: odd?.key === key ? odd.runs + 1 : 1 };
}

/** Like a page that is not found, it is gone the second time. Its last version stays for its return. */
function takenDown(
  { fault, ifLasting: fate }: Doubt,
  before: Reading,
  memory: PageMemory,
): Judgement<PageMemory> {
  const key = shortHash(fault.detail);
  const runs = memory.odd?.key === key ? memory.odd.runs + 1 : 1;
  const refused = {
    fault,
    unsettled: true,
    memory: { ...memory, calm: false, odd: { key, runs } },
  };
  if (runs !== 2) return { ...refused, changes: [] };
  const reason = "it has been so for 2 runs";
  const change: PageChange = { removed: "", added: "", verdict: "signal", reason, fate };
  const plans = before.plans.length ? [] : undefined;
  return { ...refused, changes: [change], page: summaryOf(before.page, before.finalUrl), plans };
}

function newEntries(now: ParsedPage, before?: ParsedPage): Entry[] {
  const known = new Set(readEntries(before?.blocks ?? []).map(({ key }) => key));
  return readEntries(now.blocks).filter(({ key }) => !known.has(key));
}

function compare(
  sighting: PageSighting,
  memory: PageMemory,
  readings: Reading[],
  before: Reading | undefined,
): Judgement<PageMemory> {
  const [now] = readings;
  const summary = summaryOf(now.page, sighting.url);
  const { differences, lost, requoted, ...priced } = judgePlans({
    before: before?.plans,
    samples: readings.map(({ plans }) => plans),
    memory: memory.pricing,
    text: !before || !areReadAlike(before, now) ? undefined : {
      before: linesOf(before),
      now: linesOf(now),
      needsNoPlans: summary.kind !== "pricing" && now.via === "http",
    },
  });
  if (summary.kind === "other" && priced.plans?.length) summary.kind = "pricing";
  const pages = [...new Set(readings.map(({ page }) => page))];
  const earlier = before?.via === now.via ? before.page : undefined;
  const text = earlier && judgeText({
    url: now.finalUrl,
    kind: summary.kind,
    at: now.at,
    keywords: sighting.filters.keywords,
    before: earlier,
    samples: pages,
    partial: lost !== undefined,
    requoted,
  }, memory);

  const show = (page: ParsedPage): ShownPage => ({
    ...showPage(page, now.finalUrl, summary.kind),
    topics: sighting.filters.topics,
  });
  const shown = pages.map(show);
  const showing = hashOfShown(shown[0]);
  const doubted = text?.changes.filter(({ doubted }) => doubted) ?? [];
  // Most edits touch no fact, and the earlier version need not then be read for its own.
  const isAlike = showing === memory.showing && !doubted.length;
  const shownBefore = earlier && (isAlike ? shown[0] : show(earlier));
  const { memory: flips, ...facts } = judgeFacts(shownBefore, shown, memory.facts);
  const confirmed = shownBefore && doubted.length
    ? withoutVariants(facts, [...factsOn(shownBefore), ...memory.held ?? []], doubted)
    : undefined;
  const pictures = shownBefore ? pictureChanges(shownBefore, shown[0]) : [];

  const changes = [...priced.changes, ...text?.changes ?? [], ...pictures];
  const waits = text?.overflowing && !facts.changes.length &&
    changes.every(({ verdict }) => verdict !== "signal");
  if (
    sighting.before && sighting.before.body !== now.body && !changes.length && !facts.changes.length
  ) {
    const reason = text ? "only links, labels or markup changed" : "it starts a new baseline";
    changes.push({ removed: "", added: "", verdict: "noise", reason });
  }
  const calm = !priced.unsettled && !lost && !text?.untold.length;
  return {
    fault: lost === undefined ? undefined : { status: "failing", detail: lost },
    accept: waits ? undefined : 0,
    unsettled: !calm || isRecent(text?.texts ?? {}, memory.run + 1),
    memory: {
      run: memory.run + 1,
      filters: memory.filters,
      texts: text?.texts ?? {},
      untold: waits ? memory.untold : text?.untold ?? [],
      abroad: text?.abroad ?? {},
      calm,
      facts: flips,
      held: confirmed?.held,
      showing: waits ? memory.showing : showing,
      pricing: priced.memory ?? memory.pricing,
    },
    changes,
    page: summary,
    text: pageText(now.page, doubted),
    facts: { ...facts, shown: confirmed?.shown ?? facts.shown },
    entries: summary.kind === "changelog" ? newEntries(now.page, before?.page) : undefined,
    plans: priced.plans,
    moves: priced.moves,
    pricing: differences,
  };
}

export function judgePage(sighting: PageSighting): Judgement<PageMemory> {
  if (sighting.before && lacksStructure(sighting.before.body, sighting.samples[0].body)) {
    return judgePage({ ...sighting, before: undefined, memory: undefined });
  }
  const memory = recall(sighting);
  const { body, via } = sighting.before ?? {};
  if (
    memory.calm && sighting.samples.every((sample) => sample.body === body && sample.via === via)
  ) {
    const run = memory.run + 1;
    const unsettled = isRecent(memory.texts, run);
    return { changes: [], memory: { ...memory, run, odd: undefined }, unsettled };
  }
  const read = readerFor(sighting);
  const readings = sighting.samples.map((sample) => read(sample));
  // Most pages have no plans, and had none when they were last judged.
  const isPriced = !memory.run || !!memory.pricing || readings.some(({ plans }) => plans.length);
  const last = sighting.before && read(sighting.before, isPriced);
  // A version in which today's rules and selectors find no page is nothing to compare with.
  const unusable = !last || last.page.unselected || noticeIn(last.page) ||
    memory.run <= 1 && stoodIn(last.page, readings[0].page);
  const before = unusable ? undefined : last;
  const doubts = readings.map((reading) => doubtOf(sighting, reading, before));
  const good = readings.filter((_, at) => !doubts[at]);
  if (good.length > 0) {
    const judgement = compare(sighting, memory, good, before);
    return { ...judgement, accept: judgement.accept === 0 ? readings.indexOf(good[0]) : undefined };
  }

  const { fault, ifLasting: fate, gone } = doubts[0]!;
  if (gone) return takenDown(doubts[0]!, before!, memory);
  const odd = fate ? countOdd(readings[0], memory) : undefined;
  if (!odd || odd.runs < LASTING) return refusal(fault, readings[0], { ...memory, odd });
  const judgement = compare(sighting, { ...memory, texts: {}, untold: [] }, [readings[0]], before);
  const reason = `it has been so for ${LASTING} runs`;
  const lead: PageChange = { removed: "", added: "", verdict: "signal", reason, fate };
  return { ...judgement, changes: [lead, ...judgement.changes] };
}
