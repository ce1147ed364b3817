/** Amounts that a page works out or quotes, and does not charge: a sample bill, or prices elsewhere. */
import { exactly, holding, words } from "../../lexicon/lexicon.ts";
import type { Price } from "../../model/plan.ts";
import type { FlatPage } from "./flat_page.ts";
import { namesRivals } from "./page_role.ts";
import type { Quote } from "./quote.ts";
import { share } from "./score.ts";
import { pattern, TIER_NAME } from "./words.ts";

/** A table, or a group of cards with no buttons. */
export interface Amounts {
  heading: string;
  /** The heading of the names, and those of the amounts. */
  corner: string;
  captions: string[];
  rows: { name: string; price?: Price; quote?: Quote }[];
}

export const COSTS = holding(words("costsHeading"));
const COMPARED = holding(words("comparedHeading"));
const FIRMS = exactly(words("firmHeading"));
const TOTAL = holding(words("billTotal"));
const ROUGHLY = pattern(`(?:[~≈]|${words("roughly")}) ?$`);

/** A plan may be called `Total`, so the amounts must agree. */
function addsUp(rows: Amounts["rows"]): boolean {
  const at = rows.findIndex(({ name }) => TOTAL.test(name));
  const amounts = rows.slice(0, at + 1).map(({ price }) => price?.amount ?? 0);
  const total = amounts.pop() ?? 0;
  return at > 1 && total > 0 && Math.abs(amounts.reduce((a, b) => a + b) - total) <= total / 50;
}

export function areCosts(page: FlatPage, { heading, corner, captions, rows }: Amounts): boolean {
  const areTiers = share(rows, ({ name }) => TIER_NAME.test(name)) >= 0.5;
  // A rate for each use may be given roughly, and is still what the company charges.
  const areRough =
    share(rows, ({ price, quote }) => !price?.unit && ROUGHLY.test(quote?.before ?? "")) > 0.5;
  // Beside a column of prices, one of typical costs only illustrates them.
  return COSTS.test(`${heading}\n${corner}`) || share(captions, (one) => COSTS.test(one)) === 1 ||
    COMPARED.test(heading) && !areTiers || FIRMS.test(corner) || namesRivals(page, captions) ||
    areRough || addsUp(rows);
}
