/** Times real commands, each in a process of its own. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { plainEnv, PROJECT } from "../../support/workspace.ts";

export async function measure(root: string, ...commands: string[]) {
  const start = performance.now();
  let mib = 0;
  for (const command of commands) {
    const { success, stderr } = await new Deno.Command(Deno.execPath(), {
      args: [
        "run",
        "-A",
        "--preload",
        "./tests/bench/rig/peak.ts",
        "pipeline/cli/main.ts",
        command,
        "--root",
        root,
      ],
      cwd: PROJECT,
      clearEnv: true,
      env: plainEnv(),
    }).output();
    const messages = new TextDecoder().decode(stderr);
    if (!success) throw new Error(`${command} failed: ${messages}`);
    mib = Math.max(mib, Math.round(Number(/VmHWM:\s+(\d+)/.exec(messages)![1]) / 1024));
  }
  return { seconds: (performance.now() - start) / 1000, mib };
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function sizeOf(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((file) => statSync(join(folder, file))).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  return `${(bytes / 1e6).toFixed(1)} MB in ${files.length} files`;
}
