/** What the models select from: `landed_*` tables out of `landing/`, and `config_*` tables. */
import type { DuckDBConnection } from "@duckdb/node-api";
import { allRatings } from "../../config/notes.ts";
import type { Context } from "../../context.ts";
import type { Batch } from "../../store/landing/batch.ts";
import { defineTable, type Rows, rowsOf, type Table } from "../../store/landing/table.ts";
import * as alert from "../../store/landing/tables/alert.ts";
import * as analysis from "../../store/landing/tables/analysis.ts";
import * as collect from "../../store/landing/tables/collect.ts";
import * as extract from "../../store/landing/tables/extract.ts";
import * as report from "../../store/landing/tables/report.ts";
import { insertFiles, tableOfRows } from "./duckdb.ts";
import { select } from "./rows.ts";
import { privateSources } from "../../store/private_sources.ts";

/** Bodies and the stages' own notes: large, and of no use to a mart. */
const LEFT_OUT: Table[] = [
  collect.snapshots,
  collect.screenshots,
  collect.cursors,
  collect.knownUrls,
  extract.memories,
  analysis.pageStates,
];

const LANDED = [collect, extract, analysis, report, alert].flatMap<Table>(Object.values)
  .filter((table) => !LEFT_OUT.includes(table))
  // `versions` says which texts are wanted.
  .sort((a, b) => +(a === extract.texts) - +(b === extract.texts));

const competitors = defineTable("config_competitors", {
  id: "text",
  name: "text",
  weight: "double",
  self: "bool",
  position: "int",
});
const sources = defineTable("config_sources", {
  competitor: "text",
  id: "text",
  url: "text",
  type: "text?",
  position: "int",
});
const weights = defineTable("config_weights", { type: "text", weight: "double" });
const hidden = defineTable("config_private_sources", { competitor: "text", source_id: "text" });
const ratings = defineTable("config_ratings", { signal: "text", rating: "text" });

/** The parts of the configuration that SQL reads. Headers, which may hold secrets, are not. */
export async function configRows(context: Context): Promise<Rows[]> {
  const { config, workspace } = context;
  return [
    rowsOf(
      competitors,
      config.competitors.map(({ id, name, weight, self }, position) => ({
        id,
        name,
        weight,
        self,
        position,
      })),
    ),
    rowsOf(
      sources,
      config.competitors.flatMap(({ sources }) => sources).map((
        { competitor, id, url, type = null },
        position,
      ) => ({ competitor, id, url, type, position })),
    ),
    rowsOf(weights, Object.entries(config.weights).map(([type, weight]) => ({ type, weight }))),
    rowsOf(hidden, await privateSources(context)),
    rowsOf(ratings, await allRatings(workspace)),
  ];
}

function inWarehouse({ name, columns: { heads: _, ...own } }: Table): Table {
  return { name: `landed_${name}`, columns: { competitor: "text", batch: "text", ...own } };
}

export async function createLanded(connection: DuckDBConnection): Promise<void> {
  for (const table of LANDED) await tableOfRows(connection, inWarehouse(table), []);
}

/** Of the batches, those that hold some page's last text: earlier texts are never read again. */
async function withLastTexts(connection: DuckDBConnection, batches: Batch[]): Promise<Batch[]> {
  const { rows } = await select(
    connection,
    "select max(batch) as id from landed_versions where new_text group by competitor, page_id",
  );
  const ids = new Set(rows.map(({ id }) => id));
  return batches.filter(({ id }) => ids.has(id));
}

/** Copies the batches' rows in, from files proved whole. Returns the tables that gained some. */
export async function loadLanded(
  connection: DuckDBConnection,
  { landing }: Context,
  batches: Batch[],
): Promise<string[]> {
  const grown: string[] = [];
  for (const table of LANDED) {
    const own = table === extract.texts ? await withLastTexts(connection, batches) : batches;
    const files = landing.files(table, own);
    if (!files.length) continue;
    const copy = inWarehouse(table);
    await insertFiles(connection, copy, files);
    grown.push(copy.name);
  }
  return grown;
}
