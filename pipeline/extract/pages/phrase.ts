/** Puts an edit into few words. */
import { diffWords, type WordRun } from "../../compare/words.ts";
import { keyOf, sentencesOf } from "../../parse/html/block.ts";

/** The text, cut at a word to at most `most` characters. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const cut = text.slice(0, most - 1).toWellFormed().replace(/\ufffd$/, "");
  const space = cut.lastIndexOf(" ");
  return `${(space > most / 2 ? cut.slice(0, space) : cut).replace(/[\s,;:.–—-]{1,5}$/, "")}…`;
}

export function quote(text: string, most: number): string {
  return `“${clip(text.replace(/^["“]|["”]$/g, "").replace(/(?<!\.)[.;,:]$/, ""), most)}”`;
}

/** A stretch that was replaced, with the unchanged text on either side. */
export interface Swap {
  lead: string;
  removed: string;
  added: string;
  tail: string;
}

const NEGATION = /\b(?:not|no|never|cannot|without|unless|except|may|must|only)\b|n['’]t\b/i;
/** Changes that only this many unchanged characters keep apart read better as one. */
const BRIDGE = 12;

function swapsOf(runs: WordRun[]): Swap[] {
  const swaps: Swap[] = [];
  let lead = "";
  let open: Swap | undefined;
  runs.forEach(({ kind, text }, at) => {
    if (kind !== "same") {
      if (!open) swaps.push(open = { lead, removed: "", added: "", tail: "" });
      open[kind] += text;
    } else if (open && text.length <= BRIDGE && at < runs.length - 1 && !/[.!?] /.test(text)) {
      open.removed += text;
      open.added += text;
    } else {
      if (open) open.tail = text;
      [lead, open] = [text, undefined];
    }
  });
  return swaps.filter(({ removed, added }) => keyOf(removed) !== keyOf(added));
}

export function isNumeric({ removed, added }: Pick<Swap, "removed" | "added">): boolean {
  return [removed, added].every((side) => /\d/.test(side) && side.length <= 32);
}

export function turnsMeaning({ removed, added }: Swap): boolean {
  return removed.length + added.length < 60 &&
    NEGATION.exec(removed)?.[0].toLowerCase() !== NEGATION.exec(added)?.[0].toLowerCase();
}

/** A clause's own number, which moves whenever one is put in above it. */
export function isNumbering({ lead, removed, added }: Swap): boolean {
  const referred = lead.trim() === "" || /(?:sections?|clauses?|articles?|§) ?$/i.test(lead);
  return referred &&
    [removed, added].every((side) =>
      /^\(?(?:\d[\d.]{0,8}[.)]|\d\d?\.\d\d?|[a-z][.)]) ?$/.test(side)
    );
}

export interface Wording {
  /** Whole sentences that came or went. */
  added: string[];
  removed: string[];
  /** The most telling first. */
  swaps: Swap[];
  /** Little of the old wording is left. */
  rewritten: boolean;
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
  const weight = (swap: Swap): number =>
    isNumbering(swap)
      ? 0
      : (isNumeric(swap) || turnsMeaning(swap) ? 200 : 0) + (swap.removed + swap.added).length;
  const swaps = swapsOf(runs).sort((a, b) => weight(b) - weight(a));
  const shorter = Math.min(gone.join(" ").length, come.join(" ").length);
  return {
    removed: gone,
    added: come,
    swaps,
    rewritten: runs.length > 0 && kept * 5 < shorter * 2,
  };
}

/** The last words of the sentence that leads up to a swap. */
function leadIn(lead: string, most: number): string {
  const sentence = sentencesOf(`${lead}X`).at(-1)!.slice(0, -1).trimStart();
  if (sentence.length <= most) return sentence;
  const end = sentence.slice(-most).toWellFormed();
  return `…${end.slice(end.search(/ ./) + 1)}`;
}

function leadOut(tail: string, most: number): string {
  const clause = tail.split(/[.!?;,:](?: |$)|[。，(]/, 1)[0].trimEnd();
  return clip(clause, most);
}

/** `Refunds are given within 30 → 14 days`, or both wordings where an arrow would not be clear. */
export function describeSwap(swap: Swap, room: number): string {
  const [removed, added] = [swap.removed.trim(), swap.added.trim()];
  const gap = /\s$/.test(swap.added || swap.removed) ? " " : "";
  if (isNumeric(swap)) {
    const spare = Math.max(24, room - removed.length - added.length);
    const tail = leadOut(swap.tail, Math.max(20, spare - swap.lead.length));
    return `${leadIn(swap.lead, spare - tail.length)}${removed} → ${added}${gap}${tail}`.trim();
  }
  const short = Math.max(removed.length, added.length) <= 24;
  if (short) {
    const spare = Math.max(20, (room - removed.length - added.length) / 2 - 4);
    const lead = leadIn(swap.lead, Math.max(spare * 0.45, spare - swap.tail.length));
    const tail = leadOut(swap.tail, Math.max(12, spare - lead.length));
    const side = (words: string): string => `“${`${lead}${words}${words && gap}${tail}`.trim()}”`;
    return `${side(removed)} → ${side(added)}`;
  }
  if (removed === "") return `adds ${quote(added.replace(/^[,;.] /, ""), room - 8)}`;
  if (added === "") return `drops ${quote(removed.replace(/^[,;.] /, ""), room - 8)}`;
  const first = Math.min(removed.length + 1, Math.max(room * 0.4, room - added.length));
  return `${quote(removed, first)} → ${quote(added, room - first)}`;
}
