/** One signal for each kind of fact that changed, on whichever of a company's pages. */
import type { Fact } from "../../model/fact.ts";
import type { Company, FactChange, FactMove, Finding, Judged } from "../../model/judgement.ts";
import type { FactKind } from "../../model/vocabulary.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { keyOf } from "../../read/html/block.ts";
import { type Clause, ranked, weighed, worded } from "../clause.ts";
import { editOf } from "../pages/text.ts";
import { some } from "../phrase.ts";
import type { Launch } from "../site/launches.ts";
import { actionClauses } from "./actions.ts";
import { footerClauses, menuClauses, productClauses } from "./menu.ts";
import {
  certificationClauses,
  clauseOf,
  customerClauses,
  integrationClauses,
  personClauses,
} from "./names.ts";
import { tellRebrand } from "./rebrand.ts";
import { rivalClauses } from "./rivals.ts";
import { PICTURES } from "../../judge/facts/pictures.ts";
import { isRedesigned } from "../pages/redesign.ts";

type Wording = (changes: FactChange[]) => Clause[];

/** In order of precedence: a product that joins the menu is not told again as a menu entry. */
const KINDS: [FactKind, Wording][] = [
  ["rival", rivalClauses],
  ["certification", certificationClauses],
  ["customer", customerClauses],
  ["integration", integrationClauses],
  ["product", productClauses],
  ["person", personClauses],
  ["call_to_action", actionClauses],
  ["menu_item", menuClauses],
  ["footer_link", footerClauses],
];

const PLACES: Partial<Record<FactKind, string>> = {
  rival: "among its comparisons",
  certification: "among its certifications",
  customer: "among its customers",
  integration: "among its integrations",
  product: "among its products",
  person: "on its team",
  menu_item: "in its menu",
};

/** A redesign shuffles these without meaning much by it. */
const DECOR: FactKind[] = ["customer", "integration", "call_to_action", "footer_link"];
const MOST_EDITS = 200;

function factOf({ before, after }: FactChange): Fact {
  return (after ?? before)!;
}

const IN_MENU: FactKind[] = ["product", "call_to_action", "menu_item"];
const LINKED: FactKind[] = [...IN_MENU, "footer_link"];
/** In words. */
const LONGEST_LINK = 8;

/** The rest of a menu's edits, or of a page's pictures, complete the evidence of those that are told. */
function nearbyEdits(kind: FactKind, { judgement }: Judged): PageChange[] {
  return (judgement.changes as PageChange[]).filter(({ block, section, removed, added }) => {
    if (removed === added) return false;
    if (kind === "footer_link") return block?.region === "footer";
    return IN_MENU.includes(kind) ? block?.region === "navigation" : !block && section === PICTURES;
  });
}

/** What comes back was not launched, won or hired. */
function backClauses(moves: FactMove[], { type }: Clause): Clause[] {
  const { kind } = factOf(moves[0]);
  return clauseOf(
    moves.map(factOf),
    type === "product_launch" ? "feature_update" : type,
    "back",
    (names) => [
      "again lists",
      `${some(names)} ${PLACES[kind]}`,
    ],
  );
}

function findingOf(kind: FactKind, moves: FactMove[], clauses: Clause[], company: string): Finding {
  const from = [...new Set(moves.flatMap(({ pages }) => pages))];
  const changes = [...new Set(moves.flatMap(({ changes }) => changes))];
  const edits = [...changes, ...nearbyEdits(kind, from[0])].map(editOf);
  const isRedesign = DECOR.includes(kind) && isRedesigned(from[0]);
  const distinct = new Map(edits.map((edit) => [`${edit.removed}\n${edit.added}`, edit]));
  const reasons = [...clauses[0].reasons, ...isRedesign ? ["amidRedesign" as const] : []];
  return {
    ...worded(company, clauses),
    ...weighed(reasons),
    edits: [...distinct.values()].slice(0, MOST_EDITS),
    topic: `facts:${kind}`,
    from,
    changes,
  };
}

/** The links to a launch are told with it. */
export function tellFacts(run: Judged[], own: Company, launches: Launch[]): Finding[] {
  const { name: company } = own;
  const launched = new Set(launches.flatMap(({ links }) => links));
  const factMoves = own.factMoves.filter((move) => !launched.has(move));
  const findings = tellRebrand(run, company);
  const told = new Map<string, Finding>(findings.map((one) => [keyOf(one.subjects![0]), one]));
  const toldAs = (move: FactMove): Finding | undefined => {
    const { kind, name } = factOf(move);
    // `Acme for Slack` is the integration with Slack, but `Metadata` has nothing to do with Meta.
    const all = LINKED.includes(kind) ? name.split(" ", LONGEST_LINK) : [];
    const parts = all.flatMap((_, from) =>
      all.slice(from).map((_, more) => keyOf(all.slice(from, from + more + 1).join(" ")))
    ).filter(({ length }) => length > 3);
    return [keyOf(name), ...parts].map((key) => told.get(key)).find(Boolean);
  };
  const byKind = Map.groupBy(factMoves, (move) => factOf(move).kind);
  for (const [kind, word] of KINDS) {
    const moves = (byKind.get(kind) ?? []).filter((move) => {
      const earlier = toldAs(move);
      earlier?.changes.push(...move.changes);
      return !earlier;
    });
    if (!moves.length) continue;
    const clauses = moves.every(({ isBack }) => isBack) && kind in PLACES
      ? backClauses(moves, word(moves)[0])
      : word(moves);
    const finding = findingOf(kind, moves, ranked(clauses), company);
    for (const move of moves.slice(0, MOST_EDITS)) {
      const { name, quote } = factOf(move);
      told.set(keyOf(kind === "call_to_action" ? quote : name), finding);
    }
    findings.push(finding);
  }
  return findings;
}
