/** The rivals that a company compares itself with: on a page of its own, or in a link to one. */
import { exactly, holding, words } from "../../lexicon/lexicon.ts";
import type { Fact } from "../../model/fact.ts";
import { keyOf } from "../html/block.ts";
import { kindCalled, kindOfPage, plainName, TITLE_PARTS } from "../page_kind.ts";
import { headlineOf } from "../page_summary.ts";
import { addressOf } from "../site_address.ts";
import type { ShownPage } from "./shown_page.ts";
import { remembered } from "../../model/remembered.ts";

const VERSUS = holding(words("versus", "comparisonPage"), "g");
const FILLER = holding(`${words("smallWord")}|best|top|20\\d\\d`, "g");
const USUAL = exactly(words("usualLink"));
const MOST_WORDS = 3;
const LONGEST_NAME = 40;

/** Spares most of a page's links the reading of their address. */
const mayCompare = remembered((url) => plainName(url).search(VERSUS) >= 0);

/** The slug's words as the page spells them: `judge-me` is `Judge.me`. */
function spelt(slug: string, texts: string[]): string {
  const pattern = holding([...slug.replaceAll(" ", "")].join("[ .&-]{0,3}"));
  const found = texts.map((text) => pattern.exec(text)?.[0]).find(Boolean);
  return found ?? slug.replace(/(?<!\S)\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** The rival in a comparison page's address. `texts` are what the page, or a link, calls it. */
function rivalAt(url: string, texts: string[], ownNames: string[]): string | undefined {
  const last = addressOf(url)?.segments.at(-1);
  if (
    !last || kindCalled(last) || USUAL.test(plainName(last)) || kindOfPage(url) !== "comparison"
  ) return undefined;
  const isOwn = (side: string): boolean =>
    ownNames.some((name) => keyOf(name).startsWith(keyOf(side)));
  const sides = plainName(last).split(VERSUS)
    .map((side) => side.replace(FILLER, "").replace(/ +/g, " ").trim()).filter(Boolean);
  const others = sides.filter((side) => !isOwn(side));
  // A company names itself first, unless the page is of two others.
  const slug = others.length === 2 && ownNames.length ? undefined : others.at(-1);
  return slug && slug.length <= LONGEST_NAME && slug.split(" ").length <= MOST_WORDS
    ? spelt(slug, texts)
    : undefined;
}

export function readRivals({ url, title = "", blocks, served, ownNames }: ShownPage): Fact[] {
  const own = [title.split(TITLE_PARTS)[0], headlineOf(blocks)?.text ?? ""];
  const home = addressOf(url)?.host;
  const linked = [...Map.groupBy(served, ({ link }) => link)].flatMap(([link, [{ text }]]) => {
    const target = link && URL.parse(link, url);
    const isOwn = target && mayCompare(target.href) && addressOf(target.href)?.host === home;
    return isOwn ? { at: target.href, texts: [text] } : [];
  });
  return [{ at: url, texts: own }, ...linked].flatMap(({ at, texts }) => {
    const name = rivalAt(at, texts, ownNames);
    return name ? { kind: "rival", name, quote: texts.find(Boolean) ?? name, link: at } : [];
  });
}
