/** The fact in a block that was reworded. */
import { amountChanged } from "../../compare/blocks/amounts.ts";
import { announcementIn, type Classification } from "../classify.ts";
import type { PageChange } from "./change.ts";
import { type Fact, placeOf, priced, rated, ROOM, type Setting } from "./fact.ts";
import type { PageKind } from "./kind.ts";
import { clip, describeSwap, quote } from "./phrase.ts";
import {
  compareWording,
  isDate,
  isNumbering,
  isNumeric,
  isQuantity,
  turnsMeaning,
  type Wording,
} from "./wording.ts";

const PITCHED: PageKind[] = ["home", "product", "comparison", "pricing"];
const LONGEST_PRICE_TAG = 40;
const FEW_LETTERS = 40;

function isHeadline({ block, added }: PageChange, { kind, headline }: Setting): boolean {
  return PITCHED.includes(kind) && block?.level === 1 && added === headline;
}

function weigh(change: PageChange, wording: Wording, setting: Setting): Classification {
  const { kind } = setting;
  const { removed, added, block } = change;
  const { swaps } = wording;
  const news = (kind !== "legal" || block?.region !== "content") &&
    announcementIn({ title: wording.added.join(" ") });
  if (news && news.type !== announcementIn({ title: removed })?.type) return news;
  if (amountChanged(removed, added)) {
    const tag = added.length <= LONGEST_PRICE_TAG && kind !== "legal" && kind !== "blog";
    return tag || kind === "pricing"
      ? priced(4, "a price changed")
      : rated(kind, 3, "an amount changed");
  }
  if (swaps.length > 0 && swaps.every(isNumbering)) {
    return rated(kind, 1, "clauses were renumbered");
  }
  if (block?.region === "footer") return rated(kind, 1, "the footer changed");
  if (isHeadline(change, setting)) return rated(kind, 3, "the headline changed");
  if (swaps.some(turnsMeaning)) {
    return rated(kind, kind === "legal" ? 3 : 2, "a statement turned around");
  }
  if (swaps.some((swap) => isNumeric(swap) && !isDate(swap))) {
    if (kind === "pricing") return priced(3, "a limit or a term changed");
    return rated(kind, kind === "legal" && swaps.some(isQuantity) ? 3 : 2, "a number changed");
  }
  if (swaps.some(isDate)) return rated(kind, 2, "a date changed");
  const size = swaps.reduce((sum, swap) => sum + swap.removed.length + swap.added.length, 0);
  const passage = swaps.length === 0 || wording.rewritten || size > FEW_LETTERS || block?.cells;
  return passage ? rated(kind, 2, "a passage changed") : rated(kind, 1, "a few words changed");
}

function inCell({ block, oldCells }: PageChange): Pick<Fact, "place" | "words"> | undefined {
  const cells = block?.cells;
  if (!cells || cells.length !== oldCells?.length) return undefined;
  const at = cells.findIndex((cell, at) => cell !== oldCells[at]);
  if (at < 1) return undefined;
  const [was, now] = [oldCells[at] || "—", cells[at] || "—"];
  const [swap] = compareWording(was, now).swaps;
  const short = was.length + now.length <= ROOM || !swap;
  return {
    place: [clip(cells[0], 45), clip(block.columns?.[at] ?? "", 30)].filter(Boolean).join(", "),
    words: short ? `${clip(was, ROOM)} → ${clip(now, ROOM)}` : describeSwap(swap, ROOM - 20),
  };
}

function inWords(change: PageChange, wording: Wording, room: number): Pick<Fact, "verb" | "words"> {
  const { removed, added } = change;
  const [swap] = wording.swaps;
  if (wording.rewritten && !(swap && isNumeric(swap))) {
    return removed.length + added.length <= room
      ? { words: `${quote(removed, room)} → ${quote(added, room)}` }
      : { verb: "now say", words: quote(wording.added.join(" "), room) };
  }
  const [come, gone] = swap
    ? [swap.added, swap.removed].map((side) => side.replace(/^[,;.] /, "").trim())
    : [wording.added.join(" "), wording.removed.join(" ") || removed];
  // A name or a long phrase says enough alone; a small word needs the words around it.
  const alone = !swap || (!come || !gone) && /^.{25}|^\p{Lu}.{3}/u.test(come + gone);
  if (!alone) return { words: describeSwap(swap, room) };
  return { verb: come ? "add" : "drop", words: quote(come || gone, room) };
}

export function editFact(change: PageChange, setting: Setting): Fact {
  const { removed, added, block } = change;
  const wording = compareWording(removed, added);
  const figure = wording.swaps.some(isQuantity);
  const weight = Math.min(added.length, 80) / 80 + (block?.role === "heading" ? 1 : 0) +
    (figure ? 1.5 : 0);
  const place = placeOf(change, setting);
  const fact = { ...weigh(change, wording, setting), change, weight, place };
  if (isHeadline(change, setting)) {
    const words = `${quote(added, 70)} (was ${quote(removed, 50)})`;
    return setting.kind === "home"
      ? { ...fact, words: `New headline: ${words}`, placed: true, weight: Infinity }
      : { ...fact, words: `new headline ${words}`, weight: Infinity };
  }
  return { ...fact, ...inCell(change) ?? inWords(change, wording, ROOM - place.length / 2) };
}
