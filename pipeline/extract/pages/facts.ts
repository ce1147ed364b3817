/** What each change on a page says, and how much it matters. */
import { amountChanged, amountsIn } from "../../compare/blocks/amounts.ts";
import { readDates } from "../../compare/blocks/dates.ts";
import type { SignalType } from "../../vocabulary.ts";
import { announcementIn, type Classification } from "../classify.ts";
import type { PageChange } from "./change.ts";
import type { PageKind } from "./kind.ts";
import {
  clip,
  compareWording,
  describeSwap,
  isNumbering,
  isNumeric,
  quote,
  turnsMeaning,
} from "./phrase.ts";

export interface Fact extends Classification {
  text: string;
  /** The text says where it stands, and needs no page name before it. */
  placed?: boolean;
  /** Ranks the facts of one significance. */
  weight: number;
  /** The change it rests on most. */
  change: PageChange;
}

const ROOM = 90;
const TYPES: Partial<Record<PageKind, SignalType>> = {
  legal: "policy_change",
  changelog: "feature_update",
  docs: "feature_update",
  pricing: "pricing_change",
  blog: "other",
  other: "other",
  careers: "other",
};
const EXECUTIVE = /\b(?:C[EFTORMP]O|chief \w+ officer|president|VP|vice president)\b/i;
const DATED =
  /^\W*(?:⟨date⟩|unreleased|new|added|changed|fixed|improved|features?|bug ?fixes|\d+ min read)?\W*$/i;
const VERSION = /^\W*(?:v(?:ersion)? ?|release )?\d+\.\d+/i;

function rated(kind: PageKind, significance: number, why: string): Classification {
  return { type: TYPES[kind] ?? "messaging_change", significance, why };
}

/** A section's name, unless it only repeats the page's. */
function placeOf({ section, block, caption }: PageChange, headline?: string): string {
  const own = section === headline ? undefined : section?.replace(/^[\d.]{2,8} |\W?[¶#:]$/g, "");
  const names = block?.role === "heading" ? [] : [own, caption?.replace(/:$/, "")];
  return [...new Set(names)].flatMap((name) => name ? clip(name, 40) : []).join(", ");
}

function cellEdit({ block, oldCells }: PageChange): string | undefined {
  const cells = block?.cells;
  if (!cells || cells.length !== oldCells?.length) return undefined;
  const changed = [...cells.keys()].filter((at) => cells[at] !== oldCells[at]);
  const [at] = changed;
  if (at === 0 || (cells[at] + oldCells[at]).length > ROOM) return undefined;
  const column = block.columns?.[at] ? `, ${clip(block.columns[at], 30)}` : "";
  return `${clip(cells[0], 50)}${column}: ${oldCells[at] || "—"} → ${cells[at] || "—"}`;
}

function weighEdit(change: PageChange, kind: PageKind): Classification {
  const { removed, added, block } = change;
  const { swaps, rewritten, ...sentences } = compareWording(removed, added);
  const news = announcementIn({ title: sentences.added.join(" ") });
  if (news && kind !== "legal" && !announcementIn({ title: removed })) return news;
  if (amountChanged(removed, added)) {
    if (kind === "legal" || kind === "blog") return rated(kind, 3, "an amount changed");
    const price = kind === "pricing" || added.length <= 40;
    return price
      ? { type: "pricing_change", significance: 4, why: "a price changed" }
      : rated(kind, 3, "an amount changed");
  }
  if (swaps.length > 0 && swaps.every(isNumbering)) {
    return rated(kind, 1, "clauses were renumbered");
  }
  const selling = kind === "home" || kind === "product" || kind === "comparison";
  const size = swaps.reduce((sum, swap) => sum + swap.removed.length + swap.added.length, 0);
  if (block?.region !== "content") return rated(kind, 1, "the page's frame changed");
  if (selling && block.level === 1) return rated(kind, 3, "the headline changed");
  const binding = kind === "legal" || kind === "pricing" ? 3 : 2;
  if (swaps.some(turnsMeaning)) return rated(kind, binding, "a statement turned around");
  if (swaps.some(isNumeric)) {
    const date = readDates(added).days.join() !== readDates(removed).days.join();
    return date ? rated(kind, 2, "a date changed") : rated(kind, binding, "a number changed");
  }
  if (swaps.length === 0 || rewritten || size > 40) {
    return rated(kind, 2, "a passage was rewritten");
  }
  return rated(kind, 1, "a few words changed");
}

/** For a block that was reworded. */
export function editFact(change: PageChange, kind: PageKind, headline?: string): Fact {
  const { removed, added, block } = change;
  const wording = compareWording(removed, added);
  const weight = Math.min(added.length, 80) / 80 + (block?.role === "heading" ? 1 : 0) +
    (wording.swaps.some(isNumeric) && readDates(added).days.length === 0 ? 2 : 0);
  const fact = { ...weighEdit(change, kind), change, weight };
  if (block?.level === 1 && kind !== "legal") {
    const text = `New headline: ${quote(added, 70)} (was ${quote(removed, 50)})`;
    return { ...fact, text, placed: kind === "home", weight: 5 };
  }
  const cell = cellEdit(change);
  if (cell) return { ...fact, text: cell };
  const place = placeOf(change, headline);
  const room = ROOM - place.length / 2;
  const [swap] = wording.swaps;
  const words = wording.rewritten && !(swap && isNumeric(swap))
    ? removed.length + added.length <= room
      ? `${quote(removed, room)} → ${quote(added, room)}`
      : `now says ${quote(wording.added.join(" "), room)}`
    : swap
    ? describeSwap(swap, room)
    : wording.added.length > 0
    ? `adds ${quote(wording.added.join(" "), room)}`
    : `drops ${quote(wording.removed.join(" ") || removed, room)}`;
  return { ...fact, text: joinPlace(place, words) };
}

function joinPlace(place: string, words: string): string {
  if (place === "") return words;
  return /^(?:adds|drops|now says) /.test(words) ? `${place} ${words}` : `${place}: ${words}`;
}

/** The block that names a run of new or removed blocks. */
function nameOf(run: PageChange[]): PageChange {
  const textOf = (change: PageChange): string => change.added || change.removed;
  const telling = run.filter((change) => !DATED.test(readDates(textOf(change)).rest));
  const opening = telling.slice(0, 4);
  return opening.find(({ block }) => block?.role === "heading") ??
    opening.find((change) => change.block?.link && textOf(change).length > 15) ??
    opening.find((change) => textOf(change).length > 15) ?? telling[0] ?? run[0];
}

/** For neighbouring blocks that came, or went, together. */
export function runFact(run: PageChange[], kind: PageKind, headline?: string): Fact {
  const change = nameOf(run);
  const { block } = change;
  const whole = run.map(({ added, removed }) => added || removed).join(" ");
  const name = block?.cells?.filter(Boolean).slice(0, 3).join(", ") ??
    (change.added || change.removed);
  const place = placeOf(change, headline);
  const room = ROOM - place.length / 2;
  const fact = { change, weight: Math.min(whole.length, 400) / 200 + (change.added ? 0.5 : 0) };
  const section = block?.role === "heading" && run.length > 1 ? "section " : "";
  const size = whole.length > 40 || block?.role !== "text" ? 2 : 1;
  if (!change.added) {
    const text = kind === "careers" && block?.role !== "text"
      ? `no longer lists ${quote(name, room)}`
      : joinPlace(place, `drops ${section}${quote(name, room)}`);
    return { ...fact, ...rated(kind, kind === "careers" ? 1 : size, "text was removed"), text };
  }

  const body = run.slice(run.indexOf(change) + 1).map(({ added }) => added).join(" ");
  const news = kind === "legal" ? undefined : announcementIn({ title: name, body });
  if (block?.region === "navigation" && !news) {
    const text = `New in the menu: ${quote(name, ROOM)}`;
    return { ...fact, ...rated(kind, 2, "the menu has a new link"), text, placed: true };
  }
  if (kind === "changelog") {
    const notes = run.slice(run.indexOf(change) + 1);
    const version = VERSION.test(name) && name.length < 32 && notes.length > 0;
    const text = clip(version ? `${name}: ${nameOf(notes).added}` : name, ROOM + 10);
    return { ...fact, ...news ?? rated(kind, 3, "a product update"), text };
  }
  if (
    kind === "blog" && (block?.role === "heading" || block?.link !== undefined || run.length > 1)
  ) {
    const post = news ?? { type: "blog_post", significance: 2, why: "a new post" };
    return { ...fact, ...post, text: `New post: ${quote(name, ROOM)}`, placed: true };
  }
  if (kind === "careers" && name.length <= 80 && (block?.role !== "text" || block.link)) {
    const text = `New opening: ${clip(name, ROOM)}`;
    return {
      ...fact,
      type: "job_posting",
      significance: 2,
      why: "a new opening",
      text,
      placed: true,
    };
  }
  if (news) return { ...fact, ...news, text: quote(name, ROOM + 10) };
  const text = joinPlace(place, `adds ${section}${quote(name, room)}`);
  if (kind === "team" && EXECUTIVE.test(whole.slice(0, 120))) {
    return { ...fact, type: "leadership_change", significance: 3, why: "a leader was added", text };
  }
  const offer = kind === "pricing" &&
    (amountsIn(whole).length > 0 || /\d ?%|\bfree\b/i.test(whole));
  const rating = offer ? rated(kind, 3, "the offer changed") : rated(kind, size, "text was added");
  return { ...fact, ...rating, text };
}
