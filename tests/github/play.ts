/** Plays a repository's weekly workflow from its YAML: each job in an empty folder, by real bash. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { parse } from "yaml";
import { PLAIN_GIT } from "../store/copies/repository.ts";
import { plainEnv, PROJECT } from "../support/workspace.ts";
import { allFilled, filled, holds, type Scope, valueOf } from "./expressions.ts";
import type { Machine, TestGitHub } from "./github.ts";

type Values = Record<string, string>;

export interface Step {
  name?: string;
  id?: string;
  if?: string;
  run?: string;
  uses?: string;
  with?: Record<string, unknown>;
  env?: Values;
  "continue-on-error"?: boolean;
}

export interface Job {
  needs?: string | string[];
  if?: string;
  permissions?: Values;
  strategy?: { matrix: { shard: string } };
  outputs?: Values;
  defaults?: { run: Values };
  steps: Step[];
}

export interface Played {
  /** `success`, `failure` or `skipped`, by job. */
  jobs: Values;
  log: string;
  summary: string;
}

interface WorkflowRun extends Played {
  github: TestGitHub;
  env: Values;
  workflow: { env: Values; defaults: { run: Values }; jobs: Record<string, Job> };
}

const FILES = ["GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STEP_SUMMARY"];

async function runScript(
  run: WorkflowRun,
  job: Job,
  step: Step,
  machine: Machine,
  scope: Scope,
): Promise<Values> {
  const files = Object.fromEntries(FILES.map((name) => [name, join(machine.folder, name)]));
  for (const file of Object.values(files)) await Deno.writeTextFile(file, "");
  const { success, stdout, stderr } = await new Deno.Command("bash", {
    args: ["--noprofile", "--norc", "-eo", "pipefail", "-c", step.run!],
    cwd: join(machine.folder, (job.defaults ?? run.workflow.defaults).run["working-directory"]),
    clearEnv: true,
    env: {
      ...run.env,
      ...allFilled({ ...run.workflow.env, ...step.env }, scope),
      ...files,
      GITHUB_WORKSPACE: machine.folder,
      PATH: machine.path.join(":"),
    },
  }).output();
  run.log += new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr);
  const [outputs, paths, summary] = FILES.map((name) => Deno.readTextFileSync(files[name]));
  machine.path.unshift(...paths.split("\n").filter(Boolean));
  run.summary += summary;
  if (!success) throw new Error("The step failed.");
  return Object.fromEntries([...outputs.matchAll(/^(\w+)=(.*)/gm)].map(([, ...pair]) => pair));
}

async function runJob(run: WorkflowRun, job: Job, contexts: object, matrix: { shard?: number }) {
  const folder = await Deno.makeTempDir({ dir: run.github.folder });
  const machine = { folder, path: [run.env.PATH] };
  const steps: Record<string, { outcome: string; outputs?: Values | void }> = {};
  const scope = {
    status: { success: true, failure: false },
    contexts: { ...contexts, steps, matrix },
  };
  for (const step of job.steps) {
    const { name = step.uses!, id = name } = step;
    steps[id] = { outcome: "skipped" };
    if (!holds(step.if, scope)) continue;
    run.log += `── ${name}\n`;
    try {
      run.github.beforeStep(name, matrix);
      const outputs = step.uses
        ? run.github.use(step.uses, allFilled(step.with, scope), machine)
        : await runScript(run, job, step, machine, scope);
      steps[id] = { outcome: "success", outputs };
    } catch (error) {
      if (error instanceof assert.AssertionError) throw error;
      run.log += `${error}\n`;
      steps[id] = { outcome: "failure" };
      if (!step["continue-on-error"]) scope.status = { success: false, failure: true };
    }
  }
  await Deno.remove(folder, { recursive: true });
  return { success: scope.status.success, outputs: allFilled(job.outputs, scope) };
}

/** With `inputs` it is run by hand, and otherwise by its schedule or by a push. */
export async function play(
  github: TestGitHub,
  at: string,
  inputs?: Values,
  trigger = "schedule",
): Promise<Played> {
  const [call] = Object.values(parse(github.repository.read(".github/workflows/weekly.yml")).jobs);
  const called = /\.github\/workflows\/[\w.]+/.exec(call.uses)![0];
  const run: WorkflowRun = {
    ...{ github, jobs: {}, log: "", summary: "" },
    workflow: parse(await Deno.readTextFile(join(PROJECT, called))),
    env: {
      ...plainEnv(),
      ...PLAIN_GIT,
      ...github.pages.env,
      ...github.env,
      GITHUB_RUN_ID: String(++github.runId),
      CLOCK_SHIFT: String(Date.parse(at) - Date.now()),
    },
  };
  const event = {
    event_name: inputs ? "workflow_dispatch" : trigger,
    ref_name: "main",
    event: { repository: { private: github.isPrivate, default_branch: "main" } },
    run_attempt: "1",
    token: "job-token",
  };
  const caller = {
    status: { success: true, failure: false },
    contexts: { github: event, inputs: inputs ?? {}, secrets: github.secrets },
  };
  assert.ok(holds(call.if, caller));
  const shared = {
    inputs: {
      ...allFilled(call.with, caller),
      shards: Number(filled(call.with.shards, caller)),
      collect: valueOf(call.with.collect, caller),
    },
    secrets: allFilled(call.secrets, caller),
    job: { workflow_repository: "maker/compete", workflow_sha: "0".repeat(40) },
    vars: {},
  };

  const done: Record<string, { result: string; outputs: Values }> = {};
  for (const [name, job] of Object.entries(run.workflow.jobs)) {
    const needs = Object.fromEntries([job.needs ?? []].flat().map((need) => [need, done[need]]));
    const results = Object.values(needs).map(({ result }) => result);
    const scope = {
      status: {
        success: results.every((result) => result === "success"),
        failure: results.includes("failure"),
      },
      contexts: { ...shared, needs, github: { ...event, job: name } },
    };
    done[name] = { result: "skipped", outputs: {} };
    if (holds(job.if, scope)) {
      const shards = job.strategy ? valueOf(job.strategy.matrix.shard, scope) : [undefined];
      for (const shard of shards) {
        const { success, outputs } = await runJob(run, job, scope.contexts, { shard });
        const isGood = success && done[name].result !== "failure";
        done[name] = { result: isGood ? "success" : "failure", outputs };
      }
    }
    run.jobs[name] = done[name].result;
  }
  return run;
}
