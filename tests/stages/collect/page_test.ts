import assert from "node:assert/strict";
import { snapshots } from "../../../pipeline/store/landing/tables/collect.ts";
import { startHost } from "../../support/host.ts";
import { inTurn, page, status, workspace } from "./rig.ts";

const attempts = ({ fetches }) => fetches.map(({ attempt }) => attempt);

Deno.test("a body is stored once, and a change in its scripts alone is technical", async () => {
  await using host = startHost({ "/": page("Hello<script>1</script>") });
  await using space = workspace([host.url("/")]);
  const { fetches: [first, ...confirming] } = await space.week();
  assert.deepEqual([first.source_type, first.previous_bytes_hash, confirming], ["page", null, []]);
  host.routes["/"] = page("Hello<script>2</script>");
  const { fetches: [second] } = await space.week();
  assert.deepEqual([second.snapshot, second.previous_bytes_hash], [
    first.snapshot,
    first.bytes_hash,
  ]);
  assert.equal((await space.rows(snapshots)).length, 1);
});

Deno.test("a script that a document quotes is its text, and an edit of it is stored", async () => {
  const notes = (version) => () => Response.json({ install: `<script>load(${version})</script>` });
  await using host = startHost({ "/": notes(1) });
  await using space = workspace([{ url: host.url("/"), type: "page" }]);
  await space.week();
  host.routes["/"] = notes(2);
  await space.week();
  assert.match((await space.rows(snapshots))[1].body, /load\(2\)/);
});

Deno.test("a change is confirmed twice, and again in the next run if the answers disagreed", async () => {
  await using host = startHost({ "/": page("Old") });
  await using space = workspace([{ url: host.url("/"), type: "page" }], { confirm_delay: 2 });
  await space.week();
  host.routes["/"] = inTurn(page("A"), page("B"), page("A", { headers: { etag: "a" } }));
  const { fetches } = await space.week();
  assert.deepEqual(fetches.map(({ snapshot }) => snapshot === fetches[0].snapshot), [
    true,
    false,
    true,
  ]);
  assert.deepEqual(space.context.clock.slept, [2000, 2000]);
  assert.deepEqual(attempts(await space.week()), [0, 1, 2]);
  assert.ok(host.askedFor("/").every(({ headers }) => !headers.has("if-none-match")));
  assert.deepEqual(attempts(await space.week()), [0]);
});

Deno.test("a logo that changes by its file name alone is stored and confirmed", async () => {
  const wall = (name) => page(`Trusted by <img src="/logos/${name}.svg">`);
  await using host = startHost({ "/": wall("globex") });
  await using space = workspace([{ url: host.url("/"), type: "page" }]);
  const [first] = (await space.week()).fetches;
  host.routes["/"] = wall("initech");
  const week = await space.week();
  assert.deepEqual(attempts(week), [0, 1, 2]);
  assert.notEqual(week.fetches[0].snapshot, first.snapshot);
});

Deno.test("validators outlast an outage, but not an edit of the filters or a lost snapshot", async () => {
  const cached = (request) =>
    request.headers.get("if-none-match") === 'W/"1"'
      ? status(304)()
      : page("Hello", { headers: { etag: 'W/"1"' } })();
  await using host = startHost({ "/": inTurn(cached, status(500), cached) });
  await using space = workspace([host.url("/")]);
  const { fetches: [first] } = await space.day();
  assert.equal((await space.day()).failed[0].detail, "HTTP 500 Internal Server Error");
  const { fetches: [same] } = await space.day();
  assert.deepEqual([same.status, same.http_status, same.snapshot], ["ok", 304, first.snapshot]);

  const { landing } = space.context;
  await Deno.remove(landing.folder(landing.batches({ kinds: ["collect"] })[0]), {
    recursive: true,
  });
  const { fetches: [again] } = await space.day();
  assert.ok(again.snapshot.startsWith(again.batch));

  space.configure([{ url: host.url("/"), select: "main" }]);
  assert.equal((await space.day()).fetches[0].http_status, 200);
});

Deno.test("a file that is not text is named as such", async () => {
  await using host = startHost({
    "/terms": () => new Response("%PDF-1.7"),
    "/logo": () => new Response("GIF89a", { headers: { "content-type": "image/gif" } }),
  });
  await using space = workspace([host.url("/terms"), host.url("/logo")]);
  const { failed } = await space.week();
  assert.match(failed[0].detail, /PDF is damaged/);
  assert.match(failed[1].detail, /image\/gif/);
});

Deno.test("an untyped shell moves to the browser and stays; a typed page never does", async () => {
  const shell = () =>
    new Response(
      `<div id="root"></div><script>root.innerHTML = "<h1>Plans</h1>" +
        "<p>Every plan includes a shared inbox for the whole team.</p>".repeat(9)</script>`,
      { headers: { "content-type": "text/html" } },
    );
  await using host = startHost({ "/auto": shell, "/plain": shell, "/pictured": page("Hello") });
  await using space = workspace([
    host.url("/auto"),
    { url: host.url("/plain"), type: "page" },
    { url: host.url("/pictured"), type: "page", screenshot: true },
  ], { env: Deno.env.toObject() });
  const ways = async () =>
    (await space.week()).fetches.filter(({ attempt }) => !attempt)
      .map(({ url, via, screenshot }) => `${url.split("/").pop()} ${via} ${!!screenshot}`).sort();
  const expected = ["auto browser true", "pictured http true", "plain http false"];
  assert.deepEqual(await ways(), expected);
  host.routes["/auto"] = page("Served whole now");
  assert.deepEqual(await ways(), expected);
});

Deno.test("a page's date is not sent to another that the address has begun to lead to", async () => {
  const dated = (text) => (request) =>
    request.headers.has("if-modified-since")
      ? status(304)()
      : page(text, { headers: { "last-modified": "Mon, 01 Jun 2026 00:00:00 GMT" } })();
  await using host = startHost({
    "/pricing": status(302, { location: "/2025" }),
    "/2025": dated("Costs $12"),
    "/2026": dated("Costs $15"),
  });
  await using space = workspace([host.url("/pricing")]);
  await space.day();
  assert.equal((await space.day()).fetches[0].http_status, 304);
  host.routes["/pricing"] = status(302, { location: "/2026" });
  assert.equal((await space.day()).fetches[0].http_status, 200);
});
