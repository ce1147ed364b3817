/** What is known of a company beyond the pages that one round judged. */
import { factMoves, hasFactChanges } from "../../core/judge/facts/company.ts";
import { factId } from "../../core/judge/facts/page.ts";
import type { PageMemory } from "../../core/judge/pages/memory.ts";
import { hasPlanTraffic, type KnownPlans, relatePlans } from "../../core/judge/plans/company.ts";
import type { Fact } from "../../core/model/fact.ts";
import { hash } from "../../core/model/hash.ts";
import type { FactMove, Judged } from "../../core/model/judgement.ts";
import type { StoredHistory } from "./history.ts";
import type { Knowledge } from "./state.ts";

export function factsToRemember(facts: Fact[]): Pick<Knowledge, "facts" | "topics"> {
  const topics = facts.filter((fact): fact is Fact & { kind: "topic" } => fact.kind === "topic");
  const said = facts.map(({ kind, name, detail }) => [kind, name, detail]).sort();
  return {
    facts: { ids: facts.map(factId), hash: hash(JSON.stringify([said, topics])) },
    topics: topics.length ? topics : undefined,
  };
}

/** `others` are the watched pages whose facts this round did not read. They still show theirs. */
export async function movesOf(
  run: Judged[],
  others: string[],
  history: StoredHistory,
): Promise<FactMove[]> {
  if (!hasFactChanges(run)) return [];
  const known = await history.recall(others);
  return factMoves(run, new Set(others.flatMap((id) => known.get(id)?.facts?.ids ?? [])));
}

/** `others` are the watched pages whose plans this round did not read, and `gone` those that it found removed. */
export async function relateToOtherPlans(
  run: Judged[],
  others: string[],
  gone: string[],
  history: StoredHistory,
): Promise<void> {
  if (!hasPlanTraffic(run)) return;
  const known = await history.recall([...others, ...gone]);
  const pricingOf = (pageId: string, isGone: boolean): KnownPlans | [] => {
    const memory = (known.get(pageId)?.memory as PageMemory | undefined)?.pricing;
    return memory ? { memory, isGone } : [];
  };
  relatePlans(run, [
    ...others.flatMap((id) => pricingOf(id, false)),
    ...gone.flatMap((id) => pricingOf(id, true)),
  ]);
}
