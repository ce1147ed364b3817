/** What each part of a page is about, by the caption over it or else by its classes. */
import type { Entry } from "../../lexicon/english.ts";
import { holding, words } from "../../lexicon/lexicon.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { plainName, TITLE_PARTS } from "../page_kind.ts";
import { type Box, isPicture, type Layout, type Piece } from "./pieces.ts";
import { remembered } from "../../model/remembered.ts";

export type Subject =
  | "customers"
  | "testimonials"
  | "integrations"
  | "team"
  | "products"
  | "bystanders";

/** In order of precedence. */
const CAPTIONS = Object.entries(
  {
    bystanders: "bystandersCaption",
    integrations: "integrationsCaption",
    customers: "customersCaption",
    team: "teamCaption",
    testimonials: "testimonialsCaption",
    products: "productsCaption",
  } satisfies Record<Subject, Entry>,
).map(([subject, entry]) => [subject as Subject, holding(words(entry))] as const);

const CLASSES: [Subject, RegExp][] = [
  [
    "bystanders",
    /\b(?:investors?|backers?|backed|(?<!word )press|awards?|sponsors?|featured (?:in|on)|as seen|blog)\b/,
  ],
  ["testimonials", /\b(?:testimonials?|reviews?|quotes?|blockquote)\b/],
  ["integrations", /\b(?:integrations?|connectors?)\b/],
  ["customers", /\b(?:clients?|customers?|trusted|social proof|case stud(?:y|ies))\b/],
  ["team", /\b(?:team|leadership|founders?|staff)\b/],
];

const INTEGRATIONS = holding(words("integrationsPage"));
const INTEGRATES_WITH = holding(words("integratesWith"));
const LONGEST_CAPTION = 130;
/** A caption may be followed by a heading, a paragraph and two buttons before its list begins. */
const INTRODUCTION = 4;
/** The level of a caption that is no heading: the titles of cards do not end its part. */
const PLAIN_LEVEL = 2;
const LARGEST_CARD = 4;
const LONGEST_ROW = 60;

export interface Part {
  subject: Subject;
  /** None where only a class gives the subject. */
  caption?: Piece;
}

const subjectOfCaption = remembered((text) => CAPTIONS.find(([, says]) => says.test(text))?.[0]);

const subjectOfClasses = remembered((names) =>
  !/\b(?:body|html|main)\b/.test(names) && CLASSES.find(([, name]) => name.test(names))?.[0]
);

/** `current` is the part that the piece would else belong to. */
function subjectOpenedBy(piece: Piece, current?: Required<Part>): Subject | undefined {
  const { text, framed, link, level, at } = piece;
  if (framed || isPicture(piece) || link && !level || /^["“«„]/.test(text)) return undefined;
  // Under `Partners` or `Technologies`, a sentence may say what those are to the product.
  if (current?.subject === "bystanders" && INTEGRATES_WITH.test(text)) return "integrations";
  // Else the paragraph under a heading explains it, and does not change the subject.
  const explains = !level && current?.caption.level && at === current.caption.at + 1 &&
    text.length > 40;
  if (explains || text.length > LONGEST_CAPTION) return undefined;
  return subjectOfCaption(text);
}

/** The end of the smallest box that holds a caption and something for it to be the caption of. */
function reachOf({ at, box }: Piece, pieces: Piece[]): number {
  for (; box.parent && box.end - at - 1 <= INTRODUCTION; box = box.parent) {
    const after = pieces.slice(at + 1, box.end);
    if (after.filter(isPicture).length > 1 || after.length > 1 && /\bsection\b/.test(box.names)) {
      break;
    }
  }
  return box.end;
}

/** Page builders give the cards under a caption headings of the caption's own rank. */
function isCardUnder(caption: number, { box: { parent: card } }: Piece, pieces: Piece[]): boolean {
  const row = card?.parent;
  if (!row || row.children.length > LONGEST_ROW) return false;
  const isCard = ({ start, end }: Box): boolean =>
    end - start <= LARGEST_CARD && end - start > 1 && isPicture(pieces[start]);
  const cards = row.children.filter(isCard);
  return cards.length > 2 && cards.includes(card) && [1, 2].includes(cards[0].start - caption);
}

/** A page that is all about one of these lists its names under any heading. */
export function subjectOfPage(kind: PageKind, url: string, title = ""): Part | undefined {
  if (kind === "customers" || kind === "integrations") return { subject: kind };
  const names = [
    URL.parse(url)?.pathname.replace(/\p{Lu}/gu, " $&") ?? "",
    title.split(TITLE_PARTS)[0],
  ].map(plainName);
  const isOpen = kind === "other" || kind === "product" || kind === "partners";
  return isOpen && names.some((name) => INTEGRATIONS.test(name))
    ? { subject: "integrations" }
    : undefined;
}

/** The part that each piece belongs to, if any. */
export function readParts({ pieces, boxes }: Layout, whole?: Part): (Part | undefined)[] {
  const classed: (Part & { end: number })[] = [];
  let captioned: (Required<Part> & { end: number; level: number; from: number })[] = [];
  let next = 0;
  return pieces.map((piece) => {
    const { at, level } = piece;
    while (classed.length && classed.at(-1)!.end <= at) classed.pop();
    for (; boxes[next]?.start === at; next++) {
      const { names, end } = boxes[next];
      const subject = subjectOfClasses(names);
      if (subject && subject !== classed.at(-1)?.subject) classed.push({ subject, end });
    }
    captioned = captioned.filter((part) =>
      part.end > at &&
      !(level && level <= part.level && at > part.from && !isCardUnder(part.from, piece, pieces))
    );
    const subject = subjectOpenedBy(piece, captioned.at(-1));
    if (subject) {
      const end = reachOf(piece, pieces);
      const heading = level ? piece : pieces[at + 1]?.level ? pieces[at + 1] : undefined;
      captioned = [
        ...captioned.filter((part) => part.end > end || part.caption.level && level).slice(-4),
        {
          subject,
          caption: piece,
          end,
          level: heading?.level ?? PLAIN_LEVEL,
          from: heading?.at ?? at,
        },
      ];
    }
    return piece.framed ? undefined : captioned.at(-1) ?? classed.at(-1) ?? whole;
  });
}
