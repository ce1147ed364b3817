/** The world's currencies and their signs. */
import { ALSO_WORDS, OWN_SIGNS, SHARED_SIGNS } from "../lexicon/currencies.ts";

export const CODES = new Set(Intl.supportedValuesOf("currency"));

/** For each way of writing a currency, those that it may stand for, the usual one first. */
export const MEANINGS = new Map<string, string[]>([
  ...Object.entries(SHARED_SIGNS).map((
    [sign, codes],
  ): [string, string[]] => [sign, codes.split(" ")]),
  ...OWN_SIGNS.matchAll(/(\w+): ([^;]+)/g).flatMap(([, code, signs]) =>
    signs.split(", ").map((sign): [string, string[]] => [sign, [code]])
  ),
  ...CODES.values().map((code): [string, string[]] => [code, [code]]),
]);

/** Whether it means money only where more than itself says so, as `R` and `TOP` do. */
export function isDoubtful(sign: string): boolean {
  return /^[A-Z]$/.test(sign) || ALSO_WORDS.includes(sign);
}

/** The currency of a country, such as `DKK` for `DK`. */
export function currenciesOf(region: string): string[] {
  return [...CODES].filter((code) => code.startsWith(region));
}
