/** Breaks text into lines. pdfkit's own wrapping knows one font at a time. */
import { inDrawingOrder, isRightToLeft } from "./direction.ts";
import { type Face, printable, runsOf, type TextRun } from "./fonts.ts";

export interface Style {
  face: Face;
  size: number;
  /** From one baseline to the next. */
  leading: number;
  color: string;
}

export interface Paragraph {
  style: Style;
  /** Each line's runs from left to right, and its width in points. */
  lines: { runs: TextRun[]; width: number }[];
  height: number;
  /** Holds a stand-in for characters that no font has. */
  replaced: boolean;
}

function widthOf(runs: TextRun[]): number {
  return runs.reduce((sum, run) => sum + run.width, 0);
}

/** A word as it is or, if it is wider than a line, in pieces that fit. */
function pieces(word: string, face: Face, room: number): string[] {
  if (widthOf(runsOf[face](word)) <= room) return [word];
  const found = [""];
  let used = 0;
  // An address breaks best after its punctuation; anything else breaks between letters.
  const parts = word.split(/(?<=[/?&=_-])/).flatMap((part) =>
    widthOf(runsOf[face](part)) <= room ? [part] : [...part]
  );
  for (const part of parts) {
    const width = widthOf(runsOf[face](part));
    if (used && used + width > room) {
      found.push("");
      used = 0;
    }
    found[found.length - 1] += part;
    used += width;
  }
  return found;
}

/** The text in lines no wider than `width`. Past `most` lines, it is cut and ends in `…`. */
export function setParagraph(
  text: string,
  style: Style,
  width: number,
  most = Infinity,
): Paragraph {
  const { face, size } = style;
  const room = width / size;
  const space = runsOf[face](" ");
  const shown = printable(text, face);
  const rows: string[][] = [];
  let used = Infinity;
  for (const word of shown.text.split(" ").filter(Boolean)) {
    for (const [index, piece] of pieces(word, face, room).entries()) {
      const wide = widthOf(runsOf[face](piece));
      used += widthOf(space) + wide;
      if (used > room || index > 0) {
        rows.push([]);
        used = wide;
      }
      rows.at(-1)!.push(piece);
    }
  }
  if (rows.length > most) {
    rows.length = most;
    const last = rows[most - 1];
    const dropped = [...last.pop()!];
    last.push(`${last.pop() ?? dropped.slice(0, -2).join("")}…`);
  }
  const lines = rows.map((words) => {
    const runs = inDrawingOrder(words.join(" ")).split(" ")
      .flatMap((word, index) => [...index ? space : [], ...runsOf[face](word)]);
    return { runs: joined(runs), width: widthOf(runs) * size };
  });
  return { style, lines, height: lines.length * style.leading, replaced: shown.replaced };
}

/** Fewer, longer runs make a smaller file, and text that copies as words. */
function joined(runs: TextRun[]): TextRun[] {
  const found: TextRun[] = [];
  for (const run of runs) {
    const last = found.at(-1);
    if (last?.font === run.font && !isRightToLeft(last.text + run.text)) {
      last.text += run.text;
      last.width += run.width;
    } else found.push({ ...run });
  }
  return found;
}
