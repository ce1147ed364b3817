import assert from "node:assert/strict";
import * as fc from "fast-check";
import { judgeFeed } from "../../../../pipeline/core/judge/feeds/judge.ts";
import { START, watcher } from "./watch.ts";

const day = (n) => new Date(START + n * 86_400_000).toISOString();
const post = (n, more = {}) => ({
  guid: `post-${n}`,
  link: `https://acme.example/blog/${n}`,
  title: `Notes ${n}`,
  date: day(n),
  ...more,
});
const posts = (from, to, more = () => ({})) =>
  Array.from({ length: to - from }, (_, n) => post(from + n, more(from + n)));

function watch(first, options) {
  const next = watcher("feed", judgeFeed, options);
  const then = (entries) => next({ title: "Acme", entries });
  return Object.assign(then, { first: then(first) });
}

Deno.test("first sight is a baseline under the entries' dates; then each new entry is a signal", () => {
  const then = watch(posts(-3, 0));
  assert.deepEqual(
    then.first.findings.map(({ baseline, publishedAt }) => [baseline, publishedAt.toISOString()]),
    [-3, -2, -1].map((n) => [true, day(n)]),
  );
  const { findings } = then([...posts(-1, 1), post(2, { title: "Introducing Acme Voice" })]);
  assert.deepEqual(findings.map(({ type, baseline, link }) => [type, baseline, link]), [
    ["blog_post", undefined, post(0).link],
    ["product_launch", undefined, post(2).link],
  ]);
});

Deno.test("old entries under new guids, links, titles or dates are not news", () => {
  const edits = {
    guid: (n) => ({ guid: `moved-${n}` }),
    "guid and link": (n) => ({ guid: `moved-${n}`, link: `https://new.example/${n}` }),
    "guid and date": (n) => ({ guid: `moved-${n}`, date: day(6) }),
    "all but the title": (n) => ({ guid: `m${n}`, link: `https://new.example/${n}`, date: day(6) }),
    "all but the date": (n) => ({
      guid: `m${n}`,
      link: `https://new.example/${n}`,
      title: `N ${n}`,
    }),
    "all but the guid": (n) => ({
      link: `https://new.example/${n}`,
      title: `N ${n}`,
      date: day(6),
    }),
  };
  for (const [name, edit] of Object.entries(edits)) {
    assert.deepEqual(
      watch(posts(-5, 0))([...posts(-5, 0, edit), post(3)]).titles,
      ["Notes 3"],
      name,
    );
  }
});

Deno.test("a feed made longer lists its old entries without a signal; a backdated post is news", () => {
  const then = watch([post(-20), post(-1)]);
  const { titles, entries } = then([post(-400), post(-21), post(-20), post(-9), post(-1)]);
  assert.deepEqual([titles, entries.length], [["Notes -9"], 3]);
});

Deno.test("a feed with no dates that is made longer tells only what came at its top", () => {
  const undated = (from, to) => posts(from, to, () => ({ date: undefined })).reverse();
  assert.deepEqual(watch(undated(10, 15))(undated(0, 16)).titles, ["Notes 15"]);
});

Deno.test("entries that share a link, a guid or a title are told apart", () => {
  const shared = [
    { guid: undefined, link: "https://acme.example/changelog" },
    { guid: "changelog" },
    { guid: undefined, link: "https://acme.example/changelog", title: "Weekly fixes" },
    { guid: undefined, link: undefined, date: undefined },
  ];
  for (const more of shared) {
    const then = watch(posts(-3, 0, () => more));
    assert.equal(then.first.entries.length, 3);
    assert.equal(then(posts(-2, 1, () => more)).findings.length, 1, JSON.stringify(more));
  }
});

Deno.test("a changelog's bare version borrows its first words", () => {
  const then = watch([], { url: "https://acme.example/releases.atom" });
  const [{ title, type }] = then([post(1, { title: "v2.4.0", summary: "Adds SAML." })]).findings;
  assert.deepEqual([title, type], ["Release v2.4.0: Adds SAML", "feature_update"]);
});

Deno.test("an ignore pattern quiets an entry, unless a keyword raises it", () => {
  const then = watch([], { ignore: ["/webinar/", ".ticker"], keywords: ["HIPAA"] });
  const { findings } = then([
    post(1, { title: "Webinar" }),
    post(2, { title: "Webinar on HIPAA" }),
  ]);
  assert.deepEqual(findings.map(({ title }) => title), ["Webinar on HIPAA"]);
});

Deno.test("memory stays bounded, and a forgotten entry does not come back as news", () => {
  const then = watch(posts(-2000, 0));
  const { memory, findings } = then(posts(-2000, 1));
  assert.deepEqual([memory.known.length, findings.length], [331, 1]);
});

Deno.test("each post is told once, however the feed is windowed, ordered or emptied", async () => {
  const week = fc.record({ fresh: fc.nat(6), length: fc.nat(20), reversed: fc.boolean() });
  await fc.assert(
    fc.property(fc.array(week, { maxLength: 12 }), fc.boolean(), (weeks, guids) => {
      const more = () => guids ? {} : { guid: undefined };
      let all = posts(-30, 0, more);
      const then = watch(all.slice(-5));
      for (const [number, { fresh, length, reversed }] of weeks.entries()) {
        const added = posts(number * 7, number * 7 + fresh, more);
        all = [...all, ...added];
        const listed = all.slice(all.length - fresh - length);
        const { titles } = then(reversed ? listed.toReversed() : listed);
        assert.deepEqual(titles.sort(), added.map(({ title }) => title).sort());
      }
    }),
    { seed: 1 },
  );
});

Deno.test("a busy feed's recent entries are all remembered", () => {
  const hourly = (to) => posts(-1000, to, (n) => ({ date: day(n / 24) }));
  assert.deepEqual(watch(hourly(0))(hourly(1)).titles, ["Notes 0"]);
});

Deno.test("a feed that has lost its entries is failing, and their return is no news", () => {
  const then = watch(posts(-3, 0));
  assert.equal(then([]).fault.status, "failing");
  assert.deepEqual(then(posts(-3, 1)).titles, ["Notes 0"]);
});

Deno.test("a post that comes again under a new address is not news", () => {
  const summary = "What a year of outages taught us about queues, retries and back pressure.";
  const moved = { guid: "moved", link: "https://acme.example/blog/moved" };
  const reposts = {
    "its title": { ...moved, date: day(3), summary: "Rewritten." },
    "its text": { ...moved, date: day(3), title: "Queues in 2026" },
  };
  for (const [kept, more] of Object.entries(reposts)) {
    const then = watch([post(-3), post(-2, { title: "Queues", summary }), post(-1)]);
    const again = post(-2, { title: "Queues", summary, ...more });
    assert.deepEqual(then([post(-3), post(-1), again, post(4)]).titles, ["Notes 4"], kept);
  }
  const oldest = watch(posts(-3, 0));
  assert.deepEqual(oldest([post(-3, moved), ...posts(-2, 0)]).titles, []);
  const copied = watch([post(-2, { summary }), post(-1)]);
  const copy = post(-2, { summary, ...moved, date: day(3) });
  assert.deepEqual(copied([post(-2, { summary }), post(-1), copy]).titles, []);
});

Deno.test("a title that comes round again, or a text that every release has, is a new entry", () => {
  const monthly = (n) => post(n, { title: "What is new this month" });
  const then = watch([monthly(-3), post(-2), post(-1)]);
  assert.deepEqual(then([post(-2), post(-1), monthly(3)]).titles, ["What is new this month"]);
  const summary = "This release brings bug fixes and makes the app faster on every platform.";
  const release = (n) => post(n, { title: `Acme 1.${n} is out`, summary });
  assert.deepEqual(watch([release(1)])([release(2)]).titles, ["Acme 1.2 is out"]);
});
