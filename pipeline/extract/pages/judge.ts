/** Judges a web page against its last accepted version. */
import { parseTree, textOf } from "../../parse/html/document.ts";
import type { Judge } from "../judgement.ts";

export const judgePage: Judge = ({ before, samples }) => {
  const [removed, added] = [before ?? samples[0], samples[0]].map(({ body }) =>
    textOf(parseTree(body))
  );
  const page = { kind: "other", words: added.split(" ").length };
  if (removed === added) return { accept: 0, page, changes: [] };
  return { accept: 0, page, changes: [{ removed, added, verdict: "signal", reason: "new text" }] };
};
