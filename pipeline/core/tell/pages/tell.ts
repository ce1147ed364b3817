/** One signal for each page's changes, and one for an edit that several pages share. */
import { keyOf } from "../../read/html/block.ts";
import type { Finding, Judged, Teller } from "../../model/judgement.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { amountsIn } from "../../judge/blocks/amounts.ts";
import { planAround } from "../../judge/plans/page_text.ts";
import { tellPricing } from "../plans/tell.ts";
import { scoreOf } from "../clause.ts";
import { pointsOf } from "../stories.ts";
import { dealTermsIn } from "./context.ts";
import { droppedPhrase, type Seen, tellDropped } from "./dropped.ts";
import { mergeRepeats } from "./repeats.ts";
import { tellText } from "./text.ts";

/** Without this many letters, two pages may well make the same edit for reasons of their own. */
const SHORTEST_SHARED = 12;

function editKey({ change: { removed, added, section } }: Seen): string {
  const key = `${keyOf(removed)}\n${keyOf(added)}`;
  return key.length > SHORTEST_SHARED ? key : `${section}\n${key}`;
}

/** Groups the edits that several pages share by the pages that share them. */
function sharedEdits(all: Seen[], run: Judged[]): Seen[][] {
  const numbers = new Map(run.map((page, number) => [page, number]));
  const groups = Map.groupBy(
    Map.groupBy(all.filter(({ change }) => change.block), editKey).values(),
    (sightings) => [...new Set(sightings.map(({ page }) => numbers.get(page)))].join(),
  );
  return [...groups].filter(([pages]) => pages.includes(",")).map(([, edits]) => edits.flat());
}

/** An edit that several pages share is told of the one on which it matters most. */
function rankOf({ judgement: { page } }: Judged): number {
  return page?.kind === "legal"
    ? 3
    : ["pricing", "home"].includes(page?.kind ?? "")
    ? +(page!.kind === "home")
    : 2;
}

function sightingOf(seen: Seen[]): Pick<Finding, "from" | "changes"> {
  const from = [...new Set(seen.map(({ page }) => page))].sort((a, b) => rankOf(a) - rankOf(b));
  return { from, changes: seen.map(({ change }) => change) };
}

function tellShared(seen: Seen[], company: string): Finding {
  const { from, changes } = sightingOf(seen);
  const own = seen.filter(({ page }) => page === from[0]).map(({ change }) => change);
  return { ...tellText(own, from, company), from, changes };
}

function isOfDeal(text: string): boolean {
  return amountsIn(text).length > 0 || dealTermsIn(text).size > 0;
}

/** A page whose plans moved may have other news beside them, such as a new headline. */
function tellPage(page: Judged, changes: PageChange[], company: string): Finding[] {
  const { pricing, plans = [], page: summary } = page.judgement;
  const from = [page];
  if (!pricing) return [{ ...tellText(changes, from, company), from, changes }];
  const cards = [...plans, ...pricing.flatMap((each) => "plan" in each ? each.plan : each.plans)];
  const beside = new Set(
    changes.filter(({ block, added, removed }) =>
      block && !block.cells && !planAround(block, cards) &&
      (block.level === 1 || !isOfDeal(`${removed} ${added}`))
    ),
  );
  const text = beside.size > 0 && tellText([...beside], from, company);
  // What a pricing page says around its plans only explains them.
  const isApart = text && summary?.kind !== "pricing" && text.type !== "pricing_change" &&
    pointsOf(text) >= scoreOf(["section", "onHome"]);
  const own = isApart ? changes.filter((change) => !beside.has(change)) : changes;
  return [
    { ...tellPricing(page, own, company), from, changes: own, ofPlans: true },
    ...isApart ? [{ ...text, from, changes: [...beside] }] : [],
  ];
}

export const tellPages: Teller = (run, untold, { name: company }) => {
  const all = run.filter(({ kind }) => kind === "html").flatMap((page) =>
    page.judgement.changes.filter((change) => change.verdict === "signal" && untold(change))
      .map((change): Seen => ({ page, change }))
  );
  // On a page whose plans moved, an edit with a number in it is that move seen as text.
  const free = all.filter(({ page, change }) =>
    !page.judgement.pricing || !/\d/.test(change.removed + change.added)
  );
  const [phrase, dropped = []] = droppedPhrase(free) ?? [];
  const gone = new Set(dropped);
  const shared = sharedEdits(free.filter((seen) => !gone.has(seen)), run);
  const taken = gone.union(new Set(shared.flat()));
  const pages = Map.groupBy(all.filter((seen) => !taken.has(seen)), ({ page }) => page);
  const own = [...pages].flatMap(([page, seen]) =>
    tellPage(page, seen.map(({ change }) => change), company)
  );
  const { from, changes } = sightingOf(dropped);
  return [
    ...mergeRepeats([...own, ...shared.map((seen) => tellShared(seen, company))]),
    ...phrase ? [{ ...tellDropped(phrase, dropped, from, company), from, changes }] : [],
  ];
};
