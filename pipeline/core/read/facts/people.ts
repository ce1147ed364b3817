/** The people whom a company presents as its own. */
import { isTag } from "domhandler";
import type { Fact } from "../../model/fact.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { textOf, walk } from "../html/document.ts";
import { textIn, valueIn } from "../json.ts";
import { listOf, objectsOf, parseBlock } from "../structured_data.ts";
import { type Credit, EMPLOYED_AT, partsOf, SEPARATOR } from "./credits.ts";
import { hasGivenName, isNameLike, personCalled, softwareCalled } from "./names.ts";
import { styleOf } from "./pieces.ts";
import type { ShownPage } from "./shown_page.ts";

/** These name authors, speakers and other companies' people. */
const NO_TEAM: PageKind[] = ["blog", "changelog", "docs", "legal", "customers", "comparison"];
const MEMBERS = ["founder", "founders", "employee", "employees"];
const LONGEST_TITLE = 50;

/** `CEO at Acme`, on Acme's site, is `CEO`. */
function withoutOwn(role: string, isOwn: (name: string) => boolean): string {
  const [title, employer = ""] = role.split(EMPLOYED_AT.test(role) ? EMPLOYED_AT : SEPARATOR);
  return isOwn(employer) ? title : role;
}

function inCredits({ showcase, kind }: ShownPage): Fact[] {
  const { parts, isOwn, isGeneric } = showcase;
  const isInTeam = ({ piece }: Credit): boolean => parts[piece.at]?.subject === "team";
  const worksHere = (credit: Credit): boolean =>
    !!credit.role && partsOf(credit).some((part) => isOwn(part) && isNameLike(part));
  const candidates = showcase.credits.filter((credit) => {
    const { name, piece, quoted } = credit;
    if (isOwn(name) && !hasGivenName(name) || softwareCalled(name) || isGeneric(name)) return false;
    if (name.split(" ").slice(1).some(isOwn) && !hasGivenName(name)) return false;
    if (isInTeam(credit) || worksHere(credit)) return true;
    // A picture of the product may have names in it too, each with an amount.
    if (/^[-+]?\p{Sc}/u.test(credit.details[0] ?? "")) return false;
    return kind === "team" && !quoted && parts[piece.at]?.subject !== "bystanders";
  });
  return [...Map.groupBy(candidates, ({ piece }) => styleOf(piece)).values()].flatMap((alike) => {
    const signs = ({ name, role, pictured, piece }: Credit): number =>
      [hasGivenName(name), name.includes(" "), role, pictured, pictured && parts[piece.at]?.caption]
        .filter(Boolean).length;
    const sure = alike.filter((credit) => signs(credit) > 1);
    if (sure.length * 3 < alike.length) return sure.filter((credit) => signs(credit) > 2);
    // The line under a name is a role, however playful.
    const isNamed = new Set(sure.filter(({ pictured }) => pictured).map(({ piece }) => piece.at));
    return alike.filter((credit) =>
      signs(credit) > 1 || credit.name.includes(" ") && !isNamed.has(credit.piece.at - 1)
    );
  }).sort((a, b) => a.piece.at - b.piece.at).map(({ name, piece, role }) => ({
    kind: "person",
    name,
    detail: role && role.length <= LONGEST_TITLE ? withoutOwn(role, isOwn) : undefined,
    quote: piece.text,
  }));
}

function inStructuredData({ root, showcase }: ShownPage): Fact[] {
  const blocks: unknown[] = [];
  walk(root, (node) => {
    if (isTag(node) && node.name === "script") blocks.push(...parseBlock(textOf(node)));
  });
  return objectsOf(/(?:Organization|Corporation)$/, blocks)
    .filter((company) => showcase.isOwn(textIn(company, "name") ?? ""))
    .flatMap((company) => MEMBERS.flatMap((key) => listOf(valueIn(company, key))))
    .flatMap((person) => {
      const quote = textIn(person, "name") ?? "";
      const name = personCalled(quote);
      return name ? { kind: "person", name, detail: textIn(person, "jobTitle"), quote } : [];
    });
}

export function readPeople(page: ShownPage): Fact[] {
  if (NO_TEAM.includes(page.kind)) return [];
  return [...inCredits(page), ...page.kind === "team" ? inStructuredData(page) : []];
}
