/** The limits and features that a card lists. */
import type { Feature } from "../plan.ts";
import { isLeftOut } from "./looks.ts";
import { drawnMark, typedMark } from "./mark.ts";
import type { Offer } from "./offer.ts";
import { around, type Box, type Line, linesOf, type Page, type Run } from "./page.ts";
import { isOnlyTerms, trialDaysIn } from "./terms.ts";
import { BADGE, CALL_TO_ACT, CAPTION, countWords } from "./words.ts";

/** The most that are kept of one plan. */
const MOST_FEATURES = 300;
export const LONGEST_FEATURE = 120;
const QUANTITY =
  /(?:^|(?<=up to |^\D{1,40} ))(unlimited|[$€£]?\d[\d.,\u00a0]{0,12}(?:[km]\b|[ -]?[kmgt]b\b|%|x\b|[ -](?:days?|weeks?|months?|years?|hours?)(?= ))?\+?)(?=[ -]\p{L}|$)/iu;

/** What a feature is matched by. */
export function featureKey(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/s$/, ""))
    .join(" ");
}

/** The first of each name. */
export function distinct(features: Feature[]): Feature[] {
  const byName = Map.groupBy(features, ({ name }) => featureKey(name));
  byName.delete("");
  return [...byName.values()].map(([first]) => first).slice(0, MOST_FEATURES);
}

/** `Seats: 5` and `Up to 5 seats` are limits. Anything else is had, or not. */
function featureOf(text: string): Feature {
  const [, label, value] = /^([^:：]{2,40})[:：] ?(.+)$/.exec(text) ?? [];
  if (label) return { name: label, value: typedMark(value) ?? value };
  const found = QUANTITY.exec(text);
  // In `SOC 2` and `ISO 27001 reports` the number is a part of the name.
  if (!found || /[A-Z]{2} $/.test(text.slice(0, found.index))) return { name: text, value: "yes" };
  const before = text.slice(0, found.index).replace(/up to $/i, "").trim();
  const after = text.slice(found.index + found[0].length + 1).replace(/^of /, "");
  return { name: before && after ? `${before} … ${after}` : before + after, value: found[1] };
}

/** The words of some runs, less a long explanation that follows them, as a tooltip does. */
export function gist(runs: Run[]): string {
  const note = runs.findIndex(({ text }, index) => index > 0 && countWords(text) > 5);
  const lead = runs.slice(0, note).map(({ text }) => text).join(" ");
  const whole = note > 0 && /\p{L}{3}/u.test(lead) ? lead : runs.map(({ text }) => text).join(" ");
  return whole.replace(/ (?=[.,:;)])/g, "");
}

/** Without bullets, emoji and footnote marks. */
export function bare(text: string): string {
  return text.replace(/^[^\p{L}\p{N}$€£]+|[ *†¹²³]+$/gu, "");
}

/** The box of a line together with its icon. */
function rowOf(page: Page, line: Line): Box {
  const boxes = around(line.runs[0].box, 4);
  const own = (box: Box): boolean =>
    box.last - box.first < 8 &&
    linesOf(page, box).every((other) => other === line || other.text.length < 3);
  return boxes.findLast(own) ?? boxes[0];
}

function isLacking(row: Box, line: Line): boolean {
  return line.runs.at(-1)!.box.struck || isLeftOut(row.hint) || drawnMark(row) === "no";
}

export function readFeatures(page: Page, { card, name, lines: priceLines }: Offer): Feature[] {
  const outer = name.line.runs[0].box.item;
  const inList = (line: Line): boolean => ![outer, undefined].includes(line.runs[0].box.item);
  const rest = card.lines.filter((line) =>
    line.index > name.line.index && !priceLines.has(line) && !card.captions?.get(line)
  );
  const listed = rest.some(inList);
  const items = new Set<Box | undefined>();
  const features: Feature[] = [];
  rest.forEach((line, index) => {
    const { action, item } = line.runs[0].box;
    const text = bare(gist(line.runs));
    if (
      text === "" || text.length > LONGEST_FEATURE ||
      /:$|everything (?:\w+ )?(?:in|from)|^(?:designed|made|built|perfect|ideal|best) for/i.test(
        text,
      )
    ) {
      return;
    }
    if (BADGE.test(text) || CAPTION.test(text) || isOnlyTerms(text) || trialDaysIn(text)) return;
    if (
      action && CALL_TO_ACT.test(text) ||
      /^(?:no credit card|cancel any|terms\b|privacy policy)/i.test(text)
    ) return;
    const row = rowOf(page, line);
    const feature = featureOf(text);
    if (inList(line)) {
      // What follows in the same item explains it.
      if (items.has(item)) return;
      items.add(item);
    } else if (action && action.first >= row.first || countWords(text) > 7) return;
    else if (
      feature.value === "yes" &&
      (listed || !drawnMark(row) && /[.!]$|^(?:for|perfect|ideal|best) /i.test(text))
    ) return;
    const before = rest[index - 1]?.text ?? "";
    const crossed = typedMark(line.text) === "no" ||
      before.length < 3 && !/^[-–—]/.test(before) && typedMark(before) === "no";
    const lacking = crossed || isLacking(inList(line) ? item! : row, line);
    features.push(lacking ? { name: feature.name, value: "no" } : feature);
  });
  return features;
}
