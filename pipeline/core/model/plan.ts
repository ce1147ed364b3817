/** A plan, as read from a pricing page, and the ways in which plans change. */
import type { MoveCause, MoveKind, Period, PlanKind, Qualifier } from "./vocabulary.ts";

/** What an amount is quoted in and for. Two amounts can be compared only if these are the same. */
export interface Terms {
  /** ISO 4217, or `%` for a share. Null if free, or if only an unread style sheet draws the sign. */
  currency: string | null;
  /** What the shown amount is quoted for. */
  period: Period | null;
  /** What it is charged per, in the singular: `user`, `GB`, `million tokens`. */
  unit: string | null;
  /** How often it is billed, where the page says so. */
  term: "monthly" | "yearly" | null;
}

export interface Price extends Terms {
  /** 0 for a free plan. */
  amount: number;
  /** The struck-through list price beside a sale price. */
  listAmount: number | null;
  qualifier?: Qualifier;
  /** What tells it from the plan's other prices where its terms do not: `Output`, `every 3 months`. */
  label?: string;
}

/** A limit or feature of a plan. */
export interface Feature {
  name: string;
  /** `yes`, `no`, `coming soon`, or the page's words, such as `10`. */
  value: string;
  /** The whole line, for a limit that a card lists. */
  text?: string;
}

export interface Plan {
  name: string;
  /** Left out for a plan proper. */
  kind?: Exclude<PlanKind, "plan">;
  /** Every current price. Empty for a contact-sales plan. */
  prices: Price[];
  /** The price is given only on request. With no prices and not this, the price could not be read. */
  custom: boolean;
  /** It is marked as coming soon. */
  upcoming?: true;
  trialDays: number | null;
  features: Feature[];
}

/** A limit that changed, or a feature that was gained or lost. A side that lacks it says `no`. */
export interface Repackaging {
  /** Every plan that made this change. */
  plans: Plan[];
  was: Feature;
  now: Feature;
  /** Only its line is known to have come or gone: it may have been put in other words. */
  unlisted?: boolean;
}

/** A side is missing where it was, or became, `contact sales`. */
export interface Repricing {
  plan: Plan;
  was?: Price;
  now?: Price;
  /** The page is back to terms that it has shown before, at the amount that they then had. */
  familiar?: true;
  /** The page keeps going from one to the other, or has stopped doing so. */
  test?: "running" | "ended";
}

/** One difference between two readings of a page's plans. */
export type PlanDifference =
  | { kind: "price" } & Repricing
  /** A way to pay, such as yearly, came or went while the plan's others stayed. */
  | { kind: "billing"; plan: Plan; price: Price; offered: boolean }
  /** `onlyFree`: it is free, and no plan of the other reading is. */
  | { kind: "added"; plan: Plan; onlyFree: boolean }
  | { kind: "removed"; plan: Plan; onlyFree: boolean }
  /** It is `implied` where a second product came or went, and the page's own name is the same. */
  | { kind: "renamed"; plan: Plan; from: Plan; implied: boolean }
  /** It is no longer marked as coming soon. */
  | { kind: "launched"; plan: Plan }
  /** The page shows prices, and did not. */
  | { kind: "published"; plans: Plan[] }
  /** The page no longer shows any. `onRequest`: it now tells buyers to ask. */
  | { kind: "withdrawn"; plans: Plan[]; onRequest: boolean }
  | { kind: "packaging" } & Repackaging;

/** One step in the history of a plan's price. An amount is null where there was or is none. */
export interface Move extends Terms, Pick<Price, "qualifier" | "label"> {
  plan: string;
  planKind: PlanKind;
  kind: MoveKind;
  cause?: MoveCause;
  oldAmount: number | null;
  newAmount: number | null;
  /** The old amount's terms, where they are not those of the new one. */
  oldTerms?: Terms;
  /** In a rename, the plan's name on the other side. */
  otherName?: string;
}
