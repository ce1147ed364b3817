import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { runCollect } from "../../../pipeline/cli/commands/collect.ts";
import { runExtract } from "../../../pipeline/cli/commands/extract.ts";
import { startHost } from "../../support/host.ts";
import { board, feed, page, pricingPage } from "../../support/pages.ts";
import { TestWorkspace } from "../../support/workspace.ts";

const priced = (Pro: number) => pricingPage({ Solo: 5, Pro });
const batches = (space: TestWorkspace, kind: "collect" | "extract") =>
  space.run(({ landing }) =>
    Promise.resolve(landing.batches({ kinds: [kind] }).map((batch) => landing.folder(batch)))
  );

Deno.test("repeating the stage adds nothing, and judging history again changes nothing", async () => {
  await using host = startHost({
    "/pricing": priced(12),
    "/feed": feed({ "Hello": "2026-01-05" }),
    "/jobs": board(["Engineer"]),
  });
  await using space = new TestWorkspace({
    Acme: [host.url("/pricing"), host.url("/feed"), {
      url: host.url("/jobs"),
      board: "greenhouse",
    }],
  });
  await space.observe();
  host.routes["/pricing"] = priced(15);
  host.routes["/feed"] = feed({ "Hello": "2026-01-05", "Introducing Queues": "2026-03-15" });
  host.routes["/jobs"] = board(["Engineer", "Designer"]);
  await space.observe();
  host.routes["/pricing"] = priced(12);
  await space.observe();
  const { screenshots: _, ...before } = await space.marts();
  assert.deepEqual(
    before.signals.filter(({ fresh }) => fresh).map(({ type }) => type).sort(),
    ["job_posting", "pricing_change", "pricing_change", "product_launch"],
  );

  const landed = await batches(space, "extract");
  assert.deepEqual(await space.run(runExtract), []);
  assert.deepEqual(await batches(space, "extract"), landed);

  assert.deepEqual(await space.run((context) => runExtract(context, true)), []);
  const { screenshots: __, ...after } = await space.marts();
  assert.deepEqual(after, before);
});

Deno.test("runs that were only collected are judged one by one, later", async () => {
  await using host = startHost();
  await using space = new TestWorkspace({ Acme: [host.url("/pricing")] });
  for (const amount of [12, 15, 19]) {
    host.routes["/pricing"] = priced(amount);
    await space.run(runCollect);
  }
  assert.equal((await space.run(runExtract)).length, 2);
  assert.deepEqual((await space.marts()).price_moves.map((move) => move.new_amount), [15, 19]);
});

Deno.test("a redo supersedes old verdicts by today's filters, and raises nothing fresh", async () => {
  const said = (days: number) => page(`<p class="promise">We refund within ${days} days.</p>`);
  await using host = startHost({ "/terms": said(30) });
  const source = { url: host.url("/terms"), ignore: ".promise" };
  await using space = new TestWorkspace({ Acme: [source] });
  await space.observe();
  host.routes["/terms"] = said(14);
  await space.observe();
  space.configure({ Acme: [source.url] });
  await space.observe();
  assert.deepEqual((await space.marts()).signals, []);

  await space.run((context) => runExtract(context, true));
  const [signal, ...others] = (await space.marts()).signals;
  assert.deepEqual([signal.added, signal.fresh, others], ["We refund within 14 days.", false, []]);
  space.configure({ Acme: [source] });
  await space.run((context) => runExtract(context, true));
  assert.deepEqual((await space.marts()).signals, []);
});

Deno.test("with a batch taken out, no move is lost or told again", async () => {
  for (const kind of ["extract", "collect"] as const) {
    await using host = startHost();
    await using space = new TestWorkspace({ Acme: [host.url("/pricing")] });
    for (const amount of [12, 15, 19]) {
      host.routes["/pricing"] = priced(amount);
      await space.observe();
    }
    await Deno.remove((await batches(space, kind))[1], { recursive: true });
    host.routes["/pricing"] = priced(25);
    await space.observe();
    const moves = (await space.marts()).price_moves.map((m) => `${m.old_amount} ${m.new_amount}`);
    assert.deepEqual(moves, ["12 15", "15 19", "19 25"]);
  }
});

Deno.test("a page that changes after its last version was lost says so, once", async () => {
  await using host = startHost();
  await using space = new TestWorkspace({ Acme: ["/edited", "/same"].map(host.url) });
  for (const days of ["weekdays", "all days of the year"]) {
    host.routes["/edited"] = host.routes["/same"] = page(`<p>We answer calls on ${days}.</p>`);
    await space.observe();
  }
  await Deno.remove((await batches(space, "collect"))[1], { recursive: true });
  host.routes["/edited"] = page("<p>We take no more calls.</p>");
  await space.observe();
  const [edited, same] = (await space.marts()).sources;
  assert.match(edited.detail, /version to compare it with is gone/);
  assert.equal(same.status, "ok");
  await space.observe();
  assert.equal((await space.marts()).sources[0].status, "ok");
});

Deno.test("a rise is not drawn as a cut after a plan's name that runs from the right", async () => {
  await using host = startHost();
  await using space = new TestWorkspace({ Acme: [host.url("/pricing")] });
  for (const amount of [12, 15]) {
    host.routes["/pricing"] = pricingPage({ Solo: 5, "זהב": amount });
    await space.observe();
  }
  assert.match((await space.marts()).signals[0].title, /^זהב\u200e: \$12 → \$15/);
});

Deno.test("a clock that was set back is refused, so that no move is told backwards", async () => {
  await using host = startHost({ "/pricing": priced(12) });
  await using space = new TestWorkspace({ Acme: [host.url("/pricing")] });
  await space.observe();
  host.routes["/pricing"] = priced(15);
  await assert.rejects(space.observe(-1), /clock says 2026-03-08.*a run of 2026-03-09/);
  await space.observe();
  const { price_moves, signals, prices } = await space.marts();
  assert.deepEqual(price_moves.map((move) => [move.old_amount, move.new_amount]), [[12, 15]]);
  assert.deepEqual(signals.map(({ fresh }) => fresh), [true]);
  assert.deepEqual(prices.filter(({ current }) => current).map(({ amount }) => amount), [5, 15]);
});

Deno.test("a page passes between a crawl and a source of its own with each move told once", async () => {
  await using host = startHost({ "/": page('<a href="/pricing">Pricing</a>') });
  await using space = new TestWorkspace();
  const site = { url: host.url("/"), type: "site" };
  const weeks = [[12, false], [15, true], [18, true], [18, false], [18, true], [
    20,
    false,
  ]] as const;
  for (const [amount, isListed] of weeks) {
    space.configure({ Acme: isListed ? [site, host.url("/pricing")] : [site] });
    host.routes["/pricing"] = priced(amount);
    await space.observe();
    const current = (await space.marts()).prices.filter(({ current }) => current);
    assert.deepEqual(current.map(({ amount }) => amount), [5, amount]);
  }
  const { signals, price_moves } = await space.marts();
  assert.deepEqual(
    price_moves.map((move) => `${move.old_amount} ${move.new_amount}`),
    ["12 15", "15 18", "18 20"],
  );
  assert.deepEqual(signals.map(({ fresh }) => fresh), [true, true, true]);
  await space.run((context) => runExtract(context, true));
  assert.deepEqual((await space.marts()).signals, signals);
});

Deno.test("a batch that arrives after a later one was judged still brings news", async () => {
  await using host = startHost({ "/pricing": priced(12), "/": page() });
  await using space = new TestWorkspace({ Acme: [host.url("/pricing"), host.url("/")] });
  await space.observe();
  host.routes["/pricing"] = priced(15);
  await space.run(runCollect);
  const late = (await batches(space, "collect"))[1];
  await Deno.rename(late, space.path("held"));
  space.configure({ Acme: [host.url("/")] });
  await space.observe(0);
  await Deno.rename(space.path("held"), late);
  assert.equal((await space.run(runExtract)).length, 1);
  assert.deepEqual(await space.run((context) => runExtract(context, true)), []);
});

Deno.test("two machines that judged the same run merge to one signal", async () => {
  await using host = startHost({ "/pricing": priced(12) });
  await using here = new TestWorkspace({ Acme: [host.url("/pricing")] });
  await using there = new TestWorkspace({ Acme: [host.url("/pricing")] });
  await here.observe();
  host.routes["/pricing"] = priced(15);
  await here.run(runCollect);
  cpSync(here.path("landing"), there.path("landing"), { recursive: true });
  there.now = new Date(+here.now + 60_000);
  for (const space of [here, there]) await space.run(runExtract);
  cpSync(there.path("landing"), here.path("landing"), { recursive: true });
  const { signals } = await here.marts();
  assert.deepEqual(signals.map(({ fresh }) => fresh), [true]);
  assert.deepEqual(await here.run(runExtract), []);
  assert.deepEqual((await here.marts()).signals, signals);
});
