import assert from "node:assert/strict";
import { logos, namesOn, section } from "./reading.ts";

const integrations = (main: string, path?: string) => namesOn("integration", main, path);

Deno.test("the tiles under a caption are integrations, known or not, but for those to come", () => {
  const tile = (name: string, note = "") =>
    `<div><img src="${name}.svg"><h3>${name}</h3><p>Keeps your orders in step.</p>${note}</div>`;
  const tiles = [
    tile("Hubspot"),
    tile("Globex"),
    tile("Initech"),
    tile("Xero", "<i>Coming soon</i>"),
  ];
  assert.deepEqual(integrations(section("Integrations", tiles)), ["HubSpot", "Globex", "Initech"]);
});

Deno.test("with no caption only known software is, and never a customer's logo", () => {
  const known = logos("Slack", "Jira", "Zapier");
  assert.deepEqual(integrations(`<div>${known.join("")}</div>`), ["Slack", "Jira", "Zapier"]);
  assert.deepEqual(integrations(`<div>${logos("Docker", "Redis", "AWS").join("")}</div>`), []);
  assert.deepEqual(integrations(section("Trusted by", known)), []);
  assert.deepEqual(integrations(`<div>${logos("Globex", "Initech", "Hooli").join("")}</div>`), []);
});

Deno.test("a sentence must say that the product works with what it names", () => {
  const sentences: [string, string[]][] = [
    ["Acme syncs with Google Sheets.", ["Google Sheets"]],
    ["Get alerts in Slack, Teams or Discord.", ["Slack", "Teams", "Discord"]],
    ["It integrates with Globex and Initech out of the box.", ["Globex", "Initech"]],
    ["Make Teams happy and connect your store.", []],
    ["Our Salesforce integration is coming soon.", []],
    ["Connect with us on LinkedIn.", []],
    ["Reviewers sign with Facebook, LinkedIn or GitHub.", []],
    ["Our founder worked at Stripe.", []],
    ["Acme is an alternative to Asana, Trello and Notion.", []],
    ["Does Acme sync with Slack?", []],
    ["We use models from OpenAI, Anthropic and Mistral.", []],
    ["Export your parcels to Excel.", []],
    ["Export your parcels to Xero.", ["Xero"]],
    ["Acme integrates with AWS.", ["AWS"]],
    ["Connect with your engineer in a dedicated Slack channel.", []],
  ];
  for (const [text, names] of sentences) {
    assert.deepEqual(integrations(`<p>${text}</p>`), names, text);
  }
});

Deno.test("a directory's descriptions tell of its entries, and name no further ones", () => {
  const names = [..."abcdefghijklmnopqrst"].map((letter) => `Globex${letter}`);
  const cards = names.map((name) =>
    `<div><img src="${name}.svg"><h3>${name}</h3><p>A help desk that integrates with Gmail.</p></div>`
  );
  assert.deepEqual(integrations(section("Integrations", cards)), names);
});

Deno.test("a caption with a stressed end is one caption", () => {
  const tiles = logos("Globex", "Initech", "Hooli");
  const caption = "Connect Acme <b>to other tools</b>";
  assert.deepEqual(integrations(section(caption, tiles)), ["Globex", "Initech", "Hooli"]);
});

Deno.test("a picture's label may list them, and a customer's words list none", () => {
  const picture = `<img alt="Integrations with Slack, Figma and Jira" src="/all.svg">`;
  assert.deepEqual(integrations(picture), ["Slack", "Figma", "Jira"]);
  assert.deepEqual(
    integrations("<p>“We used to connect Slack to a spreadsheet, all by hand.”</p>"),
    [],
  );
});

Deno.test("a directory in short rows is one list", () => {
  const names = ["Globex", "Initech", "Hooli", "Soylent"];
  const cards = names.map((name) => `<div><img src="${name}.svg"><h3>${name}</h3></div>`);
  const rows = [cards.slice(0, 2), cards.slice(2)].map((row) => `<div>${row.join("")}</div>`);
  assert.deepEqual(integrations(section("Integrations", rows)), names);
});
