/** What an amount is quoted for: its period, its unit and how often it is billed. */
import type { Price } from "../../model/plan.ts";
import { exactly, holding, words } from "../../lexicon/lexicon.ts";
import { isSign } from "../money.ts";
import { pattern, whole } from "./words.ts";

export type Terms = Pick<Price, "period" | "unit" | "term" | "label">;

const [MONTH, YEAR, MONTHLY, YEARLY] = (["month", "year", "monthly", "yearly"] as const)
  .map((entry) => whole(entry));
const PERIOD_WORDS = ["month", "year", "monthly", "yearly", "billed"] as const;

const QUOTED = pattern(
  `(?:/ ?(m|y)\\b(?! ?${
    words("meteredUnit")
  }))|(?<!(?:[02-9]|\\d\\d)[ -]?)(?:(${MONTH})|(${YEAR}))|(${whole("paidOnce")})`,
);
const ADVERB = pattern(`(${MONTHLY})|${YEARLY}`);
const BILLING = pattern(
  `${whole("billed")}[^,;()]{0,24}?(?:(${MONTHLY})|${YEARLY}|\\b${words("eachYear")}\\b)|` +
    `(?:(${MONTHLY})|${YEARLY}) ${whole("billed", "billingNoun")}`,
);
/** In `Annual price (per month)`, the first word says only how often one pays. */
const TERM_THEN_PERIOD = pattern(`${YEARLY}(?: \\p{L}+)?[ ,(]*(?:/|${whole("per")}) ?${MONTH}`);
const TWELVE_MONTHS = /^\W*(?:for |per |every )?12 months/i;
/** As in `1M`, `1,000` and `million`. */
const MANY = `(?:(?:[\\d,.\u00a0]{1,11} ?)?${
  whole("largeNumber")
}|[\\d,.\u00a0]{1,11} ?(?:[km](?!\\p{L}))?)`;
const NOUN = "(?:[\\p{L}-]{2,20}|\\p{sc=Han})";
const UNIT = pattern(
  `(?:/(?! ?per )|(?<!${whole("negation")} )${
    whole("per")
  })[ -]?(${MANY})?[ -]?(${NOUN})?(?= (${NOUN})|)`,
  "g",
);
/** A heading may name its unit without a `per`: `1M input tokens`. */
const BARE_UNIT = pattern(`(${MANY}) ?(?:\\p{L}+ )?(${whole("meteredUnit")})`);
const SEVERAL_PERIODS = pattern(
  `^[\\s(]*(?:(?:/ )?\\S+ )?(?:(for)|${
    whole("per", "each")
  }|c?/|x) ?([2-9]|\\d\\d)[ -]?(?:(${MONTH})|${YEAR}|(${words("shortPeriods")}))|` +
    `^[\\s(/]*(?:${whole("per", "each", "billed")} )?(?:(${whole("quarterly")})|(${
      whole("halfYearly")
    }))`,
);
const SHORT_TERM = exactly(`\\d\\d? ${words("shortPeriods")}`);
const METERED = holding(words("meteredUnit"));
const SEAT = exactly(words("seat"));
const NOT_A_UNIT = exactly(
  `${words(...PERIOD_WORDS, "paidOnce", "quarterly", "halfYearly", "tax", "termsOpener")}|one|the`,
);
const QUALIFIER = exactly(words("unitAdjective"));

const OPENS_TERMS = pattern(
  `^[\\s(*†,.:;+·•|–—-]*(?:$|/|${
    whole(
      ...PERIOD_WORDS,
      "paidOnce",
      "per",
      "each",
      "quarterly",
      "halfYearly",
      "otherPeriod",
      "seat",
      "tax",
      "termsOpener",
    )
  })`,
);
const ONLY_TERMS = pattern(
  `^(?:[\\s(/*†,.:)-]|${whole(...PERIOD_WORDS, "per", "each", "seat")}|\\b${
    words("amongTerms")
  }\\b)+$`,
);
/** As in `$6 editor / month`. */
const UNIT_FIRST = pattern(`^ ?([\\p{L}-]{2,20}) ?(?:/|per) ?(?:${MONTH}|${YEAR}) *$`);
const A_SENTENCE = new RegExp(`^\\W*${words("opensTerms")}\\b`, "i");
const TERM_OF_FEATURE = pattern(`^${words("termOfFeature")}\\w`);

/** Whether words that follow an amount go on to qualify it, as `/mo` does and `in credits` does not. */
export function opensTerms(text: string): boolean {
  return OPENS_TERMS.test(text) || UNIT_FIRST.test(text);
}

/** Whether the text says nothing but when and for whom one pays. */
export function isOnlyTerms(text: string): boolean {
  return text.length <= 60 && ONLY_TERMS.test(text) || /^pay once\b/i.test(text);
}

/** Whether a line of its own qualifies the amount above it. */
export function isTermsLine(text: string): boolean {
  if (isOnlyTerms(text) || UNIT_FIRST.test(text)) return true;
  if (BILLING.test(text)) return text.length <= 90;
  if (
    TERM_OF_FEATURE.test(
      text,
    )
  ) {
    return false;
  }
  if (A_SENTENCE.test(text)) return text.length <= 30 && QUOTED.test(text);
  return text.length <= 90 && OPENS_TERMS.test(text);
}

function singular(word: string): string {
  return /^(?!USER|SEAT|SITE)[A-Z]{2,4}(?![A-Z])|^[kKMGT]i?B|^vCPU/.test(word)
    ? word
    : word.toLowerCase().replace(/(?<=[^s]{2})s$/, "");
}

function unitOf(text: string): string | null {
  const [, first] = UNIT_FIRST.exec(text) ?? [];
  if (first && !NOT_A_UNIT.test(first) && !isSign(first)) return singular(first);
  for (const [, many = "", noun = "", next] of text.matchAll(UNIT)) {
    const word = next && QUALIFIER.test(noun) ? next : noun;
    const count = /[\d\p{L}]/u.test(many) && many.trim() !== "1" ? many.trim() : "";
    if (
      NOT_A_UNIT.test(word) || SHORT_TERM.test(`${count} ${word}`) ||
      word === "" && !/\D$|\d{3}/.test(count)
    ) continue;
    return count ? `${count} ${word}`.trim() : singular(word);
  }
  return null;
}

/** The unit that the heading of a row or column names. */
export function unitIn(heading: string): string | null {
  const [, many, noun] = BARE_UNIT.exec(heading) ?? [];
  return readTerms(heading).unit ?? (noun && /[^\d ]/.test(many) ? `${many.trim()} ${noun}` : null);
}

/** Whether it is a price for usage, and not for time or people. */
export function isMetered({ unit, period }: Terms): boolean {
  return unit !== null && !SEAT.test(unit) && (period === null || METERED.test(unit));
}

/** `every 3 months`, for a span that is no period of the marts. */
function spanIn(text: string): string | undefined {
  const [found, limited, count, months, other, quarterly, halfYearly] =
    SEVERAL_PERIODS.exec(text) ?? [];
  if (!found || months && count === "12") return undefined;
  if (quarterly || halfYearly) return `every ${quarterly ? 3 : 6} months`;
  return `${limited || other ? "for" : "every"} ${count} ${
    other?.toLowerCase() ?? (months ? "months" : "years")
  }`;
}

/** A period is one that the words state: `billed yearly` alone gives a term and no period. */
export function readTerms(text: string): Terms {
  const billing = BILLING.exec(text);
  const rest = billing ? text.replace(billing[0], " ") : text;
  const quoted = QUOTED.exec(rest);
  const adverb = ADVERB.exec(rest);
  let period: Terms["period"] = null;
  if (TWELVE_MONTHS.test(rest)) period = "year";
  else if (quoted && !(adverb && adverb.index < quoted.index && !TERM_THEN_PERIOD.test(rest))) {
    const [, letter, month, , once] = quoted;
    period = once ? "once" : month || letter?.toLowerCase() === "m" ? "month" : "year";
  } else if (adverb) period = adverb[1] ? "month" : "year";
  const often = billing ? billing[1] ?? billing[2] : adverb?.[1];
  const stated = billing || adverb && period === "month" && !adverb[1];
  const term = stated ? often ? "monthly" : "yearly" : null;
  const label = spanIn(rest);
  return { period, unit: unitOf(rest), term, ...label && { label } };
}

const TRIAL_OFFER = holding(words("trialOffer"));
const TRIAL = pattern(`(\\d{1,3})[- ]?(week|month|${words("trialDay")})`);
const DAYS = new Map([["week", 7], ["month", 30]]);

/** The length of a trial that the text offers. */
export function trialDaysIn(text: string): number | null {
  const found = TRIAL_OFFER.test(text) ? TRIAL.exec(text) : null;
  return found && Number(found[1]) * (DAYS.get(found[2].toLowerCase()) ?? 1);
}
