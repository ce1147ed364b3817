import { isTag, isText } from "domhandler";
import { patternOf } from "../config/filters.ts";
import type { Filters } from "../extract/judgement.ts";
import { applySelectors, parseTree, walk } from "../parse/html/document.ts";
import { BLOCK, STRUCK } from "../parse/html/elements.ts";

export function readableText(body: string, filters: Filters): string {
  const root = parseTree(body);
  applySelectors(root, filters);
  let text = "";
  walk(root, (node) => {
    if (isText(node)) text += node.data.replace(/\s+/g, " ");
    else if (isTag(node)) {
      if (["head", "style", "script", "nav"].includes(node.name) || STRUCK.has(node.name)) {
        return false;
      }
      if (BLOCK.has(node.name)) text += "\n";
    }
  }, (node) => {
    if (BLOCK.has(node.name)) text += "\n";
  });
  const patterns = filters.ignore.flatMap((rule) => patternOf(rule) ?? []);
  return text.split("\n").map((line) => line.trim()).filter((line) =>
    line && !patterns.some((p) => p.test(line))
  ).join("\n");
}
