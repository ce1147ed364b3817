/** The clauses for a JSON document's values, and for links to new documents. */
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Reason } from "../../lexicon/reasons.ts";
import { line } from "../../model/words.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import {
  isBookkeeping,
  isFigure,
  isPriceKey,
  keyWords,
  labelOf,
  PATH_STEP,
} from "../../read/documents/fields.ts";
import { kindNamedBy } from "../../read/page_kind.ts";
import { quote } from "../phrase.ts";
import { type EditClause, type EditedPage, typeOn, weightOf } from "./context.ts";
import { editClause } from "./edits.ts";

/** A longer value is prose, and its edit is told as a page's is. */
const LONGEST_VALUE = 48;
const DECIMAL = /^\d+(?:\.\d+|,\d\d)$/;
const VERSION_KEY = holding(words("releaseWord"));
const STEPS_SHOWN = 4;
const VALUES_SHOWN = 3;

/** With each item by the name that a reader knows. `from` and `to` count the stored steps. */
function pathOf({ block }: PageChange, from = 0, to?: number): string[] {
  return [...block!.headings, block!.field!.path.at(-1)!].slice(from, to).filter(Boolean);
}

/** A price list's columns are often named for what is sold, or in another language. */
function isPriced({ path, value }: { path: string[]; value: string }, page: EditedPage): boolean {
  const isDecimal = DECIMAL.test(value) && !VERSION_KEY.test(keyWords(path.at(-1) ?? ""));
  return path.slice(-2).some(isPriceKey) || page.kind === "pricing" && isDecimal ||
    isFigure(value) && /\p{Sc}/u.test(value);
}

/** JavaScript writes a small number, such as the price of a token, as `2.5e-7`. */
function inFull(value: string): string {
  const [, first, rest = "", zeros] = /^(\d)(?:\.(\d+))?e-([1-2]?\d)$/.exec(value) ?? [];
  return +zeros ? `0.${"0".repeat(+zeros - 1)}${first}${rest}` : value;
}

function valueClause(change: PageChange, page: EditedPage): EditClause {
  // An item's new name is said once.
  const path = pathOf(change).filter((step, at, { length }) =>
    at !== length - 2 || step !== change.block!.field!.value
  );
  const values = [change.oldValue!, change.block!.field!.value].map(inFull);
  if (values.some(({ length }) => length > LONGEST_VALUE)) return editClause(change, page);
  const isNumber = values.every((text) => /\d/.test(text));
  const isPrice = isNumber && values.some((value) => isPriced({ path, value }, page));
  return {
    type: isPrice ? "pricing_change" : typeOn(page),
    reasons: [isPrice ? "price" : isNumber ? "number" : "value"],
    verb: "changes",
    object: `${labelOf(path.slice(-STEPS_SHOWN))} ${
      values.map((text) => text || "“”").join(" → ")
    }`,
    onPage: true,
    change,
  };
}

/** `changes` are the values of one item or object that came or went, or one such value. */
function branchClause(changes: PageChange[], page: EditedPage): EditClause {
  const [change] = changes;
  const depth = change.branch!.length;
  const named = pathOf(change, 0, depth);
  const path = named.length ? named : change.branch!;
  const names = [path.at(-1)!, change.branch!.at(-1)!];
  const isSaid = (value: string): boolean =>
    names.some((name) => ` ${name},`.includes(` ${value},`));
  const fields = changes.map((one) => ({
    path: pathOf(one),
    within: pathOf(one, depth),
    value: one.block!.field!.value,
  }))
    .filter((field) =>
      !isBookkeeping(field) && !isSaid(field.value) &&
      !(field.within.length && field.value === "null")
    )
    .sort((a, b) => +isPriced(b, page) - +isPriced(a, page));
  const details = fields.map((field) =>
    `${field.within.join(PATH_STEP)} ${line(inFull(field.value), LONGEST_VALUE)}`
      .trim()
  );
  const isItem = change.block!.field!.path.length > depth;
  const shown = change.added && details.length
    ? ` (${details.slice(0, VALUES_SHOWN).join(", ")})`
    : "";
  return {
    type: fields.length && isPriced(fields[0], page) ? "pricing_change" : typeOn(page),
    reasons: [isItem ? "item" : "value"],
    verb: change.added ? "adds" : "drops",
    object: path.slice(-STEPS_SHOWN).join(PATH_STEP) + shown,
    onPage: true,
    weight: weightOf(changes),
    change,
  };
}

function linkClause(change: PageChange, page: EditedPage): EditClause {
  const { added, removed, block } = change;
  const label = block!.card ?? "";
  const kinds = [added.replace(/^.*\/|\d+|\.\w+$/g, ""), label].map(kindNamedBy);
  const kind = kinds.find((kind) => kind === "pricing" || kind === "legal");
  const reason: Reason = removed ? "newEdition" : "document";
  const name = line(added, 80) + (removed && ` (was ${line(removed, 80)})`);
  return {
    type: kind === "pricing" ? "pricing_change" : typeOn({ ...page, kind: kind ?? page.kind }),
    reasons: [reason, ...kind ? ["dealTerms" as const] : []],
    verb: "now links",
    object: `${label && !label.includes(added) ? `${quote(label, 60)} ` : ""}to ${name}`,
    onPage: true,
    change,
  };
}

/** Where JSON takes a page's place, or a page its place, the two are compared as text. */
function isOfValue({ block, branch, oldValue }: PageChange): boolean {
  return block!.field !== undefined && (branch ?? oldValue) !== undefined;
}

/** The clauses for values and linked documents, and the changes of text that are left to tell. */
export function documentClauses(
  changes: PageChange[],
  page: EditedPage,
): [clauses: EditClause[], left: PageChange[]] {
  const links = changes.filter(({ block }) => block!.role === "document");
  const values = Map.groupBy(
    changes.filter(isOfValue),
    (change) => change.branch ? `${!change.added} ${change.branch.join(PATH_STEP)}` : change,
  );
  const labels = new Set(links.map(({ block }) => block!.card));
  return [
    [
      ...links.map((change) => linkClause(change, page)),
      ...values.values().map((group) =>
        group[0].branch ? branchClause(group, page) : valueClause(group[0], page)
      ),
    ],
    changes.filter((change) =>
      !isOfValue(change) && change.block!.role !== "document" &&
      !(change.added && labels.has(change.added))
    ),
  ];
}
