import assert from "node:assert/strict";
import { issueBrief } from "../../pipeline/cli/commands/report.ts";
import { build } from "../../pipeline/stages/build/build.ts";
import { startHost } from "../support/host.ts";
import { page } from "../support/pages.ts";
import { TestWorkspace } from "../support/workspace.ts";

Deno.test("a lost folder of history stops a run, unless its competitor is no longer watched", async () => {
  await using host = startHost({ "/a": page(), "/b": page(), "/c": page() });
  await using space = new TestWorkspace({ Acme: [host.url("/a")], Globex: [host.url("/b")] });
  await space.observe();
  await space.run((context) => build(context, (marts) => issueBrief(context, marts)));

  for (const id of ["_all", "globex"]) {
    const folder = space.path("landing", `competitor=${id}`);
    await Deno.rename(folder, space.path("aside"));
    for (const stage of [() => space.observe(), () => space.marts()]) {
      await assert.rejects(stage, new RegExp(`no history was found in landing/competitor=${id}/`));
    }
    await Deno.rename(space.path("aside"), folder);
  }

  await Deno.remove(space.path("landing", "competitor=globex"), { recursive: true });
  space.configure({ Acme: [host.url("/a")], Initech: [host.url("/c")] });
  await space.observe();
  assert.deepEqual((await space.marts()).sources.map(({ status }) => status), ["ok", "ok"]);
});
