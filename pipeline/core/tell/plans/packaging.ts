/** A change to what plans include, in words. */
import { amountsIn } from "../../judge/blocks/amounts.ts";
import { directionOf, isLimited } from "../../judge/plans/limits.ts";
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Feature, Repackaging } from "../../model/plan.ts";
import type { Headline } from "./headlines.ts";
import { namePlans } from "./names.ts";

/** Each ranks with a price that rose by this many percent. */
const SIZE = { freeCut: 60, charge: 14, cut: 12, lost: 10, other: 5 };

const CAP = holding(
  `${words("allowance")}|(?:/|${words("per")}) ?${words("month", "otherPeriod")}`,
);

function inFull({ name, value, text }: Feature): string {
  return text ?? (value === "yes" ? name : `${name} (${value})`);
}

export function packagingHeadline({ plans, was, now, unlisted }: Repackaging): Headline {
  const who = namePlans(plans.map(({ name }) => name));
  const does = (verb: string): string => `${who} ${verb}${plans.length > 1 ? "" : "s"}`;
  // What the free plan allows decides who tries the product.
  const free = plans.some(({ prices: [price] }) => price?.amount === 0 && !price.listAmount);
  const minor = { significance: free ? 4 : 3, size: SIZE.other };
  if (now.value === "no") {
    // Cards are often rewritten, and a limit that has left one may have been lifted.
    return unlisted
      ? { text: does("no longer list"), item: `“${inFull(was)}”`, ...minor }
      : { text: does("lose"), item: inFull(was), significance: 4, size: SIZE.lost };
  }
  if (now.value === "coming soon") {
    return { text: `Coming soon to ${who}:`, item: now.name, ...minor, significance: 3 };
  }
  if (was.value === "no" || was.value === "coming soon") {
    if (amountsIn(inFull(now)).length > 0) {
      return { text: does("now offer"), item: inFull(now), significance: 4, size: SIZE.charge };
    }
    return isLimited(now.value) && now.text || unlisted
      ? {
        text: does("now list"),
        item: `“${inFull(now)}”`,
        ...minor,
        significance: CAP.test(inFull(now)) || free ? 4 : 3,
      }
      : { text: does("gain"), item: inFull(now), ...minor };
  }
  const [old, fresh] = [was, now].map(({ value }) => value === "yes" ? "included" : value);
  const text = was.name !== now.name || was.text && now.text
    ? `${who}: “${inFull(was)}” becomes “${inFull(now)}”`
    : `${who}: ${now.name} ${old} → ${fresh}`;
  if (directionOf(was.value, now.value) === "less") {
    return { text, significance: free ? 5 : 4, size: free ? SIZE.freeCut : SIZE.cut };
  }
  return { text, significance: free && plans.length === 1 ? 4 : 3, size: SIZE.lost };
}
