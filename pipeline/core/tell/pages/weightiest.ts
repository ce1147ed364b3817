/** Which of several sentences says the most. */
import { amountsIn } from "../../judge/blocks/amounts.ts";
import { stemsOf } from "../../judge/pages/wording.ts";
import { announcementIn } from "../../read/announcement.ts";
import { isMinimum } from "../../read/facts/pitch.ts";
import { DATA_PROMISE, dealTermsIn } from "./context.ts";
import { opening, words } from "../../lexicon/lexicon.ts";

/** The company says what it does. */
const OWN_DEED = opening(words("firstPerson"));
const MOST_WEIGHED = 30;

function weightOf(sentence: string, rare: Set<string>): number {
  const names = sentence.match(/(?<=\p{Ll} )\p{Lu}[\p{L}\d]+/gu)?.length ?? 0;
  return 3 * +!!announcementIn({ title: sentence }) + 3 * +isMinimum(sentence) +
    2 * +(amountsIn(sentence).length > 0) + +/\d/.test(sentence) + +DATA_PROMISE.test(sentence) +
    1.5 * +OWN_DEED.test(sentence) + Math.min(4, stemsOf(sentence).intersection(rare).size) / 4 +
    Math.min(2, dealTermsIn(sentence).size) + Math.min(2, names) / 2 - 2 * +(sentence.length < 15);
}

/** Of equals, the first. `rare` are the stems that the page has gained or lost with them. */
export function weightiest(sentences: string[], rare = new Set<string>()): string | undefined {
  const weights = sentences.slice(0, MOST_WEIGHED).map((sentence) => weightOf(sentence, rare));
  return sentences[weights.indexOf(Math.max(...weights))];
}
