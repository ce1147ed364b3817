/** What an edit's place and words add to its weight. */
import { exactly, holding, words } from "../../lexicon/lexicon.ts";
import type { Reason } from "../../lexicon/reasons.ts";
import type { PageSummary } from "../../model/judgement.ts";
import type { PageKind, SignalType } from "../../model/vocabulary.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import type { Clause } from "../clause.ts";
import { quote, tidyName } from "../phrase.ts";
import { stemsOf } from "../../judge/pages/wording.ts";
import { withoutAmounts } from "../../judge/blocks/amounts.ts";

/** The page on which edits were made. */
export interface EditedPage extends Pick<PageSummary, "kind" | "headline"> {
  company: string;
  /** What the user, and its own site, call it. */
  names: string[];
  hasPlans: boolean;
  earlierHeadline?: string;
  /** No edit brought its headline. */
  isPromoted?: boolean;
}

export interface EditClause extends Clause {
  /** The change that it rests on most. */
  change: PageChange;
  /** The name or number that it replaced, and the one that it put there. */
  renaming?: [string, string];
}

/** Pages that are lists of entries. */
export const LISTS: PageKind[] = ["blog", "careers", "changelog"];
/** Pages that are written to sell. */
export const SELLING: PageKind[] = ["home", "product", "comparison", "pricing"];
export const PITCHED: PageKind[] = [...SELLING, "other"];

const TYPES: Partial<Record<PageKind, SignalType>> = {
  legal: "policy_change",
  changelog: "feature_update",
  docs: "feature_update",
  blog: "other",
  other: "other",
  careers: "other",
};
const PLACES: Partial<Record<PageKind, Reason>> = {
  home: "onHome",
  pricing: "onPricing",
  comparison: "onComparison",
  other: "onOther",
  docs: "onHelp",
  blog: "onHelp",
  careers: "onHelp",
  changelog: "onHelp",
};
const DEAL_TERM = holding(words("dealTerm"), "g");
/** The words by which each change of the deal is known. */
export const DEAL_WORDS = {
  billing: holding(words("monthly", "yearly", "billingChoice"), "g"),
  stage: holding(words("notOpen", "comingSoon"), "g"),
  delivery: holding(words("deliveryModel"), "g"),
};
const [MONTHLY, YEARLY] = [holding(words("monthly")), holding(words("yearly"))];
const SOON = holding(words("comingSoon"));
const NOT_OPEN = holding(words("notOpen", "comingSoon", "maybeNotOpen"));
const USUAL_HEADING = exactly(`[^\\p{L}]*${words("usualHeading", "usualLink")}[^\\p{L}]*`);
const TERMS = holding(
  words("month", "monthly", "year", "yearly", "paidOnce", "per", "seat", "tax", "priceFrom") +
    `|${NOT_OPEN.source}`,
  "g",
);
const ADDRESSING = holding(words("firstPerson", "secondPerson"));
const LONGEST_SECTION = 70;
const LONGEST_NAME = 40;
const RATE = new RegExp(
  `¤ ?(?:\\p{Lu}{3} ?)?(?:/|${words("per")} ) ?\\p{L}|¤ ?(?:\\+ ?|\\p{L}+-)?${
    words("paidOnce", "tax", "priceFee")
  }(?!\\p{L})|(?<!\\p{L})${words("startingAt")} ¤(?! ?[kmb]\\b)`,
  "iu",
);
const NO_PRICE = holding(`${words("notPricesHeading")}|saves?|saved|earn`);
const LONGEST_RATE = 120;
const LONGEST_NOTICE = 70;
export const DATA_PROMISE = holding(words("dataPromise"));

/** For an edit whose wording announces nothing, the kind of page gives the type. */
export function typeOn({ kind }: EditedPage): SignalType {
  return TYPES[kind] ?? "messaging_change";
}

export function dealTermsIn(text: string): Set<string> {
  return new Set(text.toLowerCase().match(DEAL_TERM));
}

export function isUsualHeading(text: string): boolean {
  return USUAL_HEADING.test(tidyName(text));
}

/** A few words that are no sentence or slogan, and that bring the page a word that it did not have. */
export function isNewLabel({ added, rareWords }: PageChange): boolean {
  return added.length <= LONGEST_NAME && added.split(" ").length <= 5 && !ADDRESSING.test(added) &&
    /^[^\p{L}]{0,6}\p{Lu}(?:[^.,!?:]|\.\S)*$/u.test(added) &&
    !!rareWords?.come.values().some((stem) => /\p{L}/u.test(stem)) && !isUsualHeading(added);
}

/** `£195 + VAT` and `Coming soon` say nothing without the name of what they stand under. */
export function sectionNote(text: string, { section }: PageChange, page: EditedPage): string {
  const rest = withoutAmounts(text);
  const isBare = (rest !== text || NOT_OPEN.test(text)) &&
    !/\p{L}{2}/u.test(rest.replace(TERMS, ""));
  const isNamed = section && section.length <= LONGEST_SECTION && section !== page.headline &&
    section !== text;
  return isBare && isNamed ? ` for ${quote(tidyName(section))}` : "";
}

/** It stands ahead of the page's own text, under no heading. */
export function isBanner({ block }: PageChange, { kind }: EditedPage): boolean {
  return block?.role === "text" && !block.headings.length && kind !== "legal" &&
    (block.region === "margin" || block.region === "content" && kind === "home");
}

/** Whether the edit brings the page one of those words, or takes its last away. */
export function isRareMatch(changes: PageChange[], pattern: RegExp): boolean {
  return changes.some(({ removed, added, rareWords }) =>
    ([[added, rareWords?.come], [removed, rareWords?.gone]] as const).some(([text, rare]) =>
      rare?.size && text.match(pattern)?.some((found) => !stemsOf(found).isDisjointFrom(rare))
    )
  );
}

/** A name that the page did not have: in capitals inside a word, or a heading that is only a name. */
function bringsName({ added, block, rareWords }: PageChange): boolean {
  const isTitled = block?.role === "heading" &&
    /^\p{Lu}\S+(?: \p{Lu}\S+){0,3}(?: \(\p{Lu}+\))?$/u.test(added);
  const names = isTitled ? [added] : added.length <= 60 && added.match(/\p{Lu}\p{Ll}+\p{Lu}\S+/gu);
  return !!names && !!rareWords &&
    names.some((name) => !stemsOf(name).isDisjointFrom(rareWords.come));
}

/** These say their subject already. */
const OF_DEAL: Reason[] = [
  "price",
  "rate",
  "minimum",
  "billing",
  "fee",
  "stage",
  "delivery",
  "offer",
  "promiseWent",
  "promiseTurned",
];

/** The reason, and what adds to it. `gone` and `come` are the words that differ. */
export function reasonsOf(
  reason: Reason,
  change: PageChange,
  page: EditedPage,
  gone: string,
  come: string,
): Reason[] {
  const isSelling = SELLING.includes(page.kind);
  // A passage that comes or goes changes no term of the deal, if the page has the word anyway.
  const isOfDeal = isSelling && (gone && come || isRareMatch([change], DEAL_TERM)) &&
    !(NOT_OPEN.test(gone) && NOT_OPEN.test(come)) &&
    dealTermsIn(gone).symmetricDifference(dealTermsIn(come)).size > 0;
  const isOfData = DATA_PROMISE.test(gone) !== DATA_PROMISE.test(come);
  const place = isBanner(change, page) ? "inBanner" : PLACES[page.kind];
  const subject = isOfDeal
    ? "dealTerms"
    : isOfData
    ? "dataPromise"
    : (isSelling || page.kind === "team") && bringsName(change) && "newName";
  return [reason, place, !OF_DEAL.includes(reason) && subject].filter((one): one is Reason =>
    !!one
  );
}

/** From 0 to about 2: words that the page never had, or has lost, tell the most. */
export function weightOf(changes: PageChange[]): number {
  const [{ at = 0, block }] = changes;
  const rare = changes.reduce(
    (sum, { rareWords }) => sum + (rareWords?.come.size ?? 0) + (rareWords?.gone.size ?? 0) / 2,
    0,
  );
  const heading = block?.level ? block.level > 2 ? 0.3 : 0.6 : 0;
  const name = block?.level && isNewLabel(changes[0]) ? 0.8 : heading;
  return 0.8 * Math.min(rare, 8) / 8 + name + 8 / (20 + at);
}

/** A change of the deal as a whole, known by a word that the page gains or loses. */
export function dealReason(
  changes: PageChange[],
  page: EditedPage,
): keyof typeof DEAL_WORDS | undefined {
  const { kind, hasPlans } = page;
  if (!SELLING.includes(kind) || kind === "comparison") return undefined;
  const offersBoth = (text: string): boolean => MONTHLY.test(text) && YEARLY.test(text);
  const isBilling = isRareMatch(changes, DEAL_WORDS.billing) ||
    changes.some(({ removed, added }) =>
      removed && added && offersBoth(removed) !== offersBoth(added)
    );
  if ((kind === "pricing" || hasPlans) && isBilling) {
    return "billing";
  }
  // Deep in a paragraph, a beta is that of some feature.
  const notices = changes.filter((change) =>
    (change.added || change.removed).length <= LONGEST_NOTICE || isBanner(change, page)
  );
  // From one word for it to another, it is still not open.
  const isTurned = ({ removed, added }: PageChange): boolean =>
    !NOT_OPEN.test(removed) || !NOT_OPEN.test(added);
  const isDue = changes.filter(isTurned).some(({ removed, added }) =>
    removed && added && added.length <= 2 * LONGEST_NOTICE &&
    SOON.test(removed) !== SOON.test(added)
  );
  if (isDue || isRareMatch(notices.filter(isTurned), DEAL_WORDS.stage)) return "stage";
  return isRareMatch(notices, DEAL_WORDS.delivery) ? "delivery" : undefined;
}

/** Whether the edit brings the page an amount of the text, or takes its last away. */
export function hasRareAmount(text: string, { added, rareWords }: PageChange): boolean {
  const rare = (added.includes(text) ? rareWords?.come : rareWords?.gone) ?? new Set();
  return stemsOf(text).intersection(rare).values().some((stem) => /\d/.test(stem));
}

export function isPriceTag({ added, block }: PageChange): boolean {
  return added.length <= LONGEST_NAME && !block!.cells && RATE.test(withoutAmounts(added));
}

/** Its amounts are savings, examples or the like. */
export function isAside(text: string): boolean {
  return NO_PRICE.test(text);
}

/** `From $1 a day`, where a company sells: outside its plans, and in no example or rival's column. */
export function isRate(
  text: string,
  { block, section = "" }: PageChange,
  page: EditedPage,
): boolean {
  return PITCHED.includes(page.kind) && page.kind !== "comparison" && text.length <= LONGEST_RATE &&
    block?.region !== "testimonial" && !block?.columns && RATE.test(withoutAmounts(text)) &&
    !isAside(`${section} ${text}`);
}
