/** The software that a product is said to work with: in lists, and in sentences. */
import { exactly, holding, words } from "../../lexicon/lexicon.ts";
import type { Fact } from "../../model/fact.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { sentencesOf } from "../html/block.ts";
import { isStandard } from "./certifications.ts";
import { filedUnder } from "./filed.ts";
import type { List, Tile } from "./lists.ts";
import { type Named, namesDrawn } from "./logos.ts";
import {
  bystanderCalled,
  enumerated,
  isCommonWord,
  isNameLike,
  isPerson,
  isSoftware,
  networkCalled,
  reviewerCalled,
  softwareCalled,
  softwareIn,
  supplierCalled,
  technologyCalled,
} from "./names.ts";
import type { Part } from "./parts.ts";
import { isPicture, isQuotation, type Piece, styleOf } from "./pieces.ts";
import type { ShownPage } from "./shown_page.ts";

const NO_INTEGRATIONS: PageKind[] = [
  "blog",
  "changelog",
  "legal",
  "careers",
  "comparison",
  "customers",
];
const FOLDERS = exactly(words("integrationsPage"));
const INTEGRATING = holding(words("integrating"));
const EXCHANGING = holding(words("exchanging"));
const INTEGRATES_WITH = holding(words("integratesWith"));
const COMING_SOON = holding(words("comingSoon"));
const FOLLOWING = holding(words("following"));
/** A sentence that names so many tools says that the product works with them. */
const ENUMERATED = 3;
const LONGEST_LABEL = 25;
const LONGEST_BADGE = 50;
const LONGEST_SENTENCE = 400;
/** In a longer sentence, a stray `connect` may be said of anything. */
const LONGEST_CLAUSE = 180;
const LARGEST_CARD = 5;
const DIRECTORY = 20;

/** The software that a page's own sentences name, other than as yet to come or as not supported. */
export function softwareInProse({ showcase: { pieces } }: ShownPage): Set<string> {
  return new Set(
    pieces.filter((piece) =>
      !isPicture(piece) && !piece.framed && piece.text.length > LONGEST_LABEL
    )
      .flatMap(({ text }) => sentencesOf(text))
      .flatMap((one) => one.length > LONGEST_SENTENCE ? [] : namedIn(one, softwareIn(one))),
  );
}

function namedIn(sentence: string, names: string[]): string[] {
  return names.length && (COMING_SOON.test(sentence) || FOLLOWING.test(sentence)) ? [] : names;
}

function isAnnounced(pieces: Piece[]): boolean {
  return pieces.some(({ text }) => text.length <= LONGEST_BADGE && COMING_SOON.test(text));
}

/** Features have icons too, but their labels are made of common words. */
function isOfNames(tiles: Tile[]): boolean {
  return tiles.filter(({ named }) => named!.name.split(" ").some(isCommonWord)).length * 3 <
    tiles.length;
}

/** Suppliers are listed for what a product is made of, and networks for where its people are. */
function isMany(names: string[]): boolean {
  const tools = names.filter((name) => !networkCalled(name) && !supplierCalled(name));
  return tools.length >= ENUMERATED && tools.length * 2 > names.length;
}

/** A directory is laid out in short rows or in categories, whose cards are marked up alike. */
function withRowsJoined(lists: List[]): Pick<List, "part" | "tiles">[] {
  const alike = Map.groupBy(
    lists,
    ({ part, tiles: [{ pieces }] }) =>
      part?.subject === "integrations" && pieces.length > 1 && pieces.some(isPicture)
        ? `${part.caption?.at} ${pieces.slice(0, 2).map(styleOf)}`
        : Symbol(),
  );
  return [...alike.values()].map((rows) => ({
    part: rows[0].part,
    tiles: rows.flatMap(({ tiles }) => tiles).sort((a, b) => a.pieces[0].at - b.pieces[0].at),
  }));
}

function listedTiles({ kind, showcase: { lists, isGeneric } }: ShownPage): Tile[] {
  return withRowsJoined(lists).flatMap(({ tiles: all, part }) => {
    const subject = part?.subject;
    const tiles = all.filter(({ named }) =>
      named && !isGeneric(named.name) && !/[/(]/.test(named.name) &&
      !(named.name.includes(" ") && isPerson(named.name) && !softwareCalled(named.name))
    );
    const known = tiles.filter(({ named }) => isSoftware(named!.name));
    if (subject === "integrations") {
      // A directory's cards are all integrations, whatever their pictures are called.
      const drawn = tiles.filter(({ by, pieces }) =>
        by !== "line" ||
        kind === "integrations" && pieces.some(isPicture) && pieces.some(({ level }) => level)
      );
      const isDrawn = (!!part?.caption || known.length > 0 || kind === "integrations") &&
        drawn.length > (kind === "integrations" && known.length ? 1 : 2) &&
        tiles.length * 3 > all.filter(({ named }) => named).length * 2;
      return isDrawn && (known.length > 0 || isOfNames(tiles)) ||
          known.length > 1 && known.length * 4 >= all.length
        ? tiles
        : known;
    }
    // With no caption, only names that are nearly all known tell. Links to them are a company's profiles.
    const unlinked = tiles.filter(({ pieces: [{ link }] }) => !/^https?:/.test(link ?? ""));
    return [...Map.groupBy(subject ? [] : unlinked, ({ by }) => by === "picture").values()].flatMap(
      (alike) => {
        const names = alike.map(({ named }) => named!.name).filter(isSoftware);
        return isMany(names) && names.length * 2 > alike.length ? alike : [];
      },
    );
  }).filter(({ pieces }) => !isAnnounced(pieces));
}

function inSentence(quote: string, isListed: boolean, { kind, showcase }: ShownPage): Named[] {
  if (quote.length > LONGEST_SENTENCE || quote.endsWith("?")) return [];
  const others = enumerated(quote, INTEGRATES_WITH).filter((name) =>
    !showcase.isGeneric(name) && !softwareIn(name).length
  );
  const names = [...softwareIn(quote), ...others.map((name) => softwareCalled(name) ?? name)];
  if (!namedIn(quote, names).length) return [];
  // These pages name former employers and suppliers.
  const isAside = kind === "team" || kind === "security";
  const isSaid =
    (isAside || quote.length > LONGEST_CLAUSE ? INTEGRATES_WITH : INTEGRATING).test(quote) ||
    isListed && quote.length <= LONGEST_LABEL || !isAside && isMany(names);
  const isImplied = isListed ||
    !isAside && quote.length <= LONGEST_CLAUSE && EXCHANGING.test(quote);
  return names.filter((name) => isSaid || isImplied && !supplierCalled(name))
    .map((name) => ({ name, quote }));
}

/**
 * A heading speaks for all that stands under it, and a question or a remark for the next lines. One of a
 * plan's features does not speak for the others.
 */
function isUnderCaption(piece: Piece, { caption }: Part): boolean {
  if (!caption || caption === piece) return true;
  if (/^li\b/.test(caption.box.names) && styleOf(caption) === styleOf(piece)) return false;
  return piece.at - caption.at <= 2 || piece.text.length <= LONGEST_BADGE ||
    !caption.text.endsWith("?") && (!!caption.level || caption.text.length <= LONGEST_BADGE);
}

/** `described` are the pieces that tell of one integration, and so of what that one works with. */
function inSentences(page: ShownPage, described: Set<Piece>): Named[] {
  const { pieces, parts } = page.showcase;
  const inLines = pieces.filter((piece) =>
    !piece.framed && !isQuotation(piece) &&
    !(described.has(piece) && piece.text.length > LONGEST_LABEL) &&
    (!isPicture(piece) || namesDrawn(piece.text).length > 0)
  ).flatMap(
    (piece) => {
      const { text, at, box: { parent } } = piece;
      const subject = parts[at]?.subject;
      const isOther = subject && subject !== "integrations" && subject !== "products";
      if (
        subject === "team" || subject === "testimonials" || isOther && !INTEGRATES_WITH.test(text)
      ) {
        return [];
      }
      const found = sentencesOf(text).flatMap((one) =>
        inSentence(one, subject === "integrations" && isUnderCaption(piece, parts[at]!), page)
      );
      const isCard = found.length > 0 && parent && parent.end - parent.start <= LARGEST_CARD;
      return isCard && isAnnounced(pieces.slice(parent.start, parent.end)) ? [] : found;
    },
  );
  return [...inLines, ...inSentence(page.description ?? "", false, page)];
}

export function readIntegrations(page: ShownPage): Fact[] {
  if (NO_INTEGRATIONS.includes(page.kind)) return [];
  const tiles = listedTiles(page);
  const listed = tiles.map(({ named }) => named!);
  const described = new Set(tiles.length < DIRECTORY ? [] : tiles.flatMap(({ pieces }) => pieces));
  // The tile `AWS Security Hub` names one integration.
  const labels = new Set(listed.flatMap(({ quote }) => /[&+,]| and /.test(quote) ? [] : quote));
  const said = inSentences(page, described).filter(({ quote }) => !labels.has(quote));
  return [...listed, ...filedUnder(FOLDERS, page), ...said]
    .filter(({ name }) =>
      isNameLike(name) && !page.showcase.isOwn(name) && !technologyCalled(name) &&
      (softwareCalled(name) || !bystanderCalled(name) && !reviewerCalled(name)) &&
      !isStandard(name)
    )
    .map((named) => ({ kind: "integration", ...named }));
}
