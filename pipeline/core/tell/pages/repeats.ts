/** What several pages did alike is said once. */
import type { Finding } from "../../model/judgement.ts";
import { pointsOf } from "../stories.ts";
import { placeOf } from "./page_name.ts";

/** The words that a quoted sentence took the place of. */
const WAS = / \(was “[^”]*”\)/g;

/** Its title, whatever its pages are and said before. Plans that move alike have the same title. */
function sayingOf(finding: Finding): string | Finding {
  const { title, from, ofPlans } = finding;
  if (ofPlans) return title;
  const place = placeOf(from);
  return title.includes(place) ? title.replace(place, "\n").replace(WAS, "") : finding;
}

function merged(group: Finding[]): Finding {
  const ranked = group[0].ofPlans ? group : group.toSorted((a, b) => pointsOf(b) - pointsOf(a));
  const [lead] = ranked;
  const from = [...new Set(ranked.flatMap(({ from }) => from))];
  const pasts = new Set(group.map(({ title }) => title.match(WAS)?.join()));
  const title = lead.title.replace(placeOf(lead.from), () => placeOf(from));
  const edits = ranked.flatMap(({ edits }) => edits);
  return {
    ...lead,
    title: lead.ofPlans ? lead.title : pasts.size > 1 ? title.replace(WAS, "") : title,
    edits: [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()],
    from,
    changes: ranked.flatMap(({ changes }) => changes),
  };
}

export function mergeRepeats(findings: Finding[]): Finding[] {
  return [...Map.groupBy(findings, sayingOf).values()]
    .map((group) => group.length > 1 || group[0].ofPlans ? merged(group) : group[0]);
}
