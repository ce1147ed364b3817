/** Commits what a run made and pushes it: replayed on whatever came first, and never forced. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "../../context.ts";
import { Failure, UsageError } from "../../core/model/errors.ts";
import { listed } from "../../core/model/words.ts";
import { retry } from "../../retry.ts";
import { pathsToCommit } from "./fit_to_commit.ts";
import { type Git, gitIn } from "./git.ts";
import { DATA } from "./merge.ts";
import { replay, type Replayed } from "./replay.ts";
import { isPublicRemote, refusePrivateInPublic } from "./visibility.ts";

const ATTEMPTS = 6;

/** GitHub shows this author with its Actions logo. */
const BOT = {
  name: "github-actions[bot]",
  email: "41898282+github-actions[bot]@users.noreply.github.com",
};

interface Upstream {
  branch: string;
  remote: string;
  ref: string;
  /** The last commit that the branch is known to share with it. */
  base: string;
}

/** A push that another try may get through. */
class RefusedPush extends Failure {}

async function gitWithAuthor(context: Context): Promise<Git> {
  const git = gitIn(context);
  if ((await git.attempt("config", "user.email")).ok) return git;
  const env = {
    GIT_AUTHOR_NAME: BOT.name,
    GIT_AUTHOR_EMAIL: BOT.email,
    GIT_COMMITTER_NAME: BOT.name,
    GIT_COMMITTER_EMAIL: BOT.email,
  };
  return git.with({ env });
}

async function refuseUnfinished(git: Git): Promise<void> {
  const folder = await git.attempt("rev-parse", "--absolute-git-dir");
  if (!folder.ok) return;
  const isRebasing = ["rebase-merge", "rebase-apply"]
    .some((name) => existsSync(join(folder.out, name)));
  if (!isRebasing && !await git.run("ls-files", "--unmerged")) return;
  throw new Failure(
    `Nothing was saved: git is in the middle of a ${isRebasing ? "rebase" : "merge"}. ` +
      "`git status` says how to finish or abort it. Then save again.",
  );
}

async function upstreamOf(git: Git): Promise<Upstream> {
  const head = await git.attempt("symbolic-ref", "--quiet", "HEAD");
  const format = "--format=%(refname:lstrip=2) %(upstream:remotename) %(upstream:remoteref)";
  const [branch, remote, ref] = head.ok
    ? (await git.run("for-each-ref", format, head.out)).split(" ")
    : [];
  const base = await git.attempt("merge-base", "HEAD", "@{upstream}");
  if (ref && base.ok) return { branch, remote, ref, base: base.out };
  throw new UsageError(
    "The workspace is not on a git branch that has a remote. Push it once with `git push -u`.",
  );
}

async function commit(git: Git, paths: string[], message: string): Promise<void> {
  const changed: string[] = [];
  for (const path of paths) {
    // Forced, or a rule such as `*.parquet` in a .gitignore would lose history without a word.
    await git.run("add", "--force", "--", path);
    if (!(await git.attempt("diff", "--cached", "--quiet", "--", path)).ok) changed.push(path);
  }
  if (changed.length) await git.run("commit", "--quiet", `--message=${message}`, "--", ...changed);
}

/** Where GitHub's push protection says that it found keys, as `file:line`. */
function keysFound(said: string): string[] {
  return said.includes("GH013") ? [...new Set(said.match(/(?<= path: ).+:\d+/g))] : [];
}

function push(
  git: Git,
  { clock, log, workspace }: Context,
  { remote, ref, base }: Upstream,
): Promise<Replayed & { withoutData: boolean }> {
  let withoutData = false;
  const attempt = async (tries: number): ReturnType<typeof push> => {
    let replayed: Replayed = { tip: await git.run("rev-parse", "HEAD"), overruled: [] };
    // The tracking branch stays as it is, so that `base` holds even if history was squashed.
    if (tries > 1 && (await git.attempt("fetch", "--quiet", "--refmap=", remote, ref)).ok) {
      const onto = await git.run("rev-parse", "FETCH_HEAD");
      const mustReplay = onto !== base || withoutData;
      if (mustReplay) replayed = await replay(git, workspace, { base, onto, withoutData });
    }
    const { ok, said } = await git.attempt("push", "--quiet", remote, `${replayed.tip}:${ref}`);
    if (ok) return { ...replayed, withoutData };

    const keys = keysFound(said);
    const cause = `GitHub's push protection (GH013) took text in ${listed(keys)} for a key.`;
    // It is derived, and would be refused again every week: history must not wait for it.
    if (keys.length && !withoutData && keys.every((place) => place.includes(`${DATA}/`))) {
      withoutData = true;
      log.warn(`${cause} All else is saved, and ${DATA}/ is left out. Git said:\n${said}`);
    } else if (keys.length) {
      throw new Failure(
        `${cause} Run \`git reset --soft @{upstream}\`, take the key out, and save again. ` +
          `Git said:\n${said}`,
      );
    }
    throw new RefusedPush(
      `The commit could not be pushed in ${ATTEMPTS} tries. If the branch is protected, let ` +
        `the workflow write to it. Git said:\n${said}`,
    );
  };
  return retry(clock, attempt, {
    retries: ATTEMPTS - 1,
    when: (error, tries) => error instanceof RefusedPush && (tries > 1 || 0),
  });
}

export async function commitAndPush(context: Context, message: string): Promise<void> {
  const { log } = context;
  const git = await gitWithAuthor(context);
  await refuseUnfinished(git);
  const upstream = await upstreamOf(git);
  const address = await git.run("ls-remote", "--get-url", upstream.remote);
  let asked: Promise<boolean> | undefined;
  const isPublic = (): Promise<boolean> => asked ??= isPublicRemote(context, address);
  await refusePrivateInPublic(context, isPublic);
  await commit(git, await pathsToCommit(git, context, upstream.base, isPublic), message);
  const own = await git.run("rev-parse", "HEAD");
  if (own === upstream.base) return log.info("Nothing new to commit.");

  const { tip, overruled, withoutData } = await push(git, context, upstream);
  log.info(`Committed and pushed: ${message}`);
  const problems = overruled.map((file) =>
    `Someone else edited ${file} meanwhile, and their edit was kept. The edit made here clashed ` +
    `with it: make it again. \`git show ${own.slice(0, 12)}:./${file}\` prints it.`
  );
  if (tip !== own) {
    // The only step that touches the user's files. Git refuses it whole if an edit is in the way.
    const { ok, said } = await git.attempt("checkout", "--quiet", "-B", upstream.branch, tip);
    if (ok && withoutData) await git.run("restore", `--source=${own}`, "--", DATA);
    if (!ok) {
      problems.push(
        "This folder could not be brought up to date with the remote, and is as you left it. " +
          `Stash the edits that are in the way, and save again. Git said:\n${said}`,
      );
    }
  }
  if (problems.length) throw new Failure(problems.join("\n"));
}
