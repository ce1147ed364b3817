import assert from "node:assert/strict";
import { jobsIn } from "../../../../pipeline/core/read/jobs/snapshot.ts";
import { snapshots } from "../../../../pipeline/store/landing/tables/collect.ts";
import { startHost } from "../../../support/host.ts";
import { page, pretendNetwork, status, workspace } from "../rig.ts";

const range = (count) => Array.from({ length: count }, (_, n) => n);

/** The board as stored by one run, or the detail of its failure. */
async function read(source, options) {
  await using space = workspace([source], options);
  const { failed, fetches } = await space.week();
  assert.equal(fetches.length, 1);
  return failed[0]?.detail ??
    JSON.parse(JSON.stringify(jobsIn((await space.rows(snapshots))[0].body)));
}

/** Gives its total on the first page only, and begins again past `cap`. */
const workday = (total, cap = total) => async (request) => {
  const { limit, offset } = await request.json();
  const start = offset < cap ? offset : 0;
  const jobPostings = range(total).slice(start, start + limit)
    .map((n) => ({ title: `Role ${n}`, externalPath: `/job/Oslo/Role_R${n}` }));
  return limit > 20 ? status(400)() : Response.json({ total: offset ? 0 : total, jobPostings });
};

Deno.test("paged boards are read to their end, as one fetch", async () => {
  await using host = startHost({
    "/workday": workday(45),
    "/smartrecruiters": ({ url }) => {
      const offset = Number(new URL(url).searchParams.get("offset"));
      const content = range(45).slice(offset, offset + 30).map((id) => ({
        id,
        name: `Role ${id}`,
      }));
      return Response.json({ totalFound: 45, content });
    },
    "/api/v3/workable": async (request) => {
      const start = Number((await request.json()).token ?? 0);
      const results = range(45).slice(start, start + 10).map((n) => ({
        shortcode: `J${n}`,
        title: "Role",
      }));
      return Response.json({ total: 45, results, nextPage: `${start + 10}` });
    },
  });
  for (const path of Object.keys(host.routes)) {
    const { jobs, incomplete } = await read({ url: host.url(path), board: path.split("/").pop() });
    assert.deepEqual([jobs.length, incomplete], [45, undefined], path);
  }
});

Deno.test("a board that repeats itself or holds rows back is incomplete; a huge one is refused", async () => {
  await using host = startHost({
    "/capped": workday(90, 40),
    "/huge": workday(10_001),
    "/short": () => Response.json({ jobs: [{ id: 1, title: "Role" }], meta: { total: 9 } }),
  });
  const board = (path, board = "workday") => read({ url: host.url(path), board });
  assert.equal((await board("/capped")).incomplete, "the board gave 40 of its 90 jobs");
  assert.equal((await board("/short", "greenhouse")).incomplete, "the board gave 1 of its 9 jobs");
  assert.match(await board("/huge"), /more than 10000 jobs/);
  assert.match(await board("/short", "workable"), /the right vendor/);
  assert.equal(host.askedFor("/huge").length, 1);
});

/** Counts and lists 2,000 jobs at most. Job `n` is in each facet's value `n % size`. */
const cappedWorkday = (size, sizes) => async (request) => {
  const { appliedFacets, limit, offset } = await request.json();
  const having = (name, id) => range(size).filter((n) => `${n % sizes[name]}` === id);
  const facet = (name) => ({
    facetParameter: name,
    values: range(sizes[name]).map((id) => ({ id: `${id}`, count: having(name, `${id}`).length })),
  });
  const [[name, [id]] = ["timeType", ["0"]]] = Object.entries(appliedFacets);
  const jobs = having(name, id).slice(0, 2000);
  const start = offset < 2000 ? offset : 0;
  return Response.json({
    total: start ? 0 : jobs.length,
    jobPostings: jobs.slice(start, start + limit)
      .map((n) => ({ title: `Role ${n}`, externalPath: `/job/Oslo/Role_R${n}` })),
    facets: start ? [] : [
      facet("timeType"),
      facet("jobFamilyGroup"),
      { facetParameter: "locationMainGroup", values: [facet("locations")] },
    ],
  });
};

Deno.test("a Workday board past its cap is read through its filters, where they allow", async () => {
  await using host = startHost({
    "/families": cappedWorkday(2100, { timeType: 1, jobFamilyGroup: 3, locations: 40 }),
    "/places": cappedWorkday(2100, { timeType: 1, jobFamilyGroup: 1, locations: 2 }),
    "/neither": cappedWorkday(2100, { timeType: 1, jobFamilyGroup: 1, locations: 1 }),
    "/stores": cappedWorkday(2100, { timeType: 1, jobFamilyGroup: 1, locations: 1050 }),
  });
  const board = async (path) => {
    const { jobs, incomplete } = await read({ url: host.url(path), board: "workday" });
    return [jobs.length, incomplete, host.askedFor(path).length];
  };
  assert.deepEqual(await board("/families"), [2100, undefined, 1 + 3 * 35]);
  assert.deepEqual(await board("/places"), [2100, undefined, 1 + 2 * 53]);
  for (const path of ["/neither", "/stores"]) {
    assert.deepEqual(await board(path), [2000, "the board lists only its first 2000 jobs", 100]);
  }
});

Deno.test("a board's pages share one limit of size, which Workday's filters count towards once", async () => {
  const padded = (key) => async (request) =>
    Response.json({ ...await (await workday(100)(request)).json(), [key]: "x".repeat(17e6) });
  await using host = startHost({ "/filters": padded("facets"), "/bulk": padded("bulk") });
  assert.equal((await read({ url: host.url("/filters"), board: "workday" })).jobs.length, 100);
  assert.match(await read({ url: host.url("/bulk"), board: "workday" }), /limit of 64 MB/);
  assert.equal(host.askedFor("/bulk").length, 4);
});

Deno.test("descriptions, update times and order are no change to a board", async () => {
  const board = (ids, week) => () =>
    Response.json({
      jobs: ids.map((id) => ({ id, title: "Role", content: week, updated_at: week })),
    });
  await using host = startHost({ "/": board([1, 2], "first") });
  await using space = workspace([{ url: host.url("/"), board: "greenhouse" }]);
  await space.week();
  host.routes["/"] = board([2, 1], "second");
  await space.week();
  const stored = await space.rows(snapshots);
  assert.equal(stored.length, 1);
});

Deno.test("a careers page leads to its board, which gets none of the page's headers", async () => {
  const network = pretendNetwork({
    "https://acme.example/careers": page('<a href="https://jobs.lever.co/acme/1">Apply</a>'),
    "https://acme.example/about": page("No jobs here"),
    "https://api.lever.co/v0/postings/acme?mode=json": ({ headers }) =>
      Response.json([{ id: "1", text: headers.get("x-key") ?? "Designer" }]),
  });
  const source = { type: "jobs", headers: { "x-key": "secret" } };
  for (const url of ["acme.example/careers", "jobs.lever.co/acme"]) {
    assert.equal((await read({ ...source, url }, { network })).jobs[0].title, "Designer");
  }
  assert.match(
    await read({ ...source, url: "acme.example/about" }, { network }),
    /found no job board/,
  );
});

Deno.test("the vendors' ways of refusing are explained, or met with their public feed", async () => {
  const network = pretendNetwork({
    "https://acme.recruitee.com/api/offers/": status(401),
    "https://acme.recruitee.com/api/feeds/offers.xml": () =>
      new Response("<offers><offer><id>1</id><title>Designer</title></offer></offers>"),
    "https://acme.jobs.personio.de/xml": status(307, { location: "https://vendor.example/" }),
    "https://api.smartrecruiters.com/robots.txt": () => new Response("User-agent: *\nDisallow: /"),
    "https://apply.workable.com/api/v1/widget/accounts/acme": () =>
      Response.json({ name: "Workable", jobs: [] }),
  });
  assert.equal((await read("acme.recruitee.com", { network })).jobs.length, 1);
  assert.match(await read("acme.jobs.personio.de", { network }), /no public personio board/);
  assert.match(await read("jobs.smartrecruiters.com/Acme", { network }), /robots: false/);
  assert.match(await read("apply.workable.com/acme", { network }), /no such Workable account/);
  assert.ok(!network.asked.some((url) => url.includes("vendor.example")));
});

Deno.test("a Workday tenant is found whether its name has a hyphen or an underscore", async () => {
  const data = (host, tenant) =>
    `https://${host}.wd1.myworkdayjobs.com/wday/cxs/${tenant}/Jobs/jobs`;
  const network = pretendNetwork({
    [data("a-one", "a-one")]: workday(25),
    [data("a-two", "a-two")]: status(422),
    [data("a-two", "a_two")]: workday(25),
    [data("a-none", "a-none")]: status(422),
    [data("a-none", "a_none")]: status(422),
  });
  const board = (host) => read(`${host}.wd1.myworkdayjobs.com/es/Jobs`, { network });
  for (const host of ["a-one", "a-two"]) assert.equal((await board(host)).jobs.length, 25);
  assert.match(await board("a-none"), /no public workday board/);
});

Deno.test("a Personio board whose feed is off is read from its page, under the same ids", async () => {
  const network = pretendNetwork({
    "https://acme.jobs.personio.de/": page(`
      <a href="/job/7?language=en"> <div><h3>R&amp;D Lead</h3><span>Full-time</span></div></a>
      <a href="https://acme.jobs.personio.de/job/8">Designer</a> <a href="/job/8#apply">Apply</a>`),
    "https://closed.jobs.personio.de/": page("Back soon"),
  });
  assert.deepEqual((await read("acme.jobs.personio.de", { network })).jobs, [
    { key: "7", title: "R&D Lead", link: "https://acme.jobs.personio.de/job/7" },
    { key: "8", title: "Designer", link: "https://acme.jobs.personio.de/job/8" },
  ]);
  assert.match(await read("closed.jobs.personio.de", { network }), /not a personio board/);
});

Deno.test("jobs are read from the pages that a careers page links to", async () => {
  const posting = (title) =>
    page(
      `<script type="application/ld+json">${
        JSON.stringify({ "@type": "JobPosting", title, identifier: { value: "acme" } })
      }</script>`,
    );
  const paths = ["/careers/sre", "/jobs/2", "/careers/benefits", "/careers/filled", "/pricing"];
  await using host = startHost({
    "/careers": page(paths.map((path) => `<a href="${path}">More</a>`).join("")),
    "/careers/sre": posting("SRE"),
    "/jobs/2": posting("Designer"),
    "/careers/benefits": page("Free lunch"),
  });
  const source = { url: host.url("/careers"), type: "jobs" };
  const { jobs, incomplete } = await read(source);
  assert.deepEqual([jobs.map(({ title }) => title), incomplete], [["Designer", "SRE"], undefined]);
  assert.equal(host.askedFor("/pricing").length, 0);
  host.routes["/jobs/2"] = status(503);
  assert.match((await read(source)).incomplete, /jobs\/2 could not be read \(HTTP 503/);
});

Deno.test("an empty SmartRecruiters list is believed only of a company that has had jobs", async () => {
  let content = [];
  await using host = startHost({
    "/": () => Response.json({ totalFound: content.length, content }),
  });
  await using space = workspace([{ url: host.url("/"), board: "smartrecruiters" }]);
  assert.match((await space.week()).failed[0].detail, /no such company/);
  for (content of [[{ id: 1, name: "Role" }], [], []]) {
    assert.deepEqual((await space.week()).failed, []);
  }
});
