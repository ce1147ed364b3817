/** Whose logo a picture is, by its label, its file or where it leads. */
import { getDomainWithoutSuffix } from "tldts";
import { exactly, holding, words } from "../../lexicon/lexicon.ts";
import { fileWords } from "../html/file_names.ts";
import {
  enumerated,
  isCommonWord,
  isNameLike,
  lettersOf,
  recased,
  softwareCalled,
} from "./names.ts";
import type { Piece } from "./pieces.ts";

export interface Named {
  name: string;
  quote: string;
}

const PICTURE_WORD = exactly(words("pictureWord"));
const FILE_WORD = exactly(words("pictureWord", "fileWord"));
const ICON = exactly(`${words("iconName")}(?: ?${words("iconName")})?`);
const OF_QUOTATION = new RegExp(`\\S${words("testimonialWord")}`, "iu");
const NO_LOGO = holding(words("noLogo"));
const AROUND_NAME = new RegExp(
  `^${words("logoOf")}|(?<=\\S)${words("logoWord")}| \\(.*\\)$`,
  "giu",
);
/** All that stands before the first name of an enumeration. */
const BEFORE_NAMES = /^(?:[^,]*(?::|(?<!\S)\p{Ll}+) (?=\p{Lu}))?/u;
/** As in `globexlogo` and `GlobexIcon`. */
const GLUED = /^logo(?=.{3})|(?<=.{2})(?:[Ll]ogo|LOGO|Icon).*$/;
const LIKE_A_FILE = /_|^\S*-\S*-|\.(?:png|svg|jpe?g|webp)$|\S-logo|^\S+-(?:image|icon)|^logo-/i;
const COLOUR = /^(?=.*\d)[\da-f]{6}$/i;
const LONGEST_LABEL = 90;
const MOST_FILE_WORDS = 4;

function hasRareWord(all: string[]): boolean {
  return all.some((word) =>
    /\p{L}.|\d\p{L}{2}/u.test(word) && !isCommonWord(word.replace(/\d+$/, ""))
  );
}

function inFile(file: string): string | undefined {
  const all = fileWords(file).map((word) =>
    word.replace(/(?<=\p{L}{3})\d+$/u, "").replace(GLUED, "")
  );
  if (NO_LOGO.test(all.join(" ")) || OF_QUOTATION.test(file)) return undefined;
  const kept = all.filter((word) => !FILE_WORD.test(word) && word.length > 1 && !COLOUR.test(word));
  const name = kept.join(" ");
  if (softwareCalled(name)) return name;
  if (kept.length > MOST_FILE_WORDS || !hasRareWord(kept)) return undefined;
  // The case of a file's name is an accident, unless it has more capitals than the first.
  return /.\p{Lu}/u.test(name) ? name : name.toLowerCase();
}

function inLabel(label: string): string | undefined {
  if (label.length > LONGEST_LABEL || NO_LOGO.test(label) && !/logo/i.test(label)) return undefined;
  if (LIKE_A_FILE.test(label) || /^[a-z\d]+-[a-z\d]+$/.test(label)) return inFile(label);
  const all = label.replace(AROUND_NAME, "").replace(/: \S+ .*/, "").split(" ")
    .filter((word) =>
      !PICTURE_WORD.test(word.replace(/[:,]$/, "")) && !/^\d{1,2}$|^\d{5,}$/.test(word)
    );
  const name = all.join(" ").replace(GLUED, "").replace(/^[^\p{L}\d]+|[\s,:|'–—-]+$/gu, "");
  if (softwareCalled(name)) return name;
  if (!hasRareWord(all) && !(all.length > 2 && isNameLike(name))) return undefined;
  // A description has capitals and lower-case words, where a name has one or the other.
  const lower = all.filter((word) => /^\p{Ll}{4}/u.test(word)).length;
  return lower === 0 || all.length <= (lower === all.length ? 3 : 2) ? name : undefined;
}

/** The opening words of a longer label, as far as the file has them too: `Globex uses Acme for…`. */
function inBoth(label: string, file: string): string | undefined {
  const all = label.split(" ", 6);
  const letters = lettersOf(fileWords(file).join(""));
  const count = all.findIndex((_, at) =>
    !letters.includes(lettersOf(all.slice(0, at + 1).join("")))
  );
  const name = all.slice(0, Math.max(count, 0)).join(" ").replace(/[\s,:|–—-]+$/, "");
  return lettersOf(name) === lettersOf(inFile(file) ?? "-") || name.length > 3 && /logo/i.test(file)
    ? inLabel(name)
    : undefined;
}

/** A name as it is presented, with what it was read from. */
export function presented(name: string, quote: string): Named {
  return { name: softwareCalled(name) ?? recased(name), quote };
}

/** The label counts before the file, so that a renamed file changes nothing. */
export function logoName({ text, file = "", link = "" }: Piece): Named | undefined {
  const label = OF_QUOTATION.test(text) ? undefined : inLabel(text);
  const isSlogan = !label || / [|–—-] /.test(label);
  const labelled = isSlogan && inBoth(text, file) || label;
  if (labelled) return presented(labelled, text);
  const isDescribed = text.split(" ", 3).length > 2 && !/logo/i.test(text + file);
  if (isDescribed || NO_LOGO.test(text)) return undefined;
  const filed = inFile(file);
  if (filed && (!ICON.test(filed) || /logo/i.test(file))) return presented(filed, file);
  const site = /^https?:\/\/[^/]+\/?(?:\?.*)?$/.test(link) && getDomainWithoutSuffix(link);
  return site ? presented(site, link) : undefined;
}

/** A label such as `Open Road`, which is a name only among the names of a wall. */
export function plainLabel({ text }: Piece): Named | undefined {
  const name = text.replace(AROUND_NAME, "");
  const fits = /^\p{Lu}[\p{L} &]+$/u.test(name) && isNameLike(name) && !NO_LOGO.test(name) &&
    !ICON.test(name) && !name.split(" ").some((word) => PICTURE_WORD.test(word)) &&
    !FILE_WORD.test(name);
  return fits ? presented(name, text) : undefined;
}

/** The names in the label of one picture of a whole wall: `Logos of Globex, Hooli and Initech`. */
export function namesDrawn(label: string): string[] {
  const names = label.includes(",") ? enumerated(label, BEFORE_NAMES) : [];
  return names.length > 2 ? names : [];
}

/** The picture, or the box around it, calls itself a logo. */
export function saysLogo({ text, file, box }: Piece): boolean {
  return /logo|wordmark/i.test(`${text} ${file} ${box.names}`);
}
