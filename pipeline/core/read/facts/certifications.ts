/** The standards that a company claims to meet: on a badge, or in a sentence that says so. */
import { holding, words } from "../../lexicon/lexicon.ts";
import {
  CERTIFICATIONS,
  CERTIFICATIONS_OF_ONE_SPELLING,
} from "../../lexicon/names/certifications.ts";
import type { Fact } from "../../model/fact.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { sentencesOf } from "../html/block.ts";
import { headlineOf } from "../page_summary.ts";
import { namesIn, softwareIn } from "./names.ts";
import { isPicture, type Piece } from "./pieces.ts";
import type { ShownPage } from "./shown_page.ts";

/** These write about standards. Only their menus and footers speak for the company. */
const NO_CLAIMS: PageKind[] = ["blog", "legal", "careers", "customers"];
const SPELLINGS = [
  ...Object.entries(CERTIFICATIONS),
  ...namesIn(CERTIFICATIONS_OF_ONE_SPELLING).map((name) => [name, name]),
].map(([name, source]) => ({ name, source, whole: new RegExp(`^(?:${source})$`, "i") }));
const ANY = new RegExp(`\\b(?:${SPELLINGS.map(({ source }) => source).join("|")})\\b`, "gi");
const CERTIFIED = holding(words("meetsStandard"));
const UNCERTIFIED = holding(words("uncertified", "pending"));
const COMPLYING = holding(words("complying"));
const OF_ITSELF = holding(words("speakingOfItself"));
const SELLS_COMPLIANCE = holding(words("sellingCompliance"));
const TRADE = holding(words("complianceTrade"));
const AUDITED = holding(words("audited"));
const OF_COOKIES = new RegExp(words("cookies"), "iu");
const PENDING = holding(words("pending"));
/** What a badge may say beside the names of standards. */
const LONGEST_REST = 16;
/** `PCI obligations` heads a text, where `SOC 2 Type II` and `GDPR compliance` are badges. */
const LONG_WORD = /\p{Ll}{7}/u;
/** The names of standards, as far as a wall of their badges spells them. */
const BODY = /^(?:ISO|SOC|NIST|AICPA|Fed Ramp)\b/i;
const LONGEST_NOTE = 30;
const REACH_BEFORE = 80;
const REACH_AFTER = 36;
/** A seller of compliance that names more standards than this lists what it covers. */
const MOST_MET = 3;

export function certificationsIn(text: string): string[] {
  // `Casa` and `Dora` are no standards.
  return (text.match(ANY) ?? []).filter((found) =>
    !/^(?:Casa|Dora|Sox|casa|dora|Rodo)$/.test(found)
  ).map((found) => {
    const { name, whole } = SPELLINGS.find(({ whole }) => whole.test(found))!;
    return found.replace(whole, name);
  });
}

/** It is a standard, and so no company. */
export function isStandard(name: string): boolean {
  return BODY.test(name) || certificationsIn(name).length > 0;
}

interface Mention {
  name: string;
  quote: string;
  link?: string;
  /** A `badge` is no more than the name. A `claim` says that it is met, and an `audit` that this was checked. */
  as: "badge" | "claim" | "audit" | "pending" | "other";
}

/** `Stripe is PCI certified`, and `Built on AWS, which…`: a supplier is named before the standard. */
function isSuppliers(sentence: string, isOwn: (name: string) => boolean): boolean {
  return softwareIn(sentence.slice(0, sentence.search(ANY))).some((name) => !isOwn(name));
}

/** A table's later columns tell of what its first names: a supplier, a rival or a plan. */
function isInLaterCell({ box }: Piece): boolean {
  return /^td\b/.test(box.names) && box.parent?.children[0] !== box;
}

/** A word at the far end of a sentence is not said of its standards. */
function aroundNames(sentence: string): string {
  const all = [...sentence.matchAll(ANY)].flatMap((
    { index, 0: name },
  ) => [index, index + name.length]);
  return sentence.slice(Math.max(all[0] - REACH_BEFORE, 0), all.at(-1)! + REACH_AFTER);
}

function claimIn(text: string): Mention["as"] {
  return AUDITED.test(text) ? "audit" : "claim";
}

function mentionsOn(piece: Piece, { menus, showcase: { pieces, isOwn } }: ShownPage): Mention[] {
  if (isPicture(piece)) {
    const quote = certificationsIn(piece.text).length ? piece.text : piece.file!;
    const isBadge = (quote.length <= 2 * LONGEST_NOTE || CERTIFIED.test(quote)) &&
      !UNCERTIFIED.test(piece.text);
    const as = !isBadge ? "other" : CERTIFIED.test(quote) ? claimIn(quote) : "badge";
    return certificationsIn(quote.replace(/_|%20|-/g, " ")).map((name) => ({ name, quote, as }));
  }
  if (piece.text.search(ANY) < 0 || OF_COOKIES.test(piece.text)) return [];
  const note = pieces.slice(piece.at + 1, Math.min(piece.at + 3, piece.box.parent?.end ?? 0))
    .filter(({ text }) => text.length <= LONGEST_NOTE && text.search(ANY) < 0).map(({ text }) =>
      text
    ).join(" ");
  return sentencesOf(piece.text).flatMap((sentence) => sentence.split(/ [·•|] |; /)).flatMap(
    (quote) => {
      const names = certificationsIn(quote);
      const said = `${quote} ${note}`;
      const near = aroundNames(quote);
      const isOurs = (): boolean => OF_ITSELF.test(quote) || isOwn(quote);
      const rest = quote.replace(ANY, "");
      // A bare `GDPR` among a footer's links leads to a policy.
      const isBare = (): boolean =>
        rest.replace(/\P{L}/gu, "").length <= LONGEST_REST &&
        !LONG_WORD.test(rest.replace(COMPLYING, "")) &&
        !isInLaterCell(piece) &&
        piece.link === undefined && !menus.some(({ name }) => name === quote);
      const as = names.length === 1 && PENDING.test(said)
        ? "pending"
        : !names.length || UNCERTIFIED.test(said) || quote.endsWith("?") ||
            isSuppliers(quote, isOwn)
        ? "other"
        : CERTIFIED.test(`${near} ${note}`) || COMPLYING.test(near) && isOurs()
        ? claimIn(said)
        : isBare()
        ? "badge"
        : "other";
      return names.map((name) => ({ name, quote, link: piece.link, as }));
    },
  );
}

/** The standards that a page speaks of, other than as pending or not met. */
export function standardsNamed({ showcase: { pieces } }: ShownPage): Set<string> {
  const lines = pieces.filter(({ framed, link, text }) =>
    !framed && link === undefined && text.length > LONGEST_NOTE
  );
  return new Set(
    lines.flatMap(({ text }) => sentencesOf(text)).flatMap((sentence) => {
      const names = certificationsIn(sentence);
      return names.length && UNCERTIFIED.test(sentence) ? [] : names;
    }),
  );
}

export function readCertifications(page: ShownPage): Fact[] {
  const pieces = page.showcase.pieces.filter(({ framed }) =>
    framed || !NO_CLAIMS.includes(page.kind)
  );
  const mentions = pieces.flatMap((piece) => mentionsOn(piece, page));
  if (!mentions.length) return [];
  const pending = new Set(mentions.filter(({ as }) => as === "pending").map(({ name }) => name));
  const sells = page.kind !== "security" && pieces.some(({ text }) => SELLS_COMPLIANCE.test(text));
  const isTrade = page.kind === "home" &&
    new Set(mentions.map(({ name }) => name)).size > MOST_MET &&
    TRADE.test(`${page.title} ${headlineOf(page.blocks, page.kind)?.text}`);
  const isHeld = ({ as, quote }: Mention): boolean =>
    as === "claim"
      ? !(isTrade && (sells || quote.length > LONGEST_NOTE))
      : as === "audit" || as === "badge" && !sells;
  const claims = mentions.filter((mention) => !pending.has(mention.name) && isHeld(mention));
  const names = [...new Set(claims.map(({ name }) => name))];
  // `SOC 2 Type II` says all that `SOC 2` and `SOC 2 Type I` do.
  return claims.filter(({ name }) =>
    !names.some((other) => other !== name && other.startsWith(name))
  )
    .map(({ name, quote, link }) => ({ kind: "certification", name, quote, link }));
}
