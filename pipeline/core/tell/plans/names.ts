/** Plans, and lists of them, in a sentence. */
import { priceWords } from "../../model/money.ts";
import type { Plan } from "../../model/plan.ts";
import { counted, listed } from "../../model/words.ts";
import { FREE_NAME } from "../../read/plans/words.ts";

const MOST_NAMED = 3;
/** How many characters a list may take of a title. */
const LIST_LENGTH = 115;

/** `Solo and Team`, `Solo, Team and 3 other plans`. */
export function namePlans(all: string[]): string {
  // A card may be headed by a whole phrase, which would run into the sentence.
  const names = all.map((name) => / \p{Ll}+ \p{Ll}+ /u.test(name) ? `“${name}”` : name);
  if (names.length <= MOST_NAMED) return listed(names);
  return listed([...names.slice(0, 2), counted(names.length - 2, "other plan")]);
}

/** The first of the items, as many as a title has room for. */
export function fitting(items: string[]): string[] {
  return items.filter((_, at) => at === 0 || listed(items.slice(0, at + 1)).length <= LIST_LENGTH);
}

export function describePlan({ name, prices: [price], upcoming }: Plan): string {
  if (!price) return `${name} ${upcoming ? "(coming soon)" : "on request"}`;
  const amount = price.amount || price.listAmount;
  if (!amount) return FREE_NAME.test(name) ? name : `${name} for free`;
  const note = upcoming ? " (coming soon)" : price.amount ? "" : " (free for now)";
  return `${name} ${price.qualifier ? "" : "at "}${priceWords({ ...price, amount })}${note}`;
}

/** `Free, Pro at $20/month and Enterprise on request`. Of a long list, the first few. */
export function describePlans(all: Plan[]): string {
  const proper = all.filter(({ kind }) => !kind);
  const plans = (proper.length > 0 ? proper : all).map(describePlan);
  const named = fitting(plans.slice(0, 12));
  return `${listed(named)}${named.length < plans.length ? ", among others" : ""}`;
}
