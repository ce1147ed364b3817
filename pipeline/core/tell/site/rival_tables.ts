/** A table that sets the company beside its rivals, where it comes to or leaves a page that sells. */
import type { Finding, Teller } from "../../model/judgement.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { holding, words } from "../../lexicon/lexicon.ts";
import { isCommonWord, isNameLike } from "../../read/facts/names.ts";
import { keyOf } from "../../read/html/block.ts";
import { weighed } from "../clause.ts";
import { placeOf } from "../pages/page_name.ts";
import { editOf } from "../pages/text.ts";
import { some } from "../phrase.ts";
import { STOREFRONT } from "../../read/page_kind.ts";

const NO_RIVAL = holding(words("unnamedRival"));

/** Of a table's first row: the other columns, if one is the company's and none is a plan of it. */
function rivalsIn({ block }: PageChange, ownNames: string[]): string[] {
  if (!block?.cells || block.columns?.some((name, at) => name !== block.cells![at])) return [];
  const columns = block.cells.slice(1);
  const own = columns.filter((column) => ownNames.some((name) => keyOf(column).includes(name)));
  if (own.length !== 1 || !ownNames.includes(keyOf(own[0]))) return [];
  return columns.filter((column) =>
    column !== own[0] && isNameLike(column) && /\p{Lu}/u.test(column) && !NO_RIVAL.test(column) &&
    !column.split(" ").every(isCommonWord)
  );
}

/** Where no row is marked up as the head, one that names the company may stand anywhere. */
function opensTable({ at, added }: PageChange, changes: PageChange[]): boolean {
  const hasRowAt = (place: number): boolean =>
    changes.some((one) => one.at === place && one.block?.cells && !one.added === !added);
  return !hasRowAt(at! - 1) && hasRowAt(at! + 1);
}

export const tellRivalTables: Teller = (run, untold, { name: company }) =>
  run.flatMap((page): Finding[] => {
    const { page: summary, facts } = page.judgement;
    if (!STOREFRONT.includes(summary?.kind ?? "other")) return [];
    const rows = (page.judgement.changes as PageChange[])
      .filter((change) => change.block?.cells && change.verdict === "signal" && untold(change));
    const ownNames = [company, ...facts?.ownNames ?? []].map(keyOf);
    const [came, went] = (["removed", "added"] as const).map((side) =>
      rows.find((row) =>
        !row[side] && rivalsIn(row, ownNames).length && opensTable(row, page.judgement.changes)
      )
    );
    // A table that went and came has only been rebuilt.
    if (!came === !went) return [];
    const head = (came ?? went)!;
    // Beside a product that it works with, a table maps the fields of the two.
    const partners = facts?.shown.filter(({ kind }) => kind === "integration") ?? [];
    const rivals = rivalsIn(head, ownNames)
      .filter((rival) => !partners.some(({ name }) => keyOf(name) === keyOf(rival)));
    if (!rivals.length) return [];
    const changes = rows.filter((row) =>
      row === head || row.block!.columns?.join() === head.block!.cells!.join()
    );
    const points = changes.filter((row) => row !== head).map(({ block }) =>
      `“${block!.cells![0]}”`
    );
    return [{
      type: "rivalry",
      ...weighed([came ? "rival" : "rivalWent"]),
      title: `${company} ${came ? "now" : "no longer"} compares itself with ${some(rivals)} on ${
        placeOf([page])
      }`,
      summary: `The table ${came ? "sets" : "set"} them side by side${
        points.length ? ` on ${some(points)}` : ""
      }.`,
      subjects: rivals,
      edits: changes.map(editOf),
      topic: "rival table",
      from: [page],
      changes,
    }];
  });
