import assert from "node:assert/strict";
import { anonymousAddress } from "../../../pipeline/store/copies/visibility.ts";
import { startHost } from "../../support/host.ts";
import { start } from "./checkout.ts";

function startPublicHost() {
  const headers = { "content-type": "application/x-git-upload-pack-advertisement" };
  return startHost({ "/watch.git/info/refs": () => new Response("0000", { headers }) });
}

Deno.test("a remote is asked over the web, without its login", () => {
  const refs = "https://git.example/owner/watch.git/info/refs?service=git-upload-pack";
  const forms = ["git@git.example:", "ssh://git@git.example:22/", "https://me:t0ken@git.example/"];
  for (const form of forms) assert.equal(anonymousAddress(`${form}owner/watch.git`), refs);
  for (const folder of ["/srv/watch.git", "file:///srv/watch.git"]) {
    assert.equal(anonymousAddress(folder), undefined);
  }
});

Deno.test("a private source is not saved to a remote that anyone can clone", async () => {
  await using host = startPublicHost();
  await using rig = start();
  rig.run.configure({ Acme: [{ url: host.url("/account"), headers: { Cookie: "${SESSION}" } }] });
  rig.run.effects.env.SESSION = "abcdefgh";
  rig.git("remote", "set-url", "origin", host.url("/watch.git"));
  await assert.rejects(rig.save(), /This repository is public/);
  assert.equal(rig.git("rev-list", "@{upstream}..HEAD"), "");

  rig.git("remote", "set-url", "origin", rig.repository.bare);
  await rig.save();
  assert.match(rig.repository.read("competitors.yaml"), /account/);
});

Deno.test("a remote that anyone can clone gets only the notes that the user adds", async () => {
  await using host = startPublicHost();
  await using rig = start();
  rig.git("remote", "set-url", "origin", host.url("/watch.git"));
  rig.git("remote", "set-url", "--push", "origin", rig.repository.bare);
  for (const name of ["a", "b"]) rig.write(`notes/${name}.md`, "A line");
  rig.git("add", "notes/a.md");
  await rig.save();
  assert.deepEqual(rig.repository.files("notes"), ["notes/a.md"]);
  assert.match(rig.run.messages.join("\n"), /Left 1 note on this machine/);
});
