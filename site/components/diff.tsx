/** Two texts, with the words that differ marked. */
import type { ComponentChildren, VNode } from "preact";
import { diffWords, type WordRun } from "../../pipeline/compare/words.ts";
import { line } from "../../pipeline/report/words.ts";

interface Sides {
  removed: string;
  added: string;
}

/** How many unchanged words stay on each side of an edit, in a short form. */
const CONTEXT_WORDS = 8;
const MOST_RUNS = 12;

/** Both sides in one short line. */
export function InlineDiff({ removed, added }: Sides): VNode {
  const runs = diffWords(removed, added);
  const shown = runs.slice(0, MOST_RUNS).map((run, at) => ({
    ...run,
    text: run.kind === "same"
      ? context(run.text, at > 0, at < runs.length - 1)
      : line(run.text, 220) + (run.kind === "removed" || /\s$/.test(run.text) ? " " : ""),
  }));
  return <p class="diff">{shown.map(marked)}{runs.length > MOST_RUNS && " …"}</p>;
}

/** Before and after, whole and side by side. */
export function BeforeAfter({ removed, added }: Sides): VNode {
  const runs = diffWords(removed, added);
  const side = (name: string, other: WordRun["kind"]): VNode => (
    <p class={`diff ${name.toLowerCase()}`}>
      <span class="side">{name}</span>
      {runs.filter(({ kind }) =>
        kind !== other
      ).map(marked)}
    </p>
  );
  if (!removed) {
    return (
      <p class="diff after">
        <span class="side">Added</span>
        {added}
      </p>
    );
  }
  if (!added) {
    return (
      <p class="diff before">
        <span class="side">Removed</span>
        {removed}
      </p>
    );
  }
  return <div class="sides">{side("Before", "added")}{side("After", "removed")}</div>;
}

function marked({ kind, text }: WordRun): ComponentChildren {
  if (kind === "same") return text;
  const words = text.trimEnd();
  return <>{kind === "added" ? <ins>{words}</ins> : <del>{words}</del>}{text.slice(words.length)}
  </>;
}

function context(text: string, afterEdit: boolean, beforeEdit: boolean): string {
  const words = text.split(" ");
  if (words.length <= CONTEXT_WORDS * 2) return text;
  const head = afterEdit || !beforeEdit ? words.slice(0, CONTEXT_WORDS) : [];
  return [...head, "…", ...beforeEdit ? words.slice(-CONTEXT_WORDS) : []].join(" ");
}
