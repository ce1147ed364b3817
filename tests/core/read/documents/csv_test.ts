import assert from "node:assert/strict";
import { csvMarkup } from "../../../../pipeline/core/read/documents/csv.ts";
import { markupOfText } from "../../../../pipeline/core/read/documents/recognise.ts";
import { markupOf } from "../../../../pipeline/stages/collect/media.ts";
import { watching } from "../../judge/pages/watch.ts";

const LIST = "tier,unit,monthly,seats\nStarter,a user,9.00,3\nPro,a user,29.50,10\n";
const watch = (text) => watching(csvMarkup(text), "/pricing.csv");

Deno.test("a changed price is told by its row and column, however the file was saved", () => {
  for (
    const text of [
      LIST,
      LIST.replaceAll("\n", ",\r\n"),
      LIST.replaceAll(",", "\t"),
      LIST.replace(/[^,\n]+/g, '"$&"'),
      `Price list\n${LIST.replaceAll(",", ";").replaceAll(".", ",")}`,
      `Price list,Spring,,\n,,,\n${LIST}Tax is not included.\n`,
    ]
  ) {
    const { title, type } = watch(text).news(csvMarkup(text.replace("29", "39")));
    assert.match(title, /^Acme changes Pro: monthly 29.50 → 39.50 on its “Pricing” table$/);
    assert.equal(type, "pricing_change");
  }
});

Deno.test("a column goes by its heading, which may be a year, or else by its place", () => {
  const titleOf = (text) => watch(text).news(csvMarkup(text.replace("29", "39"))).title;
  assert.match(titleOf("plan,2027\nPro,29\nTeam,99"), /Pro: 2027 29 → 39/);
  assert.match(titleOf("Pro,29\nTeam,99"), /Pro: column 2 29 → 39/);
  assert.match(titleOf(",fee,fee\nPro,29,5\nTeam,99,5"), /Pro: fee column 2 29 → 39/);
});

Deno.test("a new row is told with its price first, and a new name once", () => {
  const { title, type } = watch(LIST).news(csvMarkup(`${LIST}Team,a site,99.00,50\n`));
  assert.match(title, /adds Team \(monthly 99.00, /);
  assert.equal(type, "pricing_change");
  assert.match(
    watch(LIST).news(csvMarkup(LIST.replace("Pro", "Plus"))).title,
    /changes tier Pro → Plus/,
  );
});

Deno.test("order, a number's spelling and the date of an export are no news", () => {
  watch(`Prices as of 2026-03-01\n${LIST}`).quiet(csvMarkup(
    "Prices as of 2026-03-08\ntier,seats,monthly,unit\nPro,10,29.5,a user\nStarter,3,9,a user",
  ));
});

Deno.test("a table is known by its label or its name, and a broken one is refused", async () => {
  const url = "https://acme.example/export";
  assert.equal(await markupOfText(LIST, "text/csv", url), csvMarkup(LIST));
  const answer = {
    url: `${url}.csv`,
    status: 200,
    headers: new Headers({ "content-type": "application/vnd.ms-excel" }),
    bytes: new TextEncoder().encode(LIST),
  };
  assert.equal(await markupOf(answer), csvMarkup(LIST));
  await assert.rejects(
    markupOf({ ...answer, bytes: new Uint8Array([0xd0, 0xcf, 0x11, 0]) }),
    /binary/,
  );
  assert.equal(await markupOfText("<p>Gone, sorry", "text/html", answer.url), "<p>Gone, sorry");
  assert.throws(() => csvMarkup(LIST.replace("Starter", '"Starter')), /stray quote/);
});

Deno.test("a table that was stored as it came starts a new baseline", () => {
  assert.equal(watching(LIST, "/pricing.csv").quiet(csvMarkup(LIST)).accept, 0);
});
