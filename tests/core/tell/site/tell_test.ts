import assert from "node:assert/strict";
import { launchesIn } from "../../../../pipeline/core/tell/site/launches.ts";
import { tellSite } from "../../../../pipeline/core/tell/site/tell.ts";
import { kindOfPage } from "../../../../pipeline/core/read/page_kind.ts";

const judged = (path, rest = {}, judgement = {}) => ({
  url: `https://acme.example${path}`,
  kind: "html",
  role: "page",
  firstSight: false,
  ...rest,
  judgement: { changes: [], ...judgement },
});
const arrived = (path, title, role = "page", description = undefined) =>
  judged(path, { role, event: "added", firstSight: true }, {
    page: title &&
      {
        kind: kindOfPage(`https://acme.example${path}`),
        title: `${title} | Acme`,
        description,
        words: 90,
      },
  });
const edit = (removed, added, more = {}) => ({
  removed,
  added,
  verdict: "signal",
  reason: "edited",
  ...more,
});
const ACME = { name: "Acme", factMoves: [] };
const tell = (...run) => tellSite(run, () => true, ACME, launchesIn(run, ACME));
const left = (findings, changes) =>
  changes.filter((change) => !findings.some((one) => one.changes.includes(change)));

Deno.test("new pages are told by their kind, and children by their wording", () => {
  const told = tell(
    arrived("/vs/globex", "Acme vs Globex"),
    arrived("/brand", "Brand kit"),
    arrived("/blog/voice", "Introducing Acme Voice", "child"),
    arrived("/changelog/dark-theme", undefined, "child"),
    arrived("/docs/sso", "Announcing SSO settings", "child"),
    judged("/products/fax", {
      event: "removed",
      previous: { kind: "product", title: "Acme Fax", words: 9 },
    }),
  );
  assert.deepEqual(
    told.map(({ type, significance, title, entries }) => [type, significance, title, !!entries]),
    [
      ["product_launch", 4, "Introducing Acme Voice", true],
      ["rivalry", 4, "Acme publishes a comparison page, “Acme vs Globex”", false],
      ["feature_update", 2, "Dark theme", true],
      ["page_added", 2, "Acme publishes a page, “Brand kit”", false],
      ["page_added", 1, "Acme publishes a help page, “Announcing SSO settings”", true],
      ["page_removed", 4, "Acme takes down its product page “Acme Fax”", false],
    ],
  );
});

Deno.test("an index's teasers fold into their posts, and its own news does not", () => {
  const news = edit("", "Acme is now HIPAA compliant on every plan.");
  const changes = [
    edit("", "Field notes 200"),
    edit("", "What a year of outages taught us about queues.", { section: "Field notes 200" }),
    edit("", "5 min read"),
    edit("Field notes 3", "Field notes 201"),
    edit("A post that rolled off the end", ""),
    edit("Showing 20 of 200", "Showing 20 of 202"),
    news,
  ];
  const told = tell(
    judged("/blog/", {}, { changes }),
    arrived("/blog/a", "Field notes 200", "child"),
    arrived("/blog/b", "Field notes 201", "child"),
  );
  assert.equal(told.length, 2);
  assert.deepEqual(left(told, changes), [news]);
  assert.ok(told[1].changes.includes(changes[3]));
});

Deno.test("a menu's link folds into the page, and a sentence about it does not", () => {
  const own = [
    edit("", "Acme Voice replaces the phone add-on, which ends in May."),
    edit("Support that scales", "Acme Voice"),
    edit("We never sell your data.", ""),
  ];
  const changes = [edit("Inbox Pricing", "Inbox Voice Pricing"), edit("Fax", ""), ...own];
  const told = tell(
    judged("/", {}, { changes }),
    arrived("/products/voice", "Acme Voice"),
    judged("/products/fax", { event: "removed" }),
  );
  assert.deepEqual(left(told, changes), own);
});

Deno.test("a flood is rolled up, with every page in it and the strong one apart", () => {
  const flood = Array.from(
    { length: 3_000 },
    (_, n) => arrived(`/templates/t-${n}`, undefined, "child"),
  );
  const scattered = Array.from({ length: 40 }, (_, n) => arrived(`/f${n}/page`, `Page ${n}`));
  const told = tell(...flood, arrived("/vs/globex", "Acme vs Globex"));
  assert.deepEqual(told.map(({ title }) => title), [
    "Acme publishes a comparison page, “Acme vs Globex”",
    "Acme publishes 3,000 pages, among them “T 0”, “T 1” and “T 2”",
  ]);
  const { changes, entries, from } = told[1];
  assert.deepEqual([changes.length, entries.length, from.length], [3_000, 3_000, 100]);
  const many = tell(...scattered);
  assert.deepEqual([many.length, many.flatMap(({ from }) => from).length], [20, 40]);
});

Deno.test("only a large change of picture with the same words is a visual change", () => {
  const visual = (share) => ({ visual: { before: "b/1", share, box: {} } });
  assert.deepEqual(
    tell(judged("/", visual(0.1)), judged("/a", visual(0.6), { changes: [edit("a", "b")] })),
    [],
  );
  const [{ type, significance, title, summary }] = tell(judged("/", visual(0.6)));
  assert.deepEqual([type, significance, title], [
    "visual_change",
    1,
    "Acme has a new look on its home page",
  ]);
  assert.match(summary, /60%/);
});
