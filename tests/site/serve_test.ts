import assert from "node:assert/strict";
import { get } from "node:http";
import { join } from "node:path";
import { serveSite } from "../../site/serve.ts";

Deno.test("serve answers as a static host would, and only from its folder", async () => {
  const root = await Deno.makeTempDir();
  await Deno.mkdir(join(root, "_site/a b"), { recursive: true });
  const files = {
    "outside.txt": "private",
    "_site/a b/index.html": "page",
    "_site/404.html": "lost",
  };
  for (const [path, text] of Object.entries(files)) {
    await Deno.writeTextFile(join(root, path), text);
  }
  const { url, server } = serveSite(join(root, "_site"), { port: 0, prefix: "watch" });
  const { port } = server.addr;
  const ask = (path, headers = {}) =>
    new Promise((resolve) =>
      get({ host: "127.0.0.1", port, path, headers, agent: false }, async (answer) => {
        const body = (await answer.toArray()).join("");
        resolve([answer.statusCode, answer.headers.location?.replace(/^.*:\d+/, "") ?? body]);
      })
    );

  try {
    assert.equal(url, `http://localhost:${port}/watch/`);
    assert.deepEqual(await ask("/watch/a%20b/"), [200, "page"]);
    assert.deepEqual(await ask("/watch/a%20b?q=1"), [302, "/watch/a%20b/?q=1"]);
    assert.deepEqual(await ask("/"), [302, "/watch/"]);
    for (
      const path of [
        "/watch/nope/",
        "/a%20b/",
        "/watch/..%2Foutside.txt",
        "/watch/%zz",
        "/watch/%00",
      ]
    ) {
      assert.deepEqual(await ask(path), [404, "lost"], path);
    }
    assert.equal((await ask("/watch/a%20b/", { host: "other.example" }))[0], 403);
    assert.throws(() => serveSite(root, { port, prefix: "/" }), /is in use/);
  } finally {
    await server.shutdown();
    await Deno.remove(root, { recursive: true });
  }
});
