import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import * as fc from "fast-check";
import { briefPdf } from "../../pipeline/present/pdf.ts";
import { setParagraph } from "../../pipeline/present/pdf/lines.ts";
import { busyMarket, HOSTILE, PUBLISHED } from "./market.ts";

const STYLE = { face: "text", size: 10, leading: 14, color: "black" };
const drawn = ({ lines }) => lines.map(({ runs }) => runs.map(({ text }) => text).join(""));
const latin1 = (bytes) => Buffer.from(bytes).toString("latin1");

/** The glyph numbers that the pages draw. 0000 is a font's mark for one that it lacks. */
function glyphs(pdf) {
  return [...latin1(pdf).matchAll(/FlateDecode\n>>\nstream\n(.*?)\nendstream/gs)]
    .map(([, data]) => latin1(inflateSync(Buffer.from(data, "latin1"))))
    .flatMap((content) => content.match(/^\[<.*\] TJ$/gm) ?? [])
    .flatMap((shown) => shown.match(/(?<=<)\w+/g).join("").match(/..../g));
}

function worldlyBrief() {
  const market = busyMarket(0);
  for (
    const title of [
      "990 ₽ → ₹499 Тариф",
      "Tiếng Việt ﬁ office",
      "料金プラン 🚀",
      "שלום עולם",
      ...HOSTILE,
    ]
  ) {
    market.signal(7, { title });
  }
  return market.issue(7);
}

Deno.test("a brief gives the same bytes in any process, whatever was made before it", async () => {
  const brief = busyMarket().issue(7);
  await briefPdf(worldlyBrief(), PUBLISHED);
  const module = import.meta.resolve("../../pipeline/present/pdf.ts");
  const script = `import { briefPdf } from "${module}";
    const pdf = await briefPdf(...${JSON.stringify([brief, PUBLISHED])});
    console.log(Buffer.from(pdf).toString("base64"));`;
  const options = { args: ["eval", script], env: { TZ: "Asia/Tokyo" }, stderr: "inherit" };
  const { stdout } = await new Deno.Command(Deno.execPath(), options).output();
  const here = Buffer.from(await briefPdf(brief, PUBLISHED));
  assert.ok(here.equals(Buffer.from(latin1(stdout), "base64")));
});

Deno.test("a full brief runs over pages, and links to its evidence", async () => {
  const pdf = latin1(await briefPdf(busyMarket(500).issue(7), PUBLISHED));
  assert.match(pdf, /^%PDF-/);
  assert.ok(pdf.match(/\/Type \/Page\n/g).length >= 3);
  assert.ok(pdf.includes("/URI (https://team.example/watch/signals/s1/)"));
});

Deno.test("no glyph is drawn that its font lacks", async () => {
  const used = glyphs(await briefPdf(worldlyBrief(), PUBLISHED));
  assert.ok(used.length > 1000);
  assert.ok(!used.includes("0000"));
});

Deno.test("signs and alphabets are kept, and other scripts are visibly replaced", () => {
  const kept = "$12 → €15 ₽ ₹ ₩ ≥ Zażółć Việt Тариф Ελλάδα 株式会社サイボウズ 飞书 臺灣";
  for (const face of ["text", "bold", "serif"]) {
    const paragraph = setParagraph(kept, { ...STYLE, face }, 500);
    assert.deepEqual([drawn(paragraph), paragraph.replaced], [[kept], false]);
  }
  const paragraph = setParagraph("新プラン ¥1,200 가격 인상 ไทย ok 🚀", STYLE, 500);
  assert.deepEqual(drawn(paragraph), ["新プラン ¥1,200 가격 인상 [Thai text] ok □"]);
  assert.ok(paragraph.replaced);
});

Deno.test("amounts and brackets keep their place among right-to-left words", () => {
  // A font turns each word round by itself, so a word's own letters stay as they are written.
  const runsOf = (text) => setParagraph(text, STYLE, 500).lines[0].runs.map(({ text }) => text);
  assert.deepEqual(runsOf("Now “חבילה 120 לחודש (חדש) בלבד” only"), [
    "Now “",
    "בלבד",
    " (",
    "חדש",
    ") ",
    "לחודש",
    " 120 ",
    "חבילה",
    "” only",
  ]);
  assert.deepEqual(runsOf("חבילה: $7 → $9").join(""), "חבילה: $7 → $9");
  assert.deepEqual(runsOf("“ישן” → “חדש”").join(""), "“ישן” → “חדש”");
  assert.deepEqual(runsOf("سِعر ١٢٠ ريال"), ["ريال", " ", "١", "٢", "٠", " ", "سِعر"]);
});

Deno.test("any text stays inside its column and its number of lines", async () => {
  const text = fc.array(fc.oneof(fc.string({ unit: "binary" }), fc.string({ maxLength: 60 })))
    .map((words) => words.join(" ").replace(/\p{Cc}/gu, ""));
  const property = fc.property(text, fc.integer({ min: 80, max: 300 }), (text, width) => {
    const { lines } = setParagraph(text, STYLE, width, 3);
    // An ellipsis may hang into the gutter.
    return lines.length <= 3 && lines.every((line) => line.width <= width + STYLE.size);
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});
