/**
 * A name that no page had, and that now heads a section, is spoken of in a sentence and stands on
 * several pages, is something new on offer, though it has no page of its own.
 */
import type { Company, Finding, Judged } from "../../model/judgement.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { isPerson, isSoftware, reviewerCalled } from "../../read/facts/names.ts";
import { isOffer } from "../../read/facts/pitch.ts";
import { isPlace } from "../../read/facts/places.ts";
import { kindCalled, STOREFRONT } from "../../read/page_kind.ts";
import { weighed } from "../clause.ts";
import type { Seen } from "../pages/dropped.ts";
import { placeOf } from "../pages/page_name.ts";
import { editOf } from "../pages/text.ts";
import { quote, some } from "../phrase.ts";
import { pointsOf } from "../stories.ts";

/** After a word in lower case, so that its capitals are not those of a heading. */
const IN_SENTENCE =
  /(?<=(?:(?<![\p{L}'’])\p{Ll}+,?|The|Our) )(?:\p{Lu}\p{L}+(?: \p{Lu}\p{L}+){1,3}|\p{Lu}\p{Ll}+\p{Lu}\p{L}+)(?![\p{L}-])/gu;
const NO_PRODUCT = [isSoftware, isPerson, kindCalled, reviewerCalled, isOffer, isPlace];
const SHORTEST_SENTENCE = 50;
const LONGEST_LABEL = 40;
const FEWEST_PAGES = 2;
const FEWEST_TEXTS = 3;
const MOST_TRIED = 30;
const MOST_EDITS = 12;
/** A signal with these points has told the name already. */
const TOLD = 7;

function timesIn(text: string, name: string): number {
  return text.toLowerCase().split(name.toLowerCase()).length - 1;
}

/** Whether every page that shows the name has only now begun to. */
export function isNewName(name: string, run: Judged[]): boolean {
  return run.every(({ event, firstSight, judgement: { text = "", changes } }) =>
    event || firstSight || !changes.some(({ removed }) => timesIn(removed, name)) &&
      timesIn(text, name) <= changes.reduce((sum, { added }) => sum + timesIn(added, name), 0)
  );
}

/** In the menu, a heading or a card's label, on a page that sells. */
function isProminent({ page, change: { block, added } }: Seen): boolean {
  const { region, role } = block!;
  const isLabel = role === "heading" || role === "text" && added.length <= LONGEST_LABEL;
  return STOREFRONT.includes(page.judgement.page!.kind) &&
    (region === "navigation" || region === "content" && isLabel);
}

/** `told` are the run's other signals. Those that tell the edits themselves join this one's story. */
export function tellNewNames(run: Judged[], company: Company, told: Finding[]): Finding[] {
  const uses = run.filter(({ judgement: { page } }) => page && page.kind !== "blog")
    .flatMap((page) =>
      page.judgement.changes
        .filter(({ added, block, verdict }: PageChange) => added && block && verdict === "signal")
        .map((change): Seen => ({ page, change }))
    );
  const prominent = uses.filter(isProminent).map(({ change }) => change.added).join("\n");
  if (!prominent) return [];
  const known = [
    company.name,
    ...told.filter((one) => pointsOf(one) >= TOLD || one.entries).map(({ title }) => title),
    ...company.factMoves.flatMap(({ after }) =>
      after && !["menu_item", "footer_link", "headline"].includes(after.kind) ? after.name : []
    ),
  ].join("\n");
  const spoken = uses.flatMap(({ change: { added, block } }) =>
    block!.role !== "heading" && added.length >= SHORTEST_SENTENCE && added.match(IN_SENTENCE) || []
  );
  const names = [...new Set(spoken)]
    .filter((name) => prominent.includes(name) && !known.includes(name)).slice(0, MOST_TRIED)
    .map((name) => ({ name, own: uses.filter(({ change }) => change.added.includes(name)) }))
    .filter(({ name, own }) =>
      new Set(own.map(({ page }) => page)).size >= FEWEST_PAGES &&
      new Set(own.map(({ change }) => change.added)).size >= FEWEST_TEXTS &&
      !NO_PRODUCT.some((is) => is(name)) && !isPlace(name.split(" ")[0]) && isNewName(name, run)
    ).sort((a, b) => b.own.length - a.own.length)
    .filter(({ name }, at, all) => !all.slice(0, at).some((one) => one.name.includes(name)));
  if (!names.length) return [];

  const all = names.flatMap(({ own }) => own).sort((a, b) => +isProminent(b) - +isProminent(a));
  const from = [...new Set(all.map(({ page }) => page))];
  const changes = [...new Map(all.map(({ change }) => [change.added, change])).values()];
  const [{ name }] = names;
  const said = changes.find(({ added }) =>
    added.length >= SHORTEST_SENTENCE && added.includes(name)
  )!;
  const subjects = names.map(({ name }) => name);
  return [{
    type: "feature_update",
    ...weighed(["spreadName"]),
    title: `${company.name} now features ${some(subjects.map((one) => `“${one}”`))} on ${
      placeOf(from)
    }`,
    summary: `It says ${quote(said.added, 240, said.added.indexOf(name))}.`,
    subjects,
    edits: changes.slice(0, MOST_EDITS).map(editOf),
    topic: "new names",
    from,
    changes: [],
  }];
}
