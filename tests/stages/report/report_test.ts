import assert from "node:assert/strict";
import { briefMarkdown } from "../../../pipeline/present/markdown.ts";
import { SETTINGS } from "../../present/market.ts";
import { issuedBriefs } from "../../../pipeline/store/briefs.ts";
import { report } from "../../../pipeline/stages/report/report.ts";
import { martsWorkspace } from "../../present/workspace.ts";

// The exported marts never hold a brief here, as when `build` has not run since `report`.
Deno.test("one brief lands in a week, and the next takes up where it ended", async () => {
  await using place = martsWorkspace();
  const { market } = place;
  const issue = async (day) =>
    (await report(await place.contextOn(day), place.market.marts)).issued;
  assert.equal(await issue(0), undefined, "there has been no run");

  market.run(0);
  const first = await issue(0);
  assert.deepEqual([first.id, first.kind], ["2026-W06", "first"]);
  const midweek = market.run(3).signal(3);
  assert.equal(await issue(3), undefined);

  const later = market.run(22).signal(22, { score: 5 });
  const second = await issue(22);
  assert.deepEqual([second.id, second.since], ["2026-W09", first.until]);
  assert.deepEqual(second.stories.map((story) => story.signal_id), [midweek.id, later.id]);
  assert.deepEqual(await issuedBriefs(place.landing), [first, second]);
});

Deno.test("a new week's brief waits for a run", async () => {
  await using place = martsWorkspace();
  place.market.run(0);
  await report(await place.contextOn(0), place.market.marts);
  assert.deepEqual(await report(await place.contextOn(7), place.market.marts), {});
  place.market.run(8).signal(8);
  assert.equal(
    (await report(await place.contextOn(8), place.market.marts)).issued.stories.length,
    1,
  );
});

Deno.test("a run that reads nothing leaves the week's brief to a retry", async () => {
  await using place = martsWorkspace();
  const { market } = place;
  const issue = async (day) => (await report(await place.contextOn(day), market.marts)).issued;
  market.run(0);
  await issue(0);
  const midweek = market.run(3).signal(3);
  market.run(7, ["acme", "globex"]);
  assert.equal(await issue(7), undefined);
  const retried = market.run(8).signal(8, { score: 5 });
  const { id, stories } = await issue(8);
  assert.deepEqual([id, stories.map((s) => s.signal_id)], ["2026-W07", [midweek.id, retried.id]]);
});

Deno.test("a run that reads only our own site leaves the week's brief to a retry", async () => {
  await using place = martsWorkspace();
  const { market } = place;
  const issue = async (day) => (await report(await place.contextOn(day), market.marts)).issued;
  market.marts.competitors.find(({ id }) => id === "globex").self = true;
  market.run(0);
  await issue(0);
  market.run(7, ["acme"]);
  assert.equal(await issue(7), undefined);
  market.run(8);
  assert.equal((await issue(8)).id, "2026-W07");
});

Deno.test("a brief keeps the title that the site had when it was issued", async () => {
  await using place = martsWorkspace();
  place.settings = { site: { title: "Rivals" } };
  await report(await place.contextOn(0), place.market.run(0).marts);
  const [brief] = await issuedBriefs(place.landing);
  assert.match(briefMarkdown(brief, { ...SETTINGS, title: "Market" }), /_Rivals · /);
});
