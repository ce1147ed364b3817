import assert from "node:assert/strict";
import * as tables from "../../../pipeline/store/landing/tables/collect.ts";
import { startHost } from "../../support/host.ts";
import { page, status, workspace } from "./rig.ts";

const KEY = "ab/SECRET+1 &=";
const SIGNED = "?X-Amz-Signature=0123456789SECRET0123&v=2";

Deno.test("neither a secret that a site repeats nor a signed address is landed", async () => {
  const echo = (answer) => (request) => answer(request.headers.get("authorization").slice(7))();
  await using host = startHost({
    "/robots.txt": "User-agent: *\nDisallow: /closed/",
    "/": page(`<a href="/about${SIGNED}">About us</a>`),
    "/about": page("Founded in Lisbon."),
    "/text": echo((key) => page(`Your key is ${key.replace("&", "&amp;")} and it is active.`)),
    "/etag": echo((key) => page("Tagged.", { headers: { etag: key } })),
    "/login": echo((key) => status(302, { location: `/about?k=${encodeURIComponent(key)}` })),
    "/barred": echo((key) => status(302, { location: `/closed/${encodeURIComponent(key)}` })),
    "/session": (request) =>
      page(`Session ${/sid=(\w+)/.exec(request.headers.get("cookie"))[1]}`)(),
    "/signed": status(302, { location: `/file${SIGNED}` }),
    [`/file${SIGNED}`]: page("The file.", { headers: { etag: '"1"' } }),
  });
  const headers = { Authorization: "Bearer ${KEY}", Cookie: "${JAR}" };
  await using space = workspace([
    ...["/text", "/etag", "/login", "/barred", "/session"].map((path) => ({
      url: host.url(path),
      headers,
    })),
    host.url("/signed"),
    { url: host.url("/"), type: "site", render: false },
  ], { env: { KEY, JAR: "plan=Founders; sid=SECRET0451" } });

  const { failed } = await space.week();
  assert.deepEqual(failed.map(({ url }) => url), [host.url("/barred")]);
  const landed = JSON.stringify(
    await Promise.all(Object.values(tables).map((one) => space.rows(one))),
  );
  assert.match(landed, /Your key is REDACTED and it is active/);
  assert.deepEqual(landed.match(/.{40}SECRET/g), null);
});

Deno.test("a short credential is masked as a word of its own, and a setting is not", async () => {
  await using host = startHost({
    "/": page(
      "Key tern, session k9x2, in the west. Our pattern holds true for 1 seat, in euro. " +
        "/login?next=%2F%3Fkey%3Dtern",
    ),
  });
  const headers = {
    "X-Api-Key": "${KEY}",
    Cookie: "region=${REGION}; auth=1; login=true; session_currency=euro; ${JAR}",
  };
  await using space = workspace([{ url: host.url("/"), headers }], {
    env: { KEY: "tern", REGION: "west", JAR: "sid=k9x2" },
  });
  await space.week();
  assert.match(
    (await space.rows(tables.snapshots))[0].body,
    /Key REDACTED, session REDACTED, in the west\. Our pattern holds true for 1 seat, in euro\. \S+%3DREDACTED/,
  );
});
