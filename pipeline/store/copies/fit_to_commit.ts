/** What a save may commit: only whole batches, and the loss of nothing that git holds. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readNotes } from "../../config/notes.ts";
import type { Context } from "../../context.ts";
import { Failure } from "../../core/model/errors.ts";
import { counted } from "../../core/model/words.ts";
import { STAMP } from "../data.ts";
import { type Batch, batchPath } from "../landing/batch.ts";
import { MANIFEST } from "../landing/manifest.ts";
import { foreignData, refuseForeignData } from "../outputs.ts";
import { scratchFolder } from "../scratch.ts";
import { batchesAmong, BrokenCopy, copyProved, provedFiles } from "./copy.ts";
import { fileAt, type Git } from "./git.ts";
import { DATA, EDITED } from "./merge.ts";

/** Not the whole folder: `landing/` may also hold somebody's landing page. */
const BATCHES = "landing/competitor=*";

/** The batches that differ from what the remote had at `base`, on disk or in a commit since. */
async function changedBatches(git: Git, base: string): Promise<Batch[]> {
  const diff = ["--name-only", "--relative", "--no-renames"];
  const paths = [
    ...await git.list("ls-files", "--others", "--", BATCHES),
    ...await git.list("diff", ...diff, "HEAD", "--", BATCHES),
    ...await git.list("diff", ...diff, base, "HEAD", "--", BATCHES),
  ];
  const folders = new Set(paths.map((path) => path.split("/").slice(1, 4).join("/")));
  return batchesAmong([...folders].map((folder) => `${folder}/${MANIFEST}`));
}

async function holdsWhole(git: Git, context: Context, at: string, batch: Batch): Promise<boolean> {
  await using aside = await scratchFolder(context.workspace);
  try {
    await copyProved(batch, aside.path, (path) => fileAt(git, at, `landing/${path}`));
    return true;
  } catch (error) {
    if (error instanceof BrokenCopy) return false;
    throw error;
  }
}

/**
 * A damaged batch is put back if the remote has it whole, and otherwise stops the save. A missing
 * one stops it too, unless git's copy is damaged: taking it out is then the way to recover.
 */
async function proveBatches(git: Git, context: Context, batches: Batch[]): Promise<void> {
  const { landing, log } = context;
  const missing = batches.filter((batch) => !existsSync(landing.folder(batch)));
  for (const batch of missing) {
    if (!await holdsWhole(git, context, "HEAD", batch)) continue;
    throw new Failure(
      `Nothing was saved: landing/ lacks ${counted(missing.length, "batch", "batches")} that git ` +
        `holds, such as ${
          batchPath(batch)
        }. \`git checkout HEAD -- '${BATCHES}'\` puts them back. ` +
        "To delete history on purpose, commit the deletion yourself.",
    );
  }
  for (const batch of new Set(batches).difference(new Set(missing))) {
    try {
      provedFiles(landing, batch);
    } catch (error) {
      if (!await holdsWhole(git, context, "@{upstream}", batch)) throw error;
      await git.run("checkout", "@{upstream}", "--", `landing/${batchPath(batch)}`);
      log.info(`Put back the damaged ${batchPath(batch)} from the remote's copy.`);
    }
  }
}

async function refuseLostData(git: Git): Promise<void> {
  const committed = await git.list("ls-tree", "-r", "--name-only", "HEAD", "--", DATA);
  const [lost] = foreignData(committed.map((path) => path.slice(DATA.length + 1)));
  if (!lost) return;
  throw new Failure(
    `Nothing was saved: git holds ${DATA}/${lost}, which compete did not write and a save would ` +
      `delete. \`git checkout HEAD -- ${DATA}/${lost}\` puts it back. ` +
      "Commit its move or deletion yourself.",
  );
}

/**
 * Not the folder's other files, nor notes that a `.gitignore` keeps on this machine. A public remote
 * gets only those that the user has added to git.
 */
async function notesToCommit(
  git: Git,
  { workspace, config, log }: Context,
  isPublic: () => Promise<boolean>,
): Promise<string[]> {
  const notes = readNotes(workspace, config).notes.map(({ file }) => `notes/${file}`);
  const among = (paths: string[]): string[] => notes.filter((path) => paths.includes(path));
  const tracked = among(await git.list("diff", "--name-only", "--relative", "HEAD", "--", "notes"));
  const untracked = among(await git.list("ls-files", "--others", "--exclude-standard", "notes"));
  if (!untracked.length || !await isPublic()) return [...tracked, ...untracked];
  log.warn(
    `Left ${counted(untracked.length, "note")} on this machine, as the repository is public. ` +
      "To show notes to everyone, run `git add notes` and save again.",
  );
  return tracked;
}

/** The paths that a save commits. Throws a `Failure` if that would spread damage or a loss. */
export async function pathsToCommit(
  git: Git,
  context: Context,
  base: string,
  isPublic: () => Promise<boolean>,
): Promise<string[]> {
  const { config, workspace } = context;
  const paths = EDITED.filter((file) => existsSync(join(workspace.root, file)));
  paths.push(...await notesToCommit(git, context, isPublic));
  if (existsSync(join(workspace.data, STAMP))) {
    refuseForeignData(workspace);
    await refuseLostData(git);
    paths.push(DATA);
  }
  if (config.storage) return paths;
  await proveBatches(git, context, await changedBatches(git, base));
  const held = await git.list("ls-files", "--cached", "--others", "--", BATCHES);
  return held.length ? [...paths, BATCHES] : paths;
}
