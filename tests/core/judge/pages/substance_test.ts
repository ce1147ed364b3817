import assert from "node:assert/strict";
import { Watch } from "./watch.ts";

const home = (part: string, headline = "Invoices that send themselves") =>
  `<html lang="en"><title>Acme</title><main><h1>${headline}</h1>
  <p>Acme writes each invoice from your calendar, sends it to your client and follows it up.</p>
  <h2>How it works</h2><p>Connect a calendar, and choose which clients to invoice.</p>
  <section><h2>Reports</h2>${part}<p>Every report can be shared with your accountant.</p></section></main>`;

function edit(before: string, after: string, path = "/") {
  const watch = new Watch(path);
  watch.see(home(before));
  return watch.see(home(after));
}

const SLIGHT = [
  ["", "<p>What you gain</p>"],
  ["<h3>Talk to your accountant</h3>", ""],
  ["<h3>Meet your client reports</h3>", "<h3>Meet your client reports in detail</h3>"],
  [
    `<p><a href="/join">Sign up for free</a></p>`,
    `<p><a href="/join">Get started for free</a></p>`,
  ],
  ["<p>Open tasks</p>", "<p>Follow ups due</p>"],
  [
    "<p>We build reports that show what each client owes.</p>",
    "<p>We build reports that turn your calendar into a picture of what each client owes.</p>",
  ],
];

Deno.test("a page that only moves its own words about is no news, and says why", () => {
  for (const [before, after] of SLIGHT) {
    const { titles, changes } = edit(before, after);
    assert.deepEqual(titles, [], after);
    assert(changes.length > 0 && changes.every(({ verdict }) => verdict === "noise"), after);
  }
  assert.match(edit("", "<p>What you gain</p>").changes[0].reason, /did not say before/);
});

Deno.test("the same edits are told in a contract, and beside an edit that says something", () => {
  for (const [before, after] of SLIGHT) {
    assert.equal(edit(before, after, "/terms").titles.length, 1);
  }
  const { signals } = edit("", "<p>What you gain</p><p>Reports are kept for 7 years.</p>");
  assert.match(signals[0].edits.map(({ added }) => added).join(), /What you gain.*7 years/);
});

Deno.test("a new sentence is news though the page had each of its words, unless it repeats a text", () => {
  const [title] = edit("", "<p>Your accountant can connect and send invoices.</p>").titles;
  assert.match(title, /Your accountant can connect/);
  assert.deepEqual(edit("", "<p>Choose a calendar and connect your clients.</p>").titles, []);
});

Deno.test("a word or two are news when they were chosen", () => {
  for (
    const [before, after] of [
      ["<h3>Made for freelancers</h3>", "<h3>Made for agencies</h3>"],
      ["<p>Reports come as files</p>", "<p>Reports come as PDF files</p>"],
      ["<p>Reports on clients</p>", "<p>Reports on clients and suppliers</p>"],
      ["<p>Reports can be edited</p>", "<p>Reports cannot be edited</p>"],
      ["<p>Reports for each client</p>", "<p>Unlimited reports for each client</p>"],
      ["", "<p>With dark mode</p>"],
      ["", "<h3>Webhooks</h3>"],
      ["<h3>Send each invoice</h3>", "<h3>Follow up your clients</h3>"],
      [
        ["Find", "Sort", "Share"].map((verb) => `<p>${verb} the reports that you want</p>`).join(
          "",
        ),
        ["Find", "Sort", "Share"].map((verb) =>
          `<p>${verb} the reports and invoices that you want</p>`
        ).join(""),
      ],
      ["", "<p>Sold out</p>"],
      ["<p>No ads</p>", ""],
      [
        "<p>We never send reports to your clients.</p>",
        "<p>We will also send each of the reports on to your clients.</p>",
      ],
      ["<p>Phone support included</p>", ""],
      ["<ul><li>Each client</li></ul>", "<ul><li>Each client</li><li>Each calendar</li></ul>"],
    ]
  ) assert.equal(edit(before, after).titles.length, 1, after || before);
});

Deno.test("a headline is news even in words that the page had", () => {
  const watch = new Watch("/");
  watch.see(home(""));
  assert.match(watch.news(home("", "Reports for your accountant")).title, /now calls itself/);
});

Deno.test("what a form says once it is sent is no news", () => {
  const sent =
    `<div id="success-message"><h3>Thank you for writing!</h3><p>We answer soon.</p></div>`;
  assert.deepEqual(edit("", sent).titles, []);
});
