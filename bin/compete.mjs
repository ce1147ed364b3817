#!/usr/bin/env node
/** The `compete` command of the npm package: starts the source under Deno, with no build step. */
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const inTool = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The Deno that npm installed beside compete, or else the one on the PATH. */
function findDeno() {
  try {
    const launcher = createRequire(import.meta.url).resolve("deno/bin.cjs");
    const binary = join(dirname(launcher), process.platform === "win32" ? "deno.exe" : "deno");
    // Where install scripts are off, the launcher puts the binary in place on its first run.
    return existsSync(binary) ? [binary] : [process.execPath, launcher];
  } catch {
    return ["deno"];
  }
}

const [program, ...args] = [
  ...findDeno(),
  ...["run", "-A", "--frozen", "--config", inTool("deno.json"), inTool("pipeline/cli/main.ts")],
  ...process.argv.slice(2),
];
const child = spawn(program, args, { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
child.on("error", (error) => {
  console.error(`compete runs on Deno, which did not start (${error.message}). See deno.com.`);
  process.exit(1);
});
