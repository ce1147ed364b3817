/** The overview's headline, which claims no more than the last run saw. */
import type { ComponentChildren, VNode } from "preact";
import { counted, day, listed } from "../../pipeline/core/model/words.ts";
import { runCount, shortfall, theirCoverage } from "../../pipeline/present/coverage.ts";
import { HIGH_SCORE } from "../../pipeline/present/palette.ts";
import { staleDays } from "../../pipeline/present/staleness.ts";
import { moment } from "../format.ts";
import { paths } from "../paths.ts";
import type { Site } from "../views/site.ts";
import type { Week } from "../views/week.ts";
import { Day, Opening } from "./parts.tsx";

const NUMBERS = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];

interface Props {
  site: Site;
  week: Week;
}

interface Words {
  /** The middle part is stressed. */
  title: [string, string, string?];
  lede: ComponentChildren;
}

/** While it is current, it carries the opening that a script puts in its place once it is not. */
export function WeekOpening({ site, week }: Props): VNode {
  const kicker = (
    <>
      {week.kind === "blind" ? "Tried" : "Gathered"} {moment(week.until)} ·{" "}
      <span>{runCount(site)}</span>
    </>
  );
  const days = staleDays(week.until, site.now);
  const stale = (
    <Opening
      kicker={kicker}
      title={
        <>
          Not checked for{" "}
          <em>
            <span data-days>{days}</span> days
          </em>
        </>
      }
      lede={
        <>
          The last run was on <Day time={week.until} />. What follows is what was known then.
        </>
      }
    />
  );
  if (days) return stale;
  const { title: [before, stressed, after], lede } = wordsFor({ site, week });
  return (
    <>
      <Opening kicker={kicker} title={[before, <em key="em">{stressed}</em>, after]} lede={lede} />
      <template data-last-run={week.until}>{stale}</template>
    </>
  );
}

function wordsFor({ site, week }: Props): Words {
  const { kind, stories, noise, gap } = week;
  if (kind === "blind") {
    const known = site.gathered ? `since ${day(site.gathered)}` : "of them yet";
    return {
      title: ["We ", "could not look"],
      lede: `No source could be read in the last run, so nothing is known ${known}.`,
    };
  }
  const unread = site.unread.filter(({ competitor }) => site.watches(competitor));
  const missed = shortfall(theirCoverage(site), unread.length);
  const lede = (opening: string): VNode => (
    <>
      {opening}
      {gap && ` The reading before was on ${day(gap.since)}.`}
      {missed && ` ${missed}.`}
      {noise.length > 0 && (
        <>
          {" "}
          <a href={paths.latestNoise}>{counted(noise.length, "change")}</a> held back as noise.
        </>
      )}
    </>
  );
  if (kind === "first") {
    const watched = site.competitors.filter(({ id }) => site.watches(id)).length;
    return {
      title: ["A first look at ", counted(watched, "competitor")],
      lede: lede("This is where they stand. From here on, every move shows here."),
    };
  }
  if (kind === "quiet") {
    if (missed) {
      return {
        title: ["No news in ", "what we could read"],
        lede: lede("There may be some in the rest."),
      };
    }
    return {
      title: gap ? ["Nothing new ", `after ${gap.days} days`] : ["A ", "quiet", " week"],
      lede: lede("We looked, and found no change of note."),
    };
  }
  const high = stories.filter(({ score }) => score >= HIGH_SCORE).length;
  const names = [...new Set(stories.map(({ competitor }) => site.name(competitor)))];
  const who = names.length > 4 ? counted(names.length, "competitor") : listed(names);
  const when = gap ? `in ${gap.days} days` : "this week";
  const moves = `${NUMBERS[high - 1] ?? high} ${high === 1 ? "move" : "moves"} `;
  return {
    title: high
      ? [moves, "worth your attention", ` ${when}`]
      : [`Some news ${when}, `, missed ? "in what we could read" : "nothing urgent"],
    lede: lede(`${counted(stories.length, "story", "stories")} from ${who}.`),
  };
}
