/** Which of a page's edits its title tells, in what words, and whether that alerts. */
import assert from "node:assert/strict";
import { pointsOf } from "../../../pipeline/core/tell/stories.ts";
import { page } from "../../support/pages.ts";
import { watching } from "../judge/pages/watch.ts";
import { cards } from "../read/plans/pages.ts";

function edit(before: string, after: string, path = "/", title = "Acme") {
  const signal = watching(page(before, title), path).news(page(after, title));
  return { title: signal.title, alerts: pointsOf(signal) >= 7 };
}

const card = (name: string, tag = "h3") =>
  `<div><${tag}>${name}</${tag}><p>${name} takes a minute to set up, and then runs by itself.</p></div>`;

Deno.test("new features are named, and a heading that any page has is not", () => {
  const faq = "<h2>Frequently asked questions</h2><p>Ask us anything about the way we work.</p>";
  const features = ["Drift Watch", "Policy Packs", "Canary Lanes"];
  for (const tag of ["h3", "div"]) {
    const { title } = edit("", features.map((name) => card(name, tag)).join("") + faq);
    for (const name of features) assert.ok(title.includes(`“${name}”`), title);
    assert.doesNotMatch(title, /Frequently/);
  }
  assert.ok(edit("", features.map((name) => card(name)).join("")).alerts);
});

Deno.test("a clause of a contract is named without its number", () => {
  const clause = "<h2>Article 4 — Arbitration</h2><p>Disputes are settled in Delaware.</p>";
  assert.equal(
    edit("", clause, "/terms", "Terms").title,
    "Acme adds “Arbitration” to its “Terms” page",
  );
});

Deno.test("a bare price alerts, and says what it is for", () => {
  const review = (price: string) =>
    `<h2>Outside review</h2>${price}<p>We read your plan and say where it is weak.</p>`;
  const priced = review("<p>£195</p><p>one-time</p>");
  assert.deepEqual(edit(review(""), priced, "/review", "Review"), {
    title: "Acme now says “£195 one-time” for “Outside review” on its “Review” page",
    alerts: true,
  });
});

Deno.test("a price that leaves the prose is quoted, and not what is left", () => {
  const said = (price: string) =>
    `<p>We scope the work with you ${price}and put its goal into the contract.</p>`;
  const { title, alerts } = edit(
    said("beforehand. Pilots run at $900 per month. We agree on that "),
    said("in a workshop, "),
  );
  assert.match(title, /no longer says “Pilots run at \$900 per month”/);
  assert.ok(alerts);
});

Deno.test("a trial that the page did not offer alerts", () => {
  assert.deepEqual(edit("", "<p>Start with a 21-day free trial.</p>"), {
    title: "Acme now says “Start with a 21-day free trial” on its home page",
    alerts: true,
  });
});

Deno.test("a product opens when its mark goes, and not when another takes its place", () => {
  const mark = (text: string) => `<h2>Voice</h2><p>${text}</p>`;
  assert.ok(edit(mark("Now in early access"), mark("Now open to everyone")).alerts);
  assert.ok(!edit(mark("Now in early access"), mark("Now in private access")).alerts);
});

Deno.test("a headline that only loses words does not alert", () => {
  const headed = (text: string) => page().replace("<h1>Acme", `<h1>${text}`);
  const score = (text: string) =>
    pointsOf(watching(headed("Ship code safely, simply and fast"), "/").news(headed(text)));
  assert.ok(score("Ship code safely") < 7);
  assert.ok(score("Ship agents safely, simply and fast") >= 7);
});

const plans = (price: number, lines = "") =>
  `<section><h2>Pricing</h2>${
    cards("<h3>Starter</h3><p>$9/month</p>", `<h3>Pro</h3><p>$${price}/month</p>${lines}`)
  }</section>`;

Deno.test("a new headline is told beside a move of the page's plans", () => {
  const { titles } = watching(page(plans(29), "Hosting for teams"), "/")
    .see(page(plans(39), "Agents that deploy"));
  assert.equal(titles[0], "Pro: $29 → $39/month (+34%)");
  assert.match(titles[1], /now calls itself “Agents that deploy” \(was “Hosting for teams”\)/);
});

Deno.test("several lines that take others' places on a card are told, and alert", () => {
  const list = (...lines: string[]) => `<ul><li>${lines.join("<li>")}</ul>`;
  const { title, alerts } = edit(
    plans(29, list("Custom themes")),
    plans(29, list("Audit trail", "Single sign-on", "Phone support")),
    "/pricing",
    "Pricing",
  );
  assert.equal(title, "Pro now lists “Audit trail”, “Single sign-on” and “Phone support”");
  assert.ok(alerts);
});

Deno.test("new features are told beside a move of the home page's plans", () => {
  const { titles } = watching(page(plans(29)), "/").see(page(card("Canary Lanes") + plans(39)));
  assert.deepEqual(titles, [
    "Pro: $29 → $39/month (+34%)",
    "Acme adds “Canary Lanes” to its home page",
  ]);
});

Deno.test("a free tier that a page's prose begins to offer alerts", () => {
  assert.deepEqual(edit("", "<p>Your first site is free forever.</p>", "/join", "Join"), {
    title: "Acme now says “Your first site is free forever” on its “Join” page",
    alerts: true,
  });
});

Deno.test("plans lose nothing when the table that compared them leaves the page", () => {
  const rows = [["Monthly price", "$9", "$29"], ["Seats", 1, 5], ["Sites", 2, 9], [
    "Regions",
    3,
    30,
  ]]
    .map((cells) => `<tr><td>${cells.join("<td>")}`).join("");
  const table = `<table><tr><th><th>Starter<th>Pro${rows}</table>`;
  const { title, alerts } = edit(plans(29) + table, plans(29), "/pricing", "Pricing");
  assert.ok(!alerts && !title.includes("no longer list"), title);
});

Deno.test("a free plan that is asked about, or denied, is not offered", () => {
  const why = (line) => watching(page(), "/").news(page(line)).why;
  assert.match(why("<p>No card needed. Free forever.</p>"), /free for good/);
  for (
    const line of ["<h3>Is there a free plan?</h3><p>No.</p>", "<p>There is no free plan.</p>"]
  ) {
    assert.doesNotMatch(why(line), /free for good/);
  }
});

Deno.test("a banner that begins a sale alerts, whatever it said before", () => {
  const home = (banner: string) => page("").replace("<h1", `<p>${banner}</p><h1`);
  const sale = home("Spring sale: get 15% off with the code SPRING.");
  for (const before of [page(""), home("Come and see us at the fair in Lisbon.")]) {
    const signal = watching(before, "/").news(sale);
    assert.deepEqual([signal.type, pointsOf(signal) >= 7], ["promotion", true]);
  }
});

Deno.test("a new share or a priced pilot alerts, and an estimate, a payout or history does not", () => {
  const alerts = (text: string, path = "/agencies", title = "Agencies") =>
    edit("", `<p>${text}</p>`, path, title).alerts;
  assert.ok(alerts("Partners earn 30% recurring commission on each client.", "/", "Acme"));
  assert.ok(alerts("The first step is a $950 pilot on one of your clients."));
  assert.ok(!alerts("That leaves you roughly $900 per month of margin on each client."));
  assert.ok(!alerts("The minimum payout is $50, sent by bank transfer."));
  assert.ok(!alerts("We launched Acme while we were students in Rome.", "/about", "About us"));
});
