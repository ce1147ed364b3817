/** What a company says of itself in its own words: its headline, its offers and its claims. */
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Fact } from "../../model/fact.ts";
import type { FactKind } from "../../model/vocabulary.ts";
import { sentencesOf } from "../html/block.ts";
import { headlineOf } from "../page_summary.ts";
import type { ShownPage } from "./shown_page.ts";
import { SELLING } from "../page_kind.ts";

const OFFER = holding(words("offer"));
const BILLING_TERM = holding(words("billingTerm"));
const FIGURE = String.raw`\d[\d.,]* ?(?:[kmb]|million|billion)?\+?`;
const MINIMUM = holding(
  `${words("minimum")}(?: [^\\s\\d]+){0,5}:? \\W?${FIGURE}|${FIGURE}(?:[ -][^\\s\\d]+){0,4} ${
    words("minimum")
  }`,
);
const NO_MINIMUM = holding(words("noMinimum"));
const CLAIMS = [
  holding(String.raw`(?=[\d.,]{3}|\d+[km+])${FIGURE} (?:[a-z-]+ ){0,2}${words("counted")}`),
  holding(String.raw`\d[^.]{0,25}${words("guarantee")}`),
];
const LONGEST_SENTENCE = 160;

export function isOffer(text: string): boolean {
  return OFFER.test(text) && !BILLING_TERM.test(text);
}

export function isMinimum(text: string): boolean {
  return /\d/.test(text) && MINIMUM.test(text) && !NO_MINIMUM.test(text);
}

/** A figure that shows the company's size, or a guarantee that it gives. */
export function isClaim(text: string): boolean {
  return /\d/.test(text) && CLAIMS.some((pattern) => pattern.test(text));
}

export function readHeadlines({ kind, blocks, served, title, description }: ShownPage): Fact[] {
  if (kind !== "home") return [];
  const head = blocks === served ? { title, description } : {};
  return Object.entries({ heading: headlineOf(blocks, kind)?.text, ...head })
    .flatMap(([detail, name]) => name ? { kind: "headline", name, detail, quote: name } : []);
}

function sentencesThat(
  kind: FactKind,
  fits: (text: string) => boolean,
  page: ShownPage,
): Fact[] {
  // A banner speaks for the company on any page, and a page's own text only where it sells.
  return page.blocks
    .filter(({ region }) =>
      region === "margin" || region === "content" && SELLING.includes(page.kind)
    )
    .flatMap(({ text }) => sentencesOf(text))
    .filter((sentence) => sentence.length <= LONGEST_SENTENCE && fits(sentence))
    .map((name) => ({ kind, name, quote: name }));
}

export function readOffers(page: ShownPage): Fact[] {
  return sentencesThat("offer", isOffer, page);
}

export function readClaims(page: ShownPage): Fact[] {
  return sentencesThat("claim", (text) => isClaim(text) || isMinimum(text), page);
}
