/** Makes one signal of each page's changes. */
import type { Teller } from "../judgement.ts";

export const tellPages: Teller = (run, untold) =>
  run.filter(({ kind }) => kind === "html").flatMap((page) => {
    const changes = page.judgement.changes.filter((c) => c.verdict === "signal" && untold(c));
    if (changes.length === 0) return [];
    const title = changes[0].added.slice(0, 80);
    const why = "the text changed";
    const telling = { type: "other", significance: 1, why, title, summary: title } as const;
    return { ...telling, topic: "text", edits: changes, changes, from: [page] };
  });
