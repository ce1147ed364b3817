import assert from "node:assert/strict";
import { runBuild } from "../../../pipeline/cli/commands/build.ts";
import { runCollect } from "../../../pipeline/cli/commands/collect.ts";
import { runReport } from "../../../pipeline/cli/commands/report.ts";
import { startHost } from "../../support/host.ts";
import { board, page, pricingPage } from "../../support/pages.ts";
import { TestWorkspace } from "../../support/workspace.ts";
import { gone, links, pagesAt, range } from "../collect/site/rig.ts";

const day = (time) => time?.slice(5, 10) ?? null;
const health = ({ status, failures, failing_since, last_ok_at }) =>
  [status, failures, day(failing_since), day(last_ok_at)].join(" ");

Deno.test("a site is read in part when its pricing page or much else is not, and says which", async () => {
  const others = range(8).map((n) => `/p${n}`);
  const routes = { ...pagesAt(others), "/pricing": pricingPage({ Solo: 5, Pro: 12 }) };
  await using host = startHost({ "/": links(...Object.keys(routes)), ...routes });
  await using space = new TestWorkspace({ Acme: [{ url: host.url("/"), type: "site" }] });
  const week = (...blocked) => {
    Object.assign(host.routes, routes, Object.fromEntries(blocked.map((at) => [at, gone(403)])));
    return space.observe();
  };
  await week();
  await week("/p0");
  await week("/p0", "/p1", "/p2");
  await week("/p0", "/p1", "/p2", "/pricing");
  await week("/pricing");
  const { sources: [source], pages, runs } = await space.marts();
  assert.deepEqual(
    runs.map(({ failed, partial }) => `${failed}${partial}`).join(),
    "00,00,01,01,01",
  );
  assert.equal(health(source), "partial 3 03-23 04-06");
  assert.equal(source.detail, "1 of 10 pages could not be read: /pricing (HTTP 403 Forbidden)");
  assert.deepEqual(pages.filter(({ status }) => status !== "ok").map(health), [
    "blocked 2 03-30 03-23",
  ]);

  host.routes["/"] = gone(503);
  await space.observe();
  const down = await space.marts();
  assert.deepEqual(new Set(down.pages.map(({ status }) => status)), new Set(["failing"]));
  assert.equal(down.prices.filter(({ current }) => current).length, 2);
});

Deno.test("a site whose blog stays blocked is read in part", async () => {
  const routes = pagesAt(["/blog", ...range(8).map((n) => `/p${n}`)]);
  await using host = startHost({ "/": links(...Object.keys(routes)), ...routes });
  await using space = new TestWorkspace({ Acme: [{ url: host.url("/"), type: "site" }] });
  await space.observe();
  host.routes["/blog"] = gone(403);
  for (const _ of range(3)) await space.observe();
  assert.deepEqual((await space.marts()).runs.map(({ partial }) => partial), [0, 0, 0, 1]);
});

Deno.test("a pricing page that has never answered is listed as blocked, and is no change", async () => {
  await using host = startHost({
    "/pricing": "<title>Just a moment...</title><p>Verify you are human.</p>",
  });
  await using space = new TestWorkspace({ Acme: [host.url("/pricing")] });
  await space.observe();
  const { pages, changes } = await space.marts();
  assert.deepEqual(pages.map((row) => [row.kind, health(row)]), [["pricing", "blocked 1 03-09 "]]);
  assert.deepEqual(changes, []);
});

Deno.test("a page's headline is the confirmed one, not a variant under test", async () => {
  await using host = startHost({ "/": page("", "Ship faster") });
  await using space = new TestWorkspace({ Acme: [host.url("/")] });
  await space.observe();
  const variants = ["The cloud for agents"];
  host.routes["/"] = () => new Response(page("", variants.pop() ?? "Ship faster"));
  await space.observe();
  assert.equal((await space.marts()).pages[0].headline, "Ship faster");
});

Deno.test("a removed competitor keeps its name, and what was last known of it", async () => {
  await using host = startHost({
    "/pricing": pricingPage({ Solo: 5, Pro: 12 }),
    "/old": pricingPage({ Lite: 3, Max: 30 }),
    "/jobs": board(["Engineer"]),
  });
  const sources = [host.url("/pricing"), { url: host.url("/jobs"), board: "greenhouse" }];
  await using space = new TestWorkspace({ "Echo Labs, Inc.": [...sources, host.url("/old")] });
  await space.observe();
  space.configure({ "Echo Labs, Inc.": sources });
  await space.observe();
  await space.run(runBuild);
  await space.run(runReport);
  space.configure({});
  const { competitors: [echo], prices, jobs, pages } = await space.marts();
  assert.deepEqual([echo.name, echo.watched, echo.website], [
    "Echo Labs, Inc.",
    false,
    host.url("/"),
  ]);
  assert.deepEqual(
    prices.filter((row) => row.last_known).map((
      row,
    ) => [row.plan, row.current, row.features.length]),
    [["Solo", false, 2], ["Pro", false, 2]],
  );
  assert.deepEqual(jobs.map((row) => [row.open, row.last_known]), [[false, true]]);
  assert.deepEqual(pages.map((row) => [row.url, row.watched]), [[host.url("/pricing"), false]]);

  // Without the runs' own notes, the brief still knows the name.
  await space.run(async ({ landing }) => {
    for (const batch of landing.batches({ kinds: ["run"] })) {
      await Deno.remove(landing.folder(batch), { recursive: true });
    }
  });
  assert.equal((await space.marts()).competitors[0].name, "Echo Labs, Inc.");
});

Deno.test("a run that gets only block pages says so, and fails", async () => {
  await using host = startHost({
    "/": "<title>Just a moment...</title><p>Verify you are human.</p>",
  });
  await using space = new TestWorkspace({ Acme: [{ url: host.url("/"), type: "page" }] });
  for (const _ of [1, 2]) assert.ok((await space.run(runCollect)).blind);
  const { code, out } = await space.cli(["run-all"]);
  assert.equal(code, 1);
  assert.match(out, /0 of 1 source read[^]*Nothing could be read[^]*Just a moment/);
});
