/** What a page is, in brief. */
import type { PageSummary } from "../model/judgement.ts";
import type { PageKind } from "../model/vocabulary.ts";
import { line } from "../model/words.ts";
import { type Block, totalLength } from "./html/block.ts";
import type { ParsedPage } from "./html/page.ts";
import { kindCalled, kindOfPage } from "./page_kind.ts";
import { addressOf, isNamedLikePost } from "./site_address.ts";

/** As a date, a byline or a button is not. */
const SENTENCE = /\S \S.*[.!?]$|[。！？]$/;
/** A page without a first-level heading has its headline among these first blocks, or has none. */
const OPENING_BLOCKS = 6;
/** A home page's first-level heading that comes after so many blocks heads only a section. */
const FIRST_SCREEN = 20;
const LONGEST_SECTION = 20;
const NAME = /^(?:\S+ ){0,2}\S*[\w®™]$/;

function countWords({ text }: Block): number {
  return text.match(/\S*\p{L}\S*/gu)?.length ?? 0;
}

/** A home page's first heading may be only its name, which the next one says more of. */
function afterName(first: Block, following: Block[]): Block | undefined {
  if (!NAME.test(first.text)) return undefined;
  const lowest = countWords(first) === 1 ? 3 : 1;
  return following.find((block) => block.level! <= lowest && countWords(block) > countWords(first));
}

/** The page's main heading. A number that a script counts up is none. */
export function headlineOf(blocks: Block[], kind?: PageKind): Block | undefined {
  const content = blocks.filter(({ region }) => region === "content");
  const isWorded = ({ text }: Block): boolean => /\p{L}{2}/u.test(text);
  const at = content.findIndex((block) => block.level === 1 && isWorded(block));
  const first = content[at] as Block | undefined;
  const second = content.slice(0, OPENING_BLOCKS).find((block) =>
    block.level === 2 && isWorded(block)
  );
  if (!first || kind !== "home") return first ?? second;
  if (at > FIRST_SCREEN && second && countWords(second) > 2) return second;
  return afterName(first, content.slice(at + 1, at + 3)) ?? first;
}

/** A post may stand under the name of its section, such as `News`, as a heading of the first level. */
function pastSection(first: Block | undefined, content: Block[], url: string): Block | undefined {
  if (!first || first.text.length > LONGEST_SECTION) return first;
  const at = content.indexOf(first);
  const next = content.slice(at + 1, at + 3).find(({ level = 6, link }) => level <= 2 && !link);
  const address = next && kindCalled(first.text) === "blog" && addressOf(url);
  return address && isNamedLikePost(address) ? next : first;
}

export function summaryOf(page: ParsedPage, url: string): PageSummary {
  const content = page.blocks.filter(({ region }) => region === "content");
  const headline = pastSection(headlineOf(content, kindOfPage(url)), content, url)?.text;
  const lines = content.filter(({ role }) => role === "text").map(({ text }) => text);
  const opening = lines.find((line) => line.length >= 40) ??
    lines.find((line) => SENTENCE.test(line));
  const { title, description = opening && line(opening, 300) } = page;
  const kind = kindOfPage(url, headline, title);
  return { kind, title, headline, description, words: totalLength(content) };
}
