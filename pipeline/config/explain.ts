/** Puts a YAML or schema error in words that say how to mend it. */
import { diffChars } from "diff";
import type { ErrorCode, YAMLError } from "yaml";
import { z } from "zod";

export interface Fault {
  path: PropertyKey[];
  message: string;
  /** The key that a misspelt one stands for: its absence is then no second fault. */
  meant?: PropertyKey[];
}

const QUOTE_IT = 'Check the indentation, and put quotes around a value that holds ": ".';

const SYNTAX_MENDS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_INDENT: "Line it up with the items beside it.",
  BLOCK_AS_IMPLICIT_KEY: QUOTE_IT,
  MULTILINE_IMPLICIT_KEY: QUOTE_IT,
  BAD_SCALAR_START: "Put quotes around the value.",
  MULTIPLE_DOCS: "Remove the --- line.",
};

export function explainSyntax(error: YAMLError): string {
  const cause = error.code === "MULTIPLE_DOCS" ? "A second document starts here" : error.message;
  return `${cause.replace(/\.$/, "")}. ${SYNTAX_MENDS[error.code] ?? ""}`.trim();
}

/** The word that was most likely meant, if any is close. */
function nearest(typed: string, words: string[]): string | undefined {
  const distance = (word: string): number =>
    diffChars(typed.slice(0, 50), word)
      .reduce((sum, part) => sum + (part.added || part.removed ? part.value.length : 0), 0);
  const [best] = words.toSorted((a, b) => distance(a) - distance(b));
  return best !== undefined && distance(best) <= Math.max(2, best.length / 2) ? best : undefined;
}

function keysAt(schema: z.ZodType, path: PropertyKey[]): string[] {
  type Shape = { properties?: Record<string, Shape>; items?: Shape; propertyNames?: Shape };
  let shape = z.toJSONSchema(schema, { unrepresentable: "any" }) as Shape | undefined;
  for (const step of path) {
    shape = typeof step === "number" ? shape?.items : shape?.properties?.[String(step)];
  }
  return (shape?.propertyNames as { enum?: string[] })?.enum ??
    Object.keys(shape?.properties ?? {});
}

function choose(meant: string | undefined, words: string[]): string {
  return meant ? `Did you mean "${meant}"?` : `Use one of: ${words.join(", ")}.`;
}

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number, like 2 or 0.5",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "keys with values",
  record: "keys with values",
};

function shown(value: unknown): string {
  if (typeof value !== "object") return `"${value}"`;
  return Array.isArray(value) ? "a list" : `keys (${Object.keys(value ?? {}).join(", ")})`;
}

export function explainIssue(issue: z.core.$ZodIssue, schema: z.ZodType): Fault[] {
  const { path, input } = issue;
  switch (issue.code) {
    case "unrecognized_keys": {
      const known = keysAt(schema, path);
      return issue.keys.map((key) => {
        const meant = nearest(key, known);
        const message = `unknown key "${key}". ${choose(meant, known)}`;
        return { path: [...path, key], message, meant: meant ? [...path, meant] : undefined };
      });
    }
    case "invalid_value": {
      const words = issue.values.map(String);
      const mend = choose(nearest(String(input), words), words);
      return [{ path, message: `${shown(input)} is not known. ${mend}` }];
    }
    case "invalid_type": {
      const message = input === undefined
        ? `is missing. Add "${String(path.at(-1))}:" with a value.`
        : `must be ${KINDS[issue.expected] ?? issue.expected}, not ${shown(input)}.`;
      return [{ path, message }];
    }
    case "too_small":
    case "too_big": {
      if (typeof input !== "number") break;
      const bound = issue.code === "too_big"
        ? `${issue.inclusive ? "at most" : "below"} ${issue.maximum}`
        : `${issue.inclusive ? "at least" : "above"} ${issue.minimum}`;
      return [{ path, message: `must be ${bound}, not ${input}.` }];
    }
  }
  return [{ path, message: issue.message }];
}
