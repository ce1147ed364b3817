import assert from "node:assert/strict";
import { digestHtml } from "../../../../pipeline/core/read/html/digest.ts";
import { parsePage } from "../../../../pipeline/core/read/html/page.ts";

function blocksOf(html: string) {
  const filters = { ignore: [], keywords: [] };
  return parsePage(digestHtml(html, { url: "https://acme.example/", filters }).body, filters)
    .blocks;
}

Deno.test("a block knows its headings, card and row", () => {
  const blocks = blocksOf(
    `<h1>Limits</h1><h2>Builds</h2><div><div>Small <b>team</b></div><p><span>1</span><span>0</span> a day</p></div>
<h2>Storage</h2><table><tr><th></th><th>Small</th></tr><tr><td>Backups</td><td><svg aria-label="Not included"></svg></td></tr></table>`,
  );
  const [value, row] = [blocks[3], blocks[6]];
  assert.deepEqual([value.text, value.headings, value.card], [
    "10 a day",
    ["Limits", "Builds"],
    "Small team",
  ]);
  assert.deepEqual([row.cells, row.columns, row.headings], [["Backups", "✗"], ["", "Small"], [
    "Limits",
    "Storage",
  ]]);
});

Deno.test("a cross or a dash with no name is known by its drawing", () => {
  const cells = ["M5 13l4 4L19 7", "M6 18L18 6M6 6l12 12", "M5 12h14"]
    .map((path) => `<td><svg class="h-5 w-5"><path d="${path}"/></svg></td>`);
  const [row] = blocksOf(`<table><tr><td>Backups</td>${cells.join("")}</tr></table>`);
  assert.deepEqual(row.cells, ["Backups", "✓", "✗", "✗"]);
});

Deno.test("a block knows its region", () => {
  const blocks = blocksOf(
    `<div>Meet us at the spring fair in Lisbon</div><div class="navBar"><a href="/a">Docs</a><a href="/b">Blog</a></div>
<main><h1>Acme</h1><p>${
      "Acme runs your code. ".repeat(20)
    }</p><div class="countdown">Soon</div></main>
<footer>Made in Lisbon</footer><div role="dialog"><p>This site sets cookies.</p></div>`,
  );
  assert.deepEqual(blocks.map(({ region }) => region), [
    "margin",
    "navigation",
    "navigation",
    "content",
    "content",
    "widget",
    "footer",
    "consent",
  ]);
});

Deno.test("a table that lays out the page is not read as rows", () => {
  const blocks = blocksOf(
    "<table><tr><td>Menu</td><td><h1>Acme</h1><p>Hello</p></td></tr></table>",
  );
  assert.deepEqual(blocks.map(({ text }) => text), ["Menu", "Acme", "Hello"]);
});

Deno.test("the deepest page that is stored can be read", () => {
  assert.equal(blocksOf("<div>word".repeat(1_990)).length, 1_990);
});
