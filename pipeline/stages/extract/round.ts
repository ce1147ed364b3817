/** Judges one round of a competitor's addresses, and tells its news. */
import { Failure, messageOf } from "../../core/model/errors.ts";
import { hash } from "../../core/model/hash.ts";
import { referenceParts } from "../../store/landing/batch.ts";
import type { VisualChange } from "../../core/model/visual.ts";
import type { StoredHistory } from "./history.ts";
import type { Knowledge } from "./state.ts";
import type {
  Filters,
  Judged,
  Judgement,
  Sample,
  SnapshotKind,
} from "../../core/model/judgement.ts";
import type { Results, Seen } from "./results.ts";
import { JUDGES, tell } from "../../core/tell/rules.ts";
import type { Fetch, PageFetches } from "./sightings.ts";
import { factsToRemember, movesOf, relateToOtherPlans } from "./company.ts";

type Bodies = Map<string, { kind: string; body: string }>;

/** A visit that the rules must see. It has a `signature` if its answers are new to its judge. */
interface Task {
  visit: PageFetches;
  filters: Filters;
  signature?: string;
}

/** Bounds the bodies in memory, however many pages a competitor has. */
const TASKS_AT_ONCE = 400;

const UNCOMPARED = {
  status: "failing",
  detail: "It has changed, and the version to compare it with is gone from `landing/`",
} as const;

/** Equal for two runs that give a judge the same to look at. */
function signatureOf({ good }: PageFetches, filters: Filters): string {
  const answers = good.map((fetch) =>
    `${referenceParts(fetch.snapshot!).id} ${fetch.final_url ?? fetch.url} ${fetch.via}`
  );
  return hash(JSON.stringify([[...new Set(answers)], filters]));
}

function placeOf(fetch: Fetch): Pick<Sample, "finalUrl" | "via" | "origin"> {
  return { finalUrl: fetch.final_url ?? fetch.url, via: fetch.via, origin: fetch.origin } as Sample;
}

/** Asks the judge of the snapshot's kind. A page that it cannot read fails alone. */
function judge(
  visit: PageFetches,
  filters: Filters,
  known: Knowledge | undefined,
  bodies: Bodies,
): { judgement: Judgement; knowledge: Knowledge; firstSight: boolean } {
  const kind = bodies.get(visit.first.snapshot!)!.kind as SnapshotKind;
  const past = known?.kind === kind ? known : { kind } as Knowledge;
  const good = visit.good.filter(({ snapshot }) => bodies.get(snapshot!)?.kind === kind);
  const samples = good.map((fetch) => ({
    ...placeOf(fetch),
    at: fetch.fetched_at,
    body: bodies.get(fetch.snapshot!)!.body,
  }));
  const earlier = past.accepted && bodies.get(past.accepted.snapshot);
  const before = earlier &&
    { ...past.accepted!, at: new Date(past.accepted!.at), body: earlier.body };
  let judgement: Judgement;
  try {
    const memory = structuredClone(past.memory);
    judgement = JUDGES[kind]({ url: visit.first.url, filters, before, samples, memory });
  } catch (error) {
    const detail = error instanceof Failure
      ? `The answer could not be read: ${error.message}`
      : `A bug in compete, not the site: ${messageOf(error)}`;
    judgement = { fault: { status: "failing", detail }, unsettled: true, changes: [] };
  }
  const chosen = judgement.accept === undefined ? undefined : good[judgement.accept];
  if (known && known.kind !== kind && !chosen) {
    return { judgement, knowledge: known, firstSight: false };
  }
  const knowledge = {
    kind,
    accepted: chosen
      ? { ...placeOf(chosen), snapshot: chosen.snapshot!, at: chosen.fetched_at.toISOString() }
      : past.accepted,
    page: chosen && judgement.page || past.page,
    facts: past.facts,
    topics: past.topics,
    ...judgement.facts && factsToRemember(judgement.facts.shown),
    text: chosen && judgement.text !== undefined ? hash(visit.pageId, judgement.text) : past.text,
    memory: judgement.memory ?? past.memory,
  };
  // Plans are remembered, but text can only be compared with its snapshot.
  const isUncompared = past.accepted && !earlier && knowledge.text !== past.text &&
    !judgement.moves?.length;
  if (isUncompared) judgement = { ...judgement, fault: UNCOMPARED, unsettled: true };
  return { judgement, knowledge, firstSight: !past.accepted };
}

/**
 * The first live look is compared with the archive's last capture, but is remembered as a first
 * sight. So a backfill changes no verdict on what was seen live.
 */
const judgeAfterArchive: typeof judge = (visit, filters, known, bodies) => {
  const [compared, alone] = [known, undefined].map((past) => judge(visit, filters, past, bodies));
  const isSameVersion =
    compared.knowledge.accepted?.snapshot === alone.knowledge.accepted?.snapshot;
  return isSameVersion && !compared.judgement.fault
    ? { ...compared, knowledge: alone.knowledge }
    : alone;
};

async function judgeTasks(tasks: Task[], history: StoredHistory): Promise<[Judged, Seen][]> {
  const known = await history.recall(tasks.map(({ visit }) => visit.pageId));
  const bodies = await history.snapshots(
    tasks.filter(({ signature }) => signature)
      .flatMap(({ visit }) => [...visit.good, known.get(visit.pageId)?.accepted])
      .flatMap((holder) => holder?.snapshot ?? []),
  );
  return tasks.map(({ visit, filters, signature }) => {
    const { pageId, first } = visit;
    const past = known.get(pageId);
    const head = history.heads[pageId] ??= {};
    const isFirstLive = head.archived && first.origin === "live";
    const outcome = signature
      ? (isFirstLive ? judgeAfterArchive : judge)(visit, filters, past, bodies)
      : undefined;
    if (outcome) {
      history.learn(pageId, outcome.knowledge);
      head.settled = outcome.judgement.unsettled ? undefined : signature;
      head.fault = outcome.judgement.fault;
    }
    const judged: Judged = {
      sourceId: first.source_id,
      url: first.url,
      kind: (outcome?.knowledge ?? past)?.kind ?? "html",
      at: first.fetched_at,
      filters,
      role: first.role as Judged["role"],
      // Two machines can each find the same page new, or gone.
      event: first.event !== head.event && first.event as Judged["event"] || undefined,
      visual: first.visual as VisualChange ?? undefined,
      firstSight: outcome?.firstSight ?? !past?.accepted,
      previous: past?.page,
      previousTopics: past?.topics,
      judgement: outcome?.judgement ?? { changes: [] },
    };
    return [judged, {
      visit,
      accepted: outcome?.knowledge.accepted?.snapshot,
      hasNewFacts: outcome?.knowledge.facts?.hash !== past?.facts?.hash,
      hasNewText: outcome?.knowledge.text !== past?.text,
      beforeAt: head.seenAt ? new Date(head.seenAt) : undefined,
      // What differs between an archive's capture and the first live look happened long ago.
      archived: first.origin === "wayback" || head.archived === true,
    }];
  });
}

export async function judgeRound(
  round: PageFetches[],
  history: StoredHistory,
  results: Results,
  name: string,
  filtersOf: (sourceId: string) => Filters & { private?: boolean },
): Promise<void> {
  const tasks = round.flatMap((visit): Task[] => {
    const { select, ignore, keywords, topics } = filtersOf(visit.first.source_id);
    const filters = { select, ignore, keywords, topics };
    const signature = signatureOf(visit, filters);
    const head = history.heads[visit.pageId];
    const isNew = visit.good.length &&
      (head?.settled !== signature || head.archived && visit.first.origin === "live");
    if (isNew) return [{ visit, filters, signature }];
    return visit.first.event || visit.first.visual ? [{ visit, filters }] : [];
  });
  const run = new Map<Judged, Seen>();
  while (tasks.length) {
    for (const pair of await judgeTasks(tasks.splice(0, TASKS_AT_ONCE), history)) run.set(...pair);
  }
  // A signal that held both public and private evidence could not be published.
  const isPrivate = (sourceId: string): boolean => !!filtersOf(sourceId).private;
  for (const [side, part] of Map.groupBy(run, ([{ sourceId }]) => isPrivate(sourceId))) {
    const judged = part.map(([page]) => page);
    const byVisit = new Map(part.map(([page, { visit }]) => [visit, page]));
    const watched = round.filter(({ first: { role, event, source_id } }) =>
      role !== "child" && event !== "removed" && isPrivate(source_id) === side
    );
    const notRead = (what: "facts" | "plans"): string[] =>
      watched.filter((visit) => !byVisit.get(visit)?.judgement[what]).map(({ pageId }) => pageId);
    const gone = part.flatMap(([{ event }, { visit }]) => event === "removed" ? visit.pageId : []);
    await relateToOtherPlans(judged, notRead("plans"), gone, history);
    const factMoves = await movesOf(judged, notRead("facts"), history);
    results.add(new Map(part), tell(judged, { name, factMoves }));
  }

  for (const visit of round) {
    const head = history.heads[visit.pageId];
    if (head && (visit.first.event || visit.good.length)) {
      head.event = visit.first.event ?? undefined;
    }
    if (!head || !visit.good.length) continue;
    if (head.fault) {
      results.addFault(visit, head.fault);
      continue;
    }
    head.seenAt = visit.first.fetched_at.toISOString();
    head.archived = visit.first.origin === "wayback" || undefined;
  }
}
