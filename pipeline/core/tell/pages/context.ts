/** What an edit's place and words add to its weight. */
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Reason } from "../../lexicon/reasons.ts";
import type { PageSummary } from "../../model/judgement.ts";
import type { PageKind, SignalType } from "../../model/vocabulary.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import type { Clause } from "../clause.ts";
import { stemsOf } from "../../judge/pages/wording.ts";
import { isNewLabel, NOT_OPEN } from "./labels.ts";
import { SELLING } from "../../read/page_kind.ts";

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
  /** The version whose release it tells. */
  version?: string;
}

/** Pages that are lists of entries. */
export const LISTS: PageKind[] = ["blog", "careers", "changelog"];
export const PITCHED: PageKind[] = [...SELLING, "other"];

/** The reasons of a change of prices, and of a promotion. */
export const PRICED: Reason[] = [
  "price",
  "rate",
  "allowance",
  "minimum",
  "trial",
  "billing",
  "fee",
  "freeTier",
];
export const OFFERED: Reason[] = ["offer", "sale"];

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
  freeTier: holding(words("freeTier"), "g"),
  stage: holding(`(?<!as )${words("notOpen", "comingSoon")}`, "g"),
  delivery: holding(words("deliveryModel"), "g"),
};
const [MONTHLY, YEARLY] = [holding(words("monthly")), holding(words("yearly"))];
const NOT_MONTHLY = holding(words("yearly", "billingChoice"), "g");
const SOON = holding(`(?<!as )${words("comingSoon")}`);
const NO_FREE_TIER = holding(`${words("negation")} (?:\\p{L}+ ){0,2}${words("freeTier")}`);
const LONGEST_NOTICE = 70;
const TOP_BLOCKS = 20;
export const DATA_PROMISE = holding(words("dataPromise"));

/** For an edit whose wording announces nothing, the kind of page gives the type. */
export function typeOn({ kind }: EditedPage): SignalType {
  return TYPES[kind] ?? "messaging_change";
}

export function dealTermsIn(text: string): Set<string> {
  return new Set(text.toLowerCase().match(DEAL_TERM));
}

/** It stands ahead of the page's own text, under no heading. */
export function isBanner({ block, at = 0 }: PageChange, { kind, headline }: EditedPage): boolean {
  // On a page with no headline, all of the text is under no heading.
  const isAhead = kind === "home" && (headline !== undefined || at < TOP_BLOCKS);
  return block?.role === "text" && !block.headings.length && kind !== "legal" &&
    (block.region === "margin" || block.region === "content" && isAhead);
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

const PROSE: Reason[] = ["passage", "pitch", "number"];
/** These say their subject already. */
const OF_DEAL: Reason[] = [
  "price",
  "rate",
  "minimum",
  "billing",
  "freeTier",
  "fee",
  "stage",
  "delivery",
  ...OFFERED,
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
  const isRare = isRareMatch([change], DEAL_TERM);
  // Nor does the prose of a pricing page, which has little else to speak of, or a long rewording.
  const isSwap = gone && come && (page.kind !== "pricing" || reason !== "passage") &&
    (!PROSE.includes(reason) && reason !== "turned" || come.length <= LONGEST_NOTICE);
  // A comparison speaks as much of the rival's terms.
  const isOwn = page.kind !== "comparison" || reason === "amount";
  // What a lost row took from the plans has been told with them.
  const isLostRow = page.hasPlans && !change.added && !!change.block?.cells;
  const isOfDeal = isSelling && isOwn && !isLostRow && (isSwap || isRare) &&
    !(NOT_OPEN.test(gone) && NOT_OPEN.test(come)) &&
    dealTermsIn(gone).symmetricDifference(dealTermsIn(come)).size > 0;
  const isOfData = DATA_PROMISE.test(gone) !== DATA_PROMISE.test(come);
  const place = isBanner(change, page) ? "inBanner" : PLACES[page.kind];
  const isGained = isRareMatch([{ ...change, removed: "" }], DEAL_TERM);
  if (isOfDeal && isGained && page.kind === "home" && PROSE.includes(reason)) {
    return ["dealWord", place!];
  }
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
  if (!PITCHED.includes(kind) || kind === "comparison") return undefined;
  const added = changes.map((change) => ({ ...change, removed: "" }));
  const lines = added.filter(({ added }) =>
    added.length <= LONGEST_NOTICE && !added.endsWith("?") && !NO_FREE_TIER.test(added)
  );
  if (!hasPlans && isRareMatch(lines, DEAL_WORDS.freeTier)) return "freeTier";
  if (!SELLING.includes(kind)) return undefined;
  const offersBoth = (text: string): boolean => MONTHLY.test(text) && YEARLY.test(text);
  // Paying by the month is the rule, so a page that loses the word has lost no way of paying.
  const isBilling = isRareMatch(added, DEAL_WORDS.billing) || isRareMatch(changes, NOT_MONTHLY) ||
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
