import assert from "node:assert/strict";
import { factsOn, namesOn, section, site } from "./reading.ts";

function menu(heading: string, ...entries: string[]) {
  const links = entries.map((entry, at) => `<li><a href="/page-${at}">${entry}</a></li>`);
  return site("", `<ul><li><button>${heading}</button><ul>${links.join("")}</ul></li></ul>`);
}

const inMenu = (heading: string, ...entries: string[]) =>
  factsOn("product", menu(heading, ...entries)).map(({ name }) => name);

Deno.test("a product has its stage and its link", () => {
  const html = menu(
    "Products",
    "Voice <span>Beta</span>",
    "Returns (soon)",
    "LABELS",
    "Pricing",
    "All products",
  );
  assert.deepEqual(factsOn("product", html).map(({ name, detail, link }) => [name, detail, link]), [
    ["Voice", "beta", "/page-0"],
    ["Returns", "coming soon", "/page-1"],
    ["Labels", undefined, "/page-2"],
  ]);
});

Deno.test("features, audiences and resources are no products", () => {
  assert.deepEqual(inMenu("Product", "Acme Voice", "Easy to set up"), ["Acme Voice"]);
  assert.deepEqual(inMenu("Solutions", "Label Printer", "Parcel Locker"), [
    "Label Printer",
    "Parcel Locker",
  ]);
  assert.deepEqual(inMenu("Solutions", "Retail", "For Startups", "Florists"), []);
  assert.deepEqual(inMenu("Features", "Label Printer", "Parcel Locker"), []);
  assert.deepEqual(inMenu("Resources", "Acme Academy", "Parcel Atlas"), []);
});

Deno.test("a page names products in its cards, beside a badge and in its own title", () => {
  const cards = ["Voice", "Returns"].map((name) =>
    `<div><h3>${name}</h3><p>It saves time.</p></div>`
  );
  assert.deepEqual(namesOn("product", section("Our products", cards)), ["Voice", "Returns"]);
  assert.deepEqual(namesOn("product", section("Why Acme", cards)), []);
  assert.deepEqual(namesOn("product", "<div><h2>Voice</h2><span>Beta</span></div>"), ["Voice"]);
  const own = factsOn(
    "product",
    "<title>Acme Voice | Acme</title><h1>Talk to parcels</h1>",
    "/products/voice",
  );
  assert.deepEqual(own.map(({ name }) => name), ["Acme Voice"]);
});

Deno.test("cards on a home page are products if their names or their markup say so", () => {
  const cards = (title: (name: string) => string, ...names: string[]) =>
    namesOn(
      "product",
      section(
        "Made for you",
        names.map((name) =>
          `<div>${
            title(name)
          }<p>It saves an hour on every working day.</p><a href="/go">More</a></div>`
        ),
      ),
    );
  const heading = (name: string) => `<h3>${name}</h3>`;
  const branded = ["Acme Voice", "LabelMate", "Returns"];
  assert.deepEqual(cards(heading, ...branded), branded);
  assert.deepEqual(cards(heading, "Voice", "Returns"), []);
  assert.deepEqual(cards(heading, "Without LabelMate", "With LabelMate"), []);
  const classed = (name: string) => `<div class="tool-name">${name}</div>`;
  assert.deepEqual(cards(classed, "Voice", "Returns"), ["Voice", "Returns"]);
  assert.deepEqual(cards(classed, "Slack", "Jira"), []);
});

Deno.test("plans that bear the company's name are no products", () => {
  const cards = (kind: string) =>
    ["Acme Solo", "Acme Fleet"].map((name) =>
      `<div><h3 class="${kind}-name">${name}</h3><p>Books the courier and prints the label.</p></div>`
    );
  assert.deepEqual(namesOn("product", section("Choose", cards("card"))), [
    "Acme Solo",
    "Acme Fleet",
  ]);
  assert.deepEqual(namesOn("product", section("Choose", cards("plan"))), []);
});
