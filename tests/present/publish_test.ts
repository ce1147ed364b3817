/** Private sources, from the request that reads them to the files of the site. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { runReport } from "../../pipeline/cli/commands/report.ts";
import { runSite } from "../../pipeline/cli/commands/site.ts";
import { parseConfig } from "../../pipeline/config/load.ts";
import { publicMarts } from "../../pipeline/present/publish.ts";
import { DIALECTS, standIn } from "../stages/analyse/stand_ins.ts";
import { startHost } from "../support/host.ts";
import { board, feed, page, pricingPage } from "../support/pages.ts";
import { TestWorkspace } from "../support/workspace.ts";

const headers = { Cookie: "${PORTAL}" };

/** The files under a folder that hold the word. */
function holding(folder: string, word: RegExp): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    const path = join(folder, name);
    if (isDirectory) return holding(path, word);
    return word.test(Deno.readTextFileSync(path)) ? [path] : [];
  });
}

Deno.test("a source is private if it sends a secret, unless it says otherwise", () => {
  const isPrivate = (options) =>
    parseConfig(JSON.stringify({
      competitors: [{ name: "Acme", sources: [{ url: "acme.example", ...options }] }],
    })).competitors[0].sources[0].private;
  for (const one of [headers, { Authorization: "Basic abc" }, { cookie: "a=b; PHPSESSID=1" }]) {
    assert.equal(isPrivate({ headers: one }), true);
    assert.equal(isPrivate({ headers: one, public: true }), false);
  }
  assert.equal(isPrivate({ headers: { Cookie: "currency=EUR", "Accept-Language": "de" } }), false);
  assert.equal(isPrivate({ public: false }), true);
  for (const name of ["token", "api_key", "auth", "feed_token"]) {
    const url = `acme.example/feed?${name}=a8f3c2d19e7b4f6a8c5d`;
    assert.equal(isPrivate({ url }), true);
    assert.equal(isPrivate({ url, public: true }), false);
    assert.equal(isPrivate({ url: `acme.example/jobs?${name}=acme` }), false);
  }
});

Deno.test("what is read behind a login reaches neither a model nor the site", async (t) => {
  const SECRET = /hush/i;
  const terms = (days, more = "") => page(`<p>Refunds are given within ${days} days.</p>${more}`);
  await using open = startHost({
    "/terms": terms(30),
    "/feed": feed({ "Introducing Copilot for reviews": "2026-03-01" }),
  });
  await using portal = startHost({
    "/hush/terms": terms(30),
    "/hush/pricing": pricingPage({ Hushed: 12, Hushmore: 30 }),
    "/hush/feed": feed({ "Hush one": "2026-03-01" }),
    "/hush/jobs": board(["Hush engineer"]),
  });
  await using model = standIn((body) =>
    body.includes("outputDimensionality")
      ? Response.json({
        embeddings: JSON.parse(body).requests.map(() => ({ values: Array(256).fill(1) })),
      })
      : DIALECTS.gemini.says("{}")()
  );
  const inside = ["terms", "pricing", "feed", "jobs", "gone"]
    .map((path) => ({ url: portal.url(`/hush/${path}`), headers }));
  const outside = open.url("/terms");
  await using space = new TestWorkspace({ Acme: [...inside, outside, open.url("/feed")] }, {
    analysis: { embeddings: "gemini" },
  });
  Object.assign(space.effects.env, { PORTAL: "id=1" }, DIALECTS.gemini.env(model.origin));
  await space.observe();
  await space.run(runReport);
  open.routes["/terms"] = terms(14, "<p>We now sell to teams of every size.</p>");
  Object.assign(portal.routes, {
    "/hush/terms": terms(14, "<p>Partners get a hush rebate on every renewal.</p>"),
    "/hush/pricing": pricingPage({ Hushed: 15, Hushmore: 30 }),
    "/hush/feed": feed({ "Introducing Hush two": "2026-03-14", "Hush one": "2026-03-01" }),
    "/hush/jobs": board(["Hush engineer", "VP of Hush"]),
  });
  await space.observe();
  await space.run(runReport);

  await t.step("a model and a hosted embedder are sent the public page alone", () => {
    const sent = model.requests.map(({ body }) => body).join();
    assert.match(sent, /teams of every size/);
    assert.match(sent, /outputDimensionality/);
    assert.doesNotMatch(sent, SECRET);
  });

  await t.step("the site holds the public news, and says that there is more", async () => {
    await space.run((context) => runSite(context));
    assert.deepEqual(holding(space.path("_site"), SECRET), []);
    assert.deepEqual(holding(space.path("_site"), new RegExp(RegExp.escape(portal.url()))), []);
    assert.ok(holding(space.path("_site", "reports"), /14 days/).length);
    assert.match(Deno.readTextFileSync(space.path("_site", "index.html")), /leaves out 5 private/);
  });

  await t.step("a private site holds it all", async () => {
    await space.run((context) => runSite(context, { private: true }));
    assert.ok(holding(space.path("_site", "signals"), /hush rebate/).length);
  });

  await t.step(
    "it stays private without its headers or its source, until it is public",
    async () => {
      const shown = async () => JSON.stringify(publicMarts(await space.marts()));
      space.configure({ Acme: [inside[0].url, outside] });
      await space.observe();
      assert.doesNotMatch(await shown(), SECRET);
      space.configure({ Acme: [{ ...inside[0], public: true }, outside] });
      assert.deepEqual([...new Set((await shown()).match(/hush rebate|Hushed/g))], ["hush rebate"]);
    },
  );
});

Deno.test("a public crawl does not carry on from a private source's reading of a page", async () => {
  await using host = startHost({
    "/": page('<a href="/pricing">Pricing</a>'),
    "/pricing": (request) =>
      pricingPage({ Solo: 5, [request.headers.has("cookie") ? "Hushed" : "Pro"]: 12 }),
  });
  const site = { url: host.url("/"), type: "site", render: false };
  await using space = new TestWorkspace({ Acme: [site, { url: host.url("/pricing"), headers }] });
  space.effects.env.PORTAL = "id=1";
  await space.observe();
  space.configure({ Acme: [site] });
  await space.observe();
  const shown = publicMarts(await space.marts());
  assert.deepEqual(shown.prices.map(({ plan }) => plan), ["Solo", "Pro"]);
  assert.doesNotMatch(JSON.stringify(shown), /Hushed/);
});
