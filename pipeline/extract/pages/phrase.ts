/** Puts watched text into few words. */
import { sentencesOf } from "../../parse/html/block.ts";
import { isNumeric, type Swap } from "./wording.ts";

/** The text, cut between words to about `most` characters. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const cut = text.slice(0, most).toWellFormed().replace(/\ufffd$/, "");
  const space = Math.max(cut.lastIndexOf(" "), cut.lastIndexOf("/"));
  const words = space > 0 && space > cut.length - 20 ? cut.slice(0, space) : cut;
  return `${
    words.replace(/(?: (?:the|an?|of|to|and|or|in|for|with|by)){0,2}[\s,;:.–—-]{0,5}$/, "")
  }…`;
}

export function quote(text: string, most: number): string {
  return `“${clip(text.replace(/^["“]|["”]$|^[•*-] /g, "").replace(/(?<!\.)[.;,:]$/, ""), most)}”`;
}

/** The last words of the sentence that leads up to a swap. */
function leadIn(lead: string, most: number): string {
  const sentence = sentencesOf(`${lead}X`).at(-1)!.slice(0, -1).trimStart();
  if (sentence.length <= most) return sentence;
  const end = sentence.slice(-Math.max(most, 12)).toWellFormed();
  return `…${end.slice(end.search(/ ./) + 1)}`;
}

function leadOut(tail: string, most: number): string {
  return clip(tail.split(/[.!?;:](?: |$)|,(?! \d{4}) |[。，(|•]/, 1)[0].trimEnd(), most);
}

/** `Refunds are given within 30 → 14 days`, or both wordings where an arrow would not be clear. */
export function describeSwap(swap: Swap, room: number): string {
  const [removed, added] = [swap.removed.trim(), swap.added.trim()];
  const gap = /\s$/.test(swap.added || swap.removed) ? " " : "";
  if (isNumeric(swap)) {
    const spare = Math.max(24, room - removed.length - added.length - 10);
    const tail = leadOut(swap.tail, Math.max(24, spare - swap.lead.length));
    return `${leadIn(swap.lead, spare - tail.length)}${removed} → ${added}${gap}${tail}`.trim();
  }
  if (Math.max(removed.length, added.length) <= 24) {
    const spare = Math.max(24, (room - removed.length - added.length) / 2);
    const lead = leadIn(swap.lead, Math.max(spare / 2, spare - swap.tail.length));
    const tail = leadOut(swap.tail, Math.max(16, spare - lead.length));
    const side = (words: string): string => `“${`${lead}${words}${words && gap}${tail}`.trim()}”`;
    return `${side(removed)} → ${side(added)}`;
  }
  const first = Math.min(removed.length, Math.max(room * 0.4, room - added.length));
  return `${quote(removed, first)} → ${quote(added, room - first)}`;
}
