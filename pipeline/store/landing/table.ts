/** How a landed table is declared: its columns, from which its row type follows. */

interface Values {
  text: string;
  int: number;
  double: number;
  bool: boolean;
  time: Date;
  /** Any value that survives `JSON.stringify`. */
  json: unknown;
  blob: Uint8Array;
}

export type ColumnType = keyof Values;

/** A trailing `?` lets the column be null. */
export type Columns = Record<string, ColumnType | `${ColumnType}?`>;

export interface Table<C extends Columns = Columns> {
  name: string;
  columns: C;
  /** Its rows are large, and are read a few at a time. */
  bulky?: boolean;
}

type Value<T> = T extends `${infer Base extends ColumnType}?` ? Values[Base] | null
  : T extends ColumnType ? Values[T]
  : never;

export type Row<T extends Table> = { [Name in keyof T["columns"]]: Value<T["columns"][Name]> };

/** A row as read back: with the competitor and the batch that hold it. */
export type LandedRow<T extends Table> = Row<T> & { competitor: string; batch: string };

/** For some columns, the values of which a row must have one. */
export type Where<T extends Table> = { [Name in keyof T["columns"]]?: Row<T>[Name][] };

/** Rows on their way into one file of a batch. */
export interface Rows {
  table: Table;
  rows: Record<string, unknown>[];
}

/** Every file also gets the columns `competitor` and `batch`: do not declare them. */
export function defineTable<const C extends Columns>(
  name: string,
  columns: C,
  options?: Pick<Table, "bulky">,
): Table<C> {
  return { name, columns, ...options };
}

export function columnsOf({ columns }: Table): [name: string, type: ColumnType][] {
  return Object.entries(columns).map(([name, type]) => [name, type.replace("?", "") as ColumnType]);
}

export function rowsOf<T extends Table>(table: T, rows: Row<T>[]): Rows {
  return { table, rows };
}
