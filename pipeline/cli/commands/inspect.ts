import { type Command, Option } from "commander";
import type { InspectOptions } from "../inspect/target.ts";
import { print } from "../terminal.ts";
import { systemEffects } from "../workspace.ts";
import { SOURCE_TYPES } from "../../core/model/vocabulary.ts";

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export default function (program: Command): void {
  program.command("inspect")
    .description(
      "show what is read from a page, feed or job board; given two, what changed and why",
    )
    .argument("<url-or-file>", "what to read, or the earlier of two versions")
    .argument("[later]", "the later version")
    .option("--select <selector>", "read only this part of the page")
    .option("--ignore <rule>", "leave out a selector or a /pattern/ (repeatable)", repeated)
    .option("--keyword <words>", "always raise a change that mentions this (repeatable)", repeated)
    .addOption(
      new Option("--type <type>", "how to read it, instead of working that out")
        .choices(SOURCE_TYPES.filter((type) => type !== "site")),
    )
    .option("--url <address>", "where a file came from, which says what kind of page it is")
    .option("--all", "list navigation, footers and every difference in full")
    .action(async (first: string, later: string | undefined, options: InspectOptions) => {
      const { inspect } = await import("../inspect/inspect.ts");
      print(
        await inspect(later === undefined ? [first] : [first, later], options, systemEffects()),
      );
    });
}
