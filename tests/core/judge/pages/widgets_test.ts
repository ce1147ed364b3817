import assert from "node:assert/strict";
import { page } from "../../../support/pages.ts";
import { clauses, watching } from "./watch.ts";

const home = (part) => page(part + clauses(8));
const form = (choices) =>
  home(`<form><h2>Order</h2><label>Name <input></label><div>${choices.join("")}</div></form>`);
const radio = (words) => `<label><input type="radio"><span>${words}</span></label>`;
const plan = (name, amount) =>
  radio(`<strong>${name}</strong> <em>$${amount}/month</em> <small>Site and care</small>`);

Deno.test("plans that are chosen by a form's radio buttons are read, and a new one is told", () => {
  const plans = [plan("Start", 39), plan("Growth", 59)];
  const { title } = watching(form(plans), "/").news(form([...plans, plan("Agency", 149)]));
  assert.equal(title, "Acme adds Agency at $149/month");
});

Deno.test("the terms beside plans are news, though a form or a dialog holds them", () => {
  const cards = [["Starter", 9], ["Pro", 29]].map(([name, amount]) =>
    `<div><h3>${name}</h3><p>$${amount}/month</p><button>Choose</button></div>`
  ).join("");
  for (const tag of ["form", "dialog", `div class="has-countdown"`]) {
    const shown = (days) =>
      home(
        `<${tag}><div>${cards}</div><p>Refunds are given within ${days} days.</p></${
          tag.split(" ")[0]
        }>`,
      );
    assert.match(watching(shown(30), "/").news(shown(14)).title, /14 days/, tag);
  }
});

Deno.test("a form that asks for a budget is still a widget", () => {
  const budgets = ["Under $500/month", "$500 – $2,000/month", "Over $2,000/month"].map(radio);
  watching(form(budgets), "/").quiet(
    form([...budgets, "<p>We answer within two working days.</p>"]),
  );
});
