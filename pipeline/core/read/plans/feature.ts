/** The limits and features that a card lists. */
import { words } from "../../lexicon/lexicon.ts";
import type { Feature } from "../../model/plan.ts";
import { mayShowMoney } from "../money.ts";
import { isGreyedOut, typedMark } from "../html/marks.ts";
import { drawnMark } from "./icon.ts";
import type { Offer } from "./offer.ts";
import { around, type Box, type FlatPage, type Line, linesOf, type TextRun } from "./flat_page.ts";
import { isOnlyTerms, trialDaysIn } from "./terms.ts";
import {
  BADGE,
  CALL_TO_ACT,
  CAPTION,
  countWords,
  FREE,
  OF_PRICE,
  pattern,
  whole,
} from "./words.ts";

/** The most that are kept of one plan. */
const MOST_FEATURES = 300;
export const LONGEST_FEATURE = 120;
const QUANTITY =
  /(?:^|(?<=up to |^\D{1,40} ))(unlimited|\p{Sc}?\d[\d.,\u00a0]{0,12}(?:[km]\b|[ -]?[kmgt]b\b|%|x\b|[ -](?:days?|weeks?|months?|years?|hours?)\b)?\+?)(?=[ -]\p{L}|$)/iu;
const SOON = pattern(`[ (–—-]+${whole("notYetSold")}\\)?$`);
/** Words that lead into a quantity, and are left hanging without it. */
const LEADS_IN = new RegExp(`(?:^| )(?:${words("beforeLimit")}|[–—:-])$`, "i");
const PROSE = new RegExp(`[.!]$|^${words("opensSuitedTo")} `, "i");
const NO_FEATURE = pattern(`:$|\\?|everything (?:\\w+ )?(?:in|from)|^${words("notAFeature")}`);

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

/** Gives a feature one name in all plans, the last one's, since `1 seat` comes before `5 seats`. */
export function nameAlike(lists: Feature[][]): void {
  const names = new Map(lists.flat().map(({ name }) => [featureKey(name), name]));
  for (const feature of lists.flat()) {
    const name = names.get(featureKey(feature.name))!;
    feature.name = name.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());
  }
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
  const name = after ? `${before} ${after}`.trim() : before.replace(LEADS_IN, "");
  return name ? { name, value: found[1] } : { name: text, value: "yes" };
}

/** The words of some runs, less a long explanation that follows them, as a tooltip does. */
export function gist(runs: TextRun[]): string {
  const note = runs.findIndex(({ text }, index) => index > 0 && countWords(text) > 5);
  const lead = runs.slice(0, note).map(({ text }) => text).join(" ");
  const whole = note > 0 && /\p{L}{3}/u.test(lead) ? lead : runs.map(({ text }) => text).join(" ");
  return whole.replace(/ (?=[.,:;)])/g, "");
}

/** Without bullets, emoji and footnote marks. */
export function bare(text: string): string {
  return text.replace(/^[^\p{L}\p{N}\p{Sc}]+|[ *†¹²³–—-]+$/gu, "");
}

/** The box of a line together with its icon. */
function rowOf(page: FlatPage, line: Line): Box {
  const boxes = around(line.runs[0].box, 4);
  const own = (box: Box): boolean =>
    box.last - box.first < 8 &&
    linesOf(page, box).every((other) => other === line || other.text.length < 3);
  return boxes.findLast(own) ?? boxes[0];
}

function isLacking(row: Box, line: Line): boolean {
  return line.runs.at(-1)!.box.struck || isGreyedOut(row.element?.attribs ?? {}) ||
    drawnMark(row) === "no";
}

function canBeFeature(text: string, { runs }: Line): boolean {
  return text !== "" && text.length <= LONGEST_FEATURE &&
    ![NO_FEATURE, BADGE, CAPTION].some((words) => words.test(text)) && !isOnlyTerms(text) &&
    !trialDaysIn(text) && !(runs[0].box.action && CALL_TO_ACT.test(text));
}

/** A plan that is a row of a table has a limit under each heading. */
export function readCells({ card, name, lines: priceLines }: Offer): Feature[] {
  return [...card.captions ?? []].flatMap(([line, caption]) => {
    const said = line !== name.line && !priceLines.has(line) && canBeFeature(line.text, line);
    return said && caption && !OF_PRICE.test(caption)
      ? { name: bare(caption), value: typedMark(line.text) ?? line.text }
      : [];
  });
}

export function readFeatures(page: FlatPage, { card, name, lines: priceLines }: Offer): Feature[] {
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
    if (!canBeFeature(text, line)) return;
    const row = rowOf(page, line);
    const feature = featureOf(text);
    if (isOnlyTerms(feature.name) && mayShowMoney(feature.value) || FREE.test(text)) return;
    if (inList(line)) {
      // What follows in the same item explains it.
      if (items.has(item)) return;
      items.add(item);
    } else if (countWords(text) > (drawnMark(row) ? 14 : 7)) return;
    else if (feature.value === "yes") {
      const button = action && action.first >= row.first;
      const prose = !drawnMark(row) && PROSE.test(text);
      if (listed || button || prose) return;
    }
    const before = rest[index - 1]?.text ?? "";
    const crossed = typedMark(line.text) === "no" ||
      before.length < 3 && !/^[-–—]/.test(before) && typedMark(before) === "no";
    const lacking = crossed || isLacking(inList(line) ? item! : row, line);
    const soon = SOON.test(text);
    if (soon) {
      features.push({ name: featureOf(bare(text.replace(SOON, ""))).name, value: "coming soon" });
    } else if (lacking) features.push({ name: feature.name, value: "no" });
    else {features.push(
        feature.value !== "yes" && !text.includes(":") ? { ...feature, text } : feature,
      );}
  });
  return features;
}
