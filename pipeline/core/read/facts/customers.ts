/** The customers that a page shows: in walls of logos, stories and the credits of quotations. */
import { exactly, holding, words } from "../../lexicon/lexicon.ts";
import type { Fact } from "../../model/fact.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { plainName } from "../page_kind.ts";
import { isStandard } from "./certifications.ts";
import { SEPARATOR } from "./credits.ts";
import { filedUnder } from "./filed.ts";
import type { List, Tile } from "./lists.ts";
import { type Named, namesDrawn, saysLogo } from "./logos.ts";
import {
  bystanderCalled,
  enumerated,
  isNameLike,
  isPerson,
  isSoftware,
  JOB_TITLE,
  lettersOf,
  networkCalled,
  reviewerCalled,
  technologyCalled,
} from "./names.ts";
import { isPicture, type Piece, styleOf } from "./pieces.ts";
import { isPlace } from "./places.ts";
import { quotedCompanies } from "./quotations.ts";
import type { ShownPage } from "./shown_page.ts";
import type { Part } from "./parts.ts";

const NO_CUSTOMERS: PageKind[] = ["blog", "changelog", "docs", "legal", "careers"];
const FOLDERS = exactly(words("customersPage"));
const NAME = String.raw`[\p{Lu}\d][\p{L}\d.&'-]*(?: (?:& |of )?\p{Lu}[\p{L}\d.&'-]*){0,3}?`;
const STORY_OPENING = new RegExp(`^${words("storyOpening")} `, "iu");
const STORY_VERB = exactly(words("storyVerb"));
const STORY_OF = new RegExp(
  `^(?:[Rr]ead )?(?:[Tt]he )?(${NAME})(?:['’]s)? (\\p{L}+(?: \\p{L}+)?)\\W*$`,
  "u",
);
const STORY_WORD = exactly(words("storyWord"));
const OF_STORY = holding(words("customersPage", "storyWord", "storyFolder"));
const ENUMERATION = holding(words("customersInclude"));
const UNNAMED = new RegExp(words("unnamedCustomer"), "iu");
const WALLED: PageKind[] = ["home", "pricing", "product"];
/** So many logos are a wall, even with no caption. */
const SMALLEST_WALL = 4;

function shareOf(names: Named[], test: (name: string) => unknown): number {
  return names.filter(({ name }) => test(name)).length / names.length;
}

function isBystander(name: string): boolean {
  return [name, name.split(/[ /]/)[0]].some((one) => bystanderCalled(one) ?? reviewerCalled(one));
}

/** They lead to several pages of one site, none about a customer: a menu, or a catalogue. */
function isIndex(tiles: Tile[]): boolean {
  const links = tiles.flatMap(({ pieces: [{ link }] }) =>
    link && URL.parse(link, "http://own/") || []
  );
  return links.length * 2 > tiles.length && new Set(links.map(({ host }) => host)).size === 1 &&
    new Set(links.map(({ pathname }) => pathname)).size > 2 &&
    links.filter(({ pathname }) => OF_STORY.test(plainName(pathname))).length * 2 < links.length;
}

/** A wall with no caption shows customers, unless its names say otherwise. */
function inBareWall({ box, tiles }: List, { kind, showcase }: ShownPage): Named[] {
  const drawn = tiles.filter(({ pieces }) => pieces.every(isPicture));
  const names = drawn.flatMap(({ named }) => named ?? []);
  // A wall may be laid in short rows.
  const { start, end } = box.parent ?? box;
  const isRow = end - start >= 2 * SMALLEST_WALL &&
    showcase.pieces.slice(start, start + 2 * SMALLEST_WALL).every(isPicture);
  if (drawn.length < SMALLEST_WALL && !isRow || drawn.length * 2 < tiles.length) return [];
  if (shareOf(names, isSoftware) > 0.5 || shareOf(names, showcase.isGeneric) > 0.25) return [];
  const isProfile = (name: string): boolean => name.split(" ").some(networkCalled);
  if (shareOf(names, isStandard) > 0.25 || shareOf(names, isProfile) > 0.25) return [];
  if (isIndex(tiles)) return [];
  // One picture that is repeated is an ornament.
  if (new Set(names.map(({ name }) => name)).size < 2) return [];
  const saying = drawn.filter(({ pieces }) => pieces.some(saysLogo));
  const isOfLogos = saying.length * 3 >= drawn.length ||
    /logo|brand|marquee/.test(box.names + box.parent?.names);
  const isUnderHero = box.start < showcase.pieces.length / 3 && names.length > SMALLEST_WALL &&
    shareOf(names, isNameLike) > 0.7;
  return (isOfLogos ? WALLED.includes(kind) : kind === "home" && isUnderHero) ? names : [];
}

function inTiles(tiles: Tile[], part: Part, { kind, showcase: { isGeneric } }: ShownPage): Named[] {
  const names = tiles.map(({ named }) => named!);
  if (shareOf(names, isPerson) >= 0.3) return [];
  const generic = shareOf(names, isGeneric);
  // A theme's carousel of `clients` may hold anything, so a class vouches only for bare pictures.
  const isCaptioned = !!part.caption || kind === "customers";
  const isWall = tiles.filter(({ by }) => by === "picture").length * 2 > tiles.length;
  const isMenu = !tiles.some(({ pieces }) => pieces.some(isPicture)) && isIndex(tiles);
  // The headings of a list of names are marked up otherwise, and its filters are buttons.
  const styles = Map.groupBy(
    tiles.filter(({ by }) => by === "line"),
    ({ pieces }) => styleOf(pieces[0]),
  );
  const isEntry = (line: Piece): boolean =>
    !/^button\b/.test(line.box.names) &&
    [...styles.values()].every(({ length }) => length <= styles.get(styleOf(line))!.length);
  return tiles.filter(({ by, pieces, named }) => {
    const isLogo = by !== "line" && pieces.some((piece) => isPicture(piece) && saysLogo(piece));
    if (part.subject === "testimonials") {
      return by === "picture" && (isLogo || pieces[0].file?.endsWith(".svg") && tiles.length > 2);
    }
    if (isLogo || by === "picture") return isLogo || isCaptioned || isWall;
    if (isGeneric(named!.name) || JOB_TITLE.test(named!.name) || UNNAMED.test(named!.name)) {
      return false;
    }
    if (by === "both") return generic < 0.5 && (isCaptioned || pieces.length === 2);
    return part.caption && !isMenu && tiles.length > 2 && generic <= 0.5 && isEntry(pieces[0]) &&
      pieces.filter((piece) => !isPicture(piece)).length === 1;
  }).map(({ named }) => named!);
}

function inLists(page: ShownPage): Named[] {
  return page.showcase.lists.flatMap((list) => {
    const tiles = list.tiles.filter(({ named }) => named);
    const names = tiles.map(({ named }) => named!);
    // A newspaper among a dozen companies is a customer like them.
    const others = shareOf(names, (name) => isBystander(name) || technologyCalled(name));
    if (others >= 0.35) return [];
    const part = list.part;
    const isShowing = part?.subject === "customers" &&
        !(tiles.length < list.tiles.length * 0.6 && tiles.every(({ by }) => by === "line")) ||
      part?.subject === "testimonials";
    const shown = !part ? inBareWall(list, page) : isShowing ? inTiles(tiles, part, page) : [];
    // Flags and offices. One place among companies is a council, or a brand.
    if (shareOf(shown, (name) => isPlace(name.split(" & ")[0], page.language)) >= 0.4) return [];
    return shown.filter(({ name }) => !isBystander(name) || others <= 0.2 && !reviewerCalled(name));
  });
}

/** `How Globex cut its costs`, `Read the Globex story`, or `Globex saves time` where the link agrees. */
function storySubject({ text, link = "" }: Piece): string | undefined {
  const [, name, noun] = STORY_OF.exec(text) ?? [];
  if (noun && STORY_WORD.test(noun)) return name;
  const all = text.replace(STORY_OPENING, "").replace(/['’]s /, " ’s ").split(" ", 6);
  const verb = all.findIndex((word, at) => at > 0 && (word === "’s" || STORY_VERB.test(word)));
  const subject = all.slice(0, Math.max(verb, 0)).join(" ");
  const isStory = STORY_OPENING.test(text) || lettersOf(link).includes(lettersOf(subject));
  return isStory && /^\p{Lu}/u.test(subject) ? subject : undefined;
}

function inLines({ showcase: { pieces, parts, isGeneric } }: ShownPage): Named[] {
  return pieces.flatMap((piece) => {
    const { text, at, link = "" } = piece;
    const isOfCustomers = parts[at]?.subject === "customers" ||
      link.split("/").slice(0, -1).some((folder) => FOLDERS.test(folder.replace("-", " ")));
    const row = isOfCustomers ? text.split(/ [·•|] /) : [];
    const names = isPicture(piece)
      ? (isOfCustomers && /^[^,]*\blogos\b/i.test(text) ? namesDrawn(text) : [])
      : row.length > 3
      ? row
      : [...enumerated(text, ENUMERATION), isOfCustomers && storySubject(piece) || ""];
    return names.filter((name) => isNameLike(name) && !isGeneric(name)).map((name) => ({
      name,
      quote: text,
    }));
  });
}

export function readCustomers(page: ShownPage): Fact[] {
  if (NO_CUSTOMERS.includes(page.kind)) return [];
  const said = [...quotedCompanies(page), ...inLines(page)];
  const people = new Set(
    page.showcase.credits.filter(({ role }) => role).map(({ name }) => lettersOf(name)),
  );
  return [
    ...inLists(page),
    ...[...said.filter(({ name }) => !isBystander(name)), ...filedUnder(FOLDERS, page)]
      .filter(({ name }) => !UNNAMED.test(name) && !isPlace(name, page.language)),
  ]
    .filter(({ name }) =>
      !page.showcase.isOwn(name) && !people.has(lettersOf(name.split(SEPARATOR)[0])) &&
      !isStandard(name)
    )
    .map((named) => ({ kind: "customer", ...named }));
}
