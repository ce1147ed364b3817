import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { inShard } from "../../pipeline/stages/collect/shard.ts";
import { init } from "../../pipeline/stages/init/init.ts";
import { merge } from "../../pipeline/store/copies/folders.ts";
import { readFragment } from "../../pipeline/present/site_key.ts";
import { keysOf, sealedName, unseal } from "../../site/lock/cipher.ts";
import { landed } from "../store/copies/batches.ts";
import { KEYS, s3Error, TestBucket } from "../store/copies/bucket.ts";
import { git } from "../store/copies/repository.ts";
import { type Host, startHost } from "../support/host.ts";
import { page, pricingPage } from "../support/pages.ts";
import { PROJECT, TestWorkspace } from "../support/workspace.ts";
import { TestGitHub } from "./github.ts";
import { play, type Played } from "./play.ts";

const PASSWORD = "k7mfp-2xqza-vv9rt-hb4ce";
const WEEKLY = ".github/workflows/weekly.yml";

function configOf(sources: Record<string, unknown>, rest = {}) {
  const competitors = Object.entries(sources).map(([name, url]) => ({ name, sources: [url] }));
  return stringify({ competitors, collect: { delay: 0, confirm_delay: 0, retries: 0 }, ...rest });
}

/** A webhook that keeps what it is sent. */
function startInbox(github: TestGitHub) {
  const received: string[] = [];
  const host = startHost({
    "/secret-hook": async (request) => (received.push(await request.text()), new Response("ok")),
  });
  github.secrets.COMPETE_WEBHOOK_URL = host.url("/secret-hook");
  return Object.assign(host, { received });
}

/** The jobs that are not named must have been skipped. */
function assertJobs({ jobs, log }: Played, expected: Record<string, string>) {
  const ran = Object.entries(jobs).filter(([, result]) => result !== "skipped");
  assert.deepEqual(Object.fromEntries(ran), expected, `${JSON.stringify(jobs)}\n${log}`);
  assert.doesNotMatch(log, /secret-hook/);
}

function rowsOf({ repository }: TestGitHub, mart: string) {
  return repository.files("_data").filter((path) => new RegExp(`^_data/${mart}[./]`).test(path))
    .flatMap((path) => JSON.parse(repository.read(path)));
}

function failAt(failing: string, shard?: number): TestGitHub["beforeStep"] {
  return (step, matrix) => {
    if (step === failing && matrix.shard === shard) throw new Error("Broken on purpose.");
  };
}

Deno.test("a copy of the template runs for three weeks, and loses and repeats nothing", async (t) => {
  await using stack = new AsyncDisposableStack();
  const github = stack.use(new TestGitHub());
  const { repository } = github;
  const { received } = stack.use(startInbox(github));
  const hostOf = (index: number): Host => {
    const host = stack.use(startHost({ "/pricing": pricingPage({ Starter: 12, Team: 40 }) }));
    return inShard(host.url("/"), { index, count: 2 }) ? host : hostOf(index);
  };
  const [acme, globex] = [1, 2].map(hostOf);
  const config = configOf({ Acme: acme.url("/pricing"), Globex: globex.url("/pricing") });
  const weekly = await Deno.readTextFile(join(PROJECT, WEEKLY));
  repository.edit({ "competitors.yaml": config, [WEEKLY]: weekly });
  const pageOf = (id: string) => join(github.pages.folder, "signals", id, "index.html");
  const news = () => rowsOf(github, "signals").filter(({ baseline }) => !baseline);

  await t.step("week 1: the first look is committed and published", async () => {
    const run = await play(github, "2027-03-01T05:17Z");
    assertJobs(run, { collect: "success", build: "success", deploy: "success", alert: "success" });
    assert.match(run.summary, /Starter/);
    assert.ok(existsSync(join(github.pages.folder, "index.html")));
    assert.ok(existsSync(github.artifact("warehouse/warehouse.duckdb")));
    const { url, channels } = JSON.parse(repository.read("_data/settings.json"));
    assert.equal(url, github.pages.url);
    assert.deepEqual(channels.filter(({ on }) => on), [{ name: "webhook", on: true }]);
    assert.deepEqual(received, []);
  });

  await t.step("week 2: two competing pushes and a failed deploy", async () => {
    acme.routes["/pricing"] = pricingPage({ Starter: 15, Team: 40 });
    const edited = `# Edited during the run.\n${config}`;
    github.beforeStep = (step, matrix) => {
      if (step === "Save what was collected") repository.edit({ "competitors.yaml": edited });
      if (step === "Save the results") repository.edit({ "_data/stamp.txt": "a laptop's build" });
      failAt("Deploy")(step, matrix);
    };
    const run = await play(github, "2027-03-08T05:17Z");
    assertJobs(run, { collect: "success", build: "success", deploy: "failure", alert: "success" });
    assert.equal(repository.read("competitors.yaml"), edited.trim());
    assert.match(run.summary, /12 → .?\$15/);
    assert.equal(received.length, 1);
    assert.ok(received[0].includes(`${github.pages.url}/signals/${news()[0].id}/`), received[0]);
    assert.ok(!existsSync(pageOf(news()[0].id)));
  });

  await t.step("week 3: one of two shards is lost, and the run dies after collecting", async () => {
    acme.routes["/pricing"] = pricingPage({ Starter: 15, Team: 60 });
    globex.routes["/pricing"] = pricingPage({ Starter: 9, Team: 40 });
    repository.edit({ [WEEKLY]: weekly.replace(/shards: \d+/, "shards: 2") });
    github.beforeStep = (step, matrix) => {
      failAt("Hand them over", 2)(step, matrix);
      failAt("Extract")(step, matrix);
    };
    const run = await play(github, "2027-03-15T05:17Z");
    assertJobs(run, { prepare: "success", collect: "failure", build: "failure" });
    assert.deepEqual(github.artifacts(), ["shard-1-1"]);
    assert.equal(repository.log().at(-1), "Collect");
  });

  await t.step("week 3, by hand: what was collected is told, though the page is gone", async () => {
    delete acme.routes["/pricing"];
    repository.edit({ [WEEKLY]: weekly });
    github.beforeStep = () => {};
    const { id } = news()[0];
    const initech = stack.use(startHost({
      "/": page('<a href="/pricing">Pricing</a>', "Initech"),
      "/pricing": pricingPage({ Basic: 5, Plus: 25 }),
    }));
    github.env.COMPETE_WAYBACK_URL = stack.use(startHost()).url("");
    const signal = `${github.pages.url}/signals/${id}/`;
    const inputs = { signal, rating: "useful", add: initech.url("/"), backfill: "6" };
    const run = await play(github, "2027-03-16T09:00Z", inputs);
    // The archive is down. That fails the run, and holds nothing back.
    assert.match(run.log, /No page could be backfilled/);
    assertJobs(run, {
      prepare: "success",
      collect: "success",
      build: "failure",
      deploy: "success",
      alert: "success",
    });
    assert.match(repository.read("ratings.yaml"), new RegExp(`${id}.*useful`));
    assert.ok(repository.read("competitors.yaml").includes(initech.url("/pricing")));
    assert.ok(rowsOf(github, "prices").some(({ plan }) => plan === "Plus"));
  });

  const moves = rowsOf(github, "price_moves").map((move) => [move.old_amount, move.new_amount]);
  assert.deepEqual(moves.sort(), [[12, 15], [12, 9], [40, 60]]);
  assert.equal(news().length, 3);
  for (const { id } of news()) {
    assert.equal(received.filter((body) => body.includes(id)).length, 1);
    assert.ok(existsSync(pageOf(id)));
  }
  assert.deepEqual(rowsOf(github, "briefs").map(({ id }) => id), [
    "2027-W09",
    "2027-W10",
    "2027-W11",
  ]);
  const rewritten = ["log", "--no-renames", "--diff-filter=MD", "--format=%s", "--", "landing"];
  assert.equal(git(repository.bare, ...rewritten), "");
  assert.equal(git(repository.bare, "log", "--merges", "--format=%s"), "");
  assert.equal(git(repository.bare, "log", "-Ssecret-hook", "--format=%s"), "");
});

Deno.test("a private workspace made by init, with a bucket", async (t) => {
  await using github = new TestGitHub();
  await using bucket = new TestBucket();
  await using inbox = startInbox(github);
  await using acme = startHost({ "/pricing": pricingPage({ Starter: 12, Team: 40 }) });
  const { repository } = github;
  github.isPrivate = true;
  Object.assign(github.secrets, KEYS);
  await init(repository.home, "maker/compete");
  const config = configOf({ Acme: acme.url("/pricing") }, { storage: bucket.storage });
  repository.edit({ "competitors.yaml": config });

  await t.step("its site is an artifact, and its history is in the bucket", async () => {
    assertJobs(await play(github, "2027-03-01T05:17Z"), {
      collect: "success",
      build: "success",
      alert: "success",
    });
    assert.deepEqual(github.artifacts(), ["shard-1-1", "site", "warehouse"]);
    assert.ok(!existsSync(github.pages.folder));
    assert.deepEqual(repository.files("landing"), []);
    assert.ok(bucket.written.some((key) => key.endsWith("-collect/manifest.json")));
  });

  await t.step("an input stays text, and receipts that cannot be saved are kept", async () => {
    acme.routes["/pricing"] = pricingPage({ Starter: 15, Team: 40 });
    github.beforeStep = (step) => {
      if (step !== "Save the receipts") return;
      bucket.intercept = (method) => method === "PUT" ? s3Error(403, "AccessDenied") : undefined;
    };
    const run = await play(github, "2027-03-08T05:17Z", { add: "--not a $SITE's address" });
    assertJobs(run, { prepare: "failure", collect: "success", build: "success", alert: "failure" });
    assert.match(run.log, /"--not a \$SITE's address" is not a site's address/);
    assert.equal(inbox.received.length, 1);

    await using laptop = new TestWorkspace();
    await laptop.run((context) => merge(context, github.artifact("unsaved-alert-1")));
    assert.match((await landed(laptop)).join(), /^competitor=_all\/[^,]+-alert$/);
    assert.ok(bucket.written.some((key) => key.endsWith("-alert/announcements.parquet")));
  });

  await t.step("with a password it is published, encrypted, and alerts carry the key", async () => {
    [github.beforeStep, bucket.intercept] = [() => {}, () => undefined];
    github.secrets.COMPETE_SITE_PASSWORD = PASSWORD;
    acme.routes["/pricing"] = pricingPage({ Starter: 19, Team: 40 });
    const run = await play(github, "2027-03-15T05:17Z");
    assertJobs(run, { collect: "success", build: "success", deploy: "success", alert: "success" });
    const { key, to } = readFragment(
      new URL(JSON.parse(inbox.received[1]).stories[0].evidence).hash,
    );
    const [keys, file] = [await keysOf(key), `${to}index.html`];
    const sealed = await Deno.readFile(join(github.pages.folder, await sealedName(keys, file)));
    assert.match(new TextDecoder().decode(await unseal(keys, file, sealed)), /\$19/);
    assert.ok(!run.log.includes(key) && !run.log.includes(PASSWORD));
    assert.doesNotMatch(run.log, /hides nothing/);
  });
});

Deno.test("a public repository with Pages off stays green, and refuses a private source", async () => {
  await using github = new TestGitHub();
  await using acme = startHost({ "/pricing": pricingPage({ Starter: 12, Team: 40 }) });
  const { repository } = github;
  github.pages.isOn = false;
  github.secrets.COMPETE_SITE_PASSWORD = PASSWORD;
  github.secrets.COMPETE_SOURCE_SECRETS = "SESSION=abcdefgh";
  await init(repository.home, "maker/compete");
  const source = { url: acme.url("/pricing"), headers: { Cookie: "${SESSION}" } };
  repository.edit({ "competitors.yaml": configOf({ Acme: source }) });
  const refused = await play(github, "2027-03-01T05:17Z");
  assertJobs(refused, { collect: "failure", build: "failure" });
  assert.match(refused.log, /This repository is public.*1 source of acme/);
  assert.doesNotMatch(refused.log, /── (Collect|Save)/);

  repository.edit({ "competitors.yaml": configOf({ Acme: { ...source, public: true } }) });
  const run = await play(github, "2027-03-01T06:17Z");
  assertJobs(run, { collect: "success", build: "success", alert: "success" });
  assert.match(run.log, /^::warning::.*Settings → Pages → Source/m);
  assert.match(
    run.log,
    /^::warning::This repository is public, so COMPETE_SITE_PASSWORD hides nothing/m,
  );
  assert.deepEqual(github.artifacts(), ["shard-1-1", "site", "site-unencrypted", "warehouse"]);
  assert.ok(existsSync(github.artifact("site/sealed")));
  assert.ok(existsSync(github.artifact("site-unencrypted/pricing/index.html")));
});

Deno.test("a pushed note rebuilds the site, and reads no source", async () => {
  await using github = new TestGitHub();
  await using acme = startHost({ "/pricing": pricingPage({ Starter: 12, Team: 40 }) });
  github.pages.isOn = false;
  await init(github.repository.home, "maker/compete");
  github.repository.edit({ "competitors.yaml": configOf({ Acme: acme.url("/pricing") }) });
  await play(github, "2027-03-01T05:17Z");
  const asked = acme.asked.length;
  github.repository.edit({ "notes/a.md": "---\nbrief: 2027-W09\n---\nOur own summary" });
  const run = await play(github, "2027-03-02T09:00Z", undefined, "push");
  assertJobs(run, { build: "success", alert: "success" });
  assert.equal(acme.asked.length, asked);
  assert.deepEqual(rowsOf(github, "runs").map(({ id }) => id), ["github-1-1"]);
  assert.match(run.log, /Built the site/);
  assert.match(run.summary, /Our own summary/);
});
