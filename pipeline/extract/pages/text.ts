/** Judges the text of a page: what differs, whether every fetch agrees, and what history says. */
import { compareBlocks, type Difference } from "../../compare/blocks/differences.ts";
import { type Block, keyOf } from "../../parse/html/block.ts";
import type { Page } from "../../parse/html/page.ts";
import { keywordIn } from "../filters.ts";
import { changeOf, type PageChange } from "./change.ts";
import { markCurrencies, markTerms } from "./currency.ts";
import { History, idOf } from "./history.ts";
import type { PageKind } from "./kind.ts";
import { lastTold, MOST_OWED, owe, type Owed, type PageMemory } from "./memory.ts";
import { markIrrelevant } from "./relevance.ts";

export interface TextSighting {
  url: string;
  kind: PageKind;
  at: Date;
  keywords: string[];
  before: Page;
  /** The version to accept, then the other answers of the run that differ from it. */
  samples: Page[];
  /** The names of the plans, when they are shown in another currency or for another term. */
  requoted?: string[];
}

export interface TextJudgement extends Pick<PageMemory, "traces" | "owed" | "abroad"> {
  changes: PageChange[];
  /** More is untold than can be remembered, so the last version had better stay. */
  overflowing: boolean;
  watching: boolean;
}

/** What a search result shows of a home page is its pitch too. */
function blocksOf(page: Page, kind: PageKind, filtered: boolean): Block[] {
  const head = { "Page title": page.title, "Search description": page.description };
  const region = kind === "home" && !filtered ? "content" : "widget";
  return [
    ...page.blocks,
    ...Object.entries(head).flatMap(([card, text]): Block | [] =>
      text ? { text, key: keyOf(`${card} ${text}`), region, role: "meta", headings: [], card } : []
    ),
  ];
}

function textOf({ before, after }: Difference): string {
  return `${before?.text ?? ""}\n${after?.text ?? ""}`;
}

/** The ids of the texts that came and that went. */
function sidesOf({ before, after }: Difference): string[] {
  return [...before ? [`-${idOf(before)}`] : [], ...after ? [`+${idOf(after)}`] : []];
}

export function judgeText(sighting: TextSighting, memory: PageMemory): TextJudgement {
  const { url, kind, keywords, requoted } = sighting;
  const filtered = sighting.before.blocks !== sighting.before.served;
  const { blocks: earlier, standIns } = lastTold(
    blocksOf(sighting.before, kind, filtered),
    memory.owed,
  );
  const [first, ...others] = sighting.samples.map((page) => {
    const blocks = blocksOf(page, kind, filtered);
    const differences = compareBlocks(earlier, blocks);
    const abroad = markCurrencies(differences, memory.abroad);
    if (requoted) markTerms(differences, requoted);
    const inherent = new Set(differences.filter(({ noise }) => noise));
    if (!page.chosen) markIrrelevant(differences, earlier, kind);
    const raised = new Map(
      differences.map((difference) =>
        [
          difference,
          inherent.has(difference) ? undefined : keywordIn(textOf(difference), keywords),
        ] as const
      ),
    );
    const open = new Set(differences.filter((one) => !one.noise || raised.get(one)));
    const sides = new Set([...open].flatMap(sidesOf));
    return { url, blocks, differences, open, raised, sides, abroad };
  });

  const history = new History(memory, memory.run + 1, sighting.at);
  const owed: Owed[] = [];
  const changes = first.differences.map((difference) => {
    if (!first.open.has(difference)) {
      return changeOf(difference, { verdict: "noise", reason: difference.noise!.reason }, first);
    }
    const keyword = first.raised.get(difference);
    const sides = others.length > 0 ? sidesOf(difference) : [];
    const ruling = history.rule(difference, {
      agreed: others.every((other) => sides.every((side) => other.sides.has(side))),
      mutable: kind !== "legal",
      wanted: keyword !== undefined,
      shown: difference.before && standIns.get(difference.before),
    });
    if (ruling.verdict !== "signal") owed.push(owe(difference, ruling.trace));
    return changeOf({ ...difference, noise: undefined }, { ...ruling, keyword }, first);
  });

  const listed = new Set(first.sides);
  for (const other of others) {
    for (const difference of other.open) {
      const sides = sidesOf(difference);
      if (sides.every((side) => listed.has(side))) continue;
      for (const side of sides) listed.add(side);
      changes.push(
        changeOf({ ...difference, noise: undefined }, history.glimpse(difference), other),
      );
    }
  }
  return {
    changes,
    traces: history.traces,
    owed: owed.slice(0, MOST_OWED),
    abroad: first.abroad,
    overflowing: owed.length > MOST_OWED,
    watching: history.watching,
  };
}
