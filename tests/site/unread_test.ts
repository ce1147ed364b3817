/** What the site and the brief say when real runs cannot read what they watch. */
import assert from "node:assert/strict";
import { runReport } from "../../pipeline/cli/commands/report.ts";
import { runSummary } from "../../pipeline/cli/summary.ts";
import { draftBrief } from "../../pipeline/present/draft_brief.ts";
import { briefMarkdown } from "../../pipeline/present/markdown.ts";
import { groundsOf } from "../../pipeline/present/notes/grounds.ts";
import { companyTable } from "../../pipeline/present/review/then_and_now.ts";
import { timelines } from "../../pipeline/present/review/timeline.ts";
import { mentions } from "../../pipeline/present/topics.ts";
import { startHost } from "../support/host.ts";
import { board, feed, page, pricingPage } from "../support/pages.ts";
import { TestWorkspace } from "../support/workspace.ts";
import { shown } from "./shown.ts";

const refuse = (status) => () => new Response("No", { status });

async function look(space) {
  const marts = await space.marts();
  const brief = briefMarkdown(draftBrief(marts, space.now), marts.settings);
  return { marts, brief, terminal: runSummary(marts, []), ...shown(marts, space.now) };
}

Deno.test("each list has its own date, and a warning while its address fails", async (t) => {
  await using host = startHost({
    "/pricing": pricingPage({ Solo: 5, Pro: 12 }),
    "/teams/pricing": pricingPage({ Team: 50, Business: 90 }),
    "/feed.xml": feed({ "How we test": "2026-03-01" }),
    "/jobs": board(["Designer", "Writer"]),
  });
  await using space = new TestWorkspace({ Acme: Object.keys(host.routes).map(host.url) });
  await space.observe();
  Object.assign(host.routes, {
    "/teams/pricing": refuse(403),
    "/feed.xml": refuse(404),
    "/jobs": refuse(503),
  });
  for (let week = 0; week < 2; week++) await space.observe();
  const { words, section, brief, marts } = await look(space);
  const profile = "/competitors/acme/";

  await t.step("of two pricing pages, only the one that fails", () => {
    for (const path of [profile, "/pricing/"]) {
      const plans = section(path, "Plans");
      assert.match(plans, /\d\/pricing (· )?Checked 23 Mar 2026 Solo/);
      assert.match(plans, /Last read 9 Mar 2026 Blocked since 16 Mar 2026 .*out of date.* Team/);
    }
  });

  await t.step("on the battlecard, the comparison and the review too", () => {
    for (const path of [`${profile}battlecard/`, "/pricing/compare/"]) {
      assert.match(words(path), /Blocked since 16 Mar 2026 ?\S+\/teams\/pricing This may be out/);
    }
    assert.match(section(`${profile}battlecard/`, "Price"), /month 9 Mar 2026/);
    const noteUntil = (end) => companyTable(timelines(marts)[0], "2026-03-09", end).note;
    assert.match(noteUntil("2026-03-24"), /Not read: .*\/jobs since 9 Mar 2026/);
    assert.doesNotMatch(noteUntil("2026-03-12") ?? "", /Not read/);
  });

  await t.step("posts, launches and roles", () => {
    for (const title of ["Recent posts", "Launches", "Hiring"]) {
      assert.match(section(profile, title), /Last read 9 Mar 2026 Failing since 16 Mar 2026/);
    }
    assert.match(section("/", "Hiring"), /Acme Failing since 16 Mar 2026 ?2/);
    assert.doesNotMatch(words(profile), /Level in/);
    assert.doesNotMatch(brief, /open role/i);
  });

  await t.step("each failure says since when, and what to do about its cause", () => {
    assert.match(words("/"), /No news in what we could read .*3 of 4 sources could not be read/);
    for (const text of [section("/", "Could not be read"), brief]) {
      assert.match(text, /ince 16 Mar 2026.*403.*type: browser.*404.*moved.*503.*often passes/s);
    }
  });
});

Deno.test("what is blocked from the start is called blocked, not missing", async () => {
  await using host = startHost({ "/": page(), "/robots.txt": refuse(404), "*": refuse(403) });
  const others = Array.from({ length: 11 }, (_, n) => host.url(`/docs/${n}`));
  await using space = new TestWorkspace({
    Acme: [
      host.url("/"),
      ...others,
      { url: host.url("/jobs"), type: "jobs" },
      host.url("/pricing"),
    ],
  });
  await space.observe();
  const { words, section } = await look(space);
  for (
    const [path, title] of [
      ["/", "Prices"],
      ["/pricing/", "Plans"],
      [
        "/competitors/acme/",
        "Plans",
      ],
      ["/pricing/compare/", "Could not be read"],
      ["/competitors/acme/battlecard/", "Price"],
    ]
  ) {
    assert.match(section(path, title), /Blocked since 9 Mar 2026 ?\S+\/pricing Nothing is known/);
    assert.doesNotMatch(words(path), /Add one|Add a pricing|lists prices|No open roles/);
  }
  assert.match(section("/competitors/acme/", "Hiring"), /Blocked since .*\/jobs/);
  assert.match(section("/", "Hiring"), /Acme Blocked since/);
  assert.match(section("/", "Could not be read"), /^[^/]*\/pricing .* and 7 more/);
  assert.equal(section("/settings/", "Could not be read").match(/Blocked since/g).length, 13);
});

Deno.test("a block page in place of a feed or a board is called one, and hides no prices", async () => {
  const challenge = "<html><title>Just a moment...</title><h1>Checking your browser</h1></html>";
  await using host = startHost({ "/": page(), "/robots.txt": refuse(404), "*": challenge });
  await using space = new TestWorkspace({
    Acme: [
      host.url("/"),
      ...["feed", "jobs", "incidents"].map((type) => ({ url: host.url(`/${type}`), type })),
      { url: host.url("/board"), board: "greenhouse" },
    ],
  });
  await space.observe();
  const { marts, words } = await look(space);
  const blocked = marts.sources.filter(({ status }) => status === "blocked");
  assert.deepEqual(
    blocked.map(({ detail }) => detail),
    Array(4).fill("The site turned the request away: “Just a moment...”"),
  );
  assert.doesNotMatch(words("/pricing/"), /Blocked/);
});

Deno.test("a site read in part names its pages, and is counted alike everywhere", async () => {
  await using host = startHost({
    "/": page('<a href="/about">About</a> <a href="/pricing">Pricing</a>'),
    "/about": page("<p>Founded in Lisbon.</p>", "About"),
    "/pricing": pricingPage({ Solo: 5, Pro: 12 }),
  });
  await using space = new TestWorkspace({ Acme: [{ url: host.url("/"), type: "site" }] });
  await space.observe();
  Object.assign(host.routes, { "/about": refuse(403), "/pricing": refuse(403) });
  await space.observe();
  const { words, section, brief, terminal } = await look(space);
  for (const text of [words("/"), words("/settings/"), brief, terminal]) {
    assert.match(text, /0 of 1 source read, and 1 in part/);
    assert.match(text, /\/pricing.*\/about/s);
    assert.doesNotMatch(text, /quiet/i);
  }
  assert.match(section("/pricing/", "Plans"), /Last read 9 Mar 2026 Blocked since 16 Mar 2026/);
  assert.match(section("/competitors/acme/", "Pages watched"), /9 Mar 2026 Blocked since 16 Mar/);

  host.routes["/"] = refuse(403);
  await space.observe();
  assert.match((await look(space)).section("/", "Could not be read"), /Blocked since 23 Mar 2026/);
});

Deno.test("one lost page of a large site is named, and the week is not called quiet", async () => {
  const paths = ["/about", "/changelog", "/customers", "/security", "/partners"];
  await using host = startHost({
    "/": page([...paths, "/closed"].map((path) => `<a href="${path}">${path}</a>`).join(" ")),
    ...Object.fromEntries(paths.map((path) => [path, page(`<p>All of ${path}.</p>`, path)])),
    "/closed": refuse(403),
  });
  await using space = new TestWorkspace({ Acme: [{ url: host.url("/"), type: "site" }] });
  await space.observe();
  await space.run(runReport);
  await space.observe();
  assert.match((await look(space)).brief, /A quiet week/);

  host.routes["/changelog"] = refuse(403);
  delete host.routes["/closed"];
  await space.observe();
  const { marts, words, brief, terminal } = await look(space);
  assert.equal(marts.sources[0].status, "ok");
  for (const text of [words("/"), brief, terminal]) {
    assert.match(text, /Could not be read.*\/changelog.*HTTP 403/s);
    assert.doesNotMatch(text, /quiet|every source|\/closed/);
  }
  for (const text of [words("/"), brief]) assert.match(text, /No news in.* 1 page could not be/s);
});

Deno.test("a site whose sitemap is blocked is read in part, and one that drops it is not", async () => {
  await using host = startHost({
    "/": page(),
    "/sitemap.xml": "<urlset><url><loc>/</loc></url></urlset>",
  });
  await using space = new TestWorkspace({ Acme: [{ url: host.url("/"), type: "site" }] });
  await space.observe();
  await space.run(runReport);
  host.routes["/sitemap.xml"] = refuse(403);
  await space.observe();
  const { words, brief, terminal } = await look(space);
  for (const text of [words("/"), brief, terminal]) {
    assert.match(text, /New pages may be missed.*sitemap\.xml.*HTTP 403/s);
    assert.doesNotMatch(text, /quiet|every source/);
  }
  delete host.routes["/sitemap.xml"];
  await space.observe();
  assert.equal((await look(space)).marts.sources[0].status, "ok");
});

Deno.test("our own sources are left out of the count everywhere", async () => {
  await using host = startHost({ "/a": page(), "/b": refuse(403), "/ours": page() });
  await using space = new TestWorkspace();
  space.configure({}, {
    competitors: [
      { name: "Acme", sources: [host.url("/a"), host.url("/b")] },
      { name: "Initech", self: true, sources: [host.url("/ours")] },
    ],
  });
  await space.observe();
  const { words, brief, terminal } = await look(space);
  for (const text of [words("/"), words("/settings/"), brief, terminal]) {
    assert.match(text, /1 of 2 sources/);
    assert.doesNotMatch(text, /of 3 sources/);
  }
});

Deno.test("a removed competitor keeps its name and what was known, and leaves the news", async () => {
  await using host = startHost({
    "/": page(),
    "/pricing": pricingPage({ Solo: 5, Pro: 12 }),
    "/jobs": board(["Designer"]),
  });
  const Acme = [host.url("/")];
  await using space = new TestWorkspace({
    Acme,
    "Echo, Inc.": ["/pricing", "/jobs"].map(host.url),
  });
  await space.observe();
  host.routes["/pricing"] = pricingPage({ Solo: 5, Pro: 15 });
  await space.observe();
  space.configure({ Acme });
  await space.observe(1);
  const { words, section, brief } = await look(space);
  const profile = "/competitors/echo-inc/";
  assert.match(words(profile), /No longer watched Echo, Inc\. .*last read, on 16 Mar 2026/);
  assert.match(section(profile, "Plans"), /Pro \$15/);
  assert.match(section(profile, "Hiring"), /1 open/);
  for (const text of [words("/"), words("/pricing/"), brief]) assert.doesNotMatch(text, /Echo/);
});

Deno.test("what a page said is not called gone when we stop watching it, or cannot", async () => {
  await using host = startHost({
    "/": page(),
    "/security": page("<p>Acme is HIPAA compliant.</p>", "Security"),
    "/closed": refuse(403),
  });
  const rest = { topics: { HIPAA: [] } };
  const Globex = ["/", "/closed"].map(host.url);
  await using space = new TestWorkspace({ Acme: ["/", "/security"].map(host.url), Globex }, rest);
  await space.observe();
  space.configure({ Acme: [host.url("/")], Globex }, rest);
  await space.observe();
  await space.observe();
  const { marts } = await look(space);
  assert.match(mentions(marts)("acme", "HIPAA").words, /on a page no longer watched/);
  assert.equal(mentions(marts)("globex", "HIPAA").words, "Not in what could be read");
  assert.equal(groundsOf(marts, "acme")("They have HIPAA.", "2026-03-10").outdating, undefined);
  const review = JSON.stringify(companyTable(timelines(marts)[0], "2026-03-10", "2026-03-24"));
  assert.match(review, /Not read: .*security since 9 Mar 2026/);
  assert.doesNotMatch(review, /Gone/);

  const byCrawl = { Acme: [{ url: host.url("/"), type: "site" }] };
  host.routes["/"] = page("<p>Acme is HIPAA compliant.</p>");
  space.configure(byCrawl, rest);
  await space.observe();
  host.routes["/"] = page();
  await space.observe();
  assert.ok((await space.marts()).facts.every((fact) => fact.name !== "HIPAA" || !fact.unwatched));
});

Deno.test("a web page in the place of a file is no edit of it", async () => {
  const lines = ["Boxes of twelve ship to Europe.", "Crates of fifty ship to Asia and Africa."];
  await using host = startHost({
    "/list.md": () =>
      new Response(`# Shipping\n\n${lines.join("\n\n")}`, {
        headers: { "content-type": "text/markdown" },
      }),
  });
  await using space = new TestWorkspace({ Acme: [host.url("/list.md")] });
  await space.observe();
  host.routes["/list.md"] = page();
  await space.observe();
  const { marts } = await look(space);
  assert.deepEqual(marts.signals, []);
  assert.match(marts.sources[0].detail, /Another page stands in the document's place/);
});

Deno.test("a headline seen in one fetch of three is not shown", async () => {
  await using host = startHost({ "/": page("", "Ship faster") });
  await using space = new TestWorkspace({ Acme: [host.url("/")] });
  await space.observe();
  const answers = [page("", "Deploy in seconds")];
  host.routes["/"] = () => answers.pop() ?? page("", "Ship faster");
  await space.observe();
  const { marts, words, section } = await look(space);
  assert.match(JSON.stringify(marts.page_text), /Ship faster/);
  assert.doesNotMatch(JSON.stringify(marts.page_text), /Deploy in seconds/);
  assert.match(section("/competitors/acme/", "Headline"), /“Ship faster”/);
  for (const path of ["/competitors/", "/competitors/acme/", "/competitors/acme/battlecard/"]) {
    assert.match(words(path), /“Ship faster”/);
    assert.doesNotMatch(words(path), /Deploy in seconds/);
  }

  host.routes["/"] = page("", "Deploy in seconds");
  for (let run = 0; run < 3; run++) await space.observe();
  assert.doesNotMatch(JSON.stringify((await space.marts()).page_text), /Ship faster/);
});
