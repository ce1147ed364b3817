/** The companies whose people a page quotes. */
import { ending, exactly, holding, words } from "../../lexicon/lexicon.ts";
import { type Credit, EMPLOYED_AT, partsOf, SEPARATOR } from "./credits.ts";
import { logoName, type Named, saysLogo } from "./logos.ts";
import { hasGivenName, isNameLike, isPerson, JOB_TITLE, recased } from "./names.ts";
import { isOfficer } from "./officer.ts";
import { isPicture, isQuotation } from "./pieces.ts";
import { isPlace } from "./places.ts";
import type { ShownPage } from "./shown_page.ts";

const ORGANISATION = holding(words("legalForm", "organisation"));
/** `Founder of Globex`, and `CEO Globex`. */
const AFTER_TITLE = new RegExp(`(?:^| )${words("headOfCompany")} (?:of )?(.+)`, "iu");
const LEGAL_FORM = exactly(`${words("legalForm")}\\.?`);
const TOWN = ending(words("placeSuffix"));
const OCCUPATION = ending(words("occupation"));
const DOMAIN = /\w\.[a-z]{2,4}$/;

function employerOf(credit: Credit): string | undefined {
  const all = partsOf(credit).filter((part) => !LEGAL_FORM.test(part));
  const role = all.findLastIndex((part) => JOB_TITLE.test(part));
  if (role < 0) {
    const isGiven = hasGivenName(credit.name);
    // `Phase Two — The Bridge` is a label.
    if (!isGiven && /\S [–—] /.test(credit.piece.text)) return undefined;
    const isBeneath = all.length === 1 && isGiven && credit.name.includes(" ") &&
      /. |.\p{Lu}/u.test(all[0]) && !OCCUPATION.test(all[0]);
    return all.findLast((part) => credit.piece.text.includes(part)) ??
      (all.length === 2 && credit.details.length === 1 ? all[1] : undefined) ??
      (isBeneath ? all[0] : undefined) ??
      all.find((part) => credit.quoted && ORGANISATION.test(part));
  }
  const employed = credit.role?.split(EMPLOYED_AT)[1]?.split(SEPARATOR)[0].trim();
  const line = credit.details.find((text) => text.includes(all[role]))!;
  return employed ?? all.slice(role + 1).findLast((part) => line.includes(part)) ?? all[role + 1] ??
    AFTER_TITLE.exec(all[role])?.[1];
}

/**
 * What follows a role may as well be a town or a trade. It is taken for a company where the credit says
 * so, or else where the speaker gives a whole name and the page's other credits give no places.
 */
function isEmployer(name: string, credit: Credit, givesPlaces: boolean): boolean {
  const isSaid = credit.details.some((text) =>
    [text.split(EMPLOYED_AT)[1], AFTER_TITLE.exec(text)?.[1]].some((rest) => rest?.startsWith(name))
  );
  if (isSaid || ORGANISATION.test(name) && !TOWN.test(name) || DOMAIN.test(name)) return true;
  const isAnonymous = /^\S+ \p{Lu}\.?$/u.test(credit.name) && !isOfficer(credit.role);
  // With no role, a reference number or a word beside another word is no credit at all.
  const isLoose = !credit.role &&
    (/\d{3}/.test(name) ||
      !name.includes(" ") && (hasGivenName(name) || !credit.name.includes(" ")));
  const isSentence = /(?: \S+){3}\p{Ll}\.$/u.test(name);
  return !givesPlaces && !isSentence && !isAnonymous && !isLoose && /\p{Lu}/u.test(name);
}

function inCredits({ showcase, kind, language }: ShownPage): Named[] {
  const { parts, pieces, isGeneric } = showcase;
  const credits = showcase.credits.filter(({ piece, quoted, spoken, role }) => {
    const subject = parts[piece.at]?.subject;
    return subject !== "bystanders" && subject !== "team" &&
      (quoted || role && spoken && kind !== "team");
  });
  const employers = credits.map(employerOf);
  const places = employers.filter((name) => name && isPlace(name, language));
  const givesPlaces = places.length * 3 >= employers.filter(Boolean).length;
  return credits.flatMap((credit, at) => {
    const name = employers[at];
    const quote = name && credit.details.find((text) => text.includes(name));
    if (
      quote && (credit.role || name.length > 2) && isNameLike(name) && !isGeneric(name) &&
      !JOB_TITLE.test(name) && isEmployer(name, credit, givesPlaces)
    ) return { name: recased(name), quote };
    const card = credit.piece.box.parent?.parent;
    const near = credit.role && credit.quoted && card && card.end - card.start < 10
      ? pieces.slice(card.start, card.end)
      : [];
    return near.filter((piece) =>
      isPicture(piece) && (saysLogo(piece) || piece.text && piece.file!.endsWith(".svg"))
    ).flatMap((piece) => logoName(piece) ?? []);
  });
}

/** A quotation that an organisation signs, and no person. */
function underQuotations({ showcase: { pieces, parts, isGeneric } }: ShownPage): Named[] {
  return pieces.filter((piece) => {
    const { text, at, box } = piece;
    return parts[at]?.subject === "testimonials" && !isPicture(piece) &&
      box.parent?.end === at + 1 &&
      /["”»]$/.test(pieces[at - 1].text) && ORGANISATION.test(text) && isNameLike(text) &&
      !JOB_TITLE.test(text) && !isGeneric(text) && !isPerson(text);
  }).map(({ text }) => ({ name: text, quote: text }));
}

/** A logo that stands right before or after a quotation. */
function besideQuotations({ showcase: { pieces, parts } }: ShownPage): Named[] {
  return pieces.filter((piece) =>
    isPicture(piece) && !piece.framed && parts[piece.at]?.subject !== "bystanders" &&
    [pieces[piece.at - 1], pieces[piece.at + 1]].some((one) => one && isQuotation(one)) &&
    saysLogo(piece)
  ).flatMap((piece) => logoName(piece) ?? []);
}

export function quotedCompanies(page: ShownPage): Named[] {
  return [...inCredits(page), ...underQuotations(page), ...besideQuotations(page)];
}
