/** Puts watched text into few words. */
import { sentencesOf } from "../../parse/html/block.ts";
import type { Swap } from "./wording.ts";

/** The text, cut between words to about `most` characters. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const cut = text.slice(0, most).toWellFormed().replace(/\ufffd$/, "");
  const space = cut.lastIndexOf(" ");
  const words = space > 0 && space > cut.length - 30 ? cut.slice(0, space) : cut;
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

/** `middle` in the place of a swap, with as much of its sentence as there is room for. */
export function inSentence(swap: Swap, middle: string, room: number): string {
  const spare = Math.max(30, room - middle.length);
  const tail = leadOut(swap.tail, Math.max(spare / 2, spare - swap.lead.length));
  const gap = middle !== "" && /\s$/.test(swap.added || swap.removed) ? " " : "";
  return `${leadIn(swap.lead, spare - tail.length)}${middle}${gap}${tail}`.trim();
}
