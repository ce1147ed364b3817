import assert from "node:assert/strict";
import { startHost } from "../../support/host.ts";
import { board, feed, page, pricingPage } from "../../support/pages.ts";
import { redirect } from "../../stages/collect/site/rig.ts";
import { TestWorkspace } from "../../support/workspace.ts";

Deno.test("a renamed competitor keeps its history, and a removed one loses none", async () => {
  await using host = startHost({ "/pricing": pricingPage({ Solo: 5, Pro: 12 }), "/other": page() });
  await using space = new TestWorkspace({ Acme: [host.url("/pricing")] });
  await space.observe();
  space.configure({ "Acme Cloud": [host.url("/pricing/")] });
  host.routes["/pricing/"] = pricingPage({ Solo: 5, Pro: 15 });
  await space.observe();
  const renamed = await space.marts();
  assert.deepEqual(renamed.competitors.map(({ id, name }) => [id, name]), [["acme", "Acme Cloud"]]);
  assert.deepEqual(renamed.price_moves.map((move) => [move.old_amount, move.new_amount]), [[
    12,
    15,
  ]]);
  assert(space.messages.some((message) => message.includes('"id: acme"')));

  space.configure({ Globex: [host.url("/other")] });
  await space.observe();
  const removed = await space.marts();
  assert.deepEqual(removed.competitors.map(({ id, watched }) => [id, watched]), [["globex", true], [
    "acme",
    false,
  ]]);
  assert.deepEqual(removed.signals.map(({ id }) => id), renamed.signals.map(({ id }) => id));
  assert.equal(removed.prices.length, renamed.prices.length);
  assert(removed.prices.every(({ current }) => !current));
});

Deno.test("one shared source does not make a newcomer an old competitor", async () => {
  await using host = startHost({ "/news": page(), "/a": page(), "/b": page() });
  await using space = new TestWorkspace({ Acme: [host.url("/news"), host.url("/a")] });
  await space.observe();
  space.configure({ Globex: [host.url("/news"), host.url("/b")] });
  await space.observe();
  assert.deepEqual((await space.marts()).competitors.map(({ id }) => id), ["globex", "acme"]);
  assert(space.messages.some((message) => message.includes("starts with no history")));
});

for (const isMet of [true, false]) {
  Deno.test(`an address edited to follow its redirect, ${isMet ? "met" : "not yet met"}, keeps its history`, async () => {
    const routes = () => ({
      "/pricing": pricingPage({ Solo: 5, Pro: 12 }),
      "/feed": feed({ "An old post": "2026-02-24" }),
    });
    await using old = startHost(routes());
    await using host = startHost(routes());
    const sources = ({ url }) => [url("/pricing"), url("/feed")];
    await using space = new TestWorkspace({ Acme: sources(old) });
    await space.observe();
    for (const path of Object.keys(old.routes)) old.routes[path] = redirect(host.url(path));
    if (isMet) await space.observe();
    space.configure({ [isMet ? "Zenith" : "Acme"]: sources(host) });
    for (const Pro of [15, 19]) {
      host.routes["/pricing"] = pricingPage({ Solo: 5, Pro });
      await space.observe();
    }
    const { price_moves, entries, sources: health } = await space.marts();
    assert.deepEqual(price_moves.map((move) => move.new_amount), [15, 19]);
    assert.deepEqual([entries.length, ...health.map(({ status }) => status)], [1, "ok", "ok"]);

    space.configure({ [isMet ? "Zenith" : "Acme"]: [...sources(old), ...sources(host)] });
    const ids = await space.run(({ config }) => config.competitors[0].sources.map(({ id }) => id));
    assert.equal(new Set(ids).size, 4);
  });
}

Deno.test("a board that moves to another host and path keeps its history", async () => {
  await using old = startHost({ "/jobs": board(["Designer"]) });
  await using host = startHost({ "/board": board(["Designer", "Writer"]) });
  await using space = new TestWorkspace({ Acme: [old.url("/jobs")] });
  await space.observe();
  old.routes["/jobs"] = redirect(host.url("/board"));
  space.configure({ Acme: [host.url("/board")] });
  await space.observe();
  const { signals } = await space.marts();
  assert.match(
    signals.filter(({ baseline }) => !baseline).map(({ title }) => title).join(),
    /Writer/,
  );
});

Deno.test("when name and host change together, the old id is suggested", async () => {
  await using host = startHost({ "/": page() });
  await using space = new TestWorkspace({ Acme: [host.url("/")] });
  await space.observe();
  space.configure({ Zenith: ["https://zenith.example/"] });
  await space.run(() => {});
  assert.match(space.messages.at(-1), /Zenith .*"id: acme"/);
});
