/** Which facts a page has begun to show, and which it no longer does. */
import type { Fact } from "../../model/fact.ts";
import { hash } from "../../model/hash.ts";
import type { FactChange, PageFacts } from "../../model/judgement.ts";
import { lettersOf } from "../../read/facts/names.ts";
import { factKey, readFacts } from "../../read/facts/read.ts";
import type { ShownPage } from "../../read/facts/shown_page.ts";
import { newest } from "../pages/memory.ts";
import { pairRenamed } from "./renamed.ts";
import {
  onlyIn,
  withoutNamed,
  withoutRespelt,
  withoutSection,
  withoutUnkept,
  WORDED,
} from "./unmoved.ts";
import { isHollowOn } from "./hollow.ts";
import { isOtherOffice } from "../../read/facts/officer.ts";
import { picturesOn } from "./pictures.ts";

/** How often each fact has lately come or gone on the page. */
type Flips = Record<string, number>;

/** What comes back may have been brought back. What then goes again takes turns. */
const FLAPPING = 3;
const MOST_REMEMBERED = 300;

export function factId(fact: Fact): string {
  return hash(factKey(fact)).slice(0, 10);
}

const read = new WeakMap<ShownPage, Map<string, Fact>>();

function byId(page: ShownPage): Map<string, Fact> {
  return read.getOrInsertComputed(
    page,
    () => new Map(readFacts(page).map((fact) => [factId(fact), fact])),
  );
}

export function factsOn(page: ShownPage): Iterable<Fact> {
  return byId(page).values();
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
