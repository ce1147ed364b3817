/** The `compete` command. Each command's file is light, and loads its stage only when it runs. */
import { Command, CommanderError } from "commander";
import { Failure } from "../core/model/errors.ts";
import { plainMessage } from "./plain_message.ts";
import { printable } from "./terminal.ts";

/** The files of `commands/`, in the order of the help. Each registers its commands. */
const FILES = ("init add import demo run_all collect extract build report site alert backfill " +
  "query rate note inspect serve password mcp storage github").split(" ");

/** With the command that is named, or else with all: loading the others only slows its start. */
export async function createProgram(named = ""): Promise<Command> {
  const own = FILES.filter((file) => file.replace("_", "-") === named);
  const program = new Command("compete")
    .description("Watch competitors' pricing, sites, feeds and job boards, and report what moved.")
    .showHelpAfterError("Add --help to see how it is used.")
    .exitOverride();
  const files = (own.length ? own : FILES).map((file) => import(`./commands/${file}.ts`));
  for (const { default: register } of await Promise.all(files)) register(program);
  for (const command of program.commands) {
    if (command.options.some((option) => option.long === "--root")) continue;
    command.option("--root <dir>", "the workspace: the folder of competitors.yaml", ".");
  }
  return program;
}

async function main(args: string[]): Promise<number> {
  try {
    await (await createProgram(args[0])).parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && 2;
    if (error instanceof Deno.errors.BrokenPipe) return 0;
    const message = plainMessage(error);
    if (message === undefined) throw error;
    console.error("%s", printable(message));
    return error instanceof Failure ? error.exitCode : 1;
  }
}

if (import.meta.main) Deno.exit(await main(Deno.args));
