import assert from "node:assert/strict";
import { reportedIncidents } from "../../../../site/views/battlecard.ts";
import { siteOf } from "../../../../site/views/site.ts";
import { history, incident, news, statusPage, watching } from "./stand_ins.ts";

const over = (id, title, from, to) =>
  incident(id, title, ["Investigating", from], ["Resolved", to]);
const PAST = over("a", "Slow builds", "2026-02-01T10:00Z", "2026-02-01T11:00Z");

Deno.test("an incident is one story and one row, from its start to its end", async () => {
  await using page = statusPage(PAST);
  await using space = watching([{ url: page.url(), type: "status" }]);
  await space.observe();
  const updates = [];
  const brief = [
    over("c", "Late mail", "2026-03-10T10:00Z", "2026-03-10T10:40Z"),
    over("d", "Late mail", "2026-03-11T10:00Z", "2026-03-11T10:20Z"),
  ];
  for (
    const [days, ...update] of [
      [7, "Investigating", "2026-03-16T05:00Z"],
      [1, "Monitoring", "2026-03-16T20:00Z"],
      [1, "Resolved", "2026-03-17T07:05Z"],
      [1, "Postmortem", "2026-03-18T12:00Z"],
    ]
  ) {
    updates.push(update);
    page.routes["/history.atom"] = history(incident("b", "API outage", ...updates), ...brief, PAST);
    await space.observe(days);
  }
  const marts = await space.marts();
  assert.deepEqual(news(marts), [
    [
      "Acme resolves an incident after 40 minutes: “Late mail”; resolves an incident after 20 minutes: “Late mail”",
      3.5,
    ],
    ["Acme resolves an incident after 26 hours 5 minutes: “API outage”", 7.5],
  ]);
  assert.deepEqual(marts.stories.map(({ signal_ids }) => signal_ids.length), [2, 2]);
  assert.deepEqual(marts.incidents.map((row) => [row.title, row.ongoing, row.resolved_at]), [
    ["Slow builds", false, "2026-02-01T11:00:00.000Z"],
    ["Late mail", false, "2026-03-10T10:40:00.000Z"],
    ["Late mail", false, "2026-03-11T10:20:00.000Z"],
    ["API outage", false, "2026-03-17T07:05:00.000Z"],
  ]);
  assert.deepEqual(page.askedFor("/api"), []);

  const counted = (marts) => reportedIncidents(siteOf(marts, space.now), "acme")[0].text;
  assert.equal(counted(marts), "4 incidents since 1 Feb 2026, the last “API outage”");
  await space.observe(60);
  assert.equal(
    counted(await space.marts()),
    "3 incidents since 17 Feb 2026, the last “API outage”",
  );
});

Deno.test("an empty feed is fine, and one that fails or is cut off ends no incident", async () => {
  await using page = statusPage();
  await using space = watching([page.url("/history.atom")]);
  const state = async () => {
    await space.observe();
    const { sources: [{ status, detail }], incidents } = await space.marts();
    return [detail ?? status, ...incidents.map(({ ongoing }) => ongoing)];
  };
  assert.deepEqual(await state(), ["ok"]);
  const whole = history(PAST, incident("b", "Slow API", ["Identified", "2026-03-16T05:00Z"]));
  page.routes["/history.atom"] = whole;
  await space.observe();
  page.routes["/history.atom"] = () => new Response(null, { status: 503 });
  await space.observe();
  page.routes["/history.atom"] = whole.slice(0, -60);
  assert.deepEqual(await state(), ["the feed is cut off before its end", false, true]);
  page.routes["/history.atom"] = "<h1>We have moved</h1>";
  assert.match((await state()).join(), /^found no feed of incidents.*,false,true$/);
  page.routes["/history.atom"] = history(PAST);
  assert.deepEqual(await state(), ["ok", false, false]);
});
