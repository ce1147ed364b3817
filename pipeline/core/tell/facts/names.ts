/** The clauses for names that came and went: customers, integrations, certifications and people. */
import { exactly, words } from "../../lexicon/lexicon.ts";
import type { Reason } from "../../lexicon/reasons.ts";
import type { Fact } from "../../model/fact.ts";
import type { FactChange } from "../../model/judgement.ts";
import type { SignalType } from "../../model/vocabulary.ts";
import { line } from "../../model/words.ts";
import type { Clause } from "../clause.ts";
import { among, some } from "../phrase.ts";
import { isOfficer, isSameOffice } from "../../read/facts/officer.ts";

const MANY = 5;
const PRIVACY_LAW = exactly(words("privacyLaw"));

/** The facts that only came, and those that only went. A renamed one did both. */
export function sidesOf(changes: FactChange[]): { came: Fact[]; went: Fact[] } {
  return {
    came: changes.flatMap(({ after }) => after ?? []),
    went: changes.flatMap(({ before }) => before ?? []),
  };
}

/** None if there are no facts. */
export function clauseOf(
  facts: Fact[],
  type: SignalType,
  reason: Reason,
  say: (names: string[]) => [verb: string, object: string],
): Clause[] {
  if (!facts.length) return [];
  const subjects = facts.map(({ name }) => name);
  const [verb, object] = say(subjects);
  const reasons: Reason[] = facts.length >= MANY ? [reason, "many"] : [reason];
  return [{ type, reasons, verb, object, subjects }];
}

/** `Globex as a customer`, `Globex and Hooli as customers`, `9 customers, among them…`. */
function asNoun(names: string[], noun: string): string {
  if (names.length >= MANY) return among(names, noun);
  const article = /^[aeiou]/.test(noun) ? "an" : "a";
  return `${some(names)} as ${names.length > 1 ? `${noun}s` : `${article} ${noun}`}`;
}

/** What came leads: what made way for it is the lesser news. */
function listClauses(
  changes: FactChange[],
  type: SignalType,
  noun: string,
  [whenCame, whenWent]: [Reason, Reason],
): Clause[] {
  const { came, went } = sidesOf(changes);
  if (!came.length) {
    return clauseOf(went, type, whenWent, (names) => ["no longer shows", asNoun(names, noun)]);
  }
  const gone = went.length ? `, in place of ${some(went.map(({ name }) => name), 50)}` : "";
  return clauseOf(came, type, whenCame, (names) => ["adds", asNoun(names, noun) + gone]);
}

export function customerClauses(changes: FactChange[]): Clause[] {
  return listClauses(changes, "customer_change", "customer", ["customerCame", "customerWent"]);
}

export function integrationClauses(changes: FactChange[]): Clause[] {
  return listClauses(changes, "integration", "integration", ["integrationCame", "integrationWent"]);
}

export function certificationClauses(changes: FactChange[]): Clause[] {
  const { came, went: all } = sidesOf(changes);
  // `SOC 2 Type II` says all that `SOC 2 Type I` did.
  const went = all.filter((old) => !came.some(({ name }) => name.startsWith(old.name)));
  const isSelfDeclared = came.every(({ name }) => PRIVACY_LAW.test(name));
  return [
    ...clauseOf(
      came,
      "certification",
      isSelfDeclared ? "lawClaimed" : "certification",
      (names) => ["now claims", some(names)],
    ),
    ...clauseOf(went, "certification", "certification", (all) => ["no longer claims", some(all)]),
  ];
}

export function personClauses(changes: FactChange[]): Clause[] {
  const { came, went } = sidesOf(changes.filter(({ before, after }) => !before || !after));
  const leaving = went.filter(({ detail }) => isOfficer(detail)).slice(0, MANY);
  const handovers = leaving.flatMap((before) => {
    const after = came.find(({ detail }) => isSameOffice(detail, before.detail));
    return after ? { before, after } : [];
  });
  const succeeded = handovers.flatMap(({ before, after }) =>
    clauseOf([after, before], "leadership_change", "leader", () => [
      "now lists",
      `${after.name} as ${line(after.detail!, 50)}, in place of ${before.name}`,
    ])
  );
  const told = new Set(handovers.flatMap(({ before, after }) => [before, after]));
  const recast = changes.flatMap(({ before, after }) =>
    clauseOf(before && after ? [after] : [], "leadership_change", "leader", ([name]) => [
      "now lists",
      `${name} as ${line(after!.detail ?? "", 50)} (was ${line(before!.detail ?? "", 50)})`,
    ])
  );
  const tell = (all: Fact[], verb: string, place: string): Clause[] => {
    const people = all.filter((person) => !told.has(person));
    const leaders = people.filter(({ detail }) => isOfficer(detail));
    const staff = people.filter(({ detail }) => !isOfficer(detail));
    const titled = leaders.map(({ name, detail }) => `${name} (${line(detail!, 36)})`);
    return [
      ...clauseOf(leaders, "leadership_change", "leader", () => [verb, `${some(titled)} ${place}`])
        // An announcement may give the office and not the name.
        .map((clause) => ({
          ...clause,
          subjects: leaders.flatMap(({ name, detail }) => [name, detail!]),
        })),
      ...clauseOf(staff, "team_change", "staff", (names) => [verb, `${some(names)} ${place}`]),
    ];
  };
  return [
    ...succeeded,
    ...recast,
    ...tell(came, "adds", "to its team"),
    ...tell(went, "no longer lists", "on its team"),
  ];
}
