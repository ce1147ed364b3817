/** Plans are often chosen in a form or shown in a dialog, which is then no mere widget. */
import { findAmounts } from "../money.ts";
import { opensTerms, readTerms } from "../plans/terms.ts";
import { TIER_NAME } from "../plans/words.ts";
import type { Block } from "./block.ts";

const LONGEST_TAG = 120;
const LONGEST_TERMS = 30;
/** As in a form that asks for a budget: `$1k – $5k`. */
const RANGE = /\d\S{0,4} ?(?:[-–—]|to) ?\p{Sc}?\d/u;

/** `below` may hold the terms of an amount that stands alone. */
function isPriceTag({ text, card = "" }: Block, below = ""): boolean {
  const [amount] = text.length <= LONGEST_TAG && /\d/.test(text) ? findAmounts(text) : [];
  if (!amount) return false;
  const terms = (text.slice(amount.end) || below).slice(0, LONGEST_TERMS);
  return opensTerms(terms) && !!readTerms(terms).period ||
    [card, text.split(" ", 1)[0]].some((name) => TIER_NAME.test(name));
}

/** Whether several of the blocks price something by a period, or under a plan's name. */
export function holdsPlans(blocks: Block[]): boolean {
  const tags = blocks.filter((block, at) => isPriceTag(block, blocks[at + 1]?.text));
  return tags.length > 1 &&
    !blocks.some(({ role, text }) => role === "control" && RANGE.test(text));
}
