/** Tells JSON, CSV, Markdown and plain text from a web page by what they hold, since servers mislabel them. */
import { Failure } from "../../model/errors.ts";
import { jsonMarkup } from "./json.ts";

const MARKUP = /^\s*<|<(?:html|head|body|div|p|table)[\s>]/i;
const WHOLE_PAGE = /^\s*<(?:\?xml|!doctype|html|head|body)\b/i;
const MARKDOWN_FILE = /\.(?:md|mdx|markdown)$/i;
const TABLE_FILE = /\.[ct]sv$/i;
const TABLE_TYPE = /\/(?:csv|(?:tab|comma)-separated-values)$/;

function parsed(text: string, type: string): object | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    // JSON Lines holds one object on each line.
    return JSON.parse(/^\{.*\}\r?\n\{/.test(text) ? `[${text.trim().split(/\n\s*/)}]` : text);
  } catch {
    if (/[/+]json$/.test(type)) throw new Failure("the answer is cut off, or is not valid JSON");
  }
}

/** Markdown may hold tags, and may begin with one. */
function isPage(text: string, type: string, url: string): boolean {
  const isMarkdown = type.endsWith("markdown") || MARKDOWN_FILE.test(new URL(url).pathname);
  return (isMarkdown && type !== "text/html" ? WHOLE_PAGE : MARKUP).test(text);
}

/** Prose has commas too, so only its label or its name makes a text a table. */
function isTable(text: string, type: string, url: string): boolean {
  return (TABLE_TYPE.test(type) || TABLE_FILE.test(new URL(url).pathname)) && !/^\s*</.test(text);
}

/** A web page as it is; JSON, CSV, Markdown and plain text as markup. `type` is the media type, or "". */
export async function markupOfText(text: string, type: string, url: string): Promise<string> {
  const data = parsed(text, type);
  if (data) return jsonMarkup(data);
  // These parsers are slow to load, and most runs need neither.
  if (isTable(text, type, url)) return (await import("./csv.ts")).csvMarkup(text);
  return isPage(text, type, url) ? text : (await import("./text.ts")).textMarkup(text);
}
