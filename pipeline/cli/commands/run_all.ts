import type { Command } from "commander";
import type { Context } from "../../context.ts";
import { Failure } from "../../errors.ts";
import { runSummary } from "../summary.ts";
import { print } from "../terminal.ts";
import { inWorkspace, type RootOption } from "../workspace.ts";
import { runAlert } from "./alert.ts";
import { runBuild } from "./build.ts";
import { NOTHING_READ, runCollect } from "./collect.ts";
import { runExtract } from "./extract.ts";
import { runReport } from "./report.ts";
import { runSite } from "./site.ts";

async function runAll(context: Context): Promise<void> {
  const { allFailed } = await runCollect(context);
  const fresh = await runExtract(context);
  await runBuild(context);
  await runReport(context);

  // Neither a site that failed nor a refused alert may hold back the other, or the summary.
  const errors: unknown[] = [];
  const keep = (error: unknown): void => void errors.push(error);
  await runSite(context).catch(keep);
  const site = errors.length ? undefined : context.workspace.site;
  const { channelStatus } = await import("../../alert/status.ts");
  if (channelStatus(context.env, context.config).some(({ on }) => on)) {
    await runAlert(context).catch(keep);
  }
  const { loadMarts } = await import("../../warehouse/data.ts");
  print(runSummary(await loadMarts(context.workspace.data), fresh, site));
  if (errors.length) throw errors[0];
  if (allFailed) throw new Failure(NOTHING_READ);
}

export default function (program: Command): void {
  program.command("run-all")
    .description("collect, extract, build, report, site and alert, in that order")
    .action((options: RootOption) => inWorkspace(options, runAll));
}
