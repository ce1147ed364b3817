/** `competitors.yaml` → a `Config`: ids given, repeats merged, shared filters applied. */
import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../core/model/errors.ts";
import { hash } from "../core/model/hash.ts";
import { folded, latinSlug } from "../core/model/slug.ts";
import { sourceIdentity } from "../core/read/address.ts";
import { type Config, configSchema, type Source, type TypedConfig } from "./schema.ts";
import { isSecretAddress, isSecretHeader } from "./secrets.ts";
import type { Workspace } from "./workspace.ts";
import { parseYaml, readText, type YamlFile } from "./yaml_file.ts";

/** A competitor's default id. A name in a script without Latin letters gets a hash. */
export function slug(name: string): string {
  const { latin, isWhole } = latinSlug(name);
  return isWhole ? latin : `${latin || "c"}-${hash(folded(name)).slice(0, 6)}`;
}

/** A site and its home page are two sources. Any other change of type keeps the history. */
export function sourceId(url: string, type?: string): string {
  return hash(sourceIdentity(url), type === "site" ? "site" : "");
}

function sourcesOf(file: YamlFile<TypedConfig>, index: number, competitor: string): Source[] {
  const { watch, competitors } = file.value;
  const found = new Map<string, { source: Source; position: number }>();
  const pathTo = (position: number): PropertyKey[] => ["competitors", index, "sources", position];
  for (const [position, typed] of competitors[index].sources.entries()) {
    const sendsSecret = isSecretAddress(typed.url) ||
      Object.entries(typed.headers).some(([name, value]) => isSecretHeader(name, value));
    const source: Source = {
      ...typed,
      id: sourceId(typed.url, typed.type),
      competitor,
      private: !(typed.public ?? !sendsSecret),
      type: typed.type ?? (typed.board ? "jobs" : undefined),
      select: typed.select ?? watch.select,
      ignore: [...watch.ignore, ...typed.ignore],
      keywords: [...watch.keywords, ...typed.keywords],
    };
    const twin = found.get(source.id);
    if (!twin) {
      found.set(source.id, { source, position });
      continue;
    }
    const type = twin.source.type ??= source.type;
    const same = { ...source, url: twin.source.url, type: source.type ?? type };
    if (isDeepStrictEqual(same, twin.source)) continue;
    throw file.fault(
      pathTo(position),
      `${source.url} is also on line ${file.lineOf(pathTo(twin.position))}, with other options. ` +
        `Keep one; \`select\` can name several parts, as in "main, .plans".`,
    );
  }
  return [...found.values()].map(({ source }) => source);
}

export function parseConfig(text: string): Config {
  const file = parseYaml("competitors.yaml", text, configSchema.prefault({}));
  const indexes = new Map<string, number>();
  const us = file.value.competitors.find(({ self }) => self);
  const competitors = file.value.competitors.map((typed, index) => {
    const { name, weight, self, id = slug(name) } = typed;
    if (self && typed !== us) {
      const problem = `${us!.name} is our own company already. Only one can be.`;
      throw file.fault(["competitors", index, "self"], problem);
    }
    if (indexes.has(id)) {
      const line = file.lineOf(["competitors", indexes.get(id)!]);
      throw file.fault(
        ["competitors", index, "name"],
        `the id "${id}" is also that of the competitor on line ${line}. ` +
          `Merge the two, or give one its own "id:".`,
      );
    }
    indexes.set(id, index);
    return { id, name, weight, self, sources: sourcesOf(file, index, id) };
  });
  return { ...file.value, competitors };
}

export function loadConfig(workspace: Workspace): Config {
  if (existsSync(workspace.config)) return parseConfig(readText(workspace.config));
  throw new UsageError(
    `There is no competitors.yaml in ${workspace.root}. ` +
      `Make one with \`compete init\`, or name its folder with --root.`,
  );
}
