import { describeMove } from "../../money.ts";
import type { Plan } from "../../parse/plan.ts";
import type { Change, Move, Telling } from "../judgement.ts";

export type PricingMemory = Record<string, unknown>;

export interface PlanSighting {
  before: Plan[] | undefined;
  samples: Plan[][];
  memory?: PricingMemory;
}

export interface PlanJudgement {
  plans?: Plan[];
  moves: Move[];
  telling?: Telling;
  changes: Change[];
  memory?: PricingMemory;
  unsettled?: boolean;
  lost?: string;
  otherTerms?: boolean;
}

export function judgePlans({ before = [], samples: [plans] }: PlanSighting): PlanJudgement {
  const moves = plans.flatMap(({ name, prices: [now] }): Move[] => {
    const was = before.find((plan) => plan.name === name)?.prices[0];
    if (!was || was.currency !== now.currency || was.amount === now.amount) return [];
    return [{ ...now, plan: name, kind: "price", oldAmount: was.amount, newAmount: now.amount }];
  });
  const changes = moves.map((move): Change => ({
    section: move.plan,
    removed: `${move.oldAmount}`,
    added: `${move.newAmount}`,
    verdict: "signal",
    reason: "a price moved",
  }));
  const title = moves.map((move) => `${move.plan}: ${describeMove(move)}`).join("; ");
  const words = { title, summary: title, why: "a price moved", topic: "prices", edits: changes };
  const telling: Telling = { type: "pricing_change", significance: 5, ...words };
  return {
    plans: plans.length ? plans : undefined,
    moves,
    changes,
    ...moves.length && { telling },
  };
}
