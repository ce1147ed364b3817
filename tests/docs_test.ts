/** Keeps the manual true: its commands run, its examples load, and its links and lists hold. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { createProgram } from "../pipeline/cli/main.ts";
import { parseConfig } from "../pipeline/config/load.ts";
import { configSchema } from "../pipeline/config/schema.ts";
import { SIGNAL_TYPES } from "../pipeline/core/model/vocabulary.ts";
import { MART_NAMES } from "../pipeline/store/data.ts";
import { startHost } from "./support/host.ts";
import { page, pricingPage } from "./support/pages.ts";
import { plainEnv, PROJECT, TestWorkspace } from "./support/workspace.ts";

const read = (path: string) => Deno.readTextFileSync(join(PROJECT, path));
const DOCS = [...Deno.readDirSync(join(PROJECT, "docs"))].map(({ name }) => `docs/${name}`)
  .filter((path) => path.endsWith(".md"));
const PAGES = ["README.md", ...DOCS];

function blocks(path: string, language: string) {
  return [...read(path).matchAll(new RegExp("^```" + language + "\n([^]*?)^```", "gm"))].map((
    [, text],
  ) => text);
}

/** The arguments of each `compete` command in a page's shell examples. */
function commands(path: string) {
  return blocks(path, "(?:sh|console)").flatMap((
    block,
  ) => [
    ...block.matchAll(
      /^(?:\$ )?(?:\w+=\S+ )*(?:(?:deno task )?compete |deno task (?=run-all|demo))(.*?)(?: +#.*)?$/gm,
    ),
  ]).map(([, line]) =>
    [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word)
  );
}

Deno.test("every command in the manual is one that compete accepts", async () => {
  const all = PAGES.flatMap(commands).filter((args) => !args.includes("--help"));
  assert(all.length > 10);
  for (const args of all) {
    const program = await createProgram(args[0]);
    for (const command of program.commands) command.action(() => {});
    await program.parseAsync(args, { from: "user" });
  }
});

Deno.test("the README's commands and the example queries run", async () => {
  await using host = startHost({
    "/": page('<a href="/pricing">Pricing</a>'),
    "/pricing": pricingPage({ Solo: 5, Pro: 12 }),
  });
  await using space = new TestWorkspace();
  const [demo, add, runAll, serve, ...others] = commands("README.md");
  // The demo has a test of its own.
  assert.deepEqual([demo, others], [["demo"], []]);
  const task = (...args: string[]) =>
    new Deno.Command(Deno.execPath(), {
      args: ["task", "-q", ...args, "--root", space.root],
      cwd: PROJECT,
      clearEnv: true,
      env: plainEnv(),
    }).output();
  const queries = commands("docs/data.md").map((args) => ["compete", ...args]);
  for (const args of [["compete", add[0], host.url("/")], runAll, ...queries]) {
    const { code, stderr } = await task(...args);
    assert.equal(code, 0, new TextDecoder().decode(stderr));
  }
  await using server = space.command([...serve, "--port", "0"]).spawn();
  await server.stderr.pipeThrough(new TextDecoderStream()).values().next();
  for await (const url of server.stdout.pipeThrough(new TextDecoderStream())) {
    assert.match(await (await fetch(new URL("pricing/", url.trim()))).text(), /\$12/);
    break;
  }
});

Deno.test("the starter file and every example configuration load", () => {
  assert.equal(parseConfig(read("competitors.yaml")).competitors.length, 5);
  const keys = new RegExp(`^(${Object.keys(configSchema.shape).join("|")}):`);
  const examples = PAGES.flatMap((path) => blocks(path, "yaml")).filter((text) => keys.test(text));
  assert(examples.length > 2);
  for (const example of examples) parseConfig(example);
});

Deno.test("every command, option, key, mart and signal type is in the manual", async () => {
  const lines = read("docs/commands.md").split("\n");
  for (const command of (await createProgram()).commands) {
    const line = lines.find((line) => new RegExp(`^\\| [^|]*\`${command.name()}[ \`]`).test(line));
    assert(line, command.name());
    for (const { long } of command.options) assert(long === "--root" || line.includes(long!), long);
  }
  const manual = DOCS.map(read).join("\n");
  const keys = new Set<string>();
  JSON.stringify(z.toJSONSchema(configSchema, { unrepresentable: "any" }), (name, value) => {
    if (name === "properties") { for (const key of Object.keys(value)) keys.add(key); }
    return value;
  });
  for (const word of [...keys, ...MART_NAMES, ...SIGNAL_TYPES]) {
    assert.match(manual, new RegExp(`[\`.]${word}\`|\\b${word}:`), word);
  }
});

Deno.test("links lead somewhere, and the architecture lists every folder", () => {
  for (const path of PAGES) {
    for (const [, file, anchor] of read(path).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = file ? join(dirname(path), file) : path;
      assert(existsSync(join(PROJECT, target)), `${path} links to ${file}`);
      if (!anchor) continue;
      const anchors = [...read(target).matchAll(/^#+ (.*)/gm)]
        .map(([, title]) => title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
      assert(anchors.includes(anchor), `${path} links to ${file}#${anchor}`);
    }
  }
  for (const path of DOCS) assert(read("README.md").includes(`(${path})`), path);
  for (const parent of ["pipeline", "pipeline/core", "pipeline/stages"]) {
    for (const { name, isDirectory } of Deno.readDirSync(join(PROJECT, parent))) {
      if (isDirectory) assert(read("docs/architecture.md").includes(` ${name}/ `), name);
    }
  }
});
