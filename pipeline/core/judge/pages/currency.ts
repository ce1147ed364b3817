/** A page seen from another country shows other amounts, and that is not news. */
import {
  amountChanged,
  amountKey,
  amountsIn,
  currencyIn,
  withoutAmounts,
} from "../blocks/amounts.ts";
import type { Difference } from "../blocks/differences.ts";
import { type Block, keyOf, sectionOf } from "../../read/html/block.ts";
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Plan } from "../../model/plan.ts";
import { newest, shortHash } from "./memory.ts";

const MOST_KEPT = 100;
/** A price tag's few words, such as `incl. VAT`, change with the country. */
const LONGEST_TAG = 60;
const BILLING = holding(`\\p{Sc}|${words("billed", "monthly", "yearly", "besideSwitch")}`);

function slotOf(block: Block, currency: string): string {
  return `c${shortHash(sectionOf(block) ?? "", keyOf(withoutAmounts(block.text)), currency)}`;
}

/**
 * Marks the amounts that only switched currency. One that returns to a currency is compared with
 * what it last was in it. Returns what to remember.
 */
export function markCurrencies(
  differences: Difference[],
  abroad: Record<string, string>,
): Record<string, string> {
  const known = new Map(Object.entries(abroad));
  const switched = differences.filter(({ before, after, noise }) =>
    !noise && before && after && amountChanged(before.text, after.text) &&
    currencyIn(before.text) !== currencyIn(after.text) &&
    (after.text.length <= LONGEST_TAG ||
      keyOf(withoutAmounts(before.text)) === keyOf(withoutAmounts(after.text)))
  );
  // Blocks that look alike in one section are told apart by their order.
  const turns = new Map<string, number>();
  for (const difference of switched) {
    const { before, after } = difference as Required<Difference>;
    const [from, to] = [before, after].map((block) => slotOf(block, currencyIn(block.text)!));
    const turn = turns.get(from) ?? 0;
    turns.set(from, turn + 1);
    const last = known.get(`${to}${turn}`);
    known.set(`${from}${turn}`, before.text.slice(0, 500));
    if (last && amountChanged(last, after.text.slice(0, 500))) {
      difference.before = { ...before, text: last, key: keyOf(last), cells: undefined };
    } else difference.noise = { reason: "the page was shown in another currency" };
  }
  return newest(known, MOST_KEPT);
}

/** For a page whose plans show other amounts for a reason that the judge of plans knows. */
export function markTerms(differences: Difference[], plans: Plan[]): void {
  const names = new Set(plans.map(({ name }) => name));
  const prices = new Set(plans.flatMap(({ prices }) => prices).map(amountKey));
  for (const difference of differences) {
    const { before, after, noise } = difference;
    const { text, card, headings } = after ?? before!;
    const ofPlan = [card, ...headings].some((label) => names.has(label!)) && BILLING.test(text) ||
      before && amountChanged(before.text, text) && amountsIn(text).every((key) => prices.has(key));
    if (noise || !ofPlan || before && currencyIn(before.text) !== currencyIn(text)) continue;
    difference.noise = { reason: "the page showed its plans on other terms" };
  }
}
