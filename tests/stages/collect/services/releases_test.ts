import assert from "node:assert/strict";
import { collect } from "../../../../pipeline/stages/collect/collect.ts";
import { startHost } from "../../../support/host.ts";
import {
  gitHub,
  history,
  incident,
  news,
  release,
  statusPage,
  TOKEN,
  watching,
} from "./stand_ins.ts";

const RELEASES = "github.com/acme/widget/releases";
const failures = async (space) => (await space.run(collect)).failed.map(({ detail }) => detail);

Deno.test("a major release is a launch, one story with its post, and patches are routine", async () => {
  await using api = gitHub();
  const posts = (...titles) =>
    `<rss><channel>${titles.map((title) => `<item><title>${title}</title></item>`).join("")}
    </channel></rss>`;
  await using blog = startHost({ "/feed": posts("Hello") });
  await using space = watching([RELEASES, blog.url("/feed")], { COMPETE_GITHUB_URL: api.url() });
  api.releases = [release("v2.4.0", "2026-02-01"), release("v2.0.0", "2025-06-01")];
  await space.observe();
  api.releases.unshift(release("v2.4.2", "2026-03-12"), release("v2.4.1", "2026-03-11"));
  await space.observe();
  const body = "## What's Changed\n* **Agents** by @someone in https://github.example/1\n" +
    "* [#52](/52) [`def5678`](/x) Thanks [@someone](/y)! - Sync @acme/cli";
  api.releases.unshift(release("v3.0.0", "2026-03-20", { name: "Widget 3.0: Agents", body }));
  blog.routes["/feed"] = posts("Inside Acme 3.0", "Hello");
  await space.observe();
  await space.observe();
  const marts = await space.marts();
  assert.deepEqual(news(marts), [
    ["Acme releases widget 2.4.2 and 1 other patch", 2.5],
    ["Acme releases widget 3.0.0: “Agents”", 8],
  ]);
  const launch = marts.signals.findLast(({ type }) => type === "product_launch");
  assert.deepEqual([launch.summary, launch.link], [
    "Agents. Sync @acme/cli.",
    api.releases[0].html_url,
  ]);
  assert.deepEqual([marts.pages, marts.competitors[0].website], [[], blog.url()]);
});

Deno.test("an outage of what was launched is a story of its own", async () => {
  await using api = gitHub();
  await using page = statusPage();
  await using space = watching([RELEASES, page.url("/history.atom")], {
    COMPETE_GITHUB_URL: api.url(),
  });
  await space.observe();
  api.releases = [release("v1.0.0", "2026-03-10")];
  const updates = [["Identified", "2026-03-11T01:00Z"], ["Resolved", "2026-03-11T02:00Z"]];
  page.routes["/history.atom"] = history(incident(1, "Widget 1.0 is down", ...updates));
  await space.observe();
  assert.deepEqual(news(await space.marts()), [
    ["Acme releases widget 1.0.0", 8],
    ["Acme resolves an incident after 1 hour: “Widget 1.0 is down”", 5.5],
  ]);
});

Deno.test("pages are read back to the last run and no further, from the repository first bound", async () => {
  await using api = gitHub();
  await using space = watching([{ url: "github.com/acme/old-name", type: "releases" }], {
    COMPETE_GITHUB_URL: api.url(),
  });
  const patches = (minor, count, day) =>
    Array.from({ length: count }, (_, n) => release(`v1.${minor}.${count - n}`, day));
  api.releases = patches(1, 250, "2026-02-20");
  await space.observe();
  api.repository.full_name = "acme/renamed";
  api.releases.unshift(...patches(2, 120, "2026-03-12"));
  await space.observe();
  assert.deepEqual(api.askedFor("/repos").map(({ path }) => path), [
    "/repos/acme/old-name",
    "/repositories/7",
    ...[1, 1, 2].map((page) => `/repositories/7/releases?per_page=100&page=${page}`),
  ]);
  assert.deepEqual(news(await space.marts()), [
    ["Acme releases widget 1.2.120 and 119 other patches", 2.5],
  ]);
});

Deno.test("no releases is fine, and each refusal fails that source with its cause", async () => {
  await using api = gitHub();
  await using space = watching([RELEASES, "github.com/acme/gone/releases.atom"], {
    COMPETE_GITHUB_URL: api.url(),
  });
  assert.deepEqual(await failures(space), [
    "HTTP 404 Not Found: there is no public repository of that name",
  ]);
  for (
    const [answer, cause] of [
      [() => Response.json({ message: "Hello" }), /not a list of releases/],
      [() => Response.json([{ title: "Hello" }]), /not a list of releases/],
      [() => new Response('[{"tag_name": "v1'), /cut off/],
      [() => new Response("<h1>Sorry</h1>", { status: 502 }), /HTTP 502/],
    ]
  ) {
    api.refuse = answer;
    assert.match((await failures(space))[0], cause);
  }
  const reset = `${Math.round(+space.now / 1000) + 1800}`;
  const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset };
  api.refuse = () =>
    Response.json({ message: "API rate limit exceeded" }, { status: 403, headers });
  const asked = api.askedFor("/repos").length;
  const [one, other] = await failures(space);
  assert.match(one, /left for the next run: set `GITHUB_TOKEN`/);
  assert.deepEqual([other, api.askedFor("/repos").length], [one, asked + 1]);
});

Deno.test("the token goes to the API alone, and opens no private repository to the site", async () => {
  await using api = gitHub();
  await using site = startHost({ "/": "<h1>Acme</h1>" });
  await using space = watching([RELEASES, site.url()], {
    COMPETE_GITHUB_URL: api.url(),
    GITHUB_TOKEN: TOKEN,
  });
  const logins = (host) =>
    host.requests.splice(0).some(({ headers }) => headers.has("authorization"));
  assert.deepEqual([await failures(space), logins(api), logins(site)], [[], true, false]);
  api.repository.private = true;
  assert.match((await failures(space))[0], /private: say `public: false`/);
  space.configure({ Acme: [{ url: RELEASES, public: false }] });
  assert.deepEqual(await failures(space), []);
  space.effects.env.GITHUB_TOKEN = "an-expired-token";
  assert.match((await failures(space))[0], /401.*check `GITHUB_TOKEN`/);
  logins(api);
  space.effects.env.GITHUB_API_URL = site.url("/api/v3");
  await failures(space);
  assert.equal(logins(api), false);
});
