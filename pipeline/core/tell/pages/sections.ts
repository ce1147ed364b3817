/** The clause for a new section of a page, which has a heading and parts of its own. */
import type { PageChange } from "../../judge/pages/change.ts";
import { ranked } from "../clause.ts";
import { quote } from "../phrase.ts";
import { stemsOf } from "../../judge/pages/wording.ts";
import type { EditClause } from "./context.ts";
import { isNewLabel, isUsualHeading } from "./labels.ts";

/** A few words with no sentence's punctuation. */
const LABEL = /^\p{Lu}[\p{L}\d&+-]*(?: [\p{L}\d&+-]+){0,2}$/u;

function isSection({ reasons, change }: EditClause): boolean {
  return reasons[0] === "section" && !!change.added && change.block!.level! > 1;
}

/** A heading is often a slogan, and the small line above it names the subject. */
function withLabel(clause: EditClause, added: Map<number | undefined, PageChange>): EditClause {
  const { change, verb } = clause;
  const above = added.get(change.at! - 1);
  const isLabel = above?.block?.role === "text" && !above.block.link && LABEL.test(above.added) &&
    !isUsualHeading(above.added) && !stemsOf(above.added).isSubsetOf(stemsOf(change.added));
  return isLabel && isSection(clause) && verb === "adds"
    ? {
      ...clause,
      object: quote(`${above.added}: ${change.added}`),
      isNew: clause.isNew || above.added.includes(" ") && isNewLabel(above),
    }
    : clause;
}

/** A section whose heading is new speaks for the lesser headings in it, with their weight. */
export function foldSections(clauses: EditClause[], changes: PageChange[]): EditClause[] {
  const added = new Map(changes.filter(({ added }) => added).map((change) => [change.at, change]));
  const byHeading = new Map(clauses.filter(isSection).map((one) => [one.change.added, one]));
  const sections = Map.groupBy(clauses, (clause) => {
    const outer = isSection(clause) && clause.change.block!.headings.find((h) => byHeading.has(h));
    return outer ? byHeading.get(outer)! : clause;
  });
  return [...sections].flatMap(([section, all]) => {
    const { reasons } = ranked(all)[0];
    const inner = all.filter((clause) => clause !== section)
      .map((clause): EditClause => ({ ...clause, reasons: ["fewWords"] }));
    return [{ ...withLabel(section, added), reasons }, ...inner];
  });
}
