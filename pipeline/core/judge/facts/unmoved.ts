/** Facts that only one version is read to show, and that have still neither come nor gone. */
import { isTag, isText } from "domhandler";
import type { FactKind } from "../../model/vocabulary.ts";
import { walk } from "../../read/html/document.ts";
import { standardsNamed } from "../../read/facts/certifications.ts";
import { softwareInProse } from "../../read/facts/integrations.ts";
import type { Fact } from "../../model/fact.ts";
import { lettersOf } from "../../read/facts/names.ts";
import type { ShownPage } from "../../read/facts/shown_page.ts";
import { isSame, MOST_PAIRS } from "./renamed.ts";

/** These are sentences, so the text judge rules on their changes. */
export const WORDED: FactKind[] = ["headline", "offer", "claim"];
/** These are names, which a page may show in many ways. */
const NAMED: FactKind[] = [
  "customer",
  "integration",
  "certification",
  "person",
  "rival",
  "product",
];
const RESPELT: FactKind[] = ["customer", "person"];
const SHORT_NAME = /^[a-z]{1,6}$/;
const MOST_LABEL_WORDS = 3;
const SAYING = ["alt", "src", "data-file", "title", "aria-label"];

/** All that the page says, in words, labels and file names. */
function everythingOn({ root }: ShownPage): string {
  const parts: string[] = [];
  walk(root, (node) => {
    if (isText(node)) parts.push(node.data);
    if (!isTag(node)) return;
    parts.push(...SAYING.map((name) => node.attribs[name] ?? ""));
  });
  return parts.join(" ");
}

/** Whether the page has a text, however it is spaced. A short one must be whole words: `Box` is not in `inbox`. */
function isSaidOn(page: ShownPage): (text: string) => boolean {
  const all = everythingOn(page);
  const letters = lettersOf(all);
  const parts = all.split(/[^\p{L}\p{M}]+|(?<=\p{Ll})(?=\p{Lu})/u).map(lettersOf);
  const short = new Set(parts.flatMap((word, at) => [word, word + parts[at + 1]]));
  return (text) => {
    const key = lettersOf(text);
    return SHORT_NAME.test(key) ? short.has(key) : letters.includes(key);
  };
}

/**
 * The facts of one version that the other lacks. A reworded heading can change how a row of logos is
 * read, and a reworded sentence whether it names integrations, so a name that stands on both has neither
 * come nor gone.
 */
export function onlyIn(
  facts: Map<string, Fact>,
  others: Map<string, Fact>,
  other: ShownPage,
): Fact[] {
  const lacking = [...facts].filter(([id, { kind }]) => !others.has(id) && !WORDED.includes(kind))
    .map(([, fact]) => fact);
  if (!lacking.some(({ kind }) => NAMED.includes(kind))) return lacking;
  const isSaid = isSaidOn(other);
  const inProse = softwareInProse(other);
  return lacking.filter(({ kind, name, quote }) =>
    !(NAMED.includes(kind) && isSaid(quote)) &&
    !(kind === "integration" && quote.split(" ").length > MOST_LABEL_WORDS && inProse.has(name))
  );
}

/** `Globex Group` is not new to a page that said `Globex`, though `Globex` has not gone from it. */
export function withoutRespelt(
  facts: Fact[],
  others: Map<string, Fact>,
  own: Map<string, Fact>,
): Fact[] {
  const spare = [...others].filter(([id, { kind }]) => !own.has(id) && RESPELT.includes(kind));
  if (spare.length * facts.length > MOST_PAIRS) return facts;
  return facts.filter((fact) =>
    !spare.some(([, other]) => other.kind === fact.kind && isSame(other, fact))
  );
}

/**
 * A customer that a sentence still names is still shown. So is a standard that is not denied, or that
 * only labelled a link which stays.
 */
export function withoutNamed(went: Fact[], now: ShownPage): Fact[] {
  if (!went.length) return went;
  const standards = standardsNamed(now);
  const prose = ` ${
    now.blocks.map(({ text }) => text).filter((text) => text.endsWith(".")).join(" ")
  }`;
  const links = new Set(
    now.showcase.pieces.flatMap(({ link = "" }) => link.length > 1 ? link : []),
  );
  return went.filter(({ kind, name, link = "" }) =>
    kind === "certification"
      ? !standards.has(name) && !links.has(link)
      : kind !== "customer" || now.showcase.isGeneric(name) || !prose.includes(` ${name} `)
  );
}

/** Away from the team's own page, the only people shown come and go with their section, and keep their jobs. */
export function withoutSection(
  facts: Fact[],
  others: Map<string, Fact>,
  { kind }: ShownPage,
): Fact[] {
  const isPerson = (fact: Fact): boolean => fact.kind === "person";
  return kind === "team" || others.values().some(isPerson)
    ? facts
    : facts.filter((fact) => !isPerson(fact));
}

function deferredFiles({ root }: ShownPage): Set<string> {
  const files = new Set<string>();
  walk(root, (node) => {
    if (isTag(node) && "data-file" in node.attribs) files.add(node.attribs["data-file"]);
  });
  return files;
}

/** A snapshot with no file of a lazy picture may be from before those were kept. */
export function withoutUnkept(came: Fact[], before: ShownPage, now: ShownPage): Fact[] {
  if (!came.length || deferredFiles(before).size > 0) return came;
  const files = deferredFiles(now);
  return came.filter(({ quote }) => !files.has(quote));
}
