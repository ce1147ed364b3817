/** The amounts on a page, each with the words around it and how much it looks like a price. */
import { type Amount, findAmounts, parseNumber } from "../money.ts";
import { around, type FlatPage, type Line, type TextRun } from "./flat_page.ts";
import { isOnlyTerms, isTermsLine, opensTerms, readTerms } from "./terms.ts";
import { countWords, pattern, PRICE_HINT, SET_UP, whole } from "./words.ts";
import { words } from "../../lexicon/lexicon.ts";

export interface Quote extends Amount {
  run: TextRun;
  /** The words since the last current amount in the line, and those up to the next. */
  before: string;
  after: string;
  /** What stands before it, without words such as `from`. It may be the plan's name. */
  label: string;
  /**
   * `price`: stands by itself. `labelled`: follows a few words. `mention`: is part of a sentence.
   * `aside`: a saving, a fee or a credit. `former`: is struck through.
   */
  role: "price" | "labelled" | "mention" | "aside" | "former";
  /** It is the lowest of several. */
  from: boolean;
  /** The top of its range. */
  upTo?: number;
}

/** The lines that show amounts. */
export type Quotes = Map<Line, Quote[]>;

/** A page with more lines of amounts than this is a catalogue or a ledger. */
const MOST_LINES = 1_000;
const MOST_IN_LINE = 10;

const LEAD_IN = pattern(`(?:${whole("priceFrom", "priceLeadIn")}[ :]*){1,3}$`);
const FORMER = pattern(`${whole("formerPrice")}[ :.]*$`);
const ASIDE_BEFORE = pattern(`(?:${whole("asideBefore")}[^,;()%]{0,30}|(?:^| )[+−-] ?|[<>≤≥] ?)$`);
const ASIDE_AFTER = pattern(
  `^ ?${whole("asideAfter")}|^[^,;(+]{0,20}${whole("onTop")}`,
);
const TRIAL = pattern(`\\b${words("forAWhile")}`);
const AFTER_TRIAL = pattern(`\\b${words("afterTrial")}(?:${words("merely")} )?$`);
/** The top of a range, as in `$99 - $199`. The plan starts at its foot. */
const UP_TO =
  /^ ?(?:[-–—~〜]|to) ?\p{Sc}?(\d[\d.,]*)([kK]?)(?![\d.,%kK]| (?!per|month|year|one|for|USD)\p{L}{3})(?: ?\p{Sc})?/u;
const FROM = pattern(`${whole("priceFrom")}[ :]*(?:${words("merely")} )?$`);
const OF_SOMETHING = /^ (?:in|of|to|before|[A-Z][a-z]+)\b|^[a-zA-Z]/;
const BARE_NUMBER = /^\d[\d.,]{0,9}(?=$| ?\/| per )/;

function runAt(line: Line, offset: number): TextRun {
  return line.runs.findLast((run) => run.start <= offset)!;
}

function roleOf(quote: Omit<Quote, "role">): Quote["role"] {
  const { before, after, label, run, start, end } = quote;
  if (AFTER_TRIAL.test(before)) return "price";
  if (quote.value === 0 && TRIAL.test(after)) return "aside";
  const dashed = /\S [−-] ?$/.test(before);
  if (!dashed && ASIDE_BEFORE.test(before) || ASIDE_AFTER.test(after)) return "aside";
  // Set apart from a word or two, an amount that opens its line is a tag, whatever they are.
  const bounded = run.line.runs.some((next) => next.start === end + 1) &&
    (!/^ ?[a-z]/.test(after) || start === 0 && countWords(after) <= 2);
  // Periods and units come in more words and languages than any list has.
  const terse = start === 0 && !run.box.item && countWords(after) <= 3 && !OF_SOMETHING.test(after);
  if (
    !bounded && !terse &&
    (!opensTerms(after) || countWords(after) > 14 || /\w{3}\. [A-Z]\S* \S+ \S/.test(after))
  ) return "mention";
  if (label === "" || isOnlyTerms(label)) return "price";
  // Elements side by side with no text between them are laid out as blocks, and are no sentence.
  const apart = run.start === start && run.line.runs.every(({ box }) => box.tag === "span") &&
    !/ [a-z]{1,4} $/.test(before);
  return apart || countWords(label) <= 5 ? "labelled" : "mention";
}

function withRanges(text: string, amounts: Amount[]): (Amount & { upTo?: number })[] {
  const whole: (Amount & { upTo?: number })[] = [];
  for (const amount of amounts) {
    if (amount.start < (whole.at(-1)?.end ?? 0)) continue;
    const [range = "", digits, thousands] = UP_TO.exec(text.slice(amount.end)) ?? [];
    const top = digits ? parseNumber(digits) * (thousands ? 1000 : 1) : 0;
    whole.push({
      ...amount,
      end: amount.end + range.length,
      ...top > amount.value && { upTo: top },
    });
  }
  return whole;
}

function quotesIn(line: Line, found: Amount[]): Quote[] {
  const { text } = line;
  const amounts = withRanges(text, found);
  const placed = amounts.map((amount, index) => {
    const run = runAt(line, amount.start + text.slice(amount.start, amount.end).search(/\d/));
    const former = run.box.struck ||
      FORMER.test(text.slice(amounts[index - 1]?.end ?? 0, amount.start));
    return { ...amount, run, former };
  });
  // A struck amount must not part a price from its period.
  const shown = placed.filter(({ former }) => former).reduce(
    (rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end),
    text,
  );
  const current = placed.filter(({ former }) => !former);
  return placed.map(({ former, ...amount }) => {
    const from = current.findLast(({ end }) => end <= amount.start)?.end ?? 0;
    const to = current.find(({ start }) => start >= amount.end)?.start;
    const before = shown.slice(from, amount.start).replace(/ +/g, " ");
    const after = shown.slice(amount.end, to).replace(/ +/g, " ");
    const label = before.replace(LEAD_IN, "").replace(/^[^\p{L}\d]+|[\s:(|·•,~≈@–—-]+$/gu, "");
    const lowest = FROM.test(before) || amount.upTo !== undefined ||
      /^\+(?! ?[\p{L}\p{Sc}\d])/u.test(after);
    const quote = { ...amount, before, after, label, from: lowest };
    return { ...quote, role: former ? "former" : roleOf(quote) };
  });
}

/** A number in an element named as a price, whose sign a style sheet draws. */
function unsigned(line: Line, next: Line | undefined, currency: string | null): Amount[] {
  const digits = BARE_NUMBER.exec(line.text)?.[0];
  if (!digits || !around(line.runs[0].box, 2).some(({ hint }) => PRICE_HINT.test(hint))) return [];
  const terms = line.text.slice(digits.length) || next?.text.split(/[(,]/, 1)[0];
  const value = parseNumber(digits);
  if (
    (value > 0 || !currency) &&
    !(terms && isTermsLine(terms) && (currency || readTerms(terms).period))
  ) return [];
  return [{ value, currency, start: 0, end: digits.length }];
}

/** In `$499 set-up + $29/month`, what is added is the price. */
function lookPastSetUp(all: Quote[], lines: Line[]): void {
  all.forEach((quote, at) => {
    const fee = all[at - 1];
    if (!fee || quote.role !== "aside" || !/\+ ?$/.test(quote.before)) return;
    const [from, to] = [fee.run.line.index, quote.run.line.index];
    const words = [
      fee.after,
      ...lines.slice(from + 1, Math.min(to, from + 2)).map(({ text }) => text),
    ];
    if (
      to - from > 2 || readTerms(quote.after).period !== "month" || !SET_UP.test(words.join(" "))
    ) return;
    [fee.role, quote.role] = ["aside", "price"];
  });
}

/** Under `Free for 14 days`, the line `then $29/month` gives the price. */
function lookPastTrial(all: Quote[], lines: Line[]): void {
  for (const quote of all) {
    const above = lines[quote.run.line.index - 1]?.text.slice(-60) ?? "";
    const follows = quote.role === "aside" && AFTER_TRIAL.test(`${above} ${quote.before}`);
    if (follows && readTerms(quote.after).period) quote.role = "price";
  }
}

/** Empty unless some amount could be a price. Nothing for a page with too many. */
export function findQuotes({ lines, notation, currency: declared }: FlatPage): Quotes | undefined {
  const signed = lines.map(({ text }) => findAmounts(text, notation));
  const currency = signed.find((amounts) => amounts.length > 0)?.[0].currency ?? declared;
  const quotes: Quotes = new Map();
  for (const line of lines) {
    let amounts = signed[line.index];
    if (amounts.length === 0) amounts = unsigned(line, lines[line.index + 1], currency);
    if (amounts.length > 0) quotes.set(line, quotesIn(line, amounts.slice(0, MOST_IN_LINE)));
    if (quotes.size > MOST_LINES) return undefined;
  }
  const all = [...quotes.values()].flat();
  lookPastSetUp(all, lines);
  lookPastTrial(all, lines);
  return all.some(isMainPrice) ? quotes : new Map();
}

/** Whether the amount could be the one that a card leads with. */
export function isMainPrice({ role }: Quote): boolean {
  return role === "price" || role === "labelled";
}
