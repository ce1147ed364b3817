/** What a passage that came or went says of the deal. */
import { amountsIn } from "../../judge/blocks/amounts.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Reason } from "../../lexicon/reasons.ts";
import { isMinimum, isOffer } from "../../read/facts/pitch.ts";
import { sentencesOf } from "../../read/html/block.ts";
import { ROOM } from "../phrase.ts";
import { DEAL_WORDS, dealReason, type EditedPage, isRareMatch, PITCHED } from "./context.ts";
import { isUsualHeading } from "./labels.ts";
import { hasRareAmount, isAside, isNewShare, isRareRate, offerReason, TRIAL } from "./rates.ts";
import { weightiest } from "./weightiest.ts";
import { STOREFRONT } from "../../read/page_kind.ts";

const PROMISES = holding(words("dataPromise"), "g");
const COMPARING = holding(words("versus", "comparisonPage"));
const LONGEST_TERMS = 20;

export function textOf({ added, removed, block }: PageChange): string {
  const cells = block?.cells?.filter((cell) => /[\p{L}\d]/u.test(cell)).slice(0, 3);
  return cells?.join(", ") || added || removed;
}

/** Its sentences. A bare amount often has its terms on the next line. */
function linesOf(change: PageChange, next?: PageChange): string[] {
  const [text, terms] = [textOf(change), next && textOf(next)];
  const isBare = !/\p{L}{2}/u.test(text) && terms && terms.length <= LONGEST_TERMS;
  return isBare ? [`${text} ${terms}`] : sentencesOf(text);
}

/** A line of the passage that matters more than its name, and why. */
export function weightyLine(passage: PageChange[], page: EditedPage): [Reason, string] | undefined {
  if (!PITCHED.includes(page.kind)) return undefined;
  const lines = passage.map(textOf).flatMap(sentencesOf);
  const [minimum, offer] = [lines.find(isMinimum), lines.find(isOffer)];
  if (minimum) return ["minimum", minimum];
  const deal = dealReason(passage, page);
  const dealt = deal &&
    lines.find((line) => line.match(DEAL_WORDS[deal]));
  if (dealt) {
    return [
      deal,
      passage.length === 1 && textOf(passage[0]).length <= ROOM ? textOf(passage[0]) : dealt,
    ];
  }
  if (offer) return [offerReason(passage.find((one) => textOf(one).includes(offer))!, page), offer];
  const [share] = passage.flatMap((change) =>
    linesOf(change).filter((line) => isNewShare(line, change, page))
  );
  if (share) return ["fee", share];
  const [first] = passage;
  const promise = first.removed && isRareMatch(passage, PROMISES) &&
    lines.find((line) => line.match(PROMISES));
  if (promise) return ["promiseWent", promise];
  const [rate] = passage.flatMap((change, at) =>
    linesOf(change, passage[at + 1]).filter((line) => isRareRate(line, change, page))
  );
  if (rate) return ["rate", rate];
  const trial = first.added && STOREFRONT.includes(page.kind) &&
    passage.find((change) => hasRareAmount(TRIAL.exec(textOf(change))?.[0] ?? "", change));
  if (trial) return ["trial", lines.find((line) => TRIAL.test(line)) ?? textOf(trial)];
  // A pricing page compares its own plans.
  const versus = first.added && (page.kind === "home" || page.kind === "product") &&
    passage.find(({ block, added }) => block?.role === "heading" && COMPARING.test(added));
  if (versus) return ["comparing", versus.added];
  const priced = page.kind === "pricing" && lines.filter((line) => amountsIn(line).length > 0);
  if (!priced || !priced.length) return undefined;
  // A new section of prices sells something more, and its heading says what.
  const heading = passage.find(({ block, added }) =>
    block?.level && added && !isUsualHeading(added)
  );
  const isForSale = heading && passage.some((change) => hasRareAmount(change.added, change)) &&
    !isAside(heading.added) && !heading.added.endsWith("?");
  return isForSale ? ["rate", heading.added] : ["amount", weightiest(priced)!];
}
