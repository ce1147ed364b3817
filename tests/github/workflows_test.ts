import assert from "node:assert/strict";
import { createRequire, isBuiltin } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
// Puts the package where `import.meta.resolve` finds it.
import "@actions/workflow-parser/templates/trace-writer";
import * as esbuild from "esbuild";
import { parse } from "yaml";
import { ALERT_VARIABLES } from "../../pipeline/config/channels.ts";
import { reasonNotToPublish } from "../../pipeline/cli/commands/github.ts";
import { PROJECT, TestWorkspace } from "../support/workspace.ts";
import { filled } from "./expressions.ts";
import type { Job } from "./play.ts";

const NAMES = ["ci.yml", "run.yml", "weekly.yml"];
const read = (name: string) => Deno.readTextFileSync(join(PROJECT, ".github/workflows", name));
const [ci, run, weekly] = NAMES.map((name) => parse(read(name)));
const steps = Object.values<Job>({ ...ci.jobs, ...run.jobs }).flatMap((job) => job.steps);

const packages: esbuild.Plugin = {
  name: "packages",
  setup: (build) =>
    build.onResolve({ filter: /^[@a-z]/ }, ({ path, importer }) => {
      if (isBuiltin(path)) return { path, external: true };
      if (path.startsWith("@actions/")) return { path: fileURLToPath(import.meta.resolve(path)) };
      return { path: createRequire(importer).resolve(path) };
    }),
};

/** GitHub's own parser. It imports its schema in a way that only a bundler accepts. */
async function loadParser() {
  const { outputFiles } = await esbuild.build({
    entryPoints: ["@actions/workflow-parser"],
    bundle: true,
    format: "cjs",
    write: false,
    plugins: [packages],
  }).finally(esbuild.stop);
  const module = { exports: {} };
  new Function("module", "require", outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}

Deno.test("GitHub's parser accepts the workflows, and the call of one by the other", async () => {
  const { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } = await loadParser();
  const files = { getFileContent: () => ({ name: "run.yml", content: read("run.yml") }) };
  const faults = async (content: string) => {
    const { context, value } = parseWorkflow({ name: "x", content }, new NoOperationTraceWriter());
    await convertWorkflowTemplate(context, value, files, { fetchReusableWorkflowDepth: 1 });
    return context.errors.getErrors().map(({ message }) => message).join("\n");
  };
  for (const name of NAMES) assert.equal(await faults(read(name)), "", name);
  const manual = Deno.readTextFileSync(join(PROJECT, "docs/github.md"));
  const least = /```yaml\n(on:[^`]+)/.exec(manual)![1];
  assert.equal(await faults(least), "");
  assert.match(await faults(read("run.yml").replace("needs: build", "need: build")), /'need'/);
  assert.match(await faults(read("weekly.yml").replace("shards:", "parts:")), /parts/);
});

Deno.test("no script is a template, and no checkout keeps a token", () => {
  for (const step of steps) {
    assert.doesNotMatch(step.run ?? "", /\$\{\{/);
    if (step.uses?.includes("/checkout@")) assert.equal(step.with?.["persist-credentials"], false);
  }
});

Deno.test("sources are collected only in a job that can write nothing", () => {
  const collecting = Object.values<Job>(run.jobs)
    .filter(({ steps }) => steps.some((step) => step.run?.includes("compete collect")));
  assert.deepEqual(collecting.map((job) => job.permissions), [{ contents: "read" }]);
});

Deno.test("actions are pinned to commits", () => {
  const loose = steps.flatMap(({ uses }) => uses && !/@[0-9a-f]{40}$/.test(uses) ? uses : []);
  assert.deepEqual(loose, []);
});

Deno.test("each secret is passed on, and reaches only the commands that need it", () => {
  const commandsGiven = (value: string) => {
    const given = steps.filter(({ env = {} }) => Object.values(env).includes(`\${{ ${value} }}`));
    return [...new Set(given.map((step) => /compete (\w+)/.exec(step.run!)![1]))].sort().join(" ");
  };
  const needs = {
    "alert": Object.values(ALERT_VARIABLES).flat(),
    "extract report": ["GEMINI_API_KEY", "GROQ_API_KEY", "OPENAI_API_KEY"],
    "alert site": ["COMPETE_SITE_PASSWORD"],
    "collect": ["FIRECRAWL_API_KEY", "COMPETE_BROWSER_CDP", "COMPETE_SOURCE_SECRETS"],
    "alert pack pull save": ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"],
  };
  for (const [commands, names] of Object.entries(needs)) {
    for (const name of names) {
      assert.equal(commandsGiven(`secrets.${name}`), commands, name);
      assert.equal(weekly.jobs.watch.secrets[name], `\${{ secrets.${name} }}`);
    }
  }
  assert.equal(commandsGiven("github.token"), "alert collect github save");
  for (const value of Object.values<string>(run.env)) {
    assert.doesNotMatch(value, /secrets\.\w+\b(?! && '\w+')/);
  }
});

Deno.test("the tool's token opens the tool's repository alone, and the run's own stands in", () => {
  assert.equal(weekly.jobs.watch.secrets.COMPETE_TOOL_TOKEN, "${{ secrets.COMPETE_TOOL_TOKEN }}");
  const given = steps.filter((step) => JSON.stringify(step).includes("COMPETE_TOOL_TOKEN"));
  assert.deepEqual(new Set(given.map((step) => step.with.path)), new Set(["tool"]));
  const token = (secrets) =>
    filled(given[0].with.token, {
      status: { success: true },
      contexts: { secrets, github: { token: "own" } },
    });
  assert.deepEqual([token({ COMPETE_TOOL_TOKEN: "given" }), token({})], ["given", "own"]);
});

Deno.test("the variable chooses the model, and without it a model's secret does", () => {
  const chosen = (vars, secrets) =>
    filled(run.env.COMPETE_LLM, { status: { success: true }, contexts: { vars, secrets } });
  assert.equal(chosen({}, { GEMINI_API_KEY: "", GROQ_API_KEY: "" }), "");
  assert.equal(chosen({}, { GEMINI_API_KEY: "key", GROQ_API_KEY: "key" }), "gemini");
  assert.equal(chosen({}, { GROQ_API_KEY: "key" }), "groq");
  assert.equal(chosen({ COMPETE_LLM: "none" }, { GEMINI_API_KEY: "key" }), "none");
});

Deno.test("a site is published when the setting says so, or else the repository is public", () => {
  const published = (setting?: boolean) =>
    ["false", "true", "", undefined].map((isPrivate) => !reasonNotToPublish(setting, isPrivate));
  assert.deepEqual(published(undefined), [true, false, false, false]);
  assert.deepEqual(published(true), [true, true, true, true]);
  assert.deepEqual(published(false), [false, false, false, false]);
  assert.equal(reasonNotToPublish(undefined, "true", true), undefined);
  assert.match(reasonNotToPublish(false, "true", true)!, /public: false/);
});

Deno.test("the github commands print outputs, and refuse a count that no matrix holds", async () => {
  await using workspace = new TestWorkspace({}, { site: { public: "yes" } });
  const { out } = await workspace.cli(["github", "publish", "--private", "true"]);
  assert.equal(out, "publish=true\n");
  const { code, err } = await workspace.cli(["github", "shards", "257"]);
  assert.equal(code, 2);
  assert.match(err, /from 1 to 256/);
});
