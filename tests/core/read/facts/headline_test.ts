import assert from "node:assert/strict";
import { factsOn } from "./reading.ts";

Deno.test("a home page's headline is not its name, nor a heading far below", () => {
  const pitch = "Ship parcels without the paperwork";
  const prose = (count: number) =>
    Array.from({ length: count }, (_, at) => `<p>Acme books courier number ${at} for you.</p>`)
      .join("");
  for (
    const main of [
      `<h1>Acme Parcel Tools</h1><h1>${pitch}</h1>`,
      `<h1>Acme</h1><h2>${pitch}</h2>`,
      `<h2>${pitch}</h2>${prose(30)}<h1>About the company</h1>`,
      `<h1>${pitch}</h1><h2>And without the queue at the post office</h2>`,
    ]
  ) {
    const headlines = factsOn("headline", `<main>${main}${prose(2)}</main>`);
    assert.deepEqual(headlines.map(({ name }) => name), [pitch], main);
  }
});
