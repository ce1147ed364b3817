/** The differences between two versions of a JSON document. Values are matched by key, never by place. */
import { ending, words } from "../../lexicon/lexicon.ts";
import { ID_KEY, isBookkeeping, keyWords, PATH_STEP } from "../../read/documents/fields.ts";
import { type Block, keyOf } from "../../read/html/block.ts";
import { Alignment, NONE } from "./align.ts";
import type { Difference } from "./differences.ts";

/** An item or an object that only one version has: its blocks' indexes, by their paths inside it. */
interface Branch {
  path: string[];
  members: Map<string, number>;
}

const COUNT = ending(words("countKey"));
/** How many branches on either side are searched for one that took another name. */
const MOST_SEARCHED = 200;

function pathOf({ field }: Block): string {
  return field!.path.join(PATH_STEP);
}

function prefixesOf({ field }: Block): string[] {
  return field!.path.map((_, at, path) => path.slice(0, at + 1).join(PATH_STEP));
}

/** Groups the free blocks by the outermost step of their path that the other version lacks. */
function branchesOf(blocks: Block[], free: number[], others: Block[]): Branch[] {
  const known = new Set(free.length ? others.flatMap(prefixesOf) : []);
  const branches = new Map<string, Branch>();
  for (const index of free) {
    const { path } = blocks[index].field!;
    const depth = prefixesOf(blocks[index]).findIndex((prefix) => !known.has(prefix)) + 1 ||
      path.length;
    const root = path.slice(0, depth);
    branches.getOrInsert(root.join(PATH_STEP), { path: root, members: new Map() })
      .members.set(path.slice(depth).join(PATH_STEP), index);
  }
  return [...branches.values()];
}

function isUnnamed({ path, members }: Branch, blocks: Block[]): boolean {
  return blocks[members.values().next().value!].headings[path.length - 1] === "";
}

/** Whether two items have one id, are their list's only one, or differ in no more than one value. */
function isSameItem({ before, after }: Alignment, gone: Branch, come: Branch): boolean {
  if (`${gone.path.slice(0, -1)}` !== `${come.path.slice(0, -1)}`) return false;
  if (isUnnamed(gone, before) && isUnnamed(come, after)) return true;
  if (Math.abs(gone.members.size - come.members.size) > 1 && !come.members.has("id")) return false;
  let [same, other] = [0, Math.max(0, gone.members.size - come.members.size)];
  for (const [key, index] of come.members) {
    const isEqual =
      before[gone.members.get(key) ?? NONE]?.field?.value === after[index].field!.value;
    if (key === "id" && !isBookkeeping(after[index].field!)) return isEqual;
    if (isEqual && ID_KEY.test(key)) return true;
    if (isEqual && key) same++;
    else if (!isBookkeeping(after[index].field!)) other++;
  }
  return same > 0 && other <= 1;
}

/** An item is named by its values, so it may go by another name once it or its neighbours change. */
function joinRenamed(alignment: Alignment): void {
  const { before, after, removed, added } = alignment;
  const gone = new Set(branchesOf(before, removed, after).slice(0, MOST_SEARCHED));
  for (const come of branchesOf(after, added, before).slice(0, MOST_SEARCHED)) {
    const earlier = gone.values().find((branch) => isSameItem(alignment, branch, come));
    if (!earlier) continue;
    gone.delete(earlier);
    for (const [key, index] of come.members) {
      if (earlier.members.has(key)) alignment.join(earlier.members.get(key)!, index);
    }
  }
}

function noiseIn(before: Block | undefined, after: Block | undefined): Difference["noise"] {
  if ([before, after].every((side) => !side || isBookkeeping(side.field!))) {
    return { reason: "it is a timestamp or a token" };
  }
  if (!before || !after) return undefined;
  const [was, now] = [before, after].map(({ field }) => field!.value);
  // An allowance is a round number.
  const isCounted = COUNT.test(keyWords(after.field!.path.at(-1)!)) &&
    [was, now].some((count) => +count % 5 > 0);
  if (isCounted) return { reason: "a counter moved" };
  if (was && now && +was === +now) return { reason: "only a number's spelling changed" };
  const unsigned = (value: string): string => value.replace(/^(https?:[^?]+)\?.*/, "$1");
  if (unsigned(was) === unsigned(now)) return { reason: "only an address's query changed" };
  return keyOf(was) === keyOf(now)
    ? { reason: "only spacing, case or punctuation differs" }
    : undefined;
}

/** In the order of the later version, with what went at the end. */
export function compareFields(earlier: Block[], later: Block[]): Difference[] {
  const alignment = new Alignment(earlier, later);
  alignment.joinBy(pathOf);
  joinRenamed(alignment);
  const edited = later.flatMap((after, at): Difference | [] => {
    const before: Block | undefined = earlier[alignment.backward[at]];
    return before && before.field!.value !== after.field!.value ? { before, after, at } : [];
  });
  const come = branchesOf(later, alignment.added, earlier).flatMap(({ path, members }) =>
    [...members.values()].map((at): Difference => ({ after: later[at], at, branch: path }))
  );
  const gone = branchesOf(earlier, alignment.removed, later).flatMap(({ path, members }) =>
    [...members.values()].map((at): Difference => ({
      before: earlier[at],
      at: later.length,
      branch: path,
    }))
  );
  return [...edited, ...come, ...gone].sort((a, b) => a.at - b.at)
    .map((difference) => ({ ...difference, noise: noiseIn(difference.before, difference.after) }));
}
