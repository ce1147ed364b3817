/** Tells a fact that is only spelt or labelled anew from one that came or went. */
import type { Fact } from "../../model/fact.ts";
import type { FactChange } from "../../model/judgement.ts";
import type { FactKind } from "../../model/vocabulary.ts";
import type { ShownPage } from "../../read/facts/shown_page.ts";
import { keyOf } from "../../read/html/block.ts";
import { stemsOf } from "../pages/wording.ts";
import { lettersOf } from "../../read/facts/names.ts";
import { kindCalled } from "../../read/page_kind.ts";
import { actionIn } from "../../read/facts/actions.ts";

const LINKS: FactKind[] = ["menu_item", "footer_link", "product"];
/** With more pairs than this, the lists were made anew, and are not compared. */
export const MOST_PAIRS = 10_000;

/** Where a link leads, however it is written. None for one that only opens a drop-down. */
function targetOf(link: string | undefined, page: string): string | undefined {
  const url = link && link.length > 1 ? URL.parse(link, page) : null;
  if (!url?.protocol.startsWith("http")) return undefined;
  return url.pathname.replace(/(?:\/index)?(?:\.html?)?\/?$/, "") + url.hash || url.host;
}

/** They differ in accents, or one holds the other: `Research` and `The Research`, `Globex` and `Globex Inc`. */
function isRespelt(a: string, b: string): boolean {
  const [short, long] = [keyOf(a), keyOf(b)].sort((x, y) => x.length - y.length);
  if (lettersOf(a) === lettersOf(b)) return true;
  const [few, many] = [stemsOf(a), stemsOf(b)].sort((x, y) => x.size - y.size);
  return short.length >= 4 && long.includes(short) || few.size > 0 && few.isSubsetOf(many);
}

/** Two links that ask the same, name the same kind of page, or differ in a count. */
function isSameLink(a: string, b: string): boolean {
  const uncounted = (name: string): string | undefined =>
    /\d[.,]\d+k|\d,\d{3}|\d{2}k/i.test(name) ? name.replace(/[\d.,]+k?/gi, "") : undefined;
  return [actionIn, kindCalled, uncounted].some((read) => read(a) && read(a) === read(b));
}

/** A short form of a given name, or a second surname. */
function isSamePerson(a: string, b: string): boolean {
  const [one, other] = [a, b].map((name) => name.split(/[ -]/).map(lettersOf));
  return one[0].slice(0, 3) === other[0].slice(0, 3) &&
    one.slice(1).some((word) => word.length > 2 && other.includes(word, 1));
}

/** Whether they are one fact in other words. */
export function isSame({ kind, name: was }: Fact, { name: now }: Fact): boolean {
  // `SOC 2` may be short for `SOC 2 Type II`, while the other way round is a step up.
  if (kind === "certification") return was.startsWith(`${now} `);
  if (kind === "person") return isRespelt(was, now) || isSamePerson(was, now);
  return isRespelt(was, now) || [...LINKS, "call_to_action"].includes(kind) && isSameLink(was, now);
}

/** Whether the other version's menu, or for a footer its whole page, has that link or that name. */
function isLinkedIn(other: ShownPage): (fact: Fact) => boolean {
  const marks = (links: { name: string; href?: string }[]): Set<string | undefined> =>
    new Set(links.flatMap(({ name, href }) => [keyOf(name), targetOf(href, other.url) ?? ""]));
  const inHeader = marks(other.menus.filter(({ place }) => place === "header"));
  const linked = other.served.flatMap(({ text, link }) => link ? { name: text, href: link } : []);
  const anywhere = marks([...other.menus, ...linked]);
  return ({ kind, name, link }) => {
    const known = kind === "footer_link" ? anywhere : inHeader;
    return LINKS.includes(kind) && (known.has(keyOf(name)) || known.has(targetOf(link, other.url)));
  };
}

export function pairRenamed(
  came: Fact[],
  went: Fact[],
  [earlier, later]: [ShownPage, ShownPage],
): FactChange[] {
  if (!came.length && !went.length) return [];
  const left = new Set(went);
  const [wasLinked, isLinked] = [isLinkedIn(earlier), isLinkedIn(later)];
  const changes = came.flatMap((after): FactChange | [] => {
    const target = targetOf(after.link, later.url);
    const alike = went.length * came.length > MOST_PAIRS
      ? []
      : went.filter(({ kind }) => kind === after.kind);
    const twin = alike.find(({ link }) => target && targetOf(link, earlier.url) === target);
    const before = twin ?? alike.find((fact) => isSame(fact, after));
    if (!before) return wasLinked(after) ? [] : { after };
    left.delete(before);
    // A link that keeps its target is news only if its new name shares no word with the old one.
    const isOther = !isSame(before, after) &&
      stemsOf(before.name).isDisjointFrom(stemsOf(after.name));
    return isOther && after.kind !== "footer_link" ? { before, after } : [];
  });
  return [...changes, ...[...left].filter((fact) => !isLinked(fact)).map((before) => ({ before }))];
}
