/** Judges a page's plans against their past. */
import type { Change } from "../../model/judgement.ts";
import type { Move, Plan, PlanDifference } from "../../model/plan.ts";
import { judgeAbsence } from "./absence.ts";
import { agreedPlans } from "./agree.ts";
import { follow, pricesHash, TEST_FLIPS } from "./alternation.ts";
import { byPlan, comparePlans, currencySwitches } from "./compare.ts";
import { asChange, evidenceOf } from "./evidence.ts";
import {
  baseline,
  currencyOf,
  heldPlans,
  LASTING,
  plansOf,
  type PricingMemory,
  remember,
} from "./memory.ts";
import { movesOf } from "./moves.ts";
import { areAbsent, borneOut } from "./page_text.ts";

export type { PricingMemory };

export interface PlanSighting {
  /** The last accepted snapshot, read by today's code. None at first sight. */
  before: Plan[] | undefined;
  /** The run's first reading, and those that confirm it. */
  samples: Plan[][];
  memory?: PricingMemory;
  /** The page's lines. None unless both sides were fetched in the same way. */
  text?: {
    before: string[];
    now: string[];
    /** It is no pricing page, and no script that failed can have left its plans out. */
    needsNoPlans: boolean;
  };
}

export interface PlanVerdict {
  /** The plans that now hold. None leaves the last reading standing. */
  plans?: Plan[];
  differences?: PlanDifference[];
  /** Differences that the page showed, and that are not told. */
  untold?: Change[];
  memory?: PricingMemory;
  /** Asks to be called in the next run too, even if the page stays the same. */
  unsettled?: boolean;
  /** Set when plans that were there cannot be read, and says so to the user. */
  lost?: string;
  /** Plans whose amounts differ on the page for a reason that is known, and are no news as text. */
  requoted?: Plan[];
}

/** A plan whose price cannot be read keeps the last one known, or is left out. */
function completed(plans: Plan[], known: Plan[]): Plan[] {
  const last = byPlan(known);
  return [...byPlan(plans)].flatMap(([key, plan]) => {
    if (plan.custom || plan.upcoming || plan.prices.length > 0) return plan;
    const was = last.get(key);
    return was ? { ...plan, prices: was.prices, custom: was.custom } : [];
  });
}

/** `read` are those of the run's samples that show plans. */
function conclude(held: Plan[], read: Plan[][], samples: number): Plan[] {
  if (held.length === 0) return read[0];
  // A sample without plans says nothing against the others, but neither does it confirm them.
  if (read.length === 1 && samples > 1) return held;
  // Prices that held in one currency cannot fill the gaps of a reading in another.
  const abroad = read.some((plans) => currencyOf(plans) !== currencyOf(held));
  return abroad && new Set(read.map(pricesHash)).size > 1 ? held : agreedPlans(read, held);
}

function differencesOf(held: Plan[], plans: Plan[], memory?: PricingMemory): PlanDifference[] {
  const currency = currencyOf(plans);
  const base = baseline(held, currency, memory);
  // Back from another currency, the amounts to follow on from are the remembered ones.
  const last = !currency || [currency, null].includes(currencyOf(held)) ? held : base;
  return base.length > 0 ? comparePlans(base, plans, last) : [];
}

function newsIn(
  held: Plan[],
  plans: Plan[],
  { before, memory, text }: PlanSighting,
): PlanDifference[] {
  if (text && (held.length === 0 || memory?.offPage) && areAbsent(plans, text.before)) {
    return [{ kind: "published", plans }];
  }
  const differences = differencesOf(held, plans, memory);
  if (text) return borneOut(differences, text.before, text.now);
  // A browser sees more of a page than a plain fetch, or less, and that is no change.
  const isSure = (each: PlanDifference): boolean =>
    each.kind === "price" && Boolean(each.was?.amount && each.now?.amount);
  return before ? differences.filter(isSure) : differences;
}

/** A page in another currency is most often seen from another country, until that has lasted. */
function followCurrency(
  held: Plan[],
  plans: Plan[],
  memory: PricingMemory | undefined,
): { away?: PricingMemory["away"]; switched: PlanDifference[] } {
  const [home, currency] = [memory?.away?.from ?? currencyOf(held), currencyOf(plans)];
  const shows = plans.some(({ prices }) => prices.some((price) => price.currency === home));
  if (!home || !currency || shows) return { switched: [] };
  const runs = currency === currencyOf(held) ? (memory?.away?.runs ?? 0) + 1 : 1;
  if (runs < LASTING) return { away: { from: home, runs }, switched: [] };
  const old = plansOf(memory?.markets.find((market) => market.currency === home));
  return { switched: currencySwitches(old, plans) };
}

function untoldAs(
  differences: PlanDifference[],
  ruling: Pick<Change, "verdict" | "reason">,
): Change[] {
  const edits = new Map(differences.map(evidenceOf).map((edit) => [JSON.stringify(edit), edit]));
  return [...edits.values()].map((edit) => ({ ...edit, ...ruling }));
}

function judgeReading(held: Plan[], read: Plan[][], sighting: PlanSighting): PlanVerdict {
  const { before, samples, memory } = sighting;
  const shown = conclude(held, read, samples.length);
  const abroad = Boolean(currencyOf(held) && currencyOf(shown)) &&
    currencyOf(held) !== currencyOf(shown);
  const alternation = held.length === 0 || abroad
    ? undefined
    : follow(memory?.alternation, held, shown);
  const { flips = 0, runs = 0 } = alternation ?? {};
  const wasTesting = (memory?.alternation?.flips ?? 0) >= TEST_FLIPS;
  // While a test runs, the prices that were last told stand.
  const waits = flips > TEST_FLIPS && pricesHash(shown) !== pricesHash(held);
  const plans = waits ? held : shown;
  const test = flips === TEST_FLIPS && runs === 1 ? "running" : wasTesting ? "ended" : undefined;
  const { away, switched } = followCurrency(held, plans, memory);
  const differences = [
    ...switched,
    ...newsIn(held, plans, sighting).map((each): PlanDifference =>
      each.kind === "price" && test ? { ...each, test } : each
    ),
  ];
  const next = remember(memory, held, plans, [...before ? [before] : [], ...samples]);
  const doubts = read.flatMap((sample) => differencesOf(plans, sample, next));
  const requoted = abroad || flips > TEST_FLIPS ||
    differences.some((each) => each.kind === "price" && each.familiar);
  return {
    plans,
    differences,
    untold: untoldAs(
      doubts,
      waits
        ? { verdict: "noise", reason: "it swings between two prices that are being tested" }
        : { verdict: "unconfirmed", reason: "not every fetch showed it" },
    ),
    memory: { ...next, alternation, away },
    unsettled: doubts.length > 0 || alternation !== undefined || away !== undefined,
    requoted: requoted ? shown : undefined,
  };
}

export function judgePlans(
  sighting: PlanSighting,
): Omit<PlanVerdict, "untold"> & { moves: Move[]; changes: Change[] } {
  const { before, samples, memory } = sighting;
  const held = completed(heldPlans(before, memory), plansOf(memory?.markets[0]));
  const read = samples.filter((plans) => plans.length > 0).map((plans) => completed(plans, held));
  const { differences = [], untold = [], ...verdict } = read.length === 0
    ? judgeAbsence(held, sighting)
    : judgeReading(held, read, sighting);
  return {
    ...verdict,
    differences: differences.length > 0 ? differences : undefined,
    moves: differences.flatMap(movesOf),
    changes: [...differences.map(asChange), ...untold],
  };
}
