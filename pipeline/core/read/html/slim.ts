/** What is worth storing of a page's attributes and style sheets. */
import { deferredFile, fileName } from "./file_names.ts";

const KEPT = new Set(
  ("class id role hidden alt title href colspan rowspan lang type name for open checked selected " +
    "disabled datetime itemprop itemscope itemtype content property rel shadowrootmode")
    .split(" "),
);
const LONGEST_VALUE = 2_000;
const LONGEST_DATA = 80;
const GENERATED_DATA = /^data-(?:v-|astro-cid|w-id|wf-|react|emotion|styled|testid|n?once|src)/;
const USEFUL_STYLE = /^\s*(?:display|visibility|text-decoration(?:-line)?|font-size|position)\s*:/i;

export function escapeText(text: string): string {
  return /[&<]/.test(text) ? text.replaceAll("&", "&amp;").replaceAll("<", "&lt;") : text;
}

function keptValue(name: string, value: string): string | undefined {
  if (KEPT.has(name) || name.startsWith("aria-")) {
    return value.startsWith("data:") ? undefined : value.slice(0, LONGEST_VALUE);
  }
  if (name === "style") {
    return value.split(";").filter((rule) => USEFUL_STYLE.test(rule)).join(";") || undefined;
  }
  if (name === "src") return value.startsWith("data:") ? undefined : fileName(value);
  if (name === "xlink:href") return value.slice(-LONGEST_DATA);
  const short = name.startsWith("data-") && value.length <= LONGEST_DATA;
  return short && !GENERATED_DATA.test(name) ? value : undefined;
}

/** An element's attributes as markup, without the bulk. */
export function slimAttributes(tag: string, given: Record<string, string>): string {
  // Not as `src`: beside a snapshot that did not keep such files, that would look like a new picture.
  const file = tag === "img" && deferredFile(given);
  const attributes = file ? { ...given, "data-file": file } : given;
  let markup = "";
  for (const name in attributes) {
    const value = keptValue(name, attributes[name]);
    if (value === undefined) continue;
    const safe = /[&"]/.test(value)
      ? value.replaceAll("&", "&amp;").replaceAll('"', "&quot;")
      : value;
    markup += ` ${name}="${safe}"`;
  }
  return markup;
}

const MEANINGFUL_DECLARATION =
  /line-through|content:\s{0,4}["'](?:[^"']{0,3}[$€£¥₹✓✔✕✖✗✘]|\\0{0,4}(?:24|a3|a5|20ac|20b9|271[3-8])\b)/gi;
const LONGEST_RULE_PART = 1_000;

/** The rules of a style sheet that strike text through, or draw a currency sign or a tick. */
export function meaningfulRules(sheet: string): string {
  let rules = "";
  let end = 0;
  for (const { index, 0: found } of sheet.matchAll(MEANINGFUL_DECLARATION)) {
    if (index < end) continue;
    const ahead = sheet.slice(Math.max(end, index - LONGEST_RULE_PART), index);
    const brace = ahead.lastIndexOf("{");
    end = sheet.indexOf("}", index) + 1;
    if (end === 0) break;
    if (brace < 1) continue;
    const start = Math.max(...["{", "}", ";"].map((mark) => ahead.lastIndexOf(mark, brace - 1)));
    const declaration = found.toLowerCase() === "line-through"
      ? "text-decoration:line-through"
      : sheet.slice(index, end - 1).split(";", 1)[0];
    rules += `${ahead.slice(start + 1, brace).trim()}{${declaration}}`;
  }
  return rules;
}

/** FNV-1a: pages hold hundreds of icons, and a cryptographic hash of each would show. */
export function shapeId(shape: string): string {
  let id = 0x811c9dc5;
  for (let at = 0; at < Math.min(shape.length, 400); at++) {
    id = Math.imul(id ^ shape.charCodeAt(at), 0x01000193);
  }
  return (id >>> 0).toString(36);
}
