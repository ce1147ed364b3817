/** The lists of names on a page: walls of logos, grids of tiles and rows of cards. */
import { words } from "../../lexicon/lexicon.ts";
import { fileWords } from "../html/file_names.ts";
import { logoName, type Named, plainLabel, presented, saysLogo } from "./logos.ts";
import { isCommonWord, isNameLike, lettersOf, softwareCalled } from "./names.ts";
import { type Box, isPicture, isQuotation, type Layout, type Piece } from "./pieces.ts";
import type { Part } from "./parts.ts";

export interface Tile {
  pieces: Piece[];
  named?: Named;
  /** What gives its name: a picture, a line of text, or a line that its picture confirms. */
  by?: "picture" | "line" | "both";
}

export interface List {
  box: Box;
  tiles: Tile[];
  part?: Part;
}

const LARGEST_TILE = 12;
const LONGEST_LABEL = 50;
const SUFFIX = new RegExp(` ${words("integrationWord")}$`, "iu");

/** A label such as `Healthcare` is no name: the lexicon has its words, or the page does in lower case. */
export function genericTest(pieces: Piece[]): (name: string) => boolean {
  let lower: Set<string> | undefined;
  const inLowerCase = (word: string): boolean =>
    (lower ??= new Set(
      pieces.values().filter((piece) => !isPicture(piece) && piece.text.length > 30)
        .flatMap(({ text }) => text.match(/(?<= )\p{Ll}+(?=[,.]?(?: |$))/gu) ?? []),
    )).has(word);
  return (name) =>
    !softwareCalled(name) &&
    (name.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).every((word) =>
      /^\d+$/.test(word) || isCommonWord(word) || inLowerCase(word)
    );
}

function tileOf(pieces: Piece[], logoOf: (picture: Piece) => Named | undefined): Tile {
  const pictures = pieces.filter(isPicture).slice(0, 2);
  const lines = pieces.filter((piece) => !isPicture(piece) && piece.text.length > 2);
  const labels = lines.slice(0, 3).flatMap(({ text, level }) => {
    const name = text.replace(SUFFIX, "");
    return isNameLike(name) ? { level, named: presented(name, text) } : [];
  });
  const drawn = lettersOf(
    pictures.map(({ text, file }) => text + fileWords(file!).join("")).join(""),
  );
  const confirmed = labels.find(({ named }) => drawn.includes(lettersOf(named.name)))?.named;
  if (confirmed) {
    // A logo that is drawn in text comes in several lines.
    const whole = pictures.map(logoOf).find((logo) =>
      logo?.quote.includes(" ") && logo.quote.startsWith(logo.name) &&
      lettersOf(logo.name).includes(lettersOf(confirmed.name))
    );
    return { pieces, named: whole ?? confirmed, by: "both" };
  }
  const logo = pictures.filter((one) => !lines.length || saysLogo(one)).map(logoOf).find(Boolean);
  const label = labels.find(({ level }) => level) ??
    labels.find(({ named }) => named.quote === lines[0].text);
  if (logo && !(label && lines.length === 1)) return { pieces, named: logo, by: "picture" };
  return label ? { pieces, named: label.named, by: "line" } : { pieces };
}

/** A row of logos, each of which is a button that shows its company's quotation. */
function isOfSpeakers(row: Box[], pieces: Piece[]): boolean {
  const { end } = row.at(-1)!;
  return row.length > 2 && !!pieces[end] && isQuotation(pieces[end]) &&
    row.every(({ start, names }) => isPicture(pieces[start]) && /\bbutton\b/.test(names));
}

/** A word that nearly all of a wall's files have says how they were made. */
function withoutSharedWords(tiles: Tile[]): Tile[] {
  const filed = new Set(
    tiles.filter(({ named, pieces }) => pieces.some(({ file }) => file && file === named?.quote)),
  );
  const names = new Set([...filed].map(({ named }) => named!.name.toLowerCase()));
  const uses = Map.groupBy([...names].flatMap((name) => name.split(" ")), (word) => word);
  const isShared = (word: string): boolean =>
    uses.get(word.toLowerCase())!.length >= Math.max(3, names.size * 0.7);
  return tiles.map((tile) => {
    if (!filed.has(tile)) return tile;
    const name = tile.named!.name.split(" ").filter((word) => !isShared(word)).join(" ");
    return name ? { ...tile, named: presented(name, tile.named!.quote) } : { pieces: tile.pieces };
  });
}

/** Where a wall's labels are names, so is one that is made of common words. */
function withPlainLabels(tiles: Tile[]): Tile[] {
  const labelled = tiles.filter(({ by, named, pieces }) =>
    by === "picture" && named!.quote === pieces[0].text
  );
  if (labelled.length < 3 || labelled.length * 3 < tiles.length * 2) return tiles;
  return tiles.map((tile) => {
    const named = !tile.named && tile.pieces.every(isPicture) && plainLabel(tile.pieces[0]);
    return named ? { ...tile, named, by: "picture" } : tile;
  });
}

/** Labels that were pasted from one picture to the next, and so name none of them. */
function pastedLabels(pieces: Piece[]): Set<string> {
  const labelled = Map.groupBy(pieces.filter(({ file, text }) => file && text), ({ text }) => text);
  const isPasted = (text: string, pictures: Piece[]): boolean => {
    const name = lettersOf(text).slice(0, 4);
    const others = pictures.map(({ file }) => lettersOf(fileWords(file!)[0] ?? ""))
      .filter((word, at) =>
        /\p{L}{3}/u.test(word) && !lettersOf(pictures[at].file!).includes(name)
      );
    return new Set(others).size > 2;
  };
  return new Set(
    [...labelled].filter(([text, all]) => all.length > 2 && isPasted(text, all)).map(([text]) =>
      text
    ),
  );
}

/** Boxes side by side that begin alike are a list. */
export function readLists({ pieces, boxes }: Layout, parts: (Part | undefined)[]): List[] {
  const logos = new Map<Piece, Named | undefined>();
  // A marquee repeats its logos without their labels.
  const labelled = new Map(
    pieces.filter(({ file, text }) => file && text).map((one) => [one.file, one]),
  );
  const pasted = pastedLabels(pieces);
  const logoOf = (picture: Piece): Named | undefined =>
    logos.getOrInsertComputed(
      !picture.text && labelled.get(picture.file) || picture,
      (one) => logoName(pasted.has(one.text) ? { ...one, text: "" } : one),
    );
  const isSingle = ({ start, end }: Box): boolean =>
    end - start === 1 && !pieces[start].level &&
    (isPicture(pieces[start]) || pieces[start].text.length <= LONGEST_LABEL);
  const shapeOf = (box: Box): string =>
    isSingle(box)
      ? "single"
      : pieces.slice(box.start, Math.min(box.end, box.start + 2)).map((piece) =>
        isPicture(piece) ? "picture" : piece.level ?? "line"
      ).join();
  return boxes.filter(({ start, children }) => children.length > 1 && !pieces[start].framed)
    .flatMap((box) => {
      // A picture between two paragraphs illustrates them.
      const isAlone = (at: number): boolean =>
        [at - 1, at + 1].every((other) => !box.children[other] || !isSingle(box.children[other]));
      const small = box.children.filter((child, at) =>
        child.end - child.start <= LARGEST_TILE && !pieces[child.start].framed &&
        !(isSingle(child) && isAlone(at))
      );
      return [...Map.groupBy(small, shapeOf).values()].filter(({ length }) => length > 1)
        .flatMap((alike) => [...Map.groupBy(alike, ({ start }) => parts[start]?.subject).values()])
        .map((alike) => ({
          box,
          part: isOfSpeakers(alike, pieces) ? { subject: "customers" } : parts[alike[0].start],
          tiles: withPlainLabels(withoutSharedWords(
            alike.map(({ start, end }) => tileOf(pieces.slice(start, end), logoOf)),
          )),
        }));
    });
}
