/** Installs the package as a user with only Node would, and runs it. Needs npm and its registry. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stringify } from "yaml";
import { startHost } from "../support/host.ts";
import { pricingPage } from "../support/pages.ts";
import { plainEnv, PROJECT, TestWorkspace } from "../support/workspace.ts";

async function output(cwd: string, [program, ...args]: string[], env = {}) {
  const { success, stdout, stderr } = await new Deno.Command(program, {
    ...{ args, cwd, clearEnv: true },
    env: { ...plainEnv(), ...env },
  }).output();
  assert.ok(success, `${args.join(" ")}: ${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout).trim();
}

/** Each installs into the folder, and returns the command's path. */
const INSTALLS = {
  async "an npm pack tarball, globally"(folder: string) {
    const tarball = await output(folder, ["npm", "pack", "--silent", PROJECT]);
    await output(folder, ["npm", "install", "--global", "--prefix", folder, `./${tarball}`]);
    return join(folder, "bin", "compete");
  },
  async "a git URL, into a project"(folder: string) {
    await Deno.writeTextFile(join(folder, "package.json"), "{}");
    await output(folder, ["npm", "install", `git+${pathToFileURL(PROJECT)}`]);
    return join(folder, "node_modules", ".bin", "compete");
  },
};

for (const [way, install] of Object.entries(INSTALLS)) {
  Deno.test(`installed from ${way}, compete runs init, demo and run-all`, async () => {
    await using scratch = new TestWorkspace();
    const [prefix, empty, onlyNode] = ["prefix", "an empty folder", "path"].map((name) => {
      Deno.mkdirSync(scratch.path(name));
      return scratch.path(name);
    });
    const command = await install(prefix);
    const node = await output(empty, ["node", "--print", "process.execPath"]);
    await Deno.symlink(node, join(onlyNode, "node"));
    const compete = (...args: string[]) => output(empty, [command, ...args], { PATH: onlyNode });

    assert.match(await compete("init"), /replace OWNER\/REPOSITORY on line \d+/);
    await compete("demo");
    assert.ok(existsSync(join(empty, "_demo", "_site", "index.html")));

    await using host = startHost({ "/pricing": pricingPage({ Starter: 12, Team: 40 }) });
    const competitors = [{ name: "Acme", sources: [host.url("/pricing")] }];
    const config = { competitors, collect: { delay: 0, confirm_delay: 0 } };
    await Deno.writeTextFile(join(empty, "competitors.yaml"), stringify(config));
    assert.match(await compete("run-all"), /First look: 2 plans/);
    host.routes["/pricing"] = pricingPage({ Starter: 15, Team: 40 });
    assert.match(await compete("run-all"), /\$12 → \$15/);
    assert.ok(existsSync(join(empty, "_site", "index.html")));
  });
}
