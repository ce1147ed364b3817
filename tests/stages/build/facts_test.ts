/** Facts and stories, from pages on a real server to the marts. */
import assert from "node:assert/strict";
import { startHost } from "../../support/host.ts";
import { page } from "../../support/pages.ts";
import { TestWorkspace } from "../../support/workspace.ts";

const wall = (...names: string[]) =>
  page(
    `<section><h2>Trusted by the best teams</h2><div>${
      names.map((name) => `<img src="/${name}.svg" alt="${name} logo">`).join("")
    }</div></section>`,
  );
const watched = (host, ...paths) => ({
  Acme: paths.map((path) => ({ url: host.url(path), type: "page" })),
});

Deno.test("a fact holds while any page shows it, and one that returns has a second row", async () => {
  const [first, second] = [["Hooli", "Initech", "Stark"], ["Aperture", "Umbrella", "Wayne"]];
  await using host = startHost({ "/": wall("Globex", ...first), "/customers": wall(...second) });
  await using space = new TestWorkspace(watched(host, "/", "/customers"));
  const weeks = [
    {},
    { "/": wall(...first), "/customers": wall("Globex", ...second) },
    // The page that still shows it cannot be read, so nothing is known to have ended.
    { "/customers": () => new Response("", { status: 503 }) },
    { "/customers": wall(...second) },
    { "/": wall("Globex", ...first) },
  ];
  for (const routes of weeks) {
    Object.assign(host.routes, routes);
    await space.observe();
  }
  const { facts, signals } = await space.marts();
  assert.deepEqual(
    facts.filter(({ name }) => name === "Globex")
      .map((row) => [row.first_seen.slice(5, 10), row.last_seen.slice(5, 10), row.current]),
    [["03-09", "03-16", false], ["04-06", "04-06", true]],
  );
  assert.deepEqual(signals.map(({ title }) => title), [
    "Acme no longer shows Globex as a customer",
    "Acme again lists Globex among its customers",
  ]);
});

Deno.test("one move on three pages is one story, and a run's routine is another", async () => {
  const feed = (...titles) =>
    `<rss><channel><title>Acme</title>${
      titles.map((title, n) => `<item><title>${title}</title><link>/blog/${n}</link></item>`).join(
        "",
      )
    }</channel></rss>`;
  const said = {
    "/": "Built for teams that send at least 500,000 messages a month.",
    "/pricing": "Our minimum monthly volume is 500,000 messages.",
    "/vs/globex": "Unlike Globex, we ask for a minimum of 500,000 messages.",
  };
  const pages = Object.keys(said);
  await using host = startHost({
    ...Object.fromEntries(pages.map((path) => [path, page()])),
    "/feed.xml": feed("Our summer"),
  });
  const { Acme } = watched(host, ...pages);
  await using space = new TestWorkspace({
    Acme: [...Acme, { url: host.url("/feed.xml"), type: "feed" }],
  });
  await space.observe();
  for (const path of pages) host.routes[path] = page(`<p>${said[path]}</p>`);
  host.routes["/feed.xml"] = feed(
    "Our summer",
    "Deliverability for beginners",
    "Five deliverability myths",
    "Measuring deliverability",
    "Introducing Acme Voice",
  );
  await space.observe();
  const { stories, signals } = await space.marts();
  const news = stories.filter(({ baseline }) => !baseline).sort((a, b) => b.score - a.score);
  assert.deepEqual(news.map(({ signal_ids }) => signal_ids.length), [3, 1, 3]);
  assert.match(news[0].title, /500,000/);
  assert.match(
    news[2].title,
    /^Acme publishes “Deliverability .*myths” and “Measuring deliverability”$/,
  );
  const { reasons, score } = signals.find(({ id }) => id === news[1].signal_id)!;
  assert.deepEqual(reasons, [{ reason: "it announces a launch", effect: `${score}` }]);
});
