/** Moves rows between JavaScript and DuckDB tables. */
import {
  type DuckDBAppender,
  type DuckDBConnection,
  DuckDBInstance,
  DuckDBTimestampValue,
} from "@duckdb/node-api";
import type { ColumnType, Table } from "./table.ts";

interface Codec {
  sql: string;
  append(appender: DuckDBAppender, value: never): void;
}

const CODECS: Record<ColumnType, Codec> = {
  text: { sql: "varchar", append: (to, value: string) => to.appendVarchar(value.toWellFormed()) },
  int: { sql: "integer", append: (to, value: number) => to.appendInteger(value) },
  double: { sql: "double", append: (to, value: number) => to.appendDouble(value) },
  bool: { sql: "boolean", append: (to, value: boolean) => to.appendBoolean(value) },
  time: {
    sql: "timestamp",
    append: (to, value: Date) =>
      to.appendTimestamp(new DuckDBTimestampValue(BigInt(value.getTime()) * 1000n)),
  },
  json: {
    sql: "varchar",
    append: (to, value: unknown) => to.appendVarchar(JSON.stringify(value, wellFormed)),
  },
  blob: { sql: "blob", append: (to, value: Uint8Array) => to.appendBlob(value) },
};

/** Cutting a text can split a surrogate pair, and DuckDB refuses JSON that holds half of one. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed() : value;
}

function columnsOf(table: Table): [string, ColumnType][] {
  return Object.entries(table.columns).map((
    [name, type],
  ) => [name, type.replace("?", "") as ColumnType]);
}

/** Opens a database that never downloads an extension. */
export function openDatabase(
  path = ":memory:",
  options: Record<string, string> = {},
): Promise<DuckDBInstance> {
  return DuckDBInstance.create(path, { autoinstall_known_extensions: "false", ...options });
}

export function sqlString(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** Creates a DuckDB table of that name and shape, and fills it. */
export async function createTable(
  connection: DuckDBConnection,
  table: Table,
  rows: Record<string, unknown>[] = [],
): Promise<void> {
  const columns = columnsOf(table);
  const definition = columns.map(([name, type]) => `"${name}" ${CODECS[type].sql}`).join(", ");
  await connection.run(`create or replace table ${table.name} (${definition})`);
  if (!rows.length) return;
  const appender = await connection.createAppender(table.name);
  try {
    for (const row of rows) {
      for (const [name, type] of columns) {
        const value = row[name] ?? null;
        if (value === null) appender.appendNull();
        else CODECS[type].append(appender, value as never);
      }
      appender.endRow();
    }
  } finally {
    appender.closeSync();
  }
}

/** Runs a query whose columns are those of the table, and returns rows as they were written. */
export async function selectRows(
  connection: DuckDBConnection,
  table: Table,
  sql: string,
): Promise<Record<string, unknown>[]> {
  const rows: Record<string, unknown>[] = (await connection.runAndReadAll(sql)).getRowObjectsJS();
  for (const [name, type] of columnsOf(table)) {
    if (type !== "json") continue;
    for (const row of rows) row[name] = JSON.parse(row[name] as string);
  }
  return rows;
}

/** A table function over Parquet files. Glob characters in their paths stand for themselves. */
export function parquetFiles(paths: string[]): string {
  const list = paths.map((path) => sqlString(path.replace(/[*?[]/g, "[$&]"))).join(", ");
  return `read_parquet([${list}], hive_partitioning = false)`;
}
