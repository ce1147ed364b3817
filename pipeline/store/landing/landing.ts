/** The only door to `landing/`: lists, reads and atomically adds batches of Parquet files. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "../scratch.ts";
import type { Workspace } from "../../config/workspace.ts";
import { Failure } from "../../core/model/errors.ts";
import { hash } from "../../core/model/hash.ts";
import { type Batch, type BatchKind, batchPath, namedBatch, referenceParts } from "./batch.ts";
import { FORMAT, MANIFEST, type Manifest, readManifest, verifiedFile } from "./manifest.ts";
import { decode, encode } from "./parquet.ts";
import type { LandedRow, Rows, Table, Where } from "./table.ts";

/** The values of the `key=value` folders inside a folder. */
function partitions(folder: string, key: string): string[] {
  try {
    return [...Deno.readDirSync(folder)]
      .filter((entry) => entry.isDirectory && entry.name.startsWith(`${key}=`))
      .map((entry) => entry.name.slice(key.length + 1))
      .sort();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return [];
    throw error;
  }
}

/** Makes a file survive a power cut. */
async function flush(path: string): Promise<void> {
  using file = await Deno.open(path, { write: true });
  await file.syncData();
}

export class Landing {
  #manifests = new Map<string, Manifest>();

  constructor(private readonly workspace: Workspace) {}

  /** The ids of all competitors that have history, and `WORKSPACE` if it has. */
  competitors(): string[] {
    return partitions(this.workspace.landing, "competitor");
  }

  /** The batches of one competitor, or of all, oldest first. */
  batches(only: { competitor?: string; kinds?: BatchKind[] } = {}): Batch[] {
    const found: Batch[] = [];
    for (const competitor of only.competitor ? [only.competitor] : this.competitors()) {
      const folder = join(this.workspace.landing, `competitor=${competitor}`);
      for (const date of partitions(folder, "date")) {
        for (const id of partitions(join(folder, `date=${date}`), "batch")) {
          const batch = namedBatch(competitor, id);
          if (batch && (!only.kinds || only.kinds.includes(batch.kind))) found.push(batch);
        }
      }
    }
    return found.sort((a, b) => a.id < b.id ? -1 : 1);
  }

  /** The batch of that name, unless it has been taken out of `landing/`. */
  find(competitor: string, id: string): Batch | undefined {
    const batch = namedBatch(competitor, id);
    return batch && existsSync(this.folder(batch)) ? batch : undefined;
  }

  folder(batch: Batch): string {
    return join(this.workspace.landing, batchPath(batch));
  }

  /** Throws a `Failure` that names the batch if it is damaged or of a newer format. */
  manifest(batch: Batch): Manifest {
    const folder = this.folder(batch);
    const manifest = this.#manifests.get(folder) ?? readManifest(folder);
    this.#manifests.set(folder, manifest);
    return manifest;
  }

  /** The table's files in those batches. Throws a `Failure` that names any damaged one. */
  files(table: Table, batches: Batch[]): string[] {
    return batches.flatMap((batch) => this.#verified(table, batch)?.path ?? []);
  }

  /** The table's rows in those batches, in order; with `where`, those that have a listed value. */
  async read<T extends Table>(
    table: T,
    batches: Batch[],
    where: Where<T> = {},
  ): Promise<LandedRow<T>[]> {
    const filters = Object.entries(where).map(([name, values]): [string, Set<unknown>] => [
      name,
      new Set(values),
    ]);
    if (filters.some(([, values]) => !values.size)) return [];
    const parts = [];
    for (const batch of batches) {
      const file = this.#verified(table, batch);
      if (file) parts.push(await decode(table, file.bytes, filters));
    }
    return parts.flat() as LandedRow<T>[];
  }

  /**
   * The rows that `<batch>/<key>` references point at, by reference. One whose batch has been taken
   * out of `landing/` is left out.
   */
  async follow<T extends Table>(
    table: T,
    competitor: string,
    references: string[],
    key: keyof T["columns"] & string = "id",
  ): Promise<Map<string, LandedRow<T>>> {
    const parts = references.map(referenceParts);
    const batches = [...new Set(parts.map(({ batch }) => batch))]
      .flatMap((id) => this.find(competitor, id) ?? []);
    const where = { [key]: [...new Set(parts.map(({ id }) => id))] };
    const rows = await this.read(table, batches, where as never);
    return new Map(rows.map((row) => [`${row.batch}/${row[key]}`, row]));
  }

  /** Lands a batch, whole or not at all. Rows of one table may come in several parts. */
  async write(batch: Batch, parts: Rows[]): Promise<void> {
    const filled = parts.filter(({ rows }) => rows.length);
    await this.receive(batch, async (folder) => {
      const manifest: Manifest = { format: FORMAT, files: {} };
      for (const [table, same] of Map.groupBy(filled, ({ table }) => table)) {
        const rows = same.flatMap(({ rows }) => rows);
        const bytes = await encode({ table, rows }, {
          competitor: batch.competitor,
          batch: batch.id,
        });
        await Deno.writeFile(join(folder, `${table.name}.parquet`), bytes);
        manifest.files[`${table.name}.parquet`] = hash(bytes);
      }
      await Deno.writeTextFile(join(folder, MANIFEST), JSON.stringify(manifest) + "\n");
    });
  }

  /** Lands a batch whose files `fill` puts in a folder aside. One rename commits them all. */
  async receive(batch: Batch, fill: (folder: string) => Promise<void>): Promise<void> {
    await using aside = await scratchFolder(this.workspace);
    await fill(aside.path);
    const names = [MANIFEST, ...Object.keys(readManifest(aside.path).files)];
    await Promise.all(names.map((name) => flush(join(aside.path, name))));
    const target = this.folder(batch);
    if (existsSync(target)) throw new Failure(`${target} exists, and a batch is never replaced.`);
    await Deno.mkdir(dirname(target), { recursive: true });
    await Deno.rename(aside.path, target);
  }

  #verified(table: Table, batch: Batch): ReturnType<typeof verifiedFile> {
    return verifiedFile(this.folder(batch), this.manifest(batch), `${table.name}.parquet`);
  }
}
