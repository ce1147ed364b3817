/** Reads a YAML file that people edit, and explains its faults by file, line and key. */
import { basename } from "node:path";
import {
  type Document,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";
import type { z } from "zod";
import { messageOf, UsageError } from "../core/model/errors.ts";
import { explainIssue, explainSyntax } from "./explain.ts";

const MAX_BYTES = 5_000_000;
const MAX_ALIASES = 10_000;
const MAX_FAULTS_SHOWN = 10;

export type Path = PropertyKey[];

export interface YamlFile<T> {
  value: T;
  lineOf(path: Path): number;
  /** An error that points at a place in the file. */
  fault(path: Path, message: string): UsageError;
}

/** The file's text. Throws `Deno.errors.NotFound` if there is none. */
export function readText(path: string): string {
  if (Deno.statSync(path).size > MAX_BYTES) {
    throw new UsageError(`${basename(path)} is over the limit of ${MAX_BYTES / 1e6} MB.`);
  }
  return textOfFile(basename(path), Deno.readFileSync(path));
}

export function textOfFile(name: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${name} is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/** Lower-cases keys and drops empty values and rows, so that the schema sees a clean file. */
function tidy(document: Document, refuse: (offset: number, message: string) => never): void {
  const isEmpty = (node: unknown): boolean => {
    if (!isScalar(node)) return node === null;
    if (node.value === null && /^\w/.test(node.comment ?? "")) {
      const typed = `#${node.comment!.split("\n")[0].trim()}`;
      refuse(node.range![0], `# starts a comment, so this value is empty. Write "${typed}".`);
    }
    return node.value === null || node.value === "";
  };
  visit(document, {
    Seq: (_, seq) => void (seq.items = seq.items.filter((item) => !isEmpty(item))),
    Map(_, map, [, , section]) {
      // The keys under `topics` are the user's own names, and need no value.
      const isNames = isPair(section) && String(section.key) === "topics";
      if (!isNames) map.items = map.items.filter((pair) => !isEmpty(pair.value));
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        if (!isScalar(key) || typeof key.value !== "string") continue;
        const typed = key.value.trim().replace(/^[“‘]|[”’]$/g, "");
        key.value = isNames ? typed : typed.toLowerCase();
        if (seen.has(typed.toLowerCase())) {
          refuse(
            key.range![0],
            `"${key.value}" is set twice. Remove one, or start an item with -.`,
          );
        }
        seen.add(typed.toLowerCase());
      }
    },
  });
}

/** Where the deepest part of the path that exists begins. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && key.value === step)
      : undefined;
    node = isSeq(node) ? node.items[step as number] : pair?.value;
    const marker = pair?.key ?? node;
    if (!isNode(marker)) break;
    offset = marker.range![0];
  }
  return offset;
}

function keyOf(path: Path): string {
  return path.map((step) => typeof step === "number" ? `[${step}]` : `.${String(step)}`).join("")
    .replace(/^\./, "");
}

/** Parses and validates YAML text. Throws a `UsageError` that lists its faults. */
export function parseYaml<T>(name: string, text: string, schema: z.ZodType<T>): YamlFile<T> {
  const lineCounter = new LineCounter();
  const clean = text.replaceAll("\u00a0", " ").replace(/\r\n?/g, "\n");
  const document = parseDocument(clean, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    uniqueKeys: false,
  });
  const refuse = (offset: number, message: string): never => {
    throw new UsageError(`${name}:${lineCounter.linePos(offset).line}: ${message}`);
  };
  const lineOf = (path: Path): number => lineCounter.linePos(offsetOf(document, path)).line;
  const describe = (path: Path, message: string): string =>
    [`${name}:${lineOf(path)}`, keyOf(path), message].filter(Boolean).join(": ");

  const [syntax] = document.errors;
  if (syntax) refuse(syntax.pos[0], explainSyntax(syntax));
  tidy(document, refuse);
  let typed: unknown;
  try {
    typed = document.toJS({ maxAliasCount: MAX_ALIASES }) ?? undefined;
  } catch (error) {
    throw new UsageError(`${name}: its aliases cannot be expanded: ${messageOf(error)}`);
  }
  const result = schema.safeParse(typed, { reportInput: true });
  if (result.success) {
    return {
      value: result.data,
      lineOf,
      fault: (path, message) => new UsageError(describe(path, message)),
    };
  }
  const faults = result.error.issues.flatMap((issue) => explainIssue(issue, schema));
  const mended = new Set(faults.flatMap(({ meant }) => meant ? keyOf(meant) : []));
  throw new UsageError(
    faults.filter(({ path }) => !mended.has(keyOf(path)))
      .sort((a, b) => lineOf(a.path) - lineOf(b.path))
      .slice(0, MAX_FAULTS_SHOWN)
      .map(({ path, message }) => describe(path, message)).join("\n"),
  );
}
