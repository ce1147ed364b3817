/** The workflow's decisions, printed as `name=value` lines for `$GITHUB_OUTPUT`. */
import { type Command, InvalidArgumentError } from "commander";
import { loadConfig } from "../../config/load.ts";
import { workspaceAt } from "../../config/workspace.ts";
import { print, terminalLog } from "../terminal.ts";
import type { RootOption } from "../workspace.ts";

/** The most jobs that a matrix may have. */
const MOST_SHARDS = 256;

function parseCount(typed: string): number {
  const count = Number(typed);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_SHARDS) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_SHARDS}.`);
}

/** Pages shows a site to everyone, so a repository not known to be public counts as private. */
export function reasonNotToPublish(
  setting: boolean | undefined,
  isPrivate = "",
): string | undefined {
  if (setting ?? isPrivate === "false") return undefined;
  return setting === false
    ? "competitors.yaml says `site: { public: false }`."
    : "the repository is private, and GitHub Pages would show the site to everyone. " +
      "To publish it all the same, set `site: { public: true }` in competitors.yaml.";
}

export default function (program: Command): void {
  const github = program.command("github").description("decisions of the GitHub workflow");
  github.command("shards")
    .description("print the job matrix for that many shards")
    .argument("<count>", "how many", parseCount)
    .action((count: number) => {
      const shards = Array.from({ length: count }, (_, index) => index + 1);
      print(`shards=${JSON.stringify(shards)}`);
    });
  github.command("publish")
    .description("print whether the site may go to GitHub Pages")
    .option("--private <true|false>", "whether the repository is private (default: true)")
    .action((options: { private?: string }) => {
      const { site } = loadConfig(workspaceAt(github.opts<RootOption>().root));
      const reason = reasonNotToPublish(site.public, options.private);
      if (reason) terminalLog().info(`The site is kept as an artifact, not published: ${reason}`);
      print(`publish=${!reason}`);
    });
}
