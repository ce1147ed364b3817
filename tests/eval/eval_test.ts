import assert from "node:assert/strict";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { changesFrom } from "../../eval/baseline.ts";
import { fitPoints } from "../../eval/fit.ts";
import { LABELS, loadCases, SPLITS } from "../../eval/labels.ts";
import { Pages } from "../../eval/pages.ts";
import { scorePages } from "../../eval/suites/pages.ts";
import { REASONS } from "../../pipeline/core/lexicon/reasons.ts";
import { page } from "../support/pages.ts";
import { TestWorkspace } from "../support/workspace.ts";

Deno.test("every label loads, and no site or its pages are on both sides of the split", () => {
  const [seen, held] = SPLITS.map((split) =>
    new Set(
      Object.keys(LABELS).flatMap((suite) => loadCases(suite, split)).flatMap((label) => [
        label.site,
        ...(label.captures ?? [label.capture ?? label]).map(({ repo, path }) => `${repo} ${path}`),
      ]),
    )
  );
  assert(seen.size > 100 && held.size > 100);
  assert.deepEqual([...seen.intersection(held)], []);
});

/** A repository in that folder, with two versions of a page. */
function commitPages(folder) {
  Deno.mkdirSync(folder, { recursive: true });
  const git = (...args) => {
    const all = ["-C", folder, "-c", "user.name=T", "-c", "user.email=t@example.test", ...args];
    return new TextDecoder().decode(new Deno.Command("git", { args: all }).outputSync().stdout);
  };
  git("init");
  git("config", "uploadpack.allowFilter", "true");
  return ["", "<p>Acme has acquired Globex.</p>"].map((main) => {
    Deno.writeTextFileSync(join(folder, "index.html"), page(main));
    Deno.writeTextFileSync(join(folder, "logo.png"), main);
    git("add", ".");
    git("commit", "-m", "edit");
    return { repo: "acme/site", commit: git("rev-parse", "HEAD").trim(), path: "index.html" };
  });
}

Deno.test("with no clones, pages and sites are fetched from the server, each once", async () => {
  await using space = new TestWorkspace();
  const remote = space.path("server", "acme", "site.git");
  const [first, second] = commitPages(remote);
  const server = pathToFileURL(space.path("server")).href;
  const pages = new Pages({ cache: relative(".", space.path("cache")), server });
  const readBoth = () => {
    const site = pages.site({ ...second, path: "" });
    assert.deepEqual([...site.keys()], ["index.html"]);
    return [pages.read(first), site.get("index.html")()]
      .map((bytes) => new TextDecoder().decode(bytes).includes("Globex"));
  };
  assert.deepEqual(readBoth(), [false, true]);
  Deno.removeSync(remote, { recursive: true });
  assert.deepEqual(readBoth(), [false, true]);
  assert.throws(() => pages.read({ ...first, repo: "acme/gone" }), /acme\/gone/);
});

Deno.test("pages come from a clone into the cache, and are scored through the stages", async () => {
  await using space = new TestWorkspace();
  const clone = space.path("clones", "acme", "site");
  const [first, second] = commitPages(clone);
  const label = { site: "Acme", url: "https://acme.example/", why: "", captures: [first, second] };
  const cases = [
    {
      ...label,
      id: "told",
      label: "change",
      must_mention: ["Globex"],
      worth: 5,
      title_any: ["Globex"],
    },
    { ...label, id: "wrongly quiet", label: "noise", must_mention: [] },
  ];
  const origins = { cache: space.path("cache"), clones: space.path("clones") };
  const { figures, faults } = await scorePages(cases, new Pages(origins));
  assert.deepEqual([figures["major changes that alert"], figures["false alerts"]], [[1, 1], [
    1,
    1,
  ]]);
  assert.deepEqual(changesFrom({ told: "missed" }, faults), [
    "changed  told: missed → right",
    "changed  wrongly quiet: right → false",
  ]);
  Deno.removeSync(clone, { recursive: true });
  assert.match(new TextDecoder().decode(new Pages(origins).read(second)), /Globex/);
  assert.throws(() => new Pages(origins).read({ ...first, path: "b.html" }), /no clone of acme/);
});

Deno.test("a fit follows many examples, and hardly one", () => {
  const [words, guess] = REASONS.post;
  const fitted = (count) => fitPoints(Array(count).fill({ reasons: [words], worth: 5 })).post!;
  assert(fitted(200) > 8 && fitted(1) < guess + 2.5);
  assert.deepEqual(fitPoints([{ reasons: [words], worth: 2 }]), { post: guess });
});
