import assert from "node:assert/strict";
import { join } from "node:path";
import { runExtract } from "../../../pipeline/cli/commands/extract.ts";
import { DAY } from "../../../pipeline/core/model/time.ts";
import { analyse } from "../../../pipeline/stages/analyse/analyse.ts";
import { batchTime, newBatch, WORKSPACE } from "../../../pipeline/store/landing/batch.ts";
import { rowsOf } from "../../../pipeline/store/landing/table.ts";
import { modelCalls, pageStates } from "../../../pipeline/store/landing/tables/analysis.ts";
import { startHost } from "../../support/host.ts";
import { page, pricingPage } from "../../support/pages.ts";
import { TestWorkspace } from "../../support/workspace.ts";

/** A site on which a model has work of every kind, watched for two runs. */
async function watched(stack: AsyncDisposableStack) {
  const posts = ["owls", "foxes", "bees"].map((name) => `/journal/${name}`);
  const links = [...posts, "/pricing", "/plans"].map((path) => `<a href="${path}">Read</a>`);
  const host = stack.use(startHost({
    "/": page(links.join("")),
    "/pricing": page("<p>For one person, Solo costs $9, and that is all.</p>", "Pricing"),
    "/plans": pricingPage({ Pro: 12, Max: 30 }),
    ...Object.fromEntries(posts.map((path) => [path, page(`<p>All about ${path}.</p>`, path)])),
  }));
  const space = stack.use(
    new TestWorkspace({ Acme: [{ url: host.url("/"), type: "site", render: false }] }),
  );
  space.effects.env.COMPETE_LLM = "mock";
  await space.observe();
  await space.observe();
  return { host, space };
}

/** The purposes of the calls that the work makes. */
async function callsIn(space: TestWorkspace, work: () => Promise<unknown>) {
  const start = space.now;
  await work();
  const calls = await space.run(({ landing }) =>
    landing.read(modelCalls, landing.batches().filter((batch) => batchTime(batch) > start))
  );
  return calls.map((call) => call.purpose);
}

Deno.test("a model's work reads no old batch, and repeats no question", async () => {
  await using stack = new AsyncDisposableStack();
  const { host, space } = await watched(stack);
  for (let month = 0; month < 4; month++) {
    assert.deepEqual(await callsIn(space, () => space.observe(30)), []);
  }
  host.routes["/plans"] = pricingPage({ Pro: 15, Max: 30 });
  space.effects.env.COMPETE_LLM = "none";
  await space.observe();

  space.effects.env.COMPETE_LLM = "mock";
  const analyseWithoutThePast = () =>
    space.run(async (context) => {
      const old = context.landing.batches({ kinds: ["extract", "analysis"] })
        .filter((batch) => +batchTime(batch) < +space.now - 71 * DAY)
        // A competitor's own hold the few sections that were found.
        .filter(({ competitor, kind }) => kind === "extract" || competitor === WORKSPACE);
      assert(old.length >= 4);
      for (const batch of old) {
        Deno.writeTextFileSync(join(context.landing.folder(batch), "manifest.json"), "unreadable");
      }
      await analyse(context);
    });
  assert.deepEqual(await callsIn(space, analyseWithoutThePast), ["change", "page"]);
});

Deno.test("after a redo, or state that is not valid, pages are known again from history", async () => {
  await using stack = new AsyncDisposableStack();
  const { host, space } = await watched(stack);
  // By now the cache has lapsed, so a page that was forgotten would cost a call.
  assert.deepEqual(await callsIn(space, () => space.observe(100)), ["sections"]);
  const redo = () => space.run((context) => runExtract(context, true));
  assert.deepEqual(await callsIn(space, redo), []);

  await space.run(async ({ landing, clock }) => {
    const last = (await landing.read(pageStates, landing.batches())).at(-1)!;
    const batch = newBatch(WORKSPACE, "analysis", clock.now());
    await landing.write(batch, [rowsOf(pageStates, [{ ...last, state: { pages: 3 } }])]);
  });
  host.routes["/plans"] = pricingPage({ Pro: 15, Max: 30 });
  assert.deepEqual(await callsIn(space, () => space.observe()), ["change", "page"]);
});
