/** Words that a company has taken off several of its pages, in edits that are otherwise unlike. */
import { amountsIn } from "../../judge/blocks/amounts.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { stemsOf } from "../../judge/pages/wording.ts";
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Judged, SignalText } from "../../model/judgement.ts";
import { shortHash } from "../../judge/pages/memory.ts";
import { weighed } from "../clause.ts";
import { quote, ROOM } from "../phrase.ts";
import { dealTermsIn, LISTS } from "./context.ts";
import { placeOf } from "./page_name.ts";
import { editOf } from "./text.ts";

export interface Seen {
  page: Judged;
  change: PageChange;
}

/** Fewer pages, or fewer unlike edits, may lose a word by chance or with one shared block. */
const LEAST_PAGES = 4;
const LEAST_EDITS = 3;
const PHRASE_LENGTHS = [1, 2, 3];
const PERIOD = holding(words("period"));

/** Headlines, amounts and a list's entries are told for themselves. */
function isProse({ page, change: { block, removed, added } }: Seen): boolean {
  return !!block && block.level !== 1 && !LISTS.includes(page.judgement.page!.kind) &&
    amountsIn(`${removed} ${added}`).length === 0;
}

/** The runs of telling words in the removed text that hold one of the `lost` stems. */
function phrasesIn({ removed, rareWords }: PageChange, lost: Set<string>): Set<string> {
  const gone = lost.intersection(rareWords!.gone);
  const clauses = gone.size ? removed.toLowerCase().split(/[^\p{L}\d '’.-]+|\.(?!\S)/u) : [];
  return new Set(clauses.flatMap((clause) => {
    const all = clause.split(" ").filter(Boolean);
    return all.flatMap((_, from) => PHRASE_LENGTHS.map((length) => all.slice(from, from + length)))
      .filter((run) => run.every((word) => stemsOf(word).size > 0))
      .map((run) => run.join(" ")).filter((phrase) => !stemsOf(phrase).isDisjointFrom(gone));
  }));
}

function isWidespread(seen: Seen[], pages: number): boolean {
  return new Set(seen.map(({ page }) => page)).size >= pages &&
    new Set(seen.map(({ change }) => change.removed)).size >= LEAST_EDITS;
}

/** The stems that enough pages have lost altogether, and none has gained. */
function lostStems(all: Seen[]): Set<string> {
  const gained = new Set(all.flatMap(({ change }) => [...change.rareWords?.come ?? []]));
  const losses = all.flatMap((seen) =>
    [...seen.change.rareWords?.gone ?? []].map((stem) => ({ stem, ...seen }))
  ).filter(({ stem }) => /^\p{L}{4}/u.test(stem) && !gained.has(stem));
  return new Set(
    [...Map.groupBy(losses, ({ stem }) => stem)].filter(([, seen]) =>
      isWidespread(seen, LEAST_PAGES)
    ).map(([stem]) => stem),
  );
}

function isTerm(phrase: string): boolean {
  return dealTermsIn(phrase).size > 0 || PERIOD.test(phrase);
}

/** The phrase that most edits took away, with those edits. Terms of the deal come first, and only they may be one word. */
export function droppedPhrase(all: Seen[]): [string, Seen[]] | undefined {
  const lost = lostStems(all);
  if (!lost.size) return undefined;
  const uses = all.filter((seen) => seen.change.rareWords?.gone.size && isProse(seen))
    .flatMap((seen) => [...phrasesIn(seen.change, lost)].map((phrase) => ({ phrase, seen })));
  const [top] = [...Map.groupBy(uses, ({ phrase }) => phrase)]
    .map(([phrase, own]): [string, Seen[]] => [phrase, own.map(({ seen }) => seen)])
    .filter(([phrase, seen]) =>
      (phrase.includes(" ") || isTerm(phrase)) && isWidespread(seen, LEAST_EDITS)
    ).sort(([a, one], [b, other]) =>
      +isTerm(b) - +isTerm(a) || other.length - one.length || b.length - a.length
    );
  return top;
}

/** `from` are the pages of `seen`, the one that matters most first. */
export function tellDropped(
  phrase: string,
  seen: Seen[],
  from: Judged[],
  company: string,
): SignalText {
  const { removed } = seen.find(({ page }) => page === from[0])!.change;
  const at = Math.max(0, removed.toLowerCase().indexOf(phrase));
  const example = quote(removed, ROOM, at);
  // One word says little without its sentence.
  const isWord = !phrase.includes(" ");
  const said = `${company} no longer says “${removed.slice(at, at + phrase.length)}” on ${
    placeOf(from)
  }`;
  return {
    type: "messaging_change",
    ...weighed(isTerm(phrase) ? ["phraseWent", "dealTerms"] : ["phraseWent"]),
    title: isWord ? `${said} (was ${example})` : said,
    summary: isWord ? "" : `Was: ${example}.`,
    edits: seen.map(({ change }) => editOf(change)),
    topic: shortHash("dropped", phrase),
  };
}
