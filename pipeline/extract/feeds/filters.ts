/** `keywords` and the patterns of `ignore`, as they bear on a feed's entries and a board's jobs. */
import { patternOf } from "../../config/filters.ts";
import type { Filters, Telling } from "../judgement.ts";

const KEYWORD_SIGNIFICANCE = 4;

function keywordIn(text: string, { keywords }: Filters): string | undefined {
  return keywords.find((keyword) => text.toLowerCase().includes(keyword.toLowerCase()));
}

export function isIgnored(text: string, filters: Filters): boolean {
  return filters.ignore.some((rule) => patternOf(rule)?.test(text)) && !keywordIn(text, filters);
}

/** What to put over a signal's weight when its text has one of the user's keywords. */
export function raised(
  significance: number,
  text: string,
  filters: Filters,
): Pick<Telling, "significance" | "why"> | undefined {
  const keyword = significance < KEYWORD_SIGNIFICANCE && keywordIn(text, filters);
  if (keyword) return { significance: KEYWORD_SIGNIFICANCE, why: `it mentions “${keyword}”` };
}
