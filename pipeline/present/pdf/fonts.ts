/** The PDF's typefaces. Each is a chain of fonts, and a character takes the first that has it. */
import { fileURLToPath } from "node:url";
import { create, type Font } from "fontkit";
// Deno finds a package's files only if something imports the package.
import "@fontsource/instrument-serif/package.json" with { type: "json" };
import "@fontsource/space-grotesk/package.json" with { type: "json" };
import korean from "@fontsource-variable/noto-sans-kr/unicode.json" with { type: "json" };
import japanese from "@fontsource-variable/noto-sans-jp/unicode.json" with { type: "json" };
import chinese from "@fontsource-variable/noto-sans-sc/unicode.json" with { type: "json" };
import "dejavu-fonts-ttf/package.json" with { type: "json" };
import { isRightToLeft, PIECE } from "./direction.ts";

const grotesk = (weight: number): string[] =>
  ["latin", "latin-ext", "vietnamese"].map((subset) =>
    `@fontsource/space-grotesk/files/space-grotesk-${subset}-${weight}-normal.woff`
  );
const serif = ["latin", "latin-ext"].map((subset) =>
  `@fontsource/instrument-serif/files/instrument-serif-${subset}-400-italic.woff`
);
const dejavu = (name: string): string => `dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`;

const CHAINS = {
  text: [...grotesk(400), dejavu("Sans")],
  bold: [...grotesk(600), dejavu("Sans-Bold"), dejavu("Sans")],
  serif: [...serif, dejavu("SerifCondensed-Italic"), dejavu("Sans")],
};

/** Each of these comes in a hundred slices, of which only those that a text needs are read. */
const SLICES = Object.entries({ jp: japanese, sc: chinese, kr: korean }).flatMap(([code, slices]) =>
  Object.entries(slices).map(([slice, ranges]) => ({
    file: `@fontsource-variable/noto-sans-${code}/files/noto-sans-${code}-${
      slice.replace(/[[\]]/g, "")
    }-wght-normal.woff2`,
    ranges: ranges.split(",").map((range) =>
      range.slice(2).split("-").map((end) => parseInt(end, 16))
    ),
  }))
);

function slicesFor(point: number, face: Face): string[] {
  return SLICES.filter(({ ranges }) =>
    ranges.some(([from, to = from]) => from <= point && point <= to)
  )
    .map(({ file }) => `${file} ${face === "bold" ? 600 : 400}`);
}

export type Face = keyof typeof CHAINS;

/** Characters that are drawn together, and their width at size 1. */
export interface TextRun {
  font: Font;
  text: string;
  width: number;
}

/** Shaping is most of a PDF's cost, and briefs share most of their words. */
function remembering<Value>(make: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key)!;
  };
}

/** A variable font's name is followed by the weight that is wanted of it. */
const load = remembering((name): Font => {
  const [file, weight] = name.split(" ");
  const whole = create(Deno.readFileSync(fileURLToPath(import.meta.resolve(file)))) as Font;
  const font = weight ? whole.getVariation({ wght: Number(weight) }) : whole;
  // A glyph keeps the characters it was first asked for. Asking for all now keeps one PDF's
  // searchable text from depending on the PDFs made before it.
  for (const point of font.characterSet) font.glyphForCodePoint(point);
  const shape = remembering(font.layout.bind(font));
  // pdfkit scales positions in place, so it gets copies.
  font.layout = (text: string) => {
    const run = shape(text);
    const positions = run.positions.map((position) => ({ ...position }));
    return Object.create(run, { positions: { value: positions } });
  };
  return font;
});

function fontFor(face: Face, characters: string): Font | undefined {
  const points = Array.from(characters, (character) => character.codePointAt(0)!);
  const hasAll = (file: string): boolean =>
    points.every((point) => load(file).hasGlyphForCodePoint(point));
  const file = CHAINS[face].find(hasAll) ?? slicesFor(points[0], face).find(hasAll);
  return file ? load(file) : undefined;
}

/** Scripts that no font here has, and what is printed for a stretch of each. */
const STAND_INS: [RegExp, string][] = [
  [/\p{sc=Devanagari}/u, "[Devanagari text]"],
  [/\p{sc=Thai}/u, "[Thai text]"],
];

/** The text with a visible stand-in wherever a glyph is missing, which would leave only a gap. */
export function printable(text: string, face: Face): { text: string; replaced: boolean } {
  const characters = [...text.normalize().replace(/\p{Default_Ignorable_Code_Point}/gu, "")];
  const isMissing = (at: number): boolean =>
    at < characters.length && characters[at] > "~" && !fontFor(face, characters[at]);
  let shown = "";
  let replaced = false;
  for (let at = 0; at < characters.length;) {
    let lost = "";
    while (isMissing(at) || lost && characters[at] === " " && isMissing(at + 1)) {
      lost += characters[at++];
    }
    if (lost) replaced = true;
    shown += lost ? STAND_INS.find(([script]) => script.test(lost))?.[1] ?? "□" : characters[at++];
  }
  return { text: shown, replaced };
}

function splitter(face: Face): (word: string) => TextRun[] {
  return remembering((word) => {
    const runs: Omit<TextRun, "width">[] = [];
    // A letter and its accents need one font. Digits and signs stand apart from a script that
    // runs from the right, or they would be mirrored with it.
    const pieces = word.match(PIECE) ?? [];
    for (const text of pieces.flatMap((piece) => fontFor(face, piece) ? [piece] : [...piece])) {
      const font = fontFor(face, text)!;
      const last = runs.at(-1);
      if (last?.font === font && !isRightToLeft(last.text + text)) last.text += text;
      else runs.push({ font, text });
    }
    return runs.map((run) => ({
      ...run,
      width: run.font.layout(run.text).advanceWidth / run.font.unitsPerEm,
    }));
  });
}

/** A printable word as runs of one font each, by face. */
export const runsOf: Record<Face, (word: string) => TextRun[]> = {
  text: splitter("text"),
  bold: splitter("bold"),
  serif: splitter("serif"),
};
