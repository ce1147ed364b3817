import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { digestHtml } from "../../../../pipeline/core/read/html/digest.ts";
import { hasOutline, outlineOf } from "../../../../pipeline/core/read/html/outline.ts";
import { page } from "../../../support/pages.ts";

const digest = (html) =>
  digestHtml(html, { url: "https://a.example", filters: { ignore: [], keywords: [] } });

function isKnown(before, after, { settings = "", encoding = "utf8" } = {}) {
  const outline = outlineOf(Buffer.from(before, encoding), "", digest(before).lookalikes);
  return hasOutline(Buffer.from(after, encoding), settings, outline);
}

Deno.test("a page whose code alone changed is known by its outline, unless its filters did", () => {
  const built = (id) => page(`<!-- <script> -->Größe<script nonce="${id}">go("${id}")</script>`);
  assert(isKnown(built("a"), built("b")));
  assert(!isKnown(built("a"), built("b"), { settings: "main" }));
});

Deno.test("the outline never hides an edit, whatever looks like a script around it", async () => {
  const piece = fc.constantFrom(
    ...[
      "<script>",
      "</script>",
      "<SCRIPT src=x>",
      '<script type="application/ld+json">',
      "<script/>",
    ],
    ...["<style>", "</style>", "<noscript>", "</noscript>", "<!--", "-->", '<a title="', '">'],
    ...[
      "<textarea>",
      "</textarea>",
      "<svg>",
      "</svg>",
      "<p>",
      "$12",
      "</script\u00a0>",
      "<scripté>",
      'b:after{content:"$12"}',
    ],
  );
  await fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 8 }),
      fc.array(piece, { maxLength: 6 }),
      fc.constantFrom("utf8", "latin1", "utf16le"),
      (a, b, encoding) => {
        const before = page(`${a.join("")}$12${b.join("")}`);
        const after = before.replaceAll("$12", "$15");
        const isEdited = digest(before).contentHash !== digest(after).contentHash;
        assert(!isEdited || !isKnown(before, after, { encoding }));
      },
    ),
    { seed: 4, numRuns: 3000 },
  );
});
