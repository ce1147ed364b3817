/** A week's `collect` and `extract` at 500 and at 5,000 pages, over 25 sites. */
import { TestWorkspace } from "../support/workspace.ts";
import { measure, median } from "./rig/measure.ts";
import { startSites } from "./rig/sites.ts";

export default async function () {
  const perPage = [];
  for (const pages of [500, 5000]) {
    await using sites = startSites(25, pages);
    await using space = new TestWorkspace(sites.competitors);
    const runs = [];
    for (; sites.week <= 3; sites.week++) {
      runs.push(await measure(space.root, "collect", "extract"));
    }
    const seconds = median(runs.slice(1).map((run) => run.seconds));
    perPage.push(seconds / pages);
    console.log(
      `${pages} pages: first run ${runs[0].seconds.toFixed(1)} s; a later week ${
        seconds.toFixed(1)
      } s,`,
      `${(1000 * seconds / pages).toFixed(1)} ms a page; peak ${
        Math.max(...runs.map((run) => run.mib))
      } MiB;`,
      `${(await space.marts()).signals.length} signals for ${3 * pages / 10} edits`,
    );
  }
  console.log(`time per page, 5,000 against 500: ${(perPage[1] / perPage[0]).toFixed(2)}`);
}
