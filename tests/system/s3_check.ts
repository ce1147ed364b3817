/** Storage against a real S3 server on loopback: SeaweedFS or Versity Gateway, from the PATH. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { AwsClient } from "aws4fetch";
import { openBucket } from "../../pipeline/store/copies/s3.ts";
import { roundTrip, workspaceOn } from "../store/copies/batches.ts";
import { KEYS } from "../store/copies/bucket.ts";
import { TestWorkspace } from "../support/workspace.ts";

const { AWS_ACCESS_KEY_ID: accessKey, AWS_SECRET_ACCESS_KEY: secretKey } = KEYS;

function freePorts(count: number) {
  const listeners = Array.from(
    { length: count },
    () => Deno.listen({ hostname: "127.0.0.1", port: 0 }),
  );
  for (const listener of listeners) listener.close();
  return listeners.map(({ addr }) => addr.port);
}

/** The arguments of each server, given its folder and free ports, of which S3 gets the first. */
const SERVERS: Record<string, (folder: string, ports: number[]) => string[]> = {
  weed(folder, ports) {
    const identity = { name: "test", credentials: [{ accessKey, secretKey }], actions: ["Admin"] };
    Deno.writeTextFileSync(join(folder, "s3.json"), JSON.stringify({ identities: [identity] }));
    const names = ["s3", "master", "volume", "filer"].flatMap((
      one,
    ) => [`${one}.port`, `${one}.port.grpc`]);
    return [
      ...["server", "-s3", "-s3.config=s3.json", "-s3.port.iceberg=0", `-dir=${folder}`],
      ...["-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"],
      ...["-s3.localSocket=s3.sock", "-filer.localSocket=filer.sock"],
      ...["-master.volumeSizeLimitMB=16", "-volume.max=50"],
      ...names.map((name, index) => `-${name}=${ports[index]}`),
    ];
  },
  versitygw: (folder, [port]) => [
    ...["--access", accessKey, "--secret", secretKey, "--port", `127.0.0.1:${port}`],
    ...["posix", folder],
  ],
};

Deno.test("a real S3 server", async (t) => {
  const folders = Deno.env.get("PATH")!.split(":");
  const program = Object.keys(SERVERS)
    .find((name) => folders.some((folder) => existsSync(join(folder, name))));
  assert.ok(program, "This check needs `weed` or `versitygw` on the PATH; .ci/run installs one.");
  await using scratch = new TestWorkspace();
  await using stack = new AsyncDisposableStack();
  const ports = freePorts(8);
  const server = new Deno.Command(program, {
    args: SERVERS[program](scratch.root, ports),
    ...{ cwd: scratch.root, stdout: "null", stderr: "null" },
  }).spawn();
  stack.defer(async () => {
    server.kill("SIGKILL");
    await server.status;
  });

  const storage = { bucket: "watch", endpoint: `http://127.0.0.1:${ports[0]}` };
  const admin = new AwsClient({
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    service: "s3",
  });
  const put = async (path: string, body?: string) => {
    const response = await admin.fetch(`${storage.endpoint}/${path}`, { method: "PUT", body });
    const text = await response.text();
    assert.ok(response.ok || text.includes("BucketAlready"), text);
  };
  // A server may make a bucket before it has anywhere to keep an object.
  const store = () => put("watch").then(() => put("watch/ready", "x".repeat(10_000)));
  for (let tries = 120; await store().then(() => false, () => true); tries--) {
    assert.ok(tries, `${program} did not start.`);
    await setTimeout(500);
  }
  await using workspace = workspaceOn(storage);
  const open = (env = {}) =>
    workspace.run(({ config, ...context }) =>
      Promise.resolve(openBucket(config.storage!, { ...context, env: { ...KEYS, ...env } }))
    );

  await t.step(`${program}: a round trip past 1,000 objects gives the same marts`, async () => {
    await roundTrip(storage, 510);
    assert.ok((await (await open()).list()).size > 1000);
  });

  await t.step(`${program}: an object is not replaced, and a wrong secret is refused`, async () => {
    const bucket = await open();
    assert.equal(await bucket.create("a=1/b", Uint8Array.of(1)), true);
    assert.equal(await bucket.create("a=1/b", Uint8Array.of(2)), false);
    assert.deepEqual(await bucket.get("a=1/b"), Uint8Array.of(1));
    const stranger = await open({ AWS_SECRET_ACCESS_KEY: "wrong" });
    await assert.rejects(stranger.list(), /Check AWS_SECRET_ACCESS_KEY/);
  });
});
