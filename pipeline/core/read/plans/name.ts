/** Which words of a card name its plan. Cards side by side keep their names in the same place. */
import { words } from "../../lexicon/lexicon.ts";
import { NAME_WEIGHTS, sumOf } from "../../lexicon/plan_weights.ts";
import type { Card } from "./layout.ts";
import { around, type Line, slotOf, type TextRun } from "./flat_page.ts";
import { isMainPrice, type Quotes } from "./quote.ts";
import { isOnlyTerms, isTermsLine } from "./terms.ts";
import {
  BADGE,
  CALL_TO_ACT,
  CAPTION,
  countWords,
  FREE,
  ON_REQUEST,
  pattern,
  TIER_NAME,
  TIER_WORD,
} from "./words.ts";

export interface Name {
  text: string;
  line: Line;
  /** Stands for the kind of element that holds it. */
  slot: string;
  score: number;
}

const NAME_HINT = new RegExp(words("planNameClass"));
const BADGE_HINT = new RegExp(words("ribbonClass"));
const TERM_NAME = pattern(
  `^(?:${words("monthly", "yearly", "quarterly", "otherTermName")})(?: ${words("planNoun")})?$`,
);
const AUDIENCE = pattern(`^${words("audience")} `);
const RIBBON_NAME = pattern(`^${words("ribbonName")}$`);
const OVER_PLANS = pattern(words("overPlans"));
const BARE_CALL = pattern(`^${words("bareCall")}`);
const OPENS_TERMS = pattern(`^${words("opensTermsLine")}\\b`);
/** Plans may be known only by the size of team that they are for: `1 – 10`, `101+`. */
const BAND = /^\d+(?: ?[-–] ?\d+|\+)$/;
/** How many lines from the top of a card, and past its price, a name is looked for. */
const FROM_TOP = 12;
const PAST_PRICE = 3;
/** The score of the first words of a card, if nothing speaks for or against them. */
const FIRST_NAME = 1.5;

/** A line's words up to its price, ribbon or description. */
function titleOf(line: Line, quotes: Quotes): string {
  const quote = quotes.get(line)?.[0];
  if (quote?.start === 0 && TIER_NAME.test(quote.after.trim().replace(/^free /i, ""))) {
    return quote.after.trim();
  }
  if (quote && quote.role !== "labelled" && quote.role !== "former") return "";
  const runs = line.runs.filter(({ text, box }, index) =>
    !BADGE.test(text) && (index === 0 || box.tag !== "sup" && !BADGE_HINT.test(box.hint))
  );
  let text = quote?.label ??
    (runs.length < line.runs.length ? runs.map((run) => run.text).join(" ") : line.text);
  const rest = text.slice(runs[0]?.text.length).trim();
  const describes = countWords(rest) > 2 ||
    [AUDIENCE, FREE, ON_REQUEST].some((word) => word.test(rest)) ||
    runs[1]?.box.tag === "small";
  if (runs.length > 1 && describes && /\p{L}/u.test(runs[0].text)) text = runs[0].text;
  const [head, tail] = text.split(/ [–—|·-] |: | \(/, 2);
  if (
    tail &&
    (countWords(tail) > 2 ||
      [BADGE, FREE, ON_REQUEST].some((word) => word.test(tail)) ||
      TIER_NAME.test(head) && (isOnlyTerms(tail) || /^forever$/i.test(tail)))
  ) text = head;
  return text.replace(/^\((.*)\)$/, "$1").replace(/^[^\p{L}\d]+|[^\p{L}\d+).!?]+$/gu, "");
}

function canName(text: string, { box }: TextRun): boolean {
  if (BAND.test(text)) return box.heading !== undefined;
  if (text.length > 48 || countWords(text) > 6 || !/\p{L}/u.test(text) || /[?!。]$/.test(text)) {
    return false;
  }
  if (TIER_NAME.test(text) || TERM_NAME.test(text)) return true;
  const button = !box.heading && CALL_TO_ACT.test(text) &&
    (text.includes(" ") || box.action !== undefined ||
      BARE_CALL.test(text));
  return !button && !(box.heading && box.action && CALL_TO_ACT.test(text)) &&
    !OVER_PLANS.test(text) && !CAPTION.test(text) && !ON_REQUEST.test(text) &&
    !isOnlyTerms(text) && !(isTermsLine(text) && OPENS_TERMS.test(text));
}

function merit(text: string, { box }: TextRun): number {
  return sumOf(NAME_WEIGHTS, {
    tierName: TIER_NAME.test(text),
    tierWord: TIER_WORD.test(text) && !TIER_NAME.test(text),
    heading: box.heading !== undefined,
    nameClass: around(box, 2).some(({ hint }) => NAME_HINT.test(hint)),
    audience: AUDIENCE.test(text),
    number: /^(?:up to )?\d/i.test(text),
    sentence: text.endsWith("."),
    extraWord: Math.max(0, countWords(text) - 2),
  });
}

/** How large the markup says that words are set, from 0 for body text. */
function prominence({ box }: TextRun): number {
  if (box.heading) return 8 - (Number(box.heading.tag[1]) || 3);
  const [, times = "1"] = /\btext-(\d)?xl\b/.exec(box.hint) ?? [, "0"];
  return /name(?![a-z])/.test(box.hint) ? 4 : Number(times) && Number(times) + 3;
}

/** Whether the line is only a small tag over the name, such as `Starter` over `Acme Workspace`. */
function isTagOver(line: Line, next: Line | undefined, quotes: Quotes): boolean {
  if (!TIER_NAME.test(line.text) && !BADGE_HINT.test(line.runs[0].box.hint)) return false;
  if (!next || quotes.has(next) || prominence(next.runs[0]) <= prominence(line.runs[0])) {
    return false;
  }
  const text = titleOf(next, quotes);
  return /^(?:[\p{Lu}\d]\S* ?){1,3}$/u.test(text) && !/^\d|\.$/.test(text) &&
    canName(text, next.runs[0]) &&
    ![AUDIENCE, FREE, ON_REQUEST, BADGE].some((words) => words.test(text));
}

function candidates({ lines }: Card, quotes: Quotes): Name[] {
  const price = lines.findIndex((line) => quotes.get(line)?.some(isMainPrice));
  // A card that opens with its price may keep its name further down.
  const end = price < 1 ? FROM_TOP : Math.min(price + PAST_PRICE + 1, FROM_TOP);
  const inSlot = Map.groupBy(lines.flatMap(({ runs }) => runs), slotOf);
  const names: Name[] = [];
  const ribbons: Name[] = [];
  lines.slice(0, end).forEach((line, index) => {
    const run = line.runs.find((run) => !BADGE.test(run.text)) ?? line.runs[0];
    // A plan may be called `Popular`, which only its place among the others can show.
    if (RIBBON_NAME.test(line.text)) {
      ribbons.push({ text: line.text, line, slot: slotOf(run), score: -1.5 });
    }
    const text = titleOf(line, quotes);
    if (!canName(text, run) || BADGE.test(text)) return;
    const score = FIRST_NAME + merit(text, run) + sumOf(NAME_WEIGHTS, {
      later: Math.min(names.length, 4),
      tag: /^\[.*\]$/.test(line.text) || isTagOver(line, lines[index + 1], quotes),
      belowPrice: price >= 0 && index > price,
      listed: price > 0 && index > price && inSlot.get(slotOf(run))!.length > 2,
      // `Free` and `Custom` are as often the price as the name.
      priceWord: names.length > 0 && price < 0 && (FREE.test(text) || ON_REQUEST.test(text)),
    });
    names.push({ text, line, slot: slotOf(run), score });
  });
  return [...names, ...ribbons];
}

/** The name of each card, if it has one. Words that most of the cards share name none of them. */
export function nameCards(cards: Card[], quotes: Quotes): (Name | undefined)[] {
  const all = cards.map((card) => candidates(card, quotes));
  const identity = ({ slot, text }: Name): string => `${slot} ${text}`;
  const uses = Map.groupBy(all.flatMap((names) => [...new Set(names.map(identity))]), (key) => key);
  const named = all.filter((names) => names.length > 0).length;
  const own = all.map((names) =>
    names.filter((name) => uses.get(identity(name))!.length <= Math.max(1, named / 2))
  );
  // In a table, the cells of one row or column are alike.
  const place = ({ slot, line }: Name, card: number): string =>
    `${slot} ${cards[card].captions?.get(line) ?? ""}`;
  const best = own.map((names, card) =>
    new Map(
      names.toSorted((a, b) => a.score - b.score).map((name) => [place(name, card), name.score]),
    )
  );
  const chosen = own.map((names, card) => {
    const support = (name: Name): number =>
      best.reduce((sum, scores, other) => {
        const score = other === card ? undefined : scores.get(place(name, card));
        return score === undefined ? sum : sum + 1 + Math.max(0, score);
      }, 0) / Math.max(1, named - 1);
    const ranked = names.map((name) => ({ name, rank: name.score + support(name) }));
    return ranked.sort((a, b) => b.rank - a.rank)[0]?.name;
  });
  // Where the cards have two names each, a tier's and a slogan, one kind names them all.
  const places = [...new Set(chosen.flatMap((name, card) => name ? place(name, card) : []))];
  const isCommon = (each: string): boolean =>
    best.filter((scores) => scores.has(each)).length >= Math.max(3, cards.length - 1);
  if (places.length !== 2 || !places.every(isCommon)) return chosen;
  const tiers = places.find((each) =>
    chosen.some((name, card) => name && place(name, card) === each && TIER_NAME.test(name.text))
  );
  return own.map((names, card) =>
    names.find((name) => place(name, card) === tiers) ?? chosen[card]
  );
}
