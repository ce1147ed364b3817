import assert from "node:assert/strict";
import * as fc from "fast-check";
import { jsonMarkup } from "../../../../pipeline/core/read/documents/json.ts";
import { watching } from "../../judge/pages/watch.ts";

const watch = (data, filters?) => watching(jsonMarkup(data), "/models.json", filters);
const titleOf = (before, after) => watch(before).news(jsonMarkup(after)).title;
const small = { id: "small", input_price: 0.25, context: 8000 };
const large = { id: "large", input_price: 3, context: 200000 };

Deno.test("a value is told by its item and its key", () => {
  const news = watch({ generated: 1767261600, models: [small, large] })
    .news(jsonMarkup({ models: [{ ...large, input_price: 2.5 }, small], generated: 1767866400 }));
  assert.equal(news.title, "Acme changes models › large: input_price 3 → 2.5 on its “Models” data");
  assert.equal(news.type, "pricing_change");
  assert.equal(news.edits.length, 1);
});

Deno.test("two items that trade values have both changed", () => {
  const title = titleOf([small, large], [{ ...small, input_price: 3 }, {
    ...large,
    input_price: 0.25,
  }]);
  assert.match(title, /small: input_price 0.25 → 3 and large: input_price 3 → 0.25/);
});

Deno.test("an item that comes or goes is one clause", () => {
  assert.match(titleOf([small], [large, small]), /adds large \(input_price 3, context 200000\) to/);
  const { title, summary } = watch([small, large]).news(jsonMarkup([small]));
  assert.deepEqual([title, summary], ["Acme drops large from its “Models” data", ""]);
  assert.match(
    titleOf({ regions: ["eu", "us"] }, { regions: ["asia", "us", "eu"] }),
    /adds regions › asia to/,
  );
});

Deno.test("items are matched without a name, with a shared one, and through a new one", () => {
  const tiers = (price) => [{ up_to: 100, price: 3 }, { up_to: 1000, price }];
  assert.match(titleOf(tiers(2), tiers(1.5).reverse()), /up_to 1000: price 2 → 1.5/);
  const pro = (interval, amount) => ({ name: "Pro", interval, amount });
  assert.match(
    titleOf([pro("month", 9), pro("year", 90)], [pro("year", 80), pro("month", 9)]),
    /Pro, year: amount 90 → 80/,
  );
  assert.match(
    titleOf([pro("month", 9)], [pro("year", 90), pro("month", 9)]),
    /^Acme adds Pro, year \(amount 90\) to/,
  );
  assert.match(
    titleOf([{ id: 7, name: "Pro", price: 9 }], [{ id: 7, name: "Plus", price: 12 }]),
    /Plus: price 9 → 12/,
  );
  assert.match(
    titleOf({ rows: [["a", 1, 2], ["b", 3, 4]] }, { rows: [["b", 4, 3], ["a", 1, 2]] }),
    /b: column 2 3 → 4/,
  );
});

Deno.test("clocks, tokens and counts are noise, and a date that someone set is not", () => {
  const data = (n, sunset = "2026-06-01T00:00:00Z") => ({
    seen: `2026-01-0${n}T10:00:1${n}Z`,
    lastUpdated: `2026-01-0${n}`,
    request_id: `r${n}`,
    models: [{
      uuid: `${n}f9c2a7e-1b2c-4d3e-8f4a-5b6c7d8e9f0${n}`,
      name: "Large",
      downloads: n,
      sunset,
    }],
    logo: `https://acme.example/logo.png?v=${n}`,
  });
  const seen = watch(data(1));
  seen.quiet(jsonMarkup(data(2)));
  assert.match(
    seen.news(jsonMarkup(data(3, "2026-03-01T00:00:00Z"))).title,
    /Large: sunset 2026-06-01/,
  );
});

Deno.test("a time in seconds since 1970 is noise, unless someone chose it or it is none", () => {
  const data = (time, createDate, rest = {}) =>
    jsonMarkup({
      syncToken: `${time - time % 60}`,
      createDate,
      expires_at: time * 1000,
      plans: [small],
      ...rest,
    });
  watching(data(1772400123, "2026-03-02-01-13-07")).quiet(data(1773000124, "2026-03-09-04-53-11"));
  assert.match(titleOf({ ends_at: 1772409600 }, { ends_at: 1773014399 }), /ends_at/);
  assert.match(titleOf({ max_bytes: 1073741824 }, { max_bytes: 1610612736 }), /max_bytes/);
});

Deno.test("an item with an opaque id is told by its name, and a new one by its price first", () => {
  const pro = (amount) => ({ id: "price_1NqX8eK2mZ7rT4", nickname: "Pro monthly", amount });
  assert.match(titleOf([pro(2900)], [pro(3900)]), /changes Pro monthly: amount 2900 → 3900/);
  const added = { id: "ck9x2v7q40001m3f", name: "Team 10", created: 1772400123, seats: 1, fee: 9 };
  assert.match(titleOf([pro(29)], [pro(29), added]), /adds Team 10 \(fee 9, seats 1\) to/);
});

Deno.test("a small number is written in full", () => {
  const { title, summary } = watch({ cost: 3e-7 }).news(jsonMarkup({ cost: 2.5e-7 }));
  assert.match(title, /cost 0.0000003 → 0.00000025/);
  assert.equal(summary, "");
});

Deno.test("a sign and a flag count, and prose is told as prose", () => {
  assert.match(titleOf({ discount: 5 }, { discount: -5 }), /discount 5 → -5/);
  assert.match(titleOf({ views: 5000 }, { views: 9000 }), /views 5000 → 9000/);
  assert.match(titleOf({ sso: false }, { sso: true }), /sso false → true/);
  const note = (days) => ({
    note: `Every plan can be cancelled at any time. We refund all fees within ${days} days.`,
  });
  assert.match(titleOf(note(30), note(14)), /within 14 days.*was 30/);
});

Deno.test("select and ignore work on paths", () => {
  const after = jsonMarkup({ models: [{ ...small, context: 9000 }, large] });
  watch({ models: [small, large] }, { ignore: ["/context/"] }).quiet(after);
  watch({ models: [small, large] }, { select: '[title$="price"]' }).quiet(after);
  watch({ models: [small, large] }, { select: '[title*="small"]' }).news(after);
});

Deno.test("an error in the place of the data is a fault", () => {
  const { fault } = watch({ models: [small, large] }).quiet(
    jsonMarkup({ error: "Too many requests" }),
  );
  assert(fault);
});

Deno.test("JSON and a page that take each other's place are compared as text", () => {
  const html = "<title>Models</title><p>The large model costs 3 credits.</p>";
  const data = jsonMarkup({ note: "The large model costs 4 credits." });
  assert.match(watching(html).news(data).title, /4 credits/);
  assert.match(watching(data).news(html).title, /3 credits/);
});

Deno.test("the order of keys and of items is never news", () => {
  const leaf = fc.oneof(fc.nat(3), fc.constantFrom("a", "b", "Pro", true, null));
  const key = fc.constantFrom("id", "name", "price", "unit", "tier", "region", "seats");
  const item = fc.dictionary(key, fc.oneof(leaf, fc.array(leaf), fc.dictionary(key, leaf)), {
    minKeys: 1,
  });
  const reversed = (value) =>
    Array.isArray(value)
      ? value.map(reversed).reverse()
      : value && typeof value === "object"
      ? Object.fromEntries(
        Object.entries(value).map(([key, own]) => [key, reversed(own)]).reverse(),
      )
      : value;
  fc.assert(
    fc.property(
      fc.array(item),
      (items) => void watch({ v: 1, items }).quiet(jsonMarkup(reversed({ v: 1, items }))),
    ),
    { seed: 1, numRuns: 150 },
  );
});

Deno.test("JSON past a limit is refused by name", () => {
  assert.throws(() => jsonMarkup(Array(250_001).fill(0)), /more than 250,000 values/);
  assert.throws(
    () => jsonMarkup(JSON.parse("[".repeat(31) + "]".repeat(31))),
    /nested more than 30/,
  );
});

Deno.test("a list's only item is the same one when all of its figures change", () => {
  const model = (id, input, output) => ({ id, prices: [{ input, output, until: null }] });
  const news = watch([model("large", 2.5, 15)]).news(jsonMarkup([model("large", 2, 12)]));
  assert.match(news.title, /large › prices: input 2.5 → 2 and large › prices: output 15 → 12/);
  assert.equal(news.type, "pricing_change");
  assert.match(
    titleOf([model("large", 2, 12)], [model("large", 2, 12), model("small", 1, 6)]),
    /adds small \(prices › input 1, prices › output 6\) to/,
  );
  assert.match(titleOf([{ id: 7, seats: 1 }], [{ id: 8, seats: 2 }]), /adds id 8.*drops id 7/);
});

Deno.test("a decimal in a price list is a price, unless it is a version", () => {
  const typeOf = (key) =>
    watching(jsonMarkup({ [key]: 1.1 }), "/pricing.json").news(jsonMarkup({ [key]: 1.2 })).type;
  assert.equal(typeOf("input"), "pricing_change");
  assert.notEqual(typeOf("schemaVersion"), "pricing_change");
});
