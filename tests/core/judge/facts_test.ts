import assert from "node:assert/strict";
import { judgeFacts } from "../../../pipeline/core/judge/facts/page.ts";
import { section, shown, site } from "../read/facts/reading.ts";
import { Watch } from "./pages/watch.ts";

function moved(kind: string, before: string, after: string, path = "/") {
  return judgeFacts(shown(before, path), [shown(after, path)]).changes
    .flatMap(({ before, after }) =>
      (after ?? before)!.kind === kind ? (after ?? before)!.name : []
    );
}

Deno.test("a founder's story that comes to a home page, or leaves it, changes no team", () => {
  const team = (...names: string[]) =>
    site(section("Our founders", names.map((name) => `<div><h3>${name}</h3><p>Founder</p></div>`)));
  assert.deepEqual(moved("person", team("Jo Specimen"), site("")), []);
  assert.deepEqual(moved("person", site(""), team("Jo Specimen")), []);
  assert.deepEqual(moved("person", team("Jo Specimen", "Sam Sample"), team("Sam Sample")), [
    "Jo Specimen",
  ]);
  assert.deepEqual(moved("person", team("Jo Specimen"), site(""), "/team"), ["Jo Specimen"]);
});

Deno.test("a standard that labelled a link is still claimed while the link stays", () => {
  const linked = (label: string) => site("", `<a href="/security">${label}</a>`);
  assert.deepEqual(moved("certification", linked("HIPAA compliant"), linked("Trust Center")), []);
  assert.deepEqual(moved("certification", linked("HIPAA compliant"), site("")), ["HIPAA"]);
});

Deno.test("a heading that becomes the headline is a new headline", () => {
  const motto = "Every courier in one inbox";
  const watch = new Watch("/");
  watch.quiet(site(`<h2>${motto}</h2><p>Start today, and send your first parcel by noon.</p>`));
  const after = site("<p>Start today, and send your first parcel by noon.</p>").replace(
    /<h1>.*?</,
    `<h1>${motto}<`,
  );
  assert.match(watch.news(after).title, /calls itself “Every courier in one inbox”/);
});

Deno.test("a menu's accents and its links to sections are no news, and its links to a project's pages are", () => {
  const menu = (label: string, href: string) => site("", `<a href="${href}">${label}</a>`);
  assert.deepEqual(moved("menu_item", menu("Envios", "/envios"), menu("Envíos", "/envios")), []);
  assert.deepEqual(moved("menu_item", menu("Features", "/#features"), site("")), []);
  assert.deepEqual(
    moved("menu_item", site(""), menu("Lockers", "https://acme.github.io/lockers")),
    ["Lockers"],
  );
});

Deno.test("a headline and a button under test stay the confirmed ones, until a variant lasts", () => {
  const [a, b] = [["Every courier in one inbox", "Start free trial"], [
    "Ship it today",
    "Book a demo",
  ]]
    .map(([headline, button]) =>
      site("").replace(
        /<h1>.*?<\/h1>/,
        `<h1>${headline}</h1><a class="btn" href="/go">${button}</a>`,
      )
    );
  const watch = new Watch("/");
  const said = (...answers: string[]) =>
    watch.see(...answers).facts!.shown
      .filter(({ kind, detail }) => detail === "heading" || kind === "call_to_action")
      .map(({ quote }) => quote).sort();
  const confirmed = ["Every courier in one inbox", "Start free trial"];
  for (const answers of [[a], [b, a, a], [b, b, a], [a, b, b], [b, a, b], [b]]) {
    assert.deepEqual(said(...answers), confirmed);
  }
  for (let run = 0; run < 4; run++) said(b);
  assert.deepEqual(said(b), ["Book a demo", "Ship it today"]);
});
