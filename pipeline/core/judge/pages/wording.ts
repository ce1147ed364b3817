/** How one wording differs from another: by whole sentences, and by stretches inside them. */
import { readDates } from "../../read/dates.ts";
import { diffWords, type WordRun, wordsOf } from "../words.ts";
import { type Block, keyOf, sentencesOf } from "../../read/html/block.ts";
import { exactly, holding, words } from "../../lexicon/lexicon.ts";

/** A stretch that was replaced, with the new text on either side. */
export interface Swap {
  lead: string;
  removed: string;
  added: string;
  tail: string;
}

export interface Wording {
  /** The sentences that only one side has. */
  added: string[];
  removed: string[];
  /** The most telling first. */
  swaps: Swap[];
  /** Little of the old wording is left. */
  rewritten: boolean;
}

const NEGATION = holding(words("negation"));
const PERIOD = exactly(words("period"));
const CLAUSE_WORD = new RegExp(`${words("clauseWord")} ?$`, "i");
const SMALL_WORD = exactly(words("smallWord"));
/** Words that agree in this many letters are forms of one. */
const STEM = 5;
/** Changes that only this many unchanged characters keep apart read better as one. */
const BRIDGE = 12;
const CONTEXT = 200;

function swapsOf(runs: WordRun[]): Swap[] {
  const text = runs.flatMap(({ kind, text }) => kind === "removed" ? [] : text).join("");
  const stretches: { start: number; end: number; removed: string }[] = [];
  let [at, bridge] = [0, ""];
  for (const run of runs) {
    const length = run.kind === "removed" ? 0 : run.text.length;
    if (run.kind === "same") bridge += run.text;
    else {
      const last = stretches.at(-1);
      // Two numbers that each changed are two facts.
      const apart = bridge.length > BRIDGE || /[.!?] /.test(bridge) ||
        /^\p{Ll}{2}|, \p{Ll}/u.test(bridge) && /^\S*\d\S* ?$/.test(last?.removed ?? "");
      if (!last || apart) stretches.push({ start: at, end: at, removed: "" });
      else last.removed += bridge;
      const stretch = stretches.at(-1)!;
      stretch.end = at + length;
      if (run.kind === "removed") {
        // A bridge is spaced as the new text is, where a comma may follow its last word.
        const isGlued = /\p{sc=Latin}$/u.test(stretch.removed) && /^\p{sc=Latin}/u.test(run.text);
        stretch.removed += (isGlued ? " " : "") + run.text;
      }
      bridge = "";
    }
    at += length;
  }
  return stretches.map(({ start, end, removed }) => ({
    lead: text.slice(Math.max(0, start - CONTEXT), start),
    removed,
    added: text.slice(start, end),
    tail: text.slice(end, end + CONTEXT),
  })).filter(({ removed, added }) => keyOf(removed) !== keyOf(added));
}

export function isNumeric({ removed, added }: Swap): boolean {
  return [removed, added].every((side) => /\d/.test(side) && side.trim().split(" ").length <= 2);
}

export function isDate({ lead, added, tail }: Swap): boolean {
  const [before, after] = [lead.slice(-14), tail.slice(0, 14)];
  const dates = (text: string): number => readDates(text).days.length;
  return dates(before + added + after) > dates(`${before} | ${after}`);
}

export function turnsMeaning({ removed, added }: Swap): boolean {
  return removed.length + added.length < 60 &&
    NEGATION.test(removed) !== NEGATION.test(added);
}

/** `per day` gives way to `per month`. */
export function changesPeriod({ removed, added }: Swap): boolean {
  const [was, now] = [removed, added].map((side) => wordsOf(side).at(-1) ?? "");
  // `per hour` and `hourly`, or `day` and `daily`, are one period.
  return PERIOD.test(was) && PERIOD.test(now) && was.slice(0, 2) !== now.slice(0, 2);
}

/** The words that say what a text is about, each without its ending. */
export function stemsOf(text: string): Set<string> {
  const kept = wordsOf(text).filter((word) => word.length > STEM || !SMALL_WORD.test(word));
  return new Set(kept.map((word) => word.replace(/(?<=...)s$/, "").slice(0, STEM)));
}

/** The same for many texts, without a list of all their words. */
function stemsOn(texts: Set<string>): Set<string> {
  return stemsOf([...new Set(texts.values().flatMap(wordsOf))].join("\n"));
}

/** What a whole page said before and says now, as stems. */
export interface Vocabulary {
  earlier: Set<string>;
  later: Set<string>;
}

/** Two versions share most of their blocks, and those are read once. */
export function vocabularyOf(earlier: Block[], later: Block[]): Vocabulary {
  const [was, now] = [earlier, later].map((blocks) => new Set(blocks.map(({ text }) => text)));
  const kept = stemsOn(was.intersection(now));
  return {
    earlier: kept.union(stemsOn(was.difference(now))),
    later: kept.union(stemsOn(now.difference(was))),
  };
}

/** A clause's own number, which moves whenever one is put in above it. */
export function isNumbering({ lead, removed, added, tail }: Swap): boolean {
  const referred = CLAUSE_WORD.test(lead);
  const opens = /(?:^|[.;:] )$/.test(lead) && /^[.)]? ?[\p{Lu}(-]/u.test(tail) &&
    (/^[.)]/.test(tail) || /\d\.\d/.test(added));
  return (opens || referred) &&
    [removed, added].every((side) => /^(?:\d\d?(?:\.\d\d?){0,3}|[a-z])?[.)]? ?$/.test(side));
}

/** A number that measures something, as a house number or a postcode does not. */
export function isQuantity(swap: Swap): boolean {
  if (!isNumeric(swap) || isDate(swap) || isNumbering(swap)) return false;
  if (/^\d{5,} ?$/.test(swap.added)) return false;
  const version = /\p{L} $/u.test(swap.lead) && /^v?\d+\.[\d.]+ ?$/.test(swap.added);
  return version ||
    /[\p{Sc}%]|\d[\s)]{0,2}(?:\p{Ll}{3}|[KMGT]B)/u.test(swap.added + swap.tail.slice(0, 5));
}

function weightOf(swap: Swap): number {
  if (isNumbering(swap)) return 0;
  const sharp = isQuantity(swap) || turnsMeaning(swap) || changesPeriod(swap);
  return sharp ? 1_000 : Math.min(999, swap.removed.length + swap.added.length);
}

export function compareWording(removed: string, added: string): Wording {
  const [was, now] = [sentencesOf(removed), sentencesOf(added)];
  const lacking = (these: string[], those: string[]): string[] => {
    const keys = new Set(those.map(keyOf));
    return these.filter((sentence) => sentence !== "" && !keys.has(keyOf(sentence)));
  };
  const [gone, come] = [lacking(was, now), lacking(now, was)];
  const runs = gone.length && come.length ? diffWords(gone.join(" "), come.join(" ")) : [];
  const kept = runs.reduce((sum, run) => sum + (run.kind === "same" ? run.text.length : 0), 0);
  const shorter = Math.min(gone.join(" ").length, come.join(" ").length);
  const ranked = swapsOf(runs).map((swap) => ({ swap, weight: weightOf(swap) }));
  return {
    removed: gone,
    added: come,
    swaps: ranked.sort((a, b) => b.weight - a.weight).map(({ swap }) => swap),
    rewritten: runs.length > 0 && kept * 2 < shorter,
  };
}
