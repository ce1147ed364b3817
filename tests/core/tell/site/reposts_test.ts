import assert from "node:assert/strict";
import { startHost } from "../../../support/host.ts";
import { page } from "../../../support/pages.ts";
import { TestWorkspace } from "../../../support/workspace.ts";

const textOn = (subject) =>
  ["begins", "goes on", "digresses", "recovers", "ends"].map((part) =>
    `<p>This is how our long story of ${subject} ${part}, told by those who were on call that night.</p>`
  ).join("");

/** Each post is its slug, its title and its subject, the newest first. */
function blog(posts) {
  const cards = posts.map(([slug, title]) => `<h2><a href="/blog/${slug}">${title}</a></h2>`);
  return {
    "/": page(`<a href="/blog">Blog</a>`),
    "/blog": page(cards.map((card) => `<article>${card}</article>`).join(""), "Blog"),
    ...Object.fromEntries(
      posts.map(([slug, title, subject]) => [`/blog/${slug}`, page(textOn(subject), title)]),
    ),
  };
}

const OLD = [
  ["p3", "Hiring in Lisbon", "offices"],
  ["p2", "Queues under load", "queues"],
  ["p1", "What is new this month", "January"],
];
const NEW = ["p4", "Caching made simple", "caches"];

/** The titles that the weeks after the first bring. */
async function told(...weeks) {
  await using host = startHost(blog(OLD));
  await using space = new TestWorkspace({ Acme: [{ url: host.url("/"), type: "site" }] });
  await space.observe();
  for (const routes of weeks) {
    for (const path in host.routes) delete host.routes[path];
    Object.assign(host.routes, routes);
    await space.observe();
  }
  const { signals } = await space.marts();
  return signals.filter(({ baseline }) => !baseline).map(({ title }) => title).sort();
}

Deno.test("a post that keeps its title or its text under a new slug is told once", async () => {
  const [first, , last] = OLD;
  const moved = [["queues", "Queues under load", "queues, revised"], first, last];
  const retitled = ["fast", "Three rules for a faster build", "caches"];
  assert.deepEqual(
    await told(blog([NEW, ...OLD]), blog([NEW, ...moved]), blog([retitled, ...moved])),
    ["Caching made simple"],
  );
});

Deno.test("a post that was never read is known by its old address leading to the new", async () => {
  const routes = blog(OLD.with(1, ["pressure", "Back pressure explained", "queues"]));
  routes["/blog/p2"] = () =>
    new Response(null, { status: 301, headers: { location: "/blog/pressure" } });
  assert.deepEqual(await told(routes), []);
});

Deno.test("a new post is told though it has an old one's title, or takes its place", async () => {
  const february = ["p5", "What is new this month", "February"];
  const titles = await told(blog([february, ...OLD]), blog([february, ...OLD.with(0, NEW)]));
  assert.deepEqual(titles, ["Caching made simple", "What is new this month"]);
});
