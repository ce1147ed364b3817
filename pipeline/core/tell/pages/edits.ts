/** The clause for a block that was reworded. */
import type { Reason } from "../../lexicon/reasons.ts";
import { amountsIn } from "../../judge/blocks/amounts.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import {
  changesPeriod,
  compareWording,
  isDate,
  isNumbering,
  isNumeric,
  isQuantity,
  stemsOf,
  turnsMeaning,
  type Wording,
} from "../../judge/pages/wording.ts";
import { isClaim, isMinimum, isOffer } from "../../read/facts/pitch.ts";
import { ROOM } from "../phrase.ts";
import { newsClause } from "./announced.ts";
import {
  DATA_PROMISE,
  dealReason,
  type EditClause,
  type EditedPage,
  isBanner,
  OFFERED,
  PITCHED,
  PRICED,
  reasonsOf,
  typeOn,
  weightOf,
} from "./context.ts";
import { isNewLabel, isUsualHeading } from "./labels.ts";
import {
  hasRareAmount,
  isNewShare,
  isRareRate,
  isRate,
  LONGEST_PRICE_TAG,
  offerReason,
  ownAmountAt,
  TRIAL,
} from "./rates.ts";
import { editWords, POSITIONING } from "./edit_words.ts";
import { holding, words } from "../../lexicon/lexicon.ts";
import { entryWords } from "../../read/entries.ts";
import { STOREFRONT } from "../../read/page_kind.ts";

const PLAN = holding(words("namedPlan"));
const FEE = holding(words("fee"));
/** As in `12 countries`. */
const FIGURE_LINE = /^\d\S* \p{L}\D{3,30}$/u;
const FEW_LETTERS = 40;
/** A headline that keeps more than this of its words was only touched up. */
const MOSTLY_SAME = 0.7;

/** The prose under a page's headline, before any other heading. */
function isPitch({ block }: PageChange, { kind, headline }: EditedPage): boolean {
  return kind === "home" && block?.role === "text" && block.text.length > FEW_LETTERS &&
    !/[·|@]/.test(block.text) &&
    headline !== undefined && block.headings.at(-1) === headline;
}

export function isHeadline({ block, added }: PageChange, { kind, headline }: EditedPage): boolean {
  return (PITCHED.includes(kind) || kind === "team") && block?.role === "heading" &&
    added === headline;
}

function headlineReason({ removed, added }: PageChange, { kind }: EditedPage): Reason {
  if (kind !== "home") return "pageHeadline";
  const [was, now] = [stemsOf(removed), stemsOf(added)];
  if (now.isSubsetOf(was)) return "headlineCut";
  const kept = was.intersection(now).size / Math.max(was.size, now.size);
  return kept > MOSTLY_SAME ? "headlineEdit" : "positioning";
}

function renamingIn({ swaps: [swap] }: Wording): EditClause["renaming"] {
  if (!swap) return undefined;
  const sides = [swap.removed.trim(), swap.added.trim()] as [string, string];
  const isName = sides.every((name) => /^\p{Lu}[\p{L}\d.]+(?: \p{Lu}[\p{L}\d]*)?$/u.test(name));
  return isName || isNumeric(swap) && !isDate(swap) && !isNumbering(swap) ? sides : undefined;
}

function reasonFor(change: PageChange, wording: Wording, page: EditedPage): Reason {
  const { kind } = page;
  const { added, block } = change;
  const { swaps } = wording;
  const [gone, come] = [wording.removed.join(" "), wording.added.join(" ")];
  const isShare = swaps.some((swap) => isNumeric(swap) && swap.added.includes("%"));
  const isLead = isHeadline(change, page);
  if (isOffer(come) && (isLead || (isShare || !isOffer(gone)) && isBanner(change, page))) {
    return offerReason(change, page);
  }
  // A headline whose count or year moved says what it said.
  const isRecounted = swaps.length > 0 && !amountsIn(come).length &&
    swaps.every(({ removed, added }) => /^[\d\s.,+]+$/.test(removed + added) && removed && added);
  if (isLead && !isRecounted) return headlineReason(change, page);
  if (block?.role === "meta") return "searchTitle";
  // A script counts up from it.
  if (/^\W*0\W*$/.test(added)) return "trifle";
  const isSelling = PITCHED.includes(kind);
  const isOfNumber = swaps.some((swap) => isNumeric(swap) && !isDate(swap) && !isNumbering(swap));
  if (isSelling && isMinimum(come) && (isOfNumber || !isMinimum(gone))) return "minimum";
  const [wasTrial, trial] = [gone, come].map((text) => TRIAL.exec(text)?.[0].replace(/\D/g, ""));
  if (
    STOREFRONT.includes(kind) && trial !== wasTrial &&
    (trial && wasTrial || hasRareAmount(trial ?? wasTrial!, change))
  ) {
    return "trial";
  }
  const [was, now] = [gone, come].map((text) => amountsIn(text).sort().join());
  // A table that the plan reader passed over may as well hold a rival's price.
  if (was !== now && block?.columns) return ownAmountAt(change, page) ? "price" : "number";
  if (was !== now) {
    // Elsewhere a bare amount may be a saving, an example or a rival's price.
    const isOwn = kind === "pricing" || page.names.some((name) => come.startsWith(`${name} `)) ||
      kind !== "comparison" && come.length <= LONGEST_PRICE_TAG && FEE.test(come);
    if (!isOwn && !/\p{L}{3}/u.test(come)) return "number";
    const isMoved = swaps.some((swap) =>
      [swap.removed, swap.added].every((side) => amountsIn(side).length > 0)
    );
    const isVast = /\d ?(?:[kmb]\b|m[ií]ll)/i.test(added);
    if (isSelling && isOwn && isMoved && !isVast) return "price";
    const isStated = (isOwn || !isVast) && (come.length <= ROOM && isRate(come, change, page) ||
      [...wording.added, ...now ? [] : wording.removed].some((line) =>
        isRareRate(line, change, page)
      ));
    return isStated ? "rate" : "amount";
  }
  if (isShare && FEE.test(come) || isSelling && isNewShare(come, change, page)) return "fee";
  const deal = dealReason([change], page);
  if (deal) return deal;
  if (swaps.length && swaps.every(isNumbering) || block?.region === "footer") return "trifle";
  if (!wording.rewritten && swaps.some(turnsMeaning)) {
    return DATA_PROMISE.test(come) ? "promiseTurned" : "turned";
  }
  const isOfTerms = kind === "pricing" || kind === "legal";
  if (isOfTerms && swaps.some((swap) => isQuantity(swap) || changesPeriod(swap))) return "limit";
  const isAllowed = STOREFRONT.includes(kind) && !block?.columns &&
    !isClaim(added) && PLAN.test(come);
  if (isOfNumber && isAllowed) return "allowance";
  if (isOfNumber) return isClaim(added) || change.caption ? "claim" : "number";
  if (isPitch(change, page)) return "pitch";
  if (swaps.length && swaps.every(isDate) || !entryWords(added)) return "trifle";
  const isRenamed = wording.rewritten || (change.rareWords?.come.size ?? 0) > 1;
  if (block?.role === "heading" && isRenamed && !isUsualHeading(added)) return "section";
  const size = swaps.reduce((sum, swap) => sum + swap.removed.length + swap.added.length, 0);
  const isPassage = !swaps.length || wording.rewritten || size > FEW_LETTERS || block?.cells;
  return isPassage ? "passage" : "fewWords";
}

export function editClause(change: PageChange, page: EditedPage): EditClause {
  const wording = compareWording(change.removed, change.added);
  const [gone, come] = [wording.removed.join(" "), wording.added.join(" ")];
  const reason = reasonFor(change, wording, page);
  const isPositioning = POSITIONING.includes(reason);
  const news = !isPositioning && page.kind !== "changelog" &&
    newsClause(change, page, { title: come, earlier: gone });
  if (news) return news;
  const isPriced = PRICED.includes(reason) ||
    page.kind === "pricing" && (reason === "limit" || reason === "amount");
  const isPlain = isPositioning || reason === "trifle" || reason === "searchTitle";
  return {
    type: OFFERED.includes(reason) ? "promotion" : isPriced ? "pricing_change" : typeOn(page),
    reasons: isPlain ? [reason] : reasonsOf(reason, change, page, gone, come),
    ...editWords(change, wording, reason, page),
    isNew: reason === "section"
      ? isNewLabel(change)
      : (reason === "number" || reason === "claim") && FIGURE_LINE.test(change.added),
    weight: weightOf([change]),
    renaming: renamingIn(wording),
    change,
  };
}
