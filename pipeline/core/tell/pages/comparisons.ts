/** The clause for a table that sets the company against others, on a page that is no comparison. */
import type { PageChange } from "../../judge/pages/change.ts";
import { keyOf } from "../../read/html/block.ts";
import { some } from "../phrase.ts";
import { type EditClause, type EditedPage, reasonsOf } from "./context.ts";

const LONGEST_NAME = 30;

/** The other columns, if the change is the head of a table of which one column is the company. */
function othersIn({ block, added, removed }: PageChange, { names }: EditedPage): string[] {
  const columns = block?.cells?.slice(1) ?? [];
  const own = columns.filter((cell) => names.some((name) => keyOf(cell) === keyOf(name)));
  const others = columns.filter((cell) => !own.includes(cell));
  const isHead = !(added && removed) && own.length === 1 &&
    others.every((cell) => cell.length <= LONGEST_NAME && /\p{L}/u.test(cell));
  return isHead ? others : [];
}

export function comparisonClauses(changes: PageChange[], page: EditedPage): EditClause[] {
  if (!["home", "product", "pricing"].includes(page.kind)) return [];
  const heads = changes.map((change) => ({ change, others: othersIn(change, page) }));
  return heads.flatMap(({ change, others }): EditClause | [] => {
    const otherSide = heads.filter((head) => !head.change.added !== !change.added);
    const differing = others.filter((name) =>
      !otherSide.some((head) => head.others.includes(name))
    );
    return differing.length === 0 ? [] : {
      type: "rivalry",
      reasons: reasonsOf(change.added ? "comparing" : "rivalWent", change, page, "", ""),
      verb: change.added ? "now compares itself with" : "no longer compares itself with",
      object: some(differing),
      onPage: true,
      weight: 2,
      change,
    };
  });
}
