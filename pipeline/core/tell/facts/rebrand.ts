/** A name that replaces the company's own, in a page's title or copyright line and elsewhere, is a rebrand. */
import { holding } from "../../lexicon/lexicon.ts";
import type { Finding, Judged } from "../../model/judgement.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { compareWording } from "../../judge/pages/wording.ts";
import { keyOf } from "../../read/html/block.ts";
import { TITLE_PARTS } from "../../read/page_kind.ts";
import { weighed } from "../clause.ts";
import { editOf } from "../pages/text.ts";

const NAME = /^[\p{Lu}\d][\p{L}\d.&-]+(?: [\p{Lu}\d][\p{L}\d]*){0,2}$/u;

interface Renaming {
  page: Judged;
  from: string;
  to: string;
  changes: PageChange[];
}

function renamingOn(page: Judged, company: string): Renaming | [] {
  const all: PageChange[] = page.judgement.changes;
  // A page that now leads elsewhere shows another company's name.
  if (all.some(({ fate }) => fate)) return [];
  const naming = all.filter(({ block, added, removed }) =>
    removed &&
    (block?.role === "meta" && added === page.judgement.page?.title || added.includes("©"))
  );
  const own = holding(RegExp.escape(company));
  const swaps = naming.flatMap(({ removed, added }) =>
    // Where the company's name stays, the words beside it are a tagline.
    own.test(removed) && own.test(added) ? [] : compareWording(removed, added).swaps
  );
  // The name may also grow: beside the logo, and at the head of the home page's title.
  const { kind, title = "" } = page.judgement.page ?? {};
  const grown = all.filter(({ block, removed, added }) =>
    kind === "home" && block?.region === "navigation" && keyOf(removed) === keyOf(company) &&
    added === title.split(TITLE_PARTS)[0]
  );
  for (const swap of [...swaps, ...grown]) {
    const [from, to] = [swap.removed.trim(), swap.added.trim()];
    if (![from, to].every((name) => NAME.test(name) && /\p{L}/u.test(name))) continue;
    const [old, now] = [from, to].map((name) => holding(RegExp.escape(name)));
    const changes = all.filter(({ removed, added, verdict }) =>
      verdict !== "unconfirmed" && old.test(removed) && now.test(added) && !now.test(removed)
    );
    const isOwn = [from, to].some((name) => keyOf(name) === keyOf(company)) ||
      changes.some(({ block, added }) =>
        block?.region === "footer" || block?.region !== "content" && added === to
      );
    if (isOwn && changes.length > 1) return { page, from, to, changes };
  }
  return [];
}

export function tellRebrand(run: Judged[], company: string): Finding[] {
  const all = run.flatMap((page) => renamingOn(page, company));
  if (!all.length) return [];
  const [{ from, to, changes }] = all;
  const same = all.filter((one) => one.to === to);
  return [{
    type: "rebrand",
    ...weighed(["rebrand"]),
    title: `${from} is now called ${to}`,
    summary: "",
    subjects: [to],
    topic: "name",
    edits: changes.map(editOf),
    from: same.map(({ page }) => page),
    changes: same.flatMap(({ changes }) => changes),
  }];
}
