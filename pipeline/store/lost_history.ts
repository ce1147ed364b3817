/** A deleted `landing/` or folder of it, or a mistyped bucket, must not pass for a new start. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "../context.ts";
import { Failure } from "../core/model/errors.ts";
import { WORKSPACE } from "./landing/batch.ts";

/** Not parsed by its schema, which a `_data/` of another release may not fit. */
function rowsIn(data: string, mart: string): Promise<Record<string, unknown>[]> {
  return Deno.readTextFile(join(data, `${mart}.json`)).then(JSON.parse).catch(() => []);
}

/** The history of a competitor that is no longer watched may be deleted. */
async function lostFolder({ config, landing, workspace }: Context): Promise<string | undefined> {
  const { data } = workspace;
  const held = new Set(landing.competitors());
  if (!held.size) return (await rowsIn(data, "runs")).length ? "landing/" : undefined;
  const lacking = config.competitors.map(({ id }) => id).filter((id) => !held.has(id));
  const known = lacking.length ? await rowsIn(data, "competitors") : [];
  const lost = !held.has(WORKSPACE) && existsSync(join(data, "briefs"))
    ? WORKSPACE
    : lacking.find((id) => known.some((row) => row.id === id && row.last_ok_at));
  return lost && `landing/competitor=${lost}/`;
}

export async function refuseFreshStart(context: Context): Promise<void> {
  const folder = await lostFolder(context);
  if (!folder) return;
  const mend = context.config.storage
    ? "Check `storage` in competitors.yaml, and run `compete pull`."
    : "Put it back with `git restore landing` or from a backup, or name its bucket in `storage`.";
  throw new Failure(
    `_data/ tells of earlier runs, but no history was found in ${folder}. ${mend} ` +
      "To start afresh on purpose, delete _data/.",
  );
}
