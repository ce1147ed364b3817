/** What a page's own text says of its plans, as a check on the plan reader. */
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Plan, PlanDifference } from "../../model/plan.ts";
import type { Block } from "../../read/html/block.ts";
import { type Amount, findAmounts, joinThousands, notationOf } from "../../read/money.ts";
import { planKey } from "../../read/plans/words.ts";

const ASKS = holding(words("askForPrices"));
/** How many lines may part a plan's name from its price. Tables put all names before all prices. */
const REACH = 12;

function amountsOn(lines: string[]): Amount[][] {
  const texts = lines.map(joinThousands);
  const notation = notationOf(texts, "", null);
  return texts.map((text) => findAmounts(text, notation));
}

/** Whether the lines hold the plan's name with its price, though the reader may not find it there. */
function planFinder(lines: string[]): (plan: Plan) => boolean {
  const amounts = amountsOn(lines);
  const places = Map.groupBy(
    lines.keys(),
    (at) => planKey(lines[at].slice(0, amounts[at][0]?.start)),
  );
  return ({ name, prices: [price] }) =>
    (places.get(planKey(name)) ?? []).some((at) =>
      !price?.amount ||
      amounts.slice(Math.max(0, at - 2), at + REACH).flat().some(({ value }) =>
        value === price.amount
      )
    );
}

/** Whether the lines lack the prices, so that it is no fault of the reader's to find none. */
export function areAbsent(plans: Plan[], lines: string[]): boolean {
  const shown = new Set(amountsOn(lines).flat().map(({ value }) => value));
  const paid = plans.flatMap(({ prices }) => prices[0]?.amount || []);
  // A question or a banner may quote the lowest price.
  return paid.length > 0 && paid.filter((amount) => shown.has(amount)).length * 2 < paid.length;
}

/** Leaves out what seems to have come or gone only because new markup hides it from the reader. */
export function borneOut(
  differences: PlanDifference[],
  before: string[],
  now: string[],
): PlanDifference[] {
  if (differences.length === 0) return [];
  const [wasShown, isShown] = [planFinder(before), planFinder(now)];
  return differences.filter((each) => {
    if (each.kind === "added") return !wasShown(each.plan);
    if (each.kind === "removed") return !isShown(each.plan);
    if (each.kind !== "price") return true;
    const { plan, was, now } = each;
    const stays = Boolean(was?.amount) && isShown({ ...plan, prices: [was!] });
    const wasThere = Boolean(now?.amount) && wasShown({ ...plan, prices: [now!] });
    // Plans often take each other's amounts. An add-on is read from looser markup.
    return was && now ? !(plan.kind === "add_on" && stays && wasThere) : !stays && !wasThere;
  });
}

/** Whether the page has begun to tell buyers to ask for its prices. */
export function nowAsks(before: string[], now: string[]): boolean {
  const old = new Set(before);
  return now.some((line) => !old.has(line) && ASKS.test(line));
}

/** The plan in whose card the block stands. */
export function planAround({ card, headings, text }: Block, plans: Plan[]): Plan | undefined {
  const labels = [text, card, headings.at(-1)].flatMap((label) => label ? planKey(label) : []);
  return plans.find(({ name }) => labels.includes(planKey(name)));
}
