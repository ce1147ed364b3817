/** Gets labelled pages out of git, and keeps them in a cache outside the tree. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Failure } from "../pipeline/core/model/errors.ts";
import { hash } from "../pipeline/core/model/hash.ts";
import type { Capture } from "./labels.ts";

export interface PageOrigins {
  cache: string;
  /** A folder of clones, each at `owner/name` or `owner+name`. Without it, GitHub is asked. */
  clones?: string;
  /** Stands in for GitHub. */
  server?: string;
}

/** The files that a crawl may ask a site for. */
const SERVED = /\.(?:html|xml|txt)$/;

function git(folder: string, ...args: string[]): Uint8Array {
  // GitHub answers for a deleted repository by asking for a password.
  const env = { GIT_TERMINAL_PROMPT: "0" };
  const command = new Deno.Command("git", { args: ["-C", folder, ...args], env });
  const { success, stdout, stderr } = command.outputSync();
  if (success) return stdout;
  throw new Failure(`git ${args.join(" ")} in ${folder}: ${new TextDecoder().decode(stderr)}`);
}

export class Pages {
  constructor(private readonly origins: PageOrigins) {
    Deno.mkdirSync(origins.cache, { recursive: true });
  }

  /** The page as it was served. */
  read({ repo, commit, path }: Capture): Uint8Array {
    return this.#cached([repo, commit, path], () => {
      const bytes = git(this.#clone(repo, commit), "cat-file", "blob", `${commit}:${path}`);
      return path.endsWith(".gz") ? gunzipSync(bytes) : bytes;
    });
  }

  /** A whole site: a reader for each file under the capture's path. */
  site({ repo, commit, path }: Capture): Map<string, () => Uint8Array> {
    const list = this.#cached(
      [repo, commit, path, "files"],
      () => git(this.#clone(repo, commit), "ls-tree", "-rz", `${commit}:${path}`),
    );
    const files = [...new TextDecoder().decode(list).matchAll(/blob (\w+)\t([^\0]+)/g)];
    return new Map(
      files.filter(([, , name]) => SERVED.test(name)).map(([, id, name]) => [
        name,
        () => this.#cached([id], () => git(this.#clone(repo, commit), "cat-file", "blob", id)),
      ]),
    );
  }

  #cached(key: string[], get: () => Uint8Array): Uint8Array {
    const file = join(this.origins.cache, hash(...key));
    if (!existsSync(file)) {
      Deno.writeFileSync(`${file}.part`, get());
      Deno.renameSync(`${file}.part`, file);
    }
    return Deno.readFileSync(file);
  }

  /** A repository that has the commit. One of our own holds no file until that file is read. */
  #clone(repo: string, commit: string): string {
    const { cache, clones, server = "https://github.com" } = this.origins;
    if (clones) {
      const given = [repo, repo.replace("/", "+")].map((name) => join(clones, name));
      const found = given.find((folder) => existsSync(folder));
      if (!found) throw new Failure(`${clones} holds no clone of ${repo}.`);
      return found;
    }
    const folder = join(cache, hash(repo, commit, "clone"));
    if (existsSync(join(folder, "shallow"))) return folder;
    git(".", "init", "--bare", folder);
    git(folder, "config", "remote.origin.url", `${server}/${repo}.git`);
    git(folder, "fetch", "--depth=1", "--filter=blob:none", "origin", commit);
    return folder;
  }
}
