import assert from "node:assert/strict";
import { knownUrls } from "../../../../pipeline/store/landing/tables/collect.ts";
import { startHost } from "../../../support/host.ts";
import { pricingPage } from "../../../support/pages.ts";
import { TestWorkspace } from "../../../support/workspace.ts";
import { gone, links, page, pagesAt, range, redirect, site } from "./rig.ts";

const plans = (Pro) => pricingPage({ Solo: 5, Pro });
const currentPro = ({ prices }) =>
  prices.filter(({ current, plan }) => current && plan === "Pro").map(({ amount }) => amount);
const crawled = (host, options = {}) =>
  new TestWorkspace({ Acme: [{ url: host.url("/"), type: "site", ...options }] });

for (const [how, left] of Object.entries({ with: redirect("/plans"), without: gone(404) })) {
  Deno.test(`a page that moves ${how} a redirect keeps its history`, async () => {
    await using host = startHost({ "/": links("/pricing"), "/pricing": plans(12) });
    await using space = crawled(host);
    await space.observe();
    Object.assign(host.routes, { "/": links("/plans"), "/pricing": left, "/plans": plans(15) });
    await space.observe();
    Object.assign(host.routes, { "/pricing": gone(404), "/plans": plans(19) });
    await space.observe();
    const marts = await space.marts();
    assert.deepEqual(marts.price_moves.map((move) => move.new_amount), [15, 19]);
    assert.deepEqual(currentPro(marts), [19]);
    assert.deepEqual(marts.pages.map(({ url }) => url), [host.url("/"), host.url("/plans")]);
    assert.deepEqual(marts.signals.filter(({ type }) => type.startsWith("page_")), []);
  });
}

Deno.test("a site whose address is edited to follow it to another domain keeps its pages' history", async () => {
  const routes = (Pro) => ({
    "/": links("/pricing", "/a"),
    "/pricing": plans(Pro),
    ...pagesAt(["/a"]),
  });
  await using old = startHost(routes(12));
  await using host = startHost(routes(15));
  await using space = crawled(old);
  await space.observe();
  for (const path of Object.keys(old.routes)) old.routes[path] = redirect(host.url(path));
  space.configure({ Acme: [{ url: host.url("/"), type: "site" }] });
  await space.observe();
  host.routes["/pricing"] = plans(19);
  await space.observe();
  const { signals, price_moves, pages } = await space.marts();
  assert.deepEqual(price_moves.map((move) => move.new_amount), [15, 19]);
  assert.deepEqual(signals.map(({ type }) => type), ["pricing_change", "pricing_change"]);
  assert.deepEqual(pages.map(({ url }) => url), ["/", "/a", "/pricing"].map(host.url));
});

Deno.test("a page that takes a moved page's old address has a history of its own", async () => {
  await using acme = site({ "/": links("/a"), ...pagesAt(["/a"]) });
  await acme.week();
  Object.assign(acme.routes, { "/": links("/b"), "/b": acme.routes["/a"], "/a": gone(404) });
  await acme.week();
  Object.assign(acme.routes, { "/": links("/a", "/b"), "/a": page("Something else") });
  const { rows } = await acme.week();
  assert.equal(new Set(rows.map((row) => row.first_url ?? row.url)).size, 3);
});

Deno.test("one comparison page in the place of another is no move", async () => {
  await using acme = site({ "/": links("/vs/globex"), ...pagesAt(["/vs/globex", "/vs/hooli"]) });
  await acme.week();
  Object.assign(acme.routes, { "/": links("/vs/hooli"), "/vs/globex": gone(404) });
  const { added, removed } = await acme.week();
  assert.deepEqual([added, removed], [["/vs/hooli"], ["/vs/globex"]]);
});

Deno.test("a page that is ousted, or leads to the home page, keeps no current prices", async () => {
  await using host = startHost({ "/": links("/desk/pricing"), "/desk/pricing": plans(12) });
  await using space = crawled(host, { max_pages: 2 });
  await space.observe();
  Object.assign(host.routes, { "/": links("/desk/pricing", "/pricing"), "/pricing": plans(20) });
  await space.observe();
  await space.observe();
  assert.deepEqual(currentPro(await space.marts()), [20]);
  Object.assign(host.routes, { "/pricing": redirect("/"), "/desk/pricing": gone(404) });
  await space.observe();
  await space.observe();
  const marts = await space.marts();
  assert.deepEqual(currentPro(marts), []);
  assert.match(marts.signals.at(-1).title, /^Acme takes down its pricing page$/);
  await space.observe();
  host.routes["/pricing"] = plans(25);
  await space.observe();
  assert.deepEqual(currentPro(await space.marts()), [25]);
});

Deno.test("a site that sends all its pages home has removed none", async () => {
  const paths = range(4).map((n) => `/p${n}`);
  await using acme = site({ "/": links(...paths), ...pagesAt(paths) });
  await acme.week();
  for (const path of paths) acme.routes[path] = redirect("/");
  await acme.week();
  const { removed, rows } = await acme.week();
  assert.deepEqual([removed, rows.filter(({ status }) => status !== "ok").length], [[], 4]);
});

Deno.test("pages that are blocked from the start are accounted for in every run, and no news later", async () => {
  const paths = ["/pricing", ...range(29).map((n) => `/p${n}`)];
  const challenge = "<title>Just a moment...</title><p>Verify you are human.</p>";
  await using acme = site({
    "/": links(...paths),
    ...Object.fromEntries(paths.map((path) => [path, challenge])),
  }, { render: false });
  const first = await acme.week();
  assert.ok(first.asked.length < paths.length, "it stops asking");
  assert.equal(first.rows.find(({ url }) => url.endsWith("/pricing")).status, "blocked");
  assert.deepEqual((await acme.week()).recorded, first.recorded);
  Object.assign(acme.routes, pagesAt(paths));
  const { added, rows } = await acme.week();
  assert.deepEqual([added, rows.filter(({ status }) => status === "ok").length], [[], 31]);
});

Deno.test("known addresses are restated, so that older batches are not read", async () => {
  await using acme = site({ "/": links("/blog/a"), ...pagesAt(["/blog/a", "/blog/b"]) });
  await acme.week();
  acme.routes["/"] = links();
  for (const _ of range(12)) await acme.week();
  await acme.space.run(async ({ landing }) => {
    const batches = landing.batches({ competitor: "acme" });
    assert.equal((await landing.read(knownUrls, batches.slice(-1))).length, 2);
    await Deno.remove(`${landing.folder(batches[0])}/addresses.parquet`);
  });
  acme.routes["/"] = links("/blog/a", "/blog/b");
  assert.deepEqual((await acme.week()).added, ["/blog/b"]);
});
