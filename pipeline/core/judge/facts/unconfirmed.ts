/** While a page tests another wording, the one that was last confirmed is still what it says. */
import type { Fact } from "../../model/fact.ts";
import type { Change, PageFacts } from "../../model/judgement.ts";
import { sentencesOf } from "../../read/html/block.ts";
import { factId } from "./page.ts";
import { WORDED } from "./unmoved.ts";

/**
 * `doubted` are the edits that wait for a later run, and `earlier` what the page was held to say.
 * `held` must be remembered, since the version that is kept may not show it.
 */
export function withoutVariants(
  { shown, changes }: PageFacts,
  earlier: Fact[],
  doubted: Change[],
): { shown: Fact[]; held: Fact[] } {
  const moved = new Set(
    changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()).map(factId),
  );
  const [came, went] = (["added", "removed"] as const).map((side) =>
    new Set(doubted.flatMap((edit) => [edit[side], ...sentencesOf(edit[side])]))
  );
  const isIn = (texts: Set<string>, fact: Fact): boolean =>
    (WORDED.includes(fact.kind) || fact.kind === "call_to_action") && texts.has(fact.quote) &&
    !moved.has(factId(fact));
  const held = new Map(
    earlier.filter((fact) => isIn(went, fact)).map((fact) => [factId(fact), fact]),
  );
  return {
    shown: [
      ...held.values(),
      ...shown.filter((fact) => !held.has(factId(fact)) && (!isIn(came, fact) || isIn(went, fact))),
    ],
    held: [...held.values()],
  };
}
