import { collect } from "../../../pipeline/collect/collect.ts";
import { configSchema } from "../../../pipeline/config/schema.ts";
import { workspaceAt } from "../../../pipeline/config/workspace.ts";
import { Landing } from "../../../pipeline/landing/landing.ts";
import { fetches } from "../../../pipeline/landing/tables/collect.ts";
import { serve, WORDS } from "../browser/rig.ts";

export const range = (count) => Array.from({ length: count }, (_, n) => n);
export const page = (text) => `<title>Acme</title><main><h1>${text}</h1>${WORDS}</main>`;
export const links = (...paths) =>
  page("Links") + paths.map((path) => `<a href="${path}">${path}</a>`).join(" ");
export const gone = (status) => () => new Response("No", { status });
export const sitemap = (...entries) =>
  `<urlset>${
    entries.map((entry) => [entry].flat()).map(([at, date = ""]) =>
      `<url><loc>${at}</loc><lastmod>${date}</lastmod></url>`
    ).join("")
  }</urlset>`;

/** A site on loopback, and a workspace that crawls it one week after another. */
export async function site(
  routes,
  options = {},
  { others = [], env = () => ({}), retries = 0 } = {},
) {
  const host = serve(routes);
  const workspace = workspaceAt(await Deno.makeTempDir());
  const landing = new Landing(workspace);
  const warnings = [];
  let now = Date.UTC(2026, 0, 5);
  const effects = {
    env: env(host.url()),
    clock: { now: () => new Date(now), sleep: (ms) => Promise.resolve(void (now += ms)) },
    network: { fetch, resolve: () => Promise.resolve([]) },
    log: { info() {}, progress() {}, warn: (text) => warnings.push(text) },
  };

  async function week(changed = {}) {
    now += 7 * 86_400_000;
    host.asked.length = 0;
    const sources = [
      { url: host.url(), type: "site", ...Object.assign(options, changed) },
      ...others.map(host.url),
    ];
    const config = configSchema.parse({
      competitors: { name: "Acme", id: "acme", sources },
      collect: { delay: 0, retries },
    });
    config.competitors[0].sources.forEach((source, id) =>
      Object.assign(source, { id: `${id}`, competitor: "acme" })
    );
    await collect({ ...effects, workspace, config, landing });
    const rows = await landing.read(fetches, landing.batches({ competitor: "acme" }).slice(-1), {
      source_id: ["0"],
    });
    const paths = (list) =>
      [...new Set(list.map(({ url }) => url.slice(host.url("").length)))].sort();
    return {
      rows,
      recorded: paths(rows),
      added: paths(rows.filter(({ event }) => event === "added")),
      removed: paths(rows.filter(({ event }) => event === "removed")),
      asked: [...new Set(host.asked.map(({ path }) => path))].filter((path) =>
        !/robots|\.xml/.test(path)
      ).sort(),
    };
  }

  return {
    routes,
    url: host.url,
    warnings,
    week,
    async [Symbol.asyncDispose]() {
      await host[Symbol.asyncDispose]();
      await landing[Symbol.asyncDispose]();
      await Deno.remove(workspace.root, { recursive: true });
    },
  };
}
