/** Which facts a page has begun to show, and which it no longer does. */
import { isTag, isText } from "domhandler";
import type { Fact } from "../../model/fact.ts";
import { hash } from "../../model/hash.ts";
import type { FactChange, PageFacts } from "../../model/judgement.ts";
import type { FactKind } from "../../model/vocabulary.ts";
import { lettersOf } from "../../read/facts/names.ts";
import { factKey, readFacts } from "../../read/facts/read.ts";
import type { ShownPage } from "../../read/facts/shown_page.ts";
import { walk } from "../../read/html/document.ts";
import { newest } from "../pages/memory.ts";
import { isSame, MOST_PAIRS, pairRenamed } from "./renamed.ts";
import { isHollowOn } from "./hollow.ts";
import { standardsNamed } from "../../read/facts/certifications.ts";
import { softwareInProse } from "../../read/facts/integrations.ts";
import { isOtherOffice } from "../../read/facts/officer.ts";
import { picturesOn } from "./pictures.ts";

/** How often each fact has lately come or gone on the page. */
type Flips = Record<string, number>;

/** These are sentences, so the text judge rules on their changes. */
const WORDED: FactKind[] = ["headline", "offer", "claim"];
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
/** What comes back may have been brought back. What then goes again takes turns. */
const FLAPPING = 3;
const SAYING = ["alt", "src", "data-file", "title", "aria-label"];
const MOST_REMEMBERED = 300;

export function factId(fact: Fact): string {
  return hash(factKey(fact)).slice(0, 10);
}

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
function onlyIn(facts: Map<string, Fact>, others: Map<string, Fact>, other: ShownPage): Fact[] {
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
function withoutRespelt(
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
function withoutNamed(went: Fact[], now: ShownPage): Fact[] {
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
function withoutSection(facts: Fact[], others: Map<string, Fact>, { kind }: ShownPage): Fact[] {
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
function withoutUnkept(came: Fact[], before: ShownPage, now: ShownPage): Fact[] {
  if (!came.length || deferredFiles(before).size > 0) return came;
  const files = deferredFiles(now);
  return came.filter(({ quote }) => !files.has(quote));
}

const read = new WeakMap<ShownPage, Map<string, Fact>>();

function byId(page: ShownPage): Map<string, Fact> {
  return read.getOrInsertComputed(
    page,
    () => new Map(readFacts(page).map((fact) => [factId(fact), fact])),
  );
}

/** Equal for two versions between which no fact and no named picture has changed. */
export function hashOfShown(page: ShownPage): string {
  const facts = [...byId(page)].filter(([, { kind }]) => !WORDED.includes(kind))
    .map(([id, { detail }]) => [id, detail]);
  return hash(JSON.stringify([facts, [...picturesOn(page).keys()]]));
}

/** A product that leaves beta, or a person who takes or leaves an office. */
function restated(was: Map<string, Fact>, now: Map<string, Fact>): FactChange[] {
  return [...now].flatMap(([id, after]) => {
    const before = was.get(id);
    const differs = before && lettersOf(before.detail ?? "") !== lettersOf(after.detail ?? "");
    const isStated = after.kind === "product" ||
      after.kind === "person" && isOtherOffice(before?.detail, after.detail);
    return differs && isStated ? { before, after } : [];
  });
}

/** `samples` are the run's distinct answers. Where they disagree, what held before still does. */
export function judgeFacts(
  before: ShownPage | undefined,
  samples: ShownPage[],
  memory: Flips = {},
): PageFacts & { memory: Flips } {
  const [{ ownNames }] = samples;
  const [first, ...others] = samples.map(byId);
  if (!before) return { shown: [...first.values()], ownNames, earlier: [], changes: [], memory };
  const was = byId(before);
  const split = [first, ...others].flatMap((one) => [...one])
    .filter(([id]) => ![first, ...others].every((one) => one.has(id)));
  // A wall that shows other logos at each visit shows only some of them today.
  const rotating = new Set(split.map(([, { kind }]) => kind));
  const now = new Map([
    ...[...first].filter(([, { kind }]) => !rotating.has(kind)),
    ...[...was].filter(([, { kind }]) => rotating.has(kind)),
  ]);

  const gained = withoutUnkept(
    withoutRespelt(onlyIn(now, was, before), was, now),
    before,
    samples[0],
  );
  const lost = withoutNamed(withoutRespelt(onlyIn(was, now, samples[0]), now, was), samples[0]);
  const hidden = new Set(lost.length ? lost.filter(isHollowOn(samples[0], before)) : []);
  const revealed = gained.length ? gained.filter(isHollowOn(before, samples[0])) : [];
  // Of a list that was seen before it was hollow, the other names are new.
  const returned = revealed.filter((fact) => factId(fact) in memory);
  const old = new Set(returned.length * 2 > revealed.length ? returned : revealed);
  const came = withoutSection(gained.filter((fact) => !old.has(fact)), was, before);
  const went = withoutSection(lost.filter((fact) => !hidden.has(fact)), now, before);
  const flips = new Map(Object.entries(memory));
  const count = (id: string, by: number): void => {
    const total = (flips.get(id) ?? 0) + by;
    flips.delete(id);
    flips.set(id, total);
  };
  for (const [id] of split) count(id, FLAPPING);
  for (const fact of hidden) count(factId(fact), 0);
  for (const fact of [...came, ...went]) count(factId(fact), 1);
  const isSteady = (fact: Fact): boolean => flips.get(factId(fact))! < FLAPPING;
  const isBack = ({ before, after }: FactChange): boolean => !before && memory[factId(after!)] > 0;
  return {
    shown: [...now.values(), ...hidden],
    ownNames,
    earlier: [...was.keys(), ...old.values().map(factId)],
    changes: [
      ...pairRenamed(came.filter(isSteady), went.filter(isSteady), [before, samples[0]])
        .map((change) => ({ ...change, isBack: isBack(change) })),
      ...restated(was, now),
    ],
    memory: newest(flips, MOST_REMEMBERED),
  };
}
