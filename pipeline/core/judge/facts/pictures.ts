/** Pictures that bear a name, and came or went. No news by themselves, but part of its evidence. */
import type { Change } from "../../model/judgement.ts";
import { logoName } from "../../read/facts/logos.ts";
import type { ShownPage } from "../../read/facts/shown_page.ts";
import { keyOf } from "../../read/html/block.ts";

export const PICTURES = "Pictures";
const MOST_LISTED = 60;

export function picturesOn({ showcase: { pieces } }: ShownPage): Map<string, string> {
  const names = pieces.filter(({ file, framed }) => file !== undefined && !framed)
    .flatMap((piece) => logoName(piece)?.name ?? []);
  return new Map(names.map((name) => [keyOf(name), name]));
}

export function pictureChanges(before: ShownPage, after: ShownPage): Change[] {
  const [was, now] = [picturesOn(before), picturesOn(after)];
  const [removed, added] = [[was, now], [now, was]].map(([own, other]) =>
    [...own].filter(([key]) => !other.has(key)).slice(0, MOST_LISTED).map(([, name]) => name).join(
      ", ",
    )
  );
  const reason = "only pictures changed";
  return removed || added ? [{ section: PICTURES, removed, added, verdict: "noise", reason }] : [];
}
