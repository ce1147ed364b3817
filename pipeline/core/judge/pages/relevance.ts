/** Differences that are noise because of where they stand, and on what kind of page. */
import { holding, words } from "../../lexicon/lexicon.ts";
import { amountChanged, amountsIn } from "../blocks/amounts.ts";
import { readDates } from "../../read/dates.ts";
import type { Difference } from "../blocks/differences.ts";
import { daysMoved } from "../blocks/noise.ts";
import { type Block, lengthOf, type Region, shapeOf } from "../../read/html/block.ts";
import { announcementIn } from "../../read/announcement.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { addsAsides, gainsUsualLinks, isFurniture, isLightEdit } from "./light_edit.ts";
import { compareWording, stemsOf, type Vocabulary } from "./wording.ts";
import { saysNothingNew } from "./substance.ts";
import { figuresOf } from "../blocks/copy_edit.ts";
import { STOREFRONT } from "../../read/page_kind.ts";

/** Pages that are read for their own text, and not for the site's banners around it. */
const DOCUMENTS: PageKind[] = ["legal", "docs"];
/** Pages whose own list of links is what they say. */
const DIRECTORIES: PageKind[] = ["integrations", "customers", "partners"];
const SHORTEST_PROSE = 8;
/** A link this long is a sentence, and no entry of a menu. */
const SHORTEST_BANNER = 7;
const LONGEST_NAME = 4;
const LONGEST_TEASER = 32;
/** Under an offer, a footnote this long holds its conditions. */
const SHORTEST_SMALL_PRINT = 20;
const OUTSIDE = "it stands outside the document's own text";
const CUT_OFF = /.{40}\w(?:…|\.\.\.)$/;
const FOOTNOTE = /^[*†‡¹²³]/;
/** A company's legal form, its postcode or its mailbox. */
const PARTICULARS = new RegExp(
  String.raw`\w@\w|\b${words("incorporated")}\b|\b(?!19|20)\d{4,5} \p{Lu}|` +
    String.raw`\b[A-Z]{2} \d{5}\b|\b[A-Z]{1,2}\d\w? \d[A-Z]{2}\b`,
  "u",
);
const SITE_VERSION = new RegExp(String.raw`\b${words("siteVersion")}[ .:]{0,2}\d|\d\.\d+\.\d`, "i");

const ASKS = holding(
  words(
    "trialAction",
    "signUpAction",
    "waitlistAction",
    "demoAction",
    "salesAction",
    "installAction",
    "buyAction",
    "dealTerm",
  ),
  "m",
);
const COPYRIGHT = new RegExp(`©[\\d ,–-]*|${words("rightsReserved")}`, "gi");

interface PageEdits {
  kind: PageKind;
  /** The regions that gained and lost blocks, edits counted on both sides. */
  gained: Set<Region>;
  lost: Set<Region>;
  vocabulary(): Vocabulary;
}

/** A banner over a document may bring news of the company, but its launches are told elsewhere. */
function isAnnouncement(block: Block | undefined, overDocument: boolean): boolean {
  const news = block && announcementIn({ title: block.text });
  return !!news && news.major && !(overDocument && news.type === "product_launch");
}

/** Text that passes between a frame and the content counts as content. */
function regionOf({ before, after }: Difference, kind: PageKind): Region {
  const block = after ?? before!;
  if (before?.region === "content" && block.region !== "consent") return "content";
  if (block.region === "margin" && block.role === "row") return "content";
  const isListed = block.region === "navigation" &&
    (block.role === "heading"
      ? block.link !== undefined
      : block.role === "item" && block.headings.length > 0) &&
    lengthOf(before ?? block) <= LONGEST_NAME;
  if (isListed && DIRECTORIES.includes(kind)) return "content";
  const prose = block.link === undefined && block.role !== "control" &&
    lengthOf(block) > (/[.!]$/.test(block.text) ? 3 : SHORTEST_PROSE);
  const isBanner = !before && lengthOf(block) > SHORTEST_BANNER;
  return block.region === "navigation" && (prose || isBanner) ? "margin" : block.region;
}

/** Whether a copyright line still names the same holder, with the same address and numbers. */
function keepsHolder(before: Block, after: Block): boolean {
  const [was, now] = [before, after].map(({ text }) =>
    readDates(text).rest.replace(COPYRIGHT, " ")
  );
  const particulars = was.match(/\p{Lu}\p{L}+|\d+/gu) ?? [];
  return [before, after].every(({ text }) => text.includes("©")) &&
    particulars.every((word) => now.includes(word));
}

function inFooter({ before, after }: Difference, { kind }: PageEdits): string | undefined {
  const { text, link } = after ?? before!;
  if (STOREFRONT.includes(kind) && FOOTNOTE.test(text) && link === undefined) return undefined;
  if (
    !before || !after || after.link !== undefined || after.role !== "text" ||
    gainsUsualLinks(before, after)
  ) {
    return "only the footer's links and notes changed";
  }
  if (keepsHolder(before, after)) return "the copyright line was reworded";
  const digitsOnly = shapeOf(before) === shapeOf(after);
  if (digitsOnly && SITE_VERSION.test(after.text)) return "the site's own version number moved";
  if (daysMoved(before, after) !== undefined) return "a date in the footer moved";
  if (STOREFRONT.includes(kind) && lengthOf(after) >= SHORTEST_SMALL_PRINT) return undefined;
  const tagline = !/\d/.test(after.text) && lengthOf(after) >= SHORTEST_PROSE;
  if (kind === "home" && tagline) return undefined;
  // A company's name, address and registration stand here, and they come with numbers.
  const numbered = /\d/.test(
    DOCUMENTS.includes(kind) ? after.text.replace(/\b20\d\d\b/g, "") : after.text,
  );
  const grown = Math.abs(lengthOf(after) - lengthOf(before)) > 8;
  return numbered && !grown && lengthOf(after) > 2
    ? undefined
    : "only the footer's wording changed";
}

function inMargin({ before, after }: Difference, { kind }: PageEdits): string | undefined {
  if (DOCUMENTS.includes(kind)) return OUTSIDE;
  if (!after) {
    // A banner stands under no heading.
    const section = before!.region === "margin" && before!.headings.length > 0 &&
      before!.link === undefined && lengthOf(before!) > SHORTEST_PROSE;
    return section ? undefined : "a banner or a side note went away";
  }
  return lengthOf(after) < 3 && !/\d/.test(after.text) ? "a label in the frame changed" : undefined;
}

/** Around a document stand menus and teasers, but also its title, its date, its parties and its annexes. */
function isTeaser(block: Block): boolean {
  if (block.link !== undefined && !/^\w+:/.test(block.link) && lengthOf(block) <= 3) return true;
  if (!block.outlying || block.level === 1 || readDates(block.text).days.length > 0) return false;
  const own = block.role === "row" || block.role === "item" || PARTICULARS.test(block.text);
  return block.link !== undefined || !own && lengthOf(block) < LONGEST_TEASER;
}

function inContent({ before, after }: Difference, { kind, gained }: PageEdits): string | undefined {
  const block = after ?? before!;
  if (block.role === "control" && amountsIn(block.text).length === 0) {
    const numbers = before && after && /\d/.test(before.text) && /\d/.test(after.text) ||
      STOREFRONT.includes(kind) && /\d ?%/.test(block.text);
    const callToAction = before && after && STOREFRONT.includes(kind) &&
      ASKS.test(`${before.text}\n${after.text}`);
    if (!numbers && !callToAction) return "only a button or a form's label changed";
  }
  if (DOCUMENTS.includes(kind) && [before, after].every((side) => !side || isTeaser(side))) {
    return OUTSIDE;
  }
  if (kind === "blog" && before && after && daysMoved(before, after) === 1) {
    return "a post's date moved by a day";
  }
  const rolling = (kind === "blog" || kind === "changelog") && gained.has("content");
  return !after && rolling ? "older entries roll off" : undefined;
}

/** Whether it is still the same text, and not another in its place. */
function isTouchedUp({ before, after }: Difference): boolean {
  if (!before || !after) return false;
  return shapeOf(before) === shapeOf(after) ||
    lengthOf(before) > 2 * SHORTEST_PROSE && !compareWording(before.text, after.text).rewritten;
}

/** A contract, a statement on security and a headline are read to the letter. */
function inWording(
  { before, after }: Difference,
  { kind, vocabulary }: PageEdits,
): string | undefined {
  if (kind === "legal" || kind === "security") return undefined;
  if (after && addsAsides(before, after)) return "it only points to something, or disclaims";
  if (!before || !after) {
    return isFurniture(after ?? before!) ? "any site has such a line" : undefined;
  }
  if (after.role === "meta") {
    const [was, now] = [stemsOf(before.text), stemsOf(after.text)];
    const isTrimmed = now.isSubsetOf(was) && was.size - now.size === 1;
    return isTrimmed ? "what search results show lost a word" : undefined;
  }
  if (after.level === 1) return undefined;
  const isRecut = before.card && before.card === after.card && CUT_OFF.test(before.text) &&
    figuresOf(before) === figuresOf(after);
  if (isRecut) return "an excerpt was cut anew";
  const isPitch = kind === "home" && after.headings.length === 1 &&
    after.card === after.headings[0];
  return isLightEdit(before, after, vocabulary, isPitch) ? "a few words were polished" : undefined;
}

function reasonToIgnore(difference: Difference, page: PageEdits): string | undefined {
  const { before, after } = difference;
  const region = regionOf(difference, page.kind);
  if (region === "consent") return "it belongs to a consent dialog";
  if ((after ?? before!).role === "meta" && region !== "content") {
    return "only what search results show changed";
  }
  if (region === "related") return "related links rotate";
  if (region === "testimonial") {
    return page.lost.has(region) && !isTouchedUp(difference) ? "testimonials rotate" : undefined;
  }
  const aside = DOCUMENTS.includes(page.kind) &&
    (region !== "content" || isTeaser(after ?? before!));
  if (amountChanged(before?.text, after?.text) && !aside) return undefined;
  if (region !== "content" && isAnnouncement(after, aside) && !isAnnouncement(before, aside)) {
    if (region === "margin" || !aside) return undefined;
  }
  if (region === "widget") return "it belongs to a widget";
  if (region === "navigation") return "only the navigation changed";
  if (region === "footer") return inFooter(difference, page);
  return region === "margin" ? inMargin(difference, page) : inContent(difference, page);
}

/** Names the noise among differences that their text alone does not explain. */
export function markIrrelevant(
  open: Difference[],
  kind: PageKind,
  versions: [earlier: Block[], later: Block[]],
  vocabulary: () => Vocabulary,
): void {
  const regions = (side: "before" | "after"): Set<Region> =>
    new Set(open.filter((difference) => difference[side]).map((one) => regionOf(one, kind)));
  const page = { kind, gained: regions("after"), lost: regions("before"), vocabulary };
  const mark = (difference: Difference, reason?: string): void => {
    const supporting = regionOf(difference, kind) === "content" && difference.after !== undefined;
    if (reason) difference.noise = { reason, supporting };
  };
  for (const one of open) mark(one, reasonToIgnore(one, page) ?? inWording(one, page));
  const left = open.filter(({ noise }) => !noise);
  if (!saysNothingNew(left, kind, versions, vocabulary)) return;
  for (const one of left) mark(one, "the page says nothing that it did not say before");
}
