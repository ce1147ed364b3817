/** A change on a web page, with what the teller needs to know of its place. */
import type { Difference } from "../blocks/differences.ts";
import { type Block, sectionOf } from "../../read/html/block.ts";
import type { Change } from "../../model/judgement.ts";
import { stemsOf, type Vocabulary } from "./wording.ts";

export interface PageChange extends Change {
  /** The block as it is now or, if it went, as it was. Changes to plans have none. */
  block?: Block;
  /** Its index on the page. */
  at?: number;
  /** The cells of a table row before the change. */
  oldCells?: string[];
  /** In JSON, the value before the change. */
  oldValue?: string;
  branch?: Difference["branch"];
  /** The short text beside a bare value, which says what it is; under a version, what it holds. */
  caption?: string;
  /** Where the block leads, before and after. */
  links?: string[];
  /** Noise that completes the evidence of the page's news. */
  supporting?: boolean;
  reversal?: boolean;
  /** It may be only a variant that the page takes turns with. */
  doubted?: boolean;
  /** The stems of its words that the page did not have before, and of those that it has lost. */
  rareWords?: { come: Set<string>; gone: Set<string> };
  /** The user's keyword that it mentions. */
  keyword?: string;
  /** What became of the page as a whole, as in `lost 80% of its text`. */
  fate?: string;
}

function captionOf({ after, at }: Difference, blocks: Block[]): string | undefined {
  if (after?.level && /^v?\d+\.\d+\.\d/.test(after.text)) {
    return blocks.slice(at + 1, at + 4).find(({ role, text }) =>
      role !== "heading" && text.length > 20
    )?.text;
  }
  if (!after || /\p{L}{3}/u.test(after.text) || after.card && /\p{Sc}/u.test(after.text)) {
    return undefined;
  }
  const labels = [blocks[at - 1], blocks[at + 1]].filter((block) =>
    block?.role === "text" && block.link === undefined && block.text.length <= 40 &&
    /^\D*\p{L}{3}\D*$/u.test(block.text)
  );
  return (labels.find(({ text }) => text.endsWith(":")) ?? labels.at(-1))?.text;
}

function rareWordsOf({ before, after }: Difference, page: Vocabulary): PageChange["rareWords"] {
  return {
    come: stemsOf(after?.text ?? "").difference(page.earlier),
    gone: stemsOf(before?.text ?? "").difference(page.later),
  };
}

export function changeOf(
  difference: Difference,
  ruling: Pick<PageChange, "verdict" | "reason" | "reversal" | "doubted" | "keyword">,
  page: { url: string; blocks: Block[]; vocabulary(): Vocabulary },
): PageChange {
  const { before, after, at, noise } = difference;
  const { verdict, reason, reversal, doubted, keyword } = ruling;
  const block = after ?? before!;
  return {
    section: sectionOf(block),
    removed: before?.text ?? "",
    added: after?.text ?? "",
    verdict,
    reason,
    block,
    at,
    oldCells: before?.cells,
    oldValue: before?.field?.value,
    branch: difference.branch,
    caption: captionOf(difference, page.blocks),
    links: [after?.link, before?.link].flatMap((link) =>
      link && URL.parse(link, page.url)?.href || []
    ),
    supporting: noise?.supporting,
    reversal,
    doubted,
    rareWords: verdict === "signal" ? rareWordsOf(difference, page.vocabulary()) : undefined,
    keyword,
  };
}
