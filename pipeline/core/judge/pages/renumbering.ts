/** A clause that is put into a contract, or taken out, moves the number of every one after it. */
import type { Difference } from "../blocks/differences.ts";
import { compareWording, isNumbering } from "./wording.ts";

/** A reference that changes while no clause comes or goes points to other terms, and stays news. */
export function markRenumbering(differences: Difference[]): void {
  if (differences.every(({ before, after, noise }) => noise || before && after)) return;
  for (const difference of differences) {
    const { before, after, noise } = difference;
    if (noise || !before || !after || after.cells) continue;
    const { swaps } = compareWording(before.text, after.text);
    if (swaps.length && swaps.every(isNumbering)) {
      difference.noise = { reason: "the clauses were renumbered" };
    }
  }
}
