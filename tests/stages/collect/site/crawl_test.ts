import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { findBrowser } from "../../../../pipeline/stages/collect/browser/find.ts";
import { page as framed } from "../../../support/pages.ts";
import { gone, links, page, pagesAt, range, redirect, site, sitemap } from "./rig.ts";

const posts = (count) => range(count).map((n) => `/blog/post-${n}`);

Deno.test("a blog's old posts are never fetched, and its new ones once", async () => {
  const spellings = [
    "/pricing",
    "/pricing/",
    "/pricing#faq",
    "/pricing?utm_source=a",
    "/pricing/index.html",
    "/pricing?plan=pro",
  ];
  const traps = [
    "/blog?page=2",
    "/blog/page/2",
    "/blog/tag/news",
    "/calendar/2026/05",
    "/login",
    "/a.pdf",
  ];
  await using acme = site({
    "/": links("/blog", ...spellings, ...traps),
    "/blog": links(...posts(200)),
    ...pagesAt(["/pricing", ...posts(202)]),
  });
  assert.deepEqual((await acme.week()).asked, ["/", "/blog", "/pricing"]);
  acme.routes["/blog"] = links(...posts(202));
  const second = await acme.week();
  assert.deepEqual(second.added, ["/blog/post-200", "/blog/post-201"]);
  assert.deepEqual(second.asked, ["/", "/blog", "/blog/post-200", "/blog/post-201", "/pricing"]);
  const third = await acme.week();
  assert.deepEqual([third.added, third.asked], [[], ["/", "/blog", "/pricing"]]);
});

Deno.test("the best pages are watched, the same each week, until a better one is new", async () => {
  const others = range(6).map((n) => `/other-${n}`);
  await using acme = site({
    "/": links(...others, "/product", "/pricing"),
    "/other-5": links("/deep"),
    ...pagesAt([...others.slice(0, 5), "/product", "/pricing", "/deep", "/vs/globex"]),
  }, { max_pages: 4 });
  for (const _ of [1, 2]) {
    assert.deepEqual((await acme.week()).asked, ["/", "/other-0", "/pricing", "/product"]);
  }
  acme.routes["/"] = links(...others, "/product", "/pricing", "/vs/globex");
  acme.routes["/other-0"] = page("All about /other-0");
  assert.deepEqual((await acme.week()).added, ["/vs/globex"]);
  const wider = await acme.week({ max_pages: 100 });
  assert.ok(wider.asked.includes("/deep"));
  assert.deepEqual(wider.added, [], "pages that were only newly reached");
  assert.deepEqual((await acme.week({ max_pages: 2 })).asked, ["/", "/pricing"]);
});

Deno.test("a page is removed when it is not found in two runs, and its return is news", async () => {
  await using acme = site({
    "/": links("/a", "/b", "/c", "/d"),
    ...pagesAt(["/a", "/b", "/c", "/d"]),
  });
  await acme.week();
  Object.assign(acme.routes, {
    "/": links("/b"),
    "/a": gone(404),
    "/b": gone(410),
    "/c": gone(503),
  });
  assert.deepEqual((await acme.week()).removed, []);
  acme.routes["/b"] = page("All about /b");
  const third = await acme.week();
  assert.deepEqual(third.removed, ["/a"]);
  assert.ok(third.asked.includes("/d"), "a page that is no longer linked is still read");
  assert.deepEqual((await acme.week()).removed, []);
  Object.assign(acme.routes, { "/": links("/a"), "/a": page("Back again") });
  assert.deepEqual((await acme.week()).added, ["/a"]);
});

Deno.test("a page that is linked before it exists is new when it answers", async () => {
  await using acme = site({ "/": links("/a"), "/a": page("A") });
  await acme.week();
  acme.routes["/"] = links("/a", "/launch");
  assert.deepEqual((await acme.week()).added, []);
  Object.assign(acme.routes, {
    "/launch": links("/launch/details", "/old"),
    ...pagesAt(["/launch/details", "/old"]),
  });
  assert.deepEqual((await acme.week()).added, ["/launch", "/launch/details"]);
});

Deno.test("a sitemap that was down brings no news when it returns, and new entries after that", async () => {
  const index = (...files) =>
    `<sitemapindex>${
      files.map((at) => `<sitemap><loc>${at}</loc></sitemap>`).join("")
    }</sitemapindex>`;
  await using acme = site({
    "/": page("Home"),
    "/robots.txt": () => new Response(`Sitemap: ${acme.url("/maps/index.xml")}`),
    "/maps/index.xml": index("/maps/pages.xml.gz", "/maps/posts.xml"),
    "/maps/pages.xml.gz": () => new Response(gzipSync(sitemap("/hidden"))),
    "/maps/posts.xml": gone(500),
    ...pagesAt(["/hidden", "/fresh", "/stale", ...posts(4)]),
  });
  assert.ok((await acme.week()).asked.includes("/hidden"));
  acme.routes["/maps/posts.xml"] = sitemap(...posts(3));
  assert.deepEqual((await acme.week()).added, []);
  Object.assign(acme.routes, {
    "/maps/index.xml": index("/maps/pages.xml.gz", "/maps/posts.xml", "/maps/more.xml"),
    "/maps/posts.xml": sitemap(...posts(4)),
    "/maps/more.xml": sitemap("/fresh", ["/stale", "2019-01-01"]),
  });
  assert.deepEqual((await acme.week()).added, ["/blog/post-3", "/fresh"]);
});

Deno.test("old things at new addresses are not new", async () => {
  await using acme = site({
    "/": links("/blog", "/features", "/pricing"),
    "/blog": links("/blog/how-we-built-our-inbox"),
    ...pagesAt([
      "/features",
      "/pricing",
      "/product",
      "/de/pricing",
      "/de/kunden",
      "/blog/classic",
      "/news/how-we-built-our-inbox",
    ]),
  });
  await acme.week();
  Object.assign(acme.routes, {
    "/": links(
      "/blog",
      "/product",
      "/pricing",
      "/go",
      "/copy",
      "/de/pricing",
      "/de/kunden",
      "/blog/classic",
      "/news/how-we-built-our-inbox",
    ),
    "/features": redirect("/product"),
    "/go": redirect("/pricing"),
    "/copy": acme.routes["/pricing"],
    "/blog": links("/blog/from-page-two"),
    "/blog/from-page-two": `<meta property="article:published_time" content="2019-01-01">${
      page("Old")
    }`,
  });
  assert.deepEqual((await acme.week()).added, []);
  assert.deepEqual((await acme.week()).added, []);
});

Deno.test("a post that the home page shows while its index is down is not lost", async () => {
  await using acme = site({
    "/": links("/blog"),
    "/blog": links(...posts(2)),
    ...pagesAt(posts(3)),
  });
  await acme.week();
  Object.assign(acme.routes, { "/": links("/blog", "/blog/post-2"), "/blog": gone(503) });
  assert.deepEqual((await acme.week()).added, []);
  acme.routes["/blog"] = links(...posts(3));
  assert.deepEqual((await acme.week()).added, ["/blog/post-2"]);
});

Deno.test("a number is a post's name, unless it is a further page of the index", async () => {
  await using acme = site({
    "/": links("/blog", "/docs/pricing", "/docs/start"),
    "/blog": links(...posts(9)),
    "/blog/2": links(...posts(8)),
    "/blog/3": framed(`<a href="/blog/2">2</a>`),
    ...pagesAt(["/blog/41"]),
  });
  assert.deepEqual((await acme.week()).asked, ["/", "/blog", "/docs/pricing"]);
  acme.routes["/blog"] = links("/blog/41", ...posts(9), "/blog/2", "/blog/3");
  assert.deepEqual((await acme.week()).added, ["/blog/41"]);
});

Deno.test("of a flood, fifty are fetched and all are recorded once", async () => {
  await using acme = site({
    "/": page("Home"),
    "/sitemap.xml": sitemap(...posts(5)),
    ...pagesAt(posts(405)),
  });
  await acme.week();
  acme.routes["/sitemap.xml"] = sitemap(...posts(405));
  const flood = await acme.week();
  assert.deepEqual([flood.added.length, flood.asked.length], [400, 51]);
  assert.deepEqual((await acme.week()).added, []);
});

Deno.test("sections are found by shape, or named by the user", async () => {
  const [apps, stories, products] = ["/apps/app", "/stories/s", "/products/p"].map((stem, at) =>
    range(at === 1 ? 2 : 30).map((n) => stem + n)
  );
  await using acme = site({
    "/": page("Home"),
    "/sitemap.xml": sitemap(...apps, ...stories, ...products),
    ...pagesAt(products),
  }, { sections: ["Stories/"] });
  assert.deepEqual((await acme.week()).asked, ["/", ...products].sort());
});

Deno.test("another source keeps its page, and its index still shows new posts", async () => {
  await using acme = site(
    {
      "/": links("/pricing", "/blog"),
      "/blog": links(...posts(2)),
      ...pagesAt(["/pricing", ...posts(3)]),
    },
    {},
    { others: ["/pricing/", "/blog"] },
  );
  assert.deepEqual((await acme.week()).recorded, ["/"]);
  acme.routes["/blog"] = links(...posts(3));
  assert.deepEqual((await acme.week()).recorded, ["/", "/blog/post-2"]);
});

Deno.test("when the home page fails, that is all that is asked, and nothing is forgotten", async () => {
  await using acme = site({ "/": links("/a"), ...pagesAt(["/a", "/b"]) });
  await acme.week();
  acme.routes["/"] = gone(503);
  assert.deepEqual((await acme.week()).asked, ["/"]);
  acme.routes["/"] = links("/a", "/b");
  assert.deepEqual((await acme.week()).added, ["/b"]);
});

Deno.test("Firecrawl's map adds the site's own addresses, after a 429, and is not needed", async () => {
  const calls = [];
  await using acme = site(
    {
      "/": page("Home"),
      ...pagesAt(["/unlinked", "/plain", "/later"]),
      "/v2/map": async (request) => {
        calls.push([request.headers.get("authorization"), (await request.json()).url]);
        if (calls.length === 1) {
          return Response.json({ success: false, error: "Slow down" }, {
            status: 429,
            headers: { "retry-after": "3" },
          });
        }
        const body = {
          success: true,
          links: [
            { url: acme.url("/unlinked"), title: "U" },
            acme.url("/plain"),
            "https://other.example/x",
          ],
        };
        return new Response(gzipSync(JSON.stringify(body)), {
          headers: { "content-encoding": "gzip" },
        });
      },
    },
    {},
    { retries: 1 },
  );
  Object.assign(acme.space.effects.env, {
    FIRECRAWL_API_KEY: "fc-key",
    FIRECRAWL_API_URL: acme.url("/"),
  });
  assert.deepEqual((await acme.week()).recorded, ["/", "/plain", "/unlinked"]);
  assert.deepEqual(calls, Array(2).fill(["Bearer fc-key", acme.url("/")]));
  acme.routes["/v2/map"] = () =>
    Response.json({ success: false, error: "fc-key has no credits" }, { status: 402 });
  assert.deepEqual((await acme.week()).recorded, ["/", "/plain", "/unlinked"]);
  assert.match(acme.space.messages.join(), /no credits left/);
  assert.doesNotMatch(acme.space.messages.join(), /fc-key/);
});

Deno.test("a site that scripts build is crawled in the browser", async () => {
  const app = (...paths) =>
    `<div id="root"></div><script>root.innerHTML = atob("${btoa(links(...paths))}")</script>`;
  await using acme = site({ "/": app("/a"), "/a": page("A"), "/b": app("/a") }, {
    screenshot: false,
  });
  assert.deepEqual((await acme.week()).rows.map(({ via }) => via), ["browser", "http"]);
  acme.routes["/"] = app("/a", "/b");
  assert.deepEqual((await acme.week()).added, ["/b"]);
});

Deno.test("with no browser, its source says how to get one and the others are read", async () => {
  await using acme = site({ "/": page("Home"), "/a": page("A") }, { type: "browser" }, {
    others: ["/a"],
  });
  // On a Mac, a browser in /Applications is found whatever the environment.
  acme.space.effects.env = findBrowser({}) ? { COMPETE_BROWSER: "/no/chrome" } : {};
  const { rows: [{ status, detail }], asked } = await acme.week();
  assert.deepEqual([status, asked], ["failing", ["/a"]]);
  assert.match(detail, findBrowser({}) ? /did not start/ : /install Chrome, Chromium or Edge/);
});

Deno.test("a page that a sound site has stopped listing is removed at once, if it stays gone", async () => {
  const paths = range(6).map((n) => `/p${n}`);
  await using acme = site({ "/": links(...paths), ...pagesAt(paths) });
  await acme.week();
  const blink = [gone(404)(), new Response(page("All about /p1"))];
  Object.assign(acme.routes, {
    "/": links(...paths.slice(2)),
    "/p0": gone(404),
    "/p1": () => blink.shift(),
  });
  assert.deepEqual((await acme.week()).removed, ["/p0"]);
  Object.assign(acme.routes, { "/": page("Back soon") });
  for (const path of paths) acme.routes[path] = path === "/p1" ? gone(503) : gone(404);
  assert.deepEqual((await acme.week()).removed, [], "a bad deployment");
});

Deno.test("a page that moves without a redirect neither goes nor comes", async () => {
  await using acme = site({ "/": links("/a", "/b"), ...pagesAt(["/a", "/b"]) });
  await acme.week();
  Object.assign(acme.routes, { "/": links("/c", "/b"), "/c": acme.routes["/a"], "/a": gone(404) });
  for (const _ of [1, 2]) {
    const { added, removed, recorded } = await acme.week();
    assert.deepEqual([added, removed, recorded.includes("/c")], [[], [], true]);
  }
});

Deno.test("a post that leaves the address of its draft is not new again", async () => {
  const [tidy, other] = ["/blog/how-to-move-from-globex", "/blog/how-to-move-from-hooli"];
  const draft = `${tidy}-copy`;
  await using acme = site({
    "/": links("/blog"),
    "/blog": links(draft),
    ...pagesAt([draft, tidy, other]),
  });
  await acme.week();
  acme.routes["/blog"] = links(tidy, other);
  assert.deepEqual((await acme.week()).added, [other]);
});

Deno.test("an answer of 200 with a notice or the home page is no page", async () => {
  await using acme = site({ "/": links("/a"), "/a": page("A"), "/b": page("404 | Acme") });
  await acme.week();
  acme.routes["/a"] = acme.routes["/"] = links("/a", "/b");
  const { added, rows } = await acme.week();
  assert.deepEqual(added, []);
  assert.equal(rows.find(({ url }) => url.endsWith("/a")).detail, "It answers with the home page");
  acme.routes["/b"] = page("How to mend 404 errors");
  assert.deepEqual((await acme.week()).added, ["/b"]);
});
