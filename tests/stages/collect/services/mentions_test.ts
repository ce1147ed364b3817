import assert from "node:assert/strict";
import { runExtract } from "../../../../pipeline/cli/commands/extract.ts";
import { collect } from "../../../../pipeline/stages/collect/collect.ts";
import { startHost } from "../../../support/host.ts";
import { hackerNews, hit, news, watching } from "./stand_ins.ts";
import { pointsFor } from "../../../../pipeline/core/lexicon/reasons.ts";

const MENTIONS = "news.ycombinator.com/from?site=acme.example";

const posts = (...titles) =>
  `<rss><channel>${
    titles.map((title, n) =>
      `<item><title>${title}</title><link>https://acme.example/blog/${n}?utm_source=rss</link></item>`
    ).join("")
  }</channel></rss>`;

Deno.test("a mention joins the story of its page in any run, and raises it by its points", async () => {
  await using search = hackerNews([hit(1, "https://acme.example/old", 900, "2026-02-01")]);
  const titles = ["Hello", "Our queue", "Our offsite", "Our reading list", "Our desks"];
  await using blog = startHost({ "/feed": posts(titles[0]) });
  await using space = watching([MENTIONS, blog.url("/feed")], {
    COMPETE_HACKER_NEWS_URL: search.url(),
  });
  await space.observe();
  blog.routes["/feed"] = posts(...titles);
  const climbing = hit(2, "https://www.acme.example/blog/1/", 3, "2026-03-16", "Queues are hard");
  search.hits.push(climbing, hit(3, "https://acme.example/blog/2", 25, "2026-03-15"));
  await space.observe();
  climbing.points = 120;
  search.hits.push(hit(4, "https://acme.example/", 150, "2026-03-18", "Acme is neat"));
  await space.observe(3);
  climbing.points = 412;
  search.hits.push(hit(5, "https://acme.example/?ref=hn", 110, "2026-03-20", "Acme, again"));
  await space.observe(3);
  climbing.points = 450;
  await space.observe(1);

  const marts = await space.marts();
  const post = pointsFor("post");
  assert.deepEqual(news(marts).map(([title, score]) => `${score} ${title}`).sort(), [
    `${post} Acme publishes “Our queue”, “Our reading list” and “Our desks”`,
    `${(post + 1).toFixed(1)} Our offsite`,
    "6 Acme draws 150 points on Hacker News for “Acme is neat”",
    `${(post + 4).toFixed(1)} Our queue`,
  ]);
  const { signal_id, signal_ids } = marts.stories.find(({ score, baseline }) =>
    score > 7 && !baseline
  );
  const reasons = (id) => marts.signals.find((signal) => signal.id === id).reasons;
  assert.deepEqual(reasons(signal_id), [
    { reason: "it is a new post", effect: String(post) },
    { reason: "it drew 412 points on Hacker News", effect: "+4" },
  ]);
  assert.deepEqual([signal_ids.length, reasons(signal_ids[2])], [3, reasons(signal_id)]);

  await space.run((context) => runExtract(context, true));
  assert.deepEqual((await space.marts()).stories, marts.stories);

  // A mention is published, and must say nothing of a private story.
  space.configure({ Acme: [MENTIONS, { url: blog.url("/feed"), public: false }] });
  const { signals } = await space.marts();
  const mention = signals.find(({ id }) => id === signal_ids[2]);
  assert.equal(mention.reasons[0].reason, "Hacker News links to its site");
  assert.equal(mention.story_id, signal_ids[1]);
});

Deno.test("every page of hits is read, and only links to the company's own domain count", async () => {
  await using search = hackerNews();
  await using space = watching([MENTIONS], { COMPETE_HACKER_NEWS_URL: search.url() });
  await space.observe();
  search.hits = [
    ...Array.from({ length: 230 }, (_, n) => hit(n, `https://acme.example/${n}`, 1, "2026-03-14")),
    hit(901, "https://docs.acme.example/sync", 1200, "2026-03-10", "Sync, explained"),
    hit(902, "https://acme.example.org/", 500, "2026-03-10"),
    hit(903, "https://notacme.example/", 500, "2026-03-10"),
    hit(904, "https://reader.example/acme.example", 500, "2026-03-10"),
    hit(905, null, null, "2026-03-10", null),
    hit(906, "https://acme.example/unscored", null, "2026-03-10"),
  ];
  await space.observe();
  const marts = await space.marts();
  assert.deepEqual(news(marts), [
    ["Acme draws 1,200 points on Hacker News for “Sync, explained”", 7.5],
  ]);
  assert.equal(marts.signals[0].link, "https://news.ycombinator.com/item?id=901");
  assert.equal(search.askedFor("/api").length, 1 + 3);
});

Deno.test("a search that is refused, or an address with no site, fails with its cause", async () => {
  await using search = hackerNews();
  await using space = watching([MENTIONS, { url: "acme.example", type: "mentions" }], {
    COMPETE_HACKER_NEWS_URL: search.url(),
  });
  const failures = async () => (await space.run(collect)).failed.map(({ detail }) => detail);
  assert.match((await failures()).join("|"), /^mentions need an address like [^|]*$/);
  for (
    const [answer, cause] of [
      [() => Response.json({ code: 400, message: "invalid" }, { status: 400 }), /HTTP 400/],
      [() => new Response(null, { status: 429, headers: { "retry-after": "3600" } }), /next run/],
      [() => Response.json({ message: "Hello" }), /not a list of stories/],
      ["<h1>Sorry</h1>", /not valid JSON/],
    ]
  ) {
    search.routes["/api/v1/search_by_date"] = answer;
    assert.match((await failures())[0], cause);
  }
});
