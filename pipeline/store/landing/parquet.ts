/**
 * Rows to Parquet bytes and back. A run writes hundreds of small files, which takes DuckDB several
 * times as long as this does, so only the warehouse loads DuckDB.
 */
import { constants, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { type BasicType, ByteWriter, parquetWriteRows } from "hyparquet-writer";
import { FORMAT } from "./manifest.ts";
import { columnsOf, type ColumnType, type Rows, type Table } from "./table.ts";

type Fields = Record<string, unknown>;

const TYPES: Record<ColumnType, BasicType> = {
  text: "STRING",
  int: "INT32",
  double: "DOUBLE",
  bool: "BOOLEAN",
  time: "TIMESTAMP",
  json: "STRING",
  blob: "BYTE_ARRAY",
};

/**
 * Pages that share markup compress best side by side, and finding one means unpacking its group.
 * A hundred bodies serve both ends.
 */
const BODIES_PER_GROUP = 100;
const ROWS_PER_GROUP = 20_000;
const SMALL_COLUMN = 1_000;
const PAGE_BYTES = 16 * 2 ** 20;
const UTF8 = new TextDecoder();

/** Cutting a text can split a surrogate pair, and DuckDB refuses JSON that holds half of one. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed() : value;
}

function compress(bytes: Uint8Array): Uint8Array {
  // Told the size, it sets up no larger tables than it needs. On small files, those are most of the work.
  const options = {
    params: { [constants.ZSTD_c_compressionLevel]: 6 },
    pledgedSrcSize: bytes.length,
  };
  return zstdCompressSync(bytes, options);
}

/** Most columns of most files hold a few short values, which compressing only slows. */
function codecFor(rows: Fields[], name: string): "ZSTD" | "UNCOMPRESSED" {
  let size = 0;
  const isLarge = rows.some((row) => (size += (row[name] as string)?.length ?? 4) > SMALL_COLUMN);
  return isLarge ? "ZSTD" : "UNCOMPRESSED";
}

/** `shared` holds the text columns that have one value in all rows. */
export async function encode(
  { table, rows }: Rows,
  shared: Record<string, string>,
): Promise<Uint8Array> {
  const columns = columnsOf(table);
  const stored = rows.map((row) => {
    const fields: Fields = { ...shared };
    for (const [name, type] of columns) {
      const value = row[name] ?? null;
      fields[name] = type === "json" && value !== null ? JSON.stringify(value, wellFormed) : value;
    }
    return fields;
  });
  const writer = new ByteWriter();
  await parquetWriteRows({
    writer,
    rows: stored,
    columns: [
      ...Object.keys(shared).map((name) => ({ name, type: TYPES.text })),
      ...columns.map(([name, type]) => ({ name, type: TYPES[type] })),
    ].map((column) => ({ ...column, codec: codecFor(stored, column.name), offsetIndex: false })),
    compressors: { ZSTD: compress },
    statistics: false,
    rowGroupSize: table.bulky ? BODIES_PER_GROUP : ROWS_PER_GROUP,
    pageSize: PAGE_BYTES,
    kvMetadata: [{ key: "compete_format", value: String(FORMAT) }],
  });
  return writer.getBytes();
}

/** Of a group of large texts, few are wanted as a rule, and the others stay bytes. */
async function readFew(
  part: Parameters<typeof parquetReadObjects>[0],
  keyColumns: string[],
  isWanted: (keys: Fields) => boolean,
): Promise<Fields[]> {
  const wanted = (await parquetReadObjects({ ...part, columns: keyColumns })).map(isWanted);
  if (!wanted.includes(true)) return [];
  const stringFromBytes = (bytes?: Uint8Array): unknown => bytes && (() => UTF8.decode(bytes));
  const rows = await parquetReadObjects({ ...part, parsers: { stringFromBytes } });
  return rows.filter((_, at) => wanted[at]).map((row) =>
    Object.fromEntries(
      Object.entries(row).map((
        [name, value],
      ) => [name, value instanceof Function ? value() : value]),
    )
  );
}

/**
 * The file's rows, as they were written; with `where`, those that have a listed value. A column that
 * the table has gained since is null.
 */
export async function decode(
  table: Table,
  bytes: Uint8Array,
  where: [column: string, values: Set<unknown>][],
): Promise<Fields[]> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  const compressors = { ZSTD: (packed: Uint8Array): Uint8Array => zstdDecompressSync(packed) };
  const isWanted = (row: Fields): boolean =>
    where.every(([name, values]) => values.has(row[name] ?? null));
  const keyColumns = where.map(([name]) => name)
    .filter((name) => metadata.schema.some((column) => column.name === name));
  const found: Fields[] = [];
  let rowEnd = 0;
  for (const group of metadata.row_groups) {
    const rowStart = rowEnd;
    rowEnd += Number(group.num_rows);
    const part = { file, metadata, compressors, utf8: false, rowStart, rowEnd };
    const rows = table.bulky && keyColumns.length
      ? await readFew(part, keyColumns, isWanted)
      : (await parquetReadObjects(part)).filter(isWanted);
    for (const row of rows) found.push(row);
  }
  for (const [name, type] of columnsOf(table)) {
    for (const row of found) {
      const value = row[name] ?? null;
      row[name] = type === "json" ? JSON.parse(value as string) : value;
    }
  }
  return found;
}
