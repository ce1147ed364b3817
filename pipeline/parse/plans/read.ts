import type { Document } from "domhandler";
import { findAll, textContent } from "domutils";
import type { Plan } from "../plan.ts";

/** The plans that a page offers, in the page's order. */
export function readPlans(root: Document, _url: string): Plan[] {
  return findAll((element) => element.name === "h3", root.children).flatMap((heading): Plan[] => {
    const found = heading.next && /^([$€])(\d+) per user/.exec(textContent(heading.next));
    if (!found) return [];
    const currency = found[1] === "$" ? "USD" : "EUR";
    const price = {
      amount: Number(found[2]),
      currency,
      unit: "user",
      term: null,
      listAmount: null,
    };
    const prices = [{ ...price, period: "month" as const }];
    return [{ name: textContent(heading), prices, custom: false, trialDays: null, features: [] }];
  });
}
