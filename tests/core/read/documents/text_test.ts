import assert from "node:assert/strict";
import { markupOfText } from "../../../../pipeline/core/read/documents/recognise.ts";
import { textMarkup } from "../../../../pipeline/core/read/documents/text.ts";
import { parsePage } from "../../../../pipeline/core/read/html/page.ts";
import { watching } from "../../judge/pages/watch.ts";

const recognised = (text, type = "text/plain", path = "/notes") =>
  markupOfText(text, type, `https://acme.example${path}`);
const texts = async (...answer) =>
  parsePage(await recognised(...answer), { ignore: [], keywords: [] }).blocks.map(({ text }) =>
    text
  );

Deno.test("a new release in Markdown is told without its markup", () => {
  const log = (top) => textMarkup(`# Changelog\n\n${top}## 2.3.0\n\n- Faster search.\n`);
  const { title } = watching(log(""), "/CHANGELOG.md")
    .news(log("## 2.4.0\n\n- **Single sign-on** for\n  [every plan](/pricing).\n\n"));
  assert.match(title, /2\.4\.0.*Single sign-on for every plan/);
});

Deno.test("a changelog that a tool wrote is told without its hashes and thanks", () => {
  const log = (top) => textMarkup(`# Changelog\n\n${top}## 2.3.0\n\n- Faster search.\n`);
  for (
    const line of [
      "**api:** Stream every answer ([#101](/101)) ([5d6e7f8](/commit/5d6e7f8))",
      "[#52](/52) [`def5678`](/def5678) Thanks [@dev](/dev)! - Stream every answer",
      "def5678: Stream every answer",
      "Stream every answer ([5d6e7f8](/5d6e7f8)), closes [#1978](/1978)",
      "Stream every answer (thanks to [@dev](/dev): [#270](/270))",
      "Stream every answer (#1835 and #1845)",
      "Stream every answer [`280d796`](/280d796)",
      "Stream every answer by @dev in https://code.example/acme/app/pull/3442",
      "Stream every answer @dev (#12)",
      "Stream every answer [GH-559](/559)",
      "Stream [every answer]({{ site.docs }}/streams)",
    ]
  ) {
    const { title, summary } = watching(log(""), "/CHANGELOG.md").news(
      log(`## 2.4.0\n\n- ${line}\n\n`),
    );
    assert.deepEqual([title, summary], ["Acme ships 2.4.0 with “Stream every answer”", ""]);
  }
});

Deno.test("a release is told by its version and its own words, whatever heads it", () => {
  const titleOf = (old, top) =>
    watching(textMarkup(`# Changelog\n\n${old}`), "/CHANGELOG.md")
      .news(textMarkup(`# Changelog\n\n${top}\n\n${old}`)).title;
  const old = "## 2.3.0\n\n- Faster search.";
  assert.equal(
    titleOf(old, "## 2.4.0 / 2026-01-05\n\n- Add @mentions to comments"),
    "Acme ships 2.4.0 with “Add @mentions to comments”",
  );
  assert.match(
    titleOf(old, "## Release v2.4.0\n\n- Stream answers"),
    /v2.4.0 with “Stream answers”/,
  );
  const fix = (version, hash) =>
    `## ${version}\n\n### Bug Fixes\n\n- update dependencies (${hash})`;
  assert.match(titleOf(fix("2.3.0", "88e22a2"), fix("2.3.1", "5d6e7f8")), /“update dependencies”$/);
});

Deno.test("a release's other notes are its summary, as sentences", () => {
  const log = (top) => textMarkup(`# Changelog\n\n${top}## 2.3.0\n\n- Faster search.\n`);
  const { summary } = watching(log(""), "/CHANGELOG.md")
    .news(log("## 2.4.0 (2026-01-05)\n\n- Add single sign-on\n- Fix exports\n- Fix imports\n\n"));
  assert.equal(summary, "Fix exports. Fix imports.");
});

Deno.test("a new clause is told without the numbers that it moves", () => {
  const terms = (topics, cited = topics.length) =>
    textMarkup(
      "# Terms\n\n" + topics.map((topic, n) =>
        `## ${n + 1}. ${topic}\n\n${n + 1}.1 Rules on ${topic} bind both parties.\n`
      ).join("\n") + `\nSection ${cited} outlasts this agreement.`,
    );
  const topics = ["Accounts", "Orders", "Support", "Security", "Notices"];
  const { title, edits } = watching(terms(topics), "/terms.md")
    .news(terms(topics.toSpliced(1, 0, "Arbitration")));
  assert.equal(title, "Acme adds “Arbitration” to its “Terms” page");
  assert.deepEqual(edits.map(({ removed }) => removed), ["", ""]);
  watching(terms(topics), "/terms.md").news(terms(topics, 2));
});

Deno.test("Markdown keeps its tables and its tags' text, and loses its front matter", async () => {
  const text = '---\ndate: 2026-01-05\n---\n<p align="center">Acme</p>\n\n<!-- note -->\n\n' +
    "| Plan | Seats |\n|-|-|\n| Pro | 5 |\n\nCopyright <year> Acme\n";
  assert.deepEqual(await texts(text, "text/plain", "/README.md"), [
    "Acme",
    "Plan | Seats",
    "Pro | 5",
    "Copyright <year> Acme",
  ]);
});

Deno.test("plain text keeps its lines, unless they only ran out of room", async () => {
  assert.deepEqual(await texts("User-agent: *\r\nDisallow: /beta\r\nallow: /\r\n"), [
    "User-agent: *",
    "Disallow: /beta",
    "allow: /",
  ]);
  assert.deepEqual(
    await texts("    We keep the data of a closed account for\n    thirty days.\n"),
    [
      "We keep the data of a closed account for thirty days.",
    ],
  );
});

Deno.test("wrapping a text at another width is no news, and an edit in it is", () => {
  const terms = (days) =>
    `You may cancel at any time by writing to Acme Limited in London. We refund the fees within ${days} days of your notice. ` +
    "The Customer keeps all rights to its data, and Acme deletes it when the Agreement ends.";
  const wrapped = (text, width) =>
    textMarkup(text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n"));
  const watch = watching(wrapped(terms(30), 64), "/terms.txt");
  watch.quiet(wrapped(terms(30), 79));
  assert.match(watch.news(wrapped(terms(14), 70)).title, /within 14 days.*was 30/);
});

Deno.test("what an answer holds decides how it is read, not its label", async () => {
  assert.equal(await recognised("<p>Hello</p>"), "<p>Hello</p>");
  assert.equal(
    await recognised("<!doctype html><p>Hi", "text/plain", "/a.md"),
    "<!doctype html><p>Hi",
  );
  assert.deepEqual(await texts('{"note": "<p>Hi</p>"}', "text/html"), ["note <p>Hi</p>"]);
  assert.deepEqual(await texts('{"id":"a"}\n{"id":"b"}\n', "application/json"), [
    "a: id a",
    "b: id b",
  ]);
  assert.deepEqual(await texts("[Home](/) is here"), ["Home is here"]);
  await assert.rejects(recognised('{"models": [', "application/json"), /cut off/);
});

Deno.test("plans that only today's reading of a document finds are no news", () => {
  const text = "# Pricing\n\n## Starter\n\n**$12** per month\n\n- 5 users\n\n" +
    "## Pro\n\n**$29** per month\n\n- 20 users\n\n## Trusted by\n\n- Globex\n- Initech\n- Hooli";
  const watch = watching(text.replace(/^|\n+/g, "<p>"), "/pricing.md");
  assert.equal(watch.quiet(textMarkup(text)).plans.length, 2);
});

Deno.test("a document that was stored line by line starts a new baseline", async () => {
  for (const text of ['{\n"id": "large",\n"price": 3\n}', "# Log\n\n- **Faster** [search](/s)."]) {
    const watch = watching(text.replace(/^|\n+/g, "<p>"));
    assert.equal(watch.quiet(await recognised(text)).accept, 0);
    watch.news(await recognised(text.replace("3", "4").replace("Faster", "Up to 9 times faster")));
  }
});
