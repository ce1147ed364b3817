import assert from "node:assert/strict";
import * as fc from "fast-check";
import { clip, numbersIn, unquoted } from "../../../pipeline/stages/analyse/grounding.ts";
import { briefTask } from "../../../pipeline/stages/analyse/tasks/brief.ts";
import { changeTask } from "../../../pipeline/stages/analyse/tasks/change.ts";
import { pageTask } from "../../../pipeline/stages/analyse/tasks/page.ts";
import { plansTask } from "../../../pipeline/stages/analyse/tasks/plans.ts";
import { sectionsTask } from "../../../pipeline/stages/analyse/tasks/sections.ts";
import { GOOD_ANSWER } from "./newsroom.ts";

Deno.test("a number is the same however it is written", () => {
  assert.deepEqual(numbersIn("1,200.50 1.200,5 $1200.5"), ["1200.5", "1200.5", "1200.5"]);
  assert.deepEqual(numbersIn("12.00, then 0.005 in v1.2.3."), ["12", "0.005", "1.2.3"]);
});

Deno.test("a quote may differ in case, spacing and quote marks, and in nothing else", () => {
  const source = ["It’s  $150 for Product teams, or $9.99."];
  assert.deepEqual(unquoted("q", ["it's $150", "$9.99."], source), []);
  assert.equal(unquoted("q", ["$15", "Pro", "$9", "for teams"], source).length, 4);
});

Deno.test("an analysis may not bring its own quotes, numbers, pages or links", () => {
  const errors = (answer: object) =>
    changeTask.check(changeTask.shape.parse({ ...GOOD_ANSWER, ...answer }), {
      competitor: "Acme",
      page: "https://acme.example/terms-2019",
      by_rules: { type: "policy_change", significance: 3, title: "Refunds", summary: "" },
      edits: [{ removed: "Refunds within 30 days.", added: "Refunds within 14 days." }],
      known_pages: ["https://acme.example/pricing"],
    }).join();
  assert.equal(errors({ related: ["https://acme.example/pricing"] }), "");
  assert.match(errors({ quotes: ["no refunds"] }), /^quotes/);
  assert.match(errors({ title: "Refunds cut to 4 days" }), /^title: the number 4/);
  for (const title of ["Refunds extended from 14 days to 30", "Refunds: 14 → 30 days"]) {
    assert.match(errors({ title }), /^title: it went from 30 to 14/);
  }
  assert.match(errors({ why: "Unchanged since 2019." }), /^why: the number 2019/);
  assert.match(errors({ watch: "See https://evil.example" }), /^watch/);
  assert.match(errors({ related: ["https://evil.example/"] }), /^related/);
});

Deno.test("a sentence that breaks off where it would have quoted is refused", () => {
  const fault = (answer: object) =>
    changeTask.shape.safeParse({ ...GOOD_ANSWER, ...answer }).error?.issues[0].message;
  assert.match(fault({ title: "Acme ships " })!, /breaks off/);
  assert.match(fault({ what: "The terms now say: " })!, /breaks off/);
  assert.equal(fault({ what: "Refunds end sooner. ", quotes: ["within 14 days "] }), undefined);
});

Deno.test("a plan is accepted only with the page's name, amount and currency", () => {
  const text = "Starter is free. Growth costs €1.200 a year for 5 seats. Scale: talk to us.";
  const growth = { name: "Growth", price_text: "€1.200 a year", amount: 1200, currency: "EUR" };
  const errors = (plan: object) =>
    plansTask.check({ plans: [{ ...growth, period: null, unit: null, ...plan }] }, { text }).length;
  assert.equal(errors({}), 0);
  assert.equal(errors({ name: "Starter", price_text: "free", amount: 0, currency: null }), 0);
  assert.equal(errors({ name: "Scale", price_text: "talk to us", amount: null }), 0);
  for (
    const wrong of [
      { name: "Grow" },
      { amount: 100 },
      { amount: 0 },
      { amount: null },
      { currency: "USD" },
      { period: "month" },
      { price_text: "5 seats", amount: 5 },
      { price_text: "€100 a month", amount: 100 },
    ]
  ) assert.equal(errors(wrong), 1, JSON.stringify(wrong));
});

Deno.test("a real amount is refused when it is given to the wrong plan", () => {
  const errors = (text: string, amounts: Record<string, number>) =>
    plansTask.check({
      plans: Object.entries(amounts).map(([name, amount]) => (
        { name, amount, price_text: `$${amount}`, currency: "USD", period: null, unit: null }
      )),
    }, { text }).length;
  for (const text of ["Pro costs $9, and Pro Plus $29.", "Pay $9 for Pro, or $29 for Pro Plus."]) {
    assert.equal(errors(text, { Pro: 9, "Pro Plus": 29 }), 0);
    assert.notEqual(errors(text, { Pro: 29, "Pro Plus": 9 }), 0);
  }
});

Deno.test("a brief's summary may not turn a move around, or give it to another competitor", () => {
  const errors = (summary: string) =>
    briefTask.check({ summary }, {
      headline: "2 stories from 2 competitors",
      stories: [{ competitor: "Globex", title: "Opened 6 roles", summary: "" }],
      price_moves: [{ competitor: "Acme", move: "Pro: $12 → $15 per user/month (+25%)" }],
    }).join();
  assert.equal(
    errors("Acme raised Pro from $12 to $15, and Globex opened 6 roles. Mind the 25%."),
    "",
  );
  assert.match(errors("Acme cut Pro from $15 to $12."), /from 12 to 15/);
  assert.match(errors("Globex raised Pro to $15."), /15 is not about Globex/);
});

Deno.test("entities and sections must be among those shown", () => {
  const summary = { summary: "A page.", kind: "home" as const, keywords: [] };
  const page = { title: "Acme", text: "Works with Slack." };
  assert.equal(pageTask.check({ ...summary, entities: ["Slack", "Zoom"] }, page).length, 1);
  const folders = [{ path: "/blog/", examples: [] }];
  assert.equal(sectionsTask.check({ sections: ["/blog/", "/admin/"] }, { folders }).length, 1);
});

Deno.test("any text quotes itself, and is clipped to a whole start of itself", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.integer({ min: 1, max: 20 }), (text, most) => {
      assert.deepEqual(unquoted("q", [text], [text]), []);
      const clipped = clip(text, most);
      assert(clipped.length <= most && clipped.isWellFormed());
      assert(text.startsWith(clipped.slice(0, -1)));
    }),
    { seed: 1 },
  );
});
