/** Three years of weekly runs on 500 pages of 10 competitors, each built and committed to git. */
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { report } from "../../pipeline/stages/report/report.ts";
import { build } from "../../pipeline/stages/build/build.ts";
import { loadMarts } from "../../pipeline/store/data.ts";
import { TestWorkspace } from "../support/workspace.ts";
import { measure, median, sizeOf } from "./rig/measure.ts";
import { startSites } from "./rig/sites.ts";

const WEEKS = 156;

function git(cwd: string, ...args: string[]) {
  execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", ...args], {
    cwd,
  });
}

function copyOf(space: TestWorkspace) {
  const copy = new TestWorkspace();
  for (const name of ["landing", "competitors.yaml"]) {
    cpSync(space.path(name), copy.path(name), { recursive: true });
  }
  return copy;
}

async function timeWeek(space: TestWorkspace) {
  await using copy = copyOf(space);
  execFileSync("sync");
  return (await measure(copy.root, "collect", "extract")).seconds;
}

export default async function () {
  await using sites = startSites(10, 500);
  await using space = new TestWorkspace(sites.competitors);
  space.now = new Date(Date.now() - (WEEKS + 2) * 7 * 86_400_000);
  git(space.root, "init", "-q");
  await Deno.writeTextFile(space.path(".gitignore"), "warehouse.duckdb\n");
  await space.observe();
  await using young = copyOf(space);
  for (sites.week = 1; sites.week < WEEKS; sites.week++) {
    await space.observe();
    await space.run(build);
    await space.run(async (context) => report(context, await loadMarts(context.workspace.data)));
    git(space.root, "add", "-A");
    git(space.root, "commit", "-qm", `Week ${sites.week}`);
    if (sites.week % 26 === 25) {
      console.log(`week ${sites.week + 1}: landing/ ${sizeOf(space.path("landing"))}`);
    }
  }

  // In turns, so that whatever else the machine does weighs on both alike.
  const times = [[], []];
  for (let n = 0; n < 10; n++) {
    sites.week = n % 2 ? WEEKS : 1;
    times[n % 2].push(await timeWeek(n % 2 ? space : young));
  }
  const [second, last] = times.map(median);
  console.log(
    `collect and extract: ${second.toFixed(1)} s in the second week, ${last.toFixed(1)} s now,`,
    `${(last / second).toFixed(2)} times as long`,
  );
  git(space.root, "gc", "-q");
  console.log(
    `_data/ ${sizeOf(space.path("_data"))}; git repository ${sizeOf(space.path(".git"))}`,
  );

  await using elsewhere = new TestWorkspace();
  git(elsewhere.root, "clone", "-q", space.root, "clone");
  const { seconds, mib } = await measure(elsewhere.path("clone"), "run-all");
  console.log(
    `run-all from a fresh clone: ${seconds.toFixed(0)} s, ${mib} MiB; site ${
      sizeOf(elsewhere.path("clone/_site"))
    }`,
  );
}
