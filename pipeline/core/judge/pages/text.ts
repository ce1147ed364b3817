/** Judges the text of a page: what differs, whether every fetch agrees, and what history says. */
import { compareBlocks, type Difference } from "../blocks/differences.ts";
import { compareDocumentLinks } from "../blocks/documents.ts";
import { compareFields } from "../blocks/fields.ts";
import { readDocumentLinks } from "../../read/documents/links.ts";
import { type Block, keyOf, type Region } from "../../read/html/block.ts";
import type { ParsedPage } from "../../read/html/page.ts";
import { keywordIn } from "../filters.ts";
import { changeOf, type PageChange } from "./change.ts";
import { markCurrencies, markTerms } from "./currency.ts";
import { Flapping, idOf, type Ruling } from "./flapping.ts";
import type { Plan } from "../../model/plan.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { asUntold, lastTold, MOST_UNTOLD, type PageMemory, type Untold } from "./memory.ts";
import { markIrrelevant } from "./relevance.ts";
import { markRenumbering } from "./renumbering.ts";
import { type Vocabulary, vocabularyOf } from "./wording.ts";

export interface TextSighting {
  url: string;
  kind: PageKind;
  at: Date;
  keywords: string[];
  before: ParsedPage;
  /** The version to accept, then the other answers of the run that differ from it. */
  samples: ParsedPage[];
  /** The plans, when they show other amounts that are no news. */
  requoted?: Plan[];
  /** Plans that were there are missing. */
  partial: boolean;
}

export interface TextJudgement extends Pick<PageMemory, "texts" | "untold" | "abroad"> {
  changes: PageChange[];
  /** More is untold than can be remembered, so the last version had better stay. */
  overflowing: boolean;
}

/** Where a text that goes is no news, while one that comes may be. */
const PASSING: Region[] = ["margin", "testimonial"];

/** What a search result shows of a home page is its pitch too, unless the user filters it. */
function blocksOf(page: ParsedPage, kind: PageKind): Block[] {
  const head = { "Page title": page.title, "Search description": page.description };
  const region = kind === "home" && page.blocks === page.served ? "content" : "widget";
  return [
    ...page.blocks,
    ...Object.entries(head).flatMap(([card, text]): Block | [] =>
      text ? { text, key: keyOf(`${card} ${text}`), region, role: "meta", headings: [], card } : []
    ),
    ...readDocumentLinks(page.root, page.blocks),
  ];
}

function textOf({ before, after }: Difference): string {
  return `${before?.text ?? ""}\n${after?.text ?? ""}`;
}

/** The ids of the texts that came and that went. */
function sidesOf({ before, after }: Difference, kind: PageKind): string[] {
  return [...before ? [`-${idOf(before, kind)}`] : [], ...after ? [`+${idOf(after, kind)}`] : []];
}

/** One answer, compared with the last told version. */
interface Comparison {
  url: string;
  kind: PageKind;
  blocks: Block[];
  vocabulary(): Vocabulary;
  differences: Difference[];
  /** The differences that may be news, each with the user's keyword that it mentions, if any. */
  open: Map<Difference, string | undefined>;
  sides: Set<string>;
  abroad: PageMemory["abroad"];
}

/** Values are compared by key, links to documents by name, and all else as text. */
function differencesOf(earlier: Block[], later: Block[], kind: PageKind): Difference[] {
  if ([earlier, later].every((blocks) => blocks.every(({ field }) => field))) {
    return compareFields(earlier, later);
  }
  const [was, now] = [earlier, later].map((blocks) =>
    Object.groupBy(blocks, ({ role }) => role === "document" ? "links" : "text")
  );
  return [
    ...compareBlocks(was.text ?? [], now.text ?? [], kind),
    ...compareDocumentLinks(was.links ?? [], now.links ?? [], now.text?.length ?? 0),
  ];
}

function isText({ before, after }: Difference): boolean {
  const { field, role } = after ?? before!;
  return !field && role !== "document";
}

function compareWith(
  earlier: Block[],
  page: ParsedPage,
  { url, kind, keywords, requoted }: TextSighting,
  memory: PageMemory,
): Comparison {
  const blocks = blocksOf(page, kind);
  let stems: Vocabulary | undefined;
  const vocabulary = (): Vocabulary => stems ??= vocabularyOf(earlier, blocks);
  const differences = differencesOf(earlier, blocks, kind);
  const abroad = markCurrencies(differences, memory.abroad);
  if (requoted) markTerms(differences, requoted);
  if (kind === "legal") markRenumbering(differences.filter(isText));
  // A keyword outranks where a change stands, but does not make news of a clock.
  const worded = differences.filter(({ noise }) => !noise);
  if (!page.chosen) markIrrelevant(worded.filter(isText), kind, [earlier, blocks], vocabulary);
  const open = new Map(
    worded.map((difference) => [difference, keywordIn(textOf(difference), keywords)] as const)
      .filter(([{ noise }, keyword]) => !noise || keyword),
  );
  for (const difference of open.keys()) difference.noise = undefined;
  const sides = new Set(open.keys().flatMap((difference) => sidesOf(difference, kind)));
  return { url, kind, blocks, vocabulary, differences, open, sides, abroad };
}

/** What only the confirming fetches showed. */
function glimpses(first: Comparison, others: Comparison[], flapping: Flapping): PageChange[] {
  const listed = new Set(first.sides);
  return others.flatMap((other) =>
    [...other.open.keys()].flatMap((difference) => {
      const known = listed.size;
      for (const side of sidesOf(difference, other.kind)) listed.add(side);
      return listed.size > known ? changeOf(difference, flapping.glimpse(difference), other) : [];
    })
  );
}

export function judgeText(sighting: TextSighting, memory: PageMemory): TextJudgement {
  const { kind, partial } = sighting;
  const { blocks: earlier, standIns } = lastTold(blocksOf(sighting.before, kind), memory.untold);
  const [first, ...others] = sighting.samples.map((page) =>
    compareWith(earlier, page, sighting, memory)
  );
  const flapping = new Flapping(memory, memory.run + 1, kind, sighting.at);
  const rulings = new Map<Difference, Ruling>();
  for (const difference of first.differences) {
    const { before, after, noise } = difference;
    if (noise) {
      if (before && !after && PASSING.includes(before.region)) flapping.lose(before);
      continue;
    }
    const ruling = flapping.rule(difference, {
      agreed: others.every((other) =>
        sidesOf(difference, kind).every((side) => other.sides.has(side))
      ),
      partial,
      wanted: first.open.get(difference) !== undefined,
      shown: before && standIns.get(before),
    });
    rulings.set(difference, ruling);
  }
  const edited = rulings.values().some(({ verdict }) => verdict === "signal");
  const untold: Untold[] = [];
  const changes = first.differences.map((difference) => {
    let ruling = rulings.get(difference);
    if (!ruling) {
      return changeOf(difference, { verdict: "noise", reason: difference.noise!.reason }, first);
    }
    if (edited && ruling.returning) ruling = flapping.release(difference, ruling);
    if (ruling.verdict !== "signal") untold.push(asUntold(difference, ruling.id));
    return changeOf(difference, { ...ruling, keyword: first.open.get(difference) }, first);
  });
  return {
    changes: [...changes, ...glimpses(first, others, flapping)],
    texts: flapping.texts,
    untold: untold.slice(0, MOST_UNTOLD),
    abroad: first.abroad,
    overflowing: untold.length > MOST_UNTOLD,
  };
}
