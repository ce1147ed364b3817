import assert from "node:assert/strict";
import * as fc from "fast-check";
import { among, excerpt, some } from "../../../pipeline/core/tell/phrase.ts";

Deno.test("a long text is cut at its clauses, around the news", () => {
  const text = "Welcome aboard. To keep quality high for every customer that we serve in every " +
    "region of the world, our minimum monthly volume is 500,000 messages, and we check it monthly.";
  assert.equal(
    excerpt(text, 80, text.indexOf("500")),
    "our minimum monthly volume is 500,000 messages, and we check it monthly",
  );
});

Deno.test("an excerpt always holds the word in focus, and is about as short as asked", () => {
  const word = fc.stringMatching(/^[a-z]{1,12}[,.]?$/);
  const words = fc.array(word, { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(words, words, (before, after) => {
      const text = [...before, "500,000", ...after].join(" ");
      const cut = excerpt(text, 80, text.indexOf("500,000"));
      assert(cut.includes("500,000") && cut.length <= 102, cut);
    }),
    { seed: 2 },
  );
});

Deno.test("of many names, a few stand for the rest", () => {
  const names = [..."ABCDEFG"];
  assert.equal(some(names), "A, B, C, D and 3 others");
  assert.equal(among(names, "customer"), "7 customers, among them A, B, C and D");
  assert.equal(among(names.slice(0, 2), "customer"), "2 customers, A and B");
});

Deno.test("an excerpt is not cut inside a bracket, nor after a clause that only leads in", () => {
  const kept = "We keep what you send only as part of your own logs (as hashes, never as text), " +
    "and remove it all when the account has been closed for a month.";
  assert.equal(
    excerpt(kept, 80),
    "We keep what you send only as part of your own logs (as hashes, never as text)",
  );
  const compared = "When you compare the two products side by side, " +
    "only one of them checks every review against a payment that was really made.";
  assert.match(excerpt(compared, 80), /^only one of them checks/);
  assert.match(excerpt(compared.replace("When", "Unless"), 80), /^…only one of them checks/);
});
