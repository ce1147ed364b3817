import assert from "node:assert/strict";
import { loadRatings, saveRating } from "../../pipeline/config/ratings.ts";
import { workspaceAt } from "../../pipeline/config/workspace.ts";

const A = "12e4567890123456";
const B = "00000000000000ab";

async function withFile(text?: string) {
  const workspace = workspaceAt(await Deno.makeTempDir());
  if (text !== undefined) await Deno.writeTextFile(workspace.ratings, text);
  return {
    ...workspace,
    text: () => Deno.readTextFile(workspace.ratings),
    [Symbol.asyncDispose]: () => Deno.remove(workspace.root, { recursive: true }),
  };
}

Deno.test("ratings read the same however the file was saved", async () => {
  for (
    const text of [
      `${A}: useful\n${B}: noise\n`,
      `\uFEFF# mine\r\n${A.toUpperCase()} :  Useful \r\n\r\n  ${B}: NOISE # why\r\n`,
      `"${A}": “useful”\n${B}: noise\n${B}: noise`,
    ]
  ) {
    await using file = await withFile(text);
    assert.deepEqual(await loadRatings(file), [
      { signal: A, rating: "useful" },
      { signal: B, rating: "noise" },
    ]);
  }
});

Deno.test("no file, an empty one and one of comments hold no ratings, and take one", async () => {
  for (const text of [undefined, "", "\uFEFF\r\n", "# mine\n", "---\n# mine\n", "{}\n"]) {
    await using file = await withFile(text);
    assert.deepEqual(await loadRatings(file), []);
    await saveRating(file, A, "noise", "Acme: a title\nwith: a second line");
    assert.deepEqual(await loadRatings(file), [{ signal: A, rating: "noise" }]);
    assert.equal((await file.text()).includes("# mine"), !!text?.includes("# mine"));
  }
});

Deno.test("a line that cannot be read is named, and the file is left alone", async () => {
  for (
    const line of [`${B}: good`, `${B}:`, "abc: noise", `${A}: noise`, `${B} noise`, `- ${B}`]
  ) {
    const text = `# mine\n${A}: useful\n${line}\n`;
    await using file = await withFile(text);
    const error = { exitCode: 2, message: /ratings\.yaml:3: / };
    await assert.rejects(loadRatings(file), error);
    await assert.rejects(saveRating(file, B, "noise", ""), error);
    assert.equal(await file.text(), text);
  }
});

Deno.test("changing and removing ratings keeps the comments", async () => {
  await using file = await withFile(`# top\n${A}: useful # mine\n# next\n${B}: noise\n# end\n`);
  await saveRating(file, A, "noise", "title");
  assert.match(await file.text(), new RegExp(`^# top\n${A}: noise # mine\n# next\n`));
  await saveRating(file, A, undefined, "");
  await saveRating(file, B, undefined, "");
  assert.deepEqual((await file.text()).match(/# \w+/g), ["# top", "# next", "# end"]);
  await Deno.writeTextFile(file.ratings, `${B}: useful\n`, { append: true });
  assert.deepEqual(await loadRatings(file), [{ signal: B, rating: "useful" }]);
});
