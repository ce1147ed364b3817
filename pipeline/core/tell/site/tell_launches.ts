/** The signals of launches, each with the new page and the links to it as its evidence. */
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Finding, Judged } from "../../model/judgement.ts";
import { counted } from "../../model/words.ts";
import { TITLE_PARTS } from "../../read/page_kind.ts";
import { type Clause, ranked, weighed, worded } from "../clause.ts";
import { titleOf } from "../pages/page_name.ts";
import { excerpt, quote, some } from "../phrase.ts";
import type { Launch } from "./launches.ts";

const SOON = holding(words("comingSoon"));
/** In a longer part of a title, what is soon may be anything. */
const LONGEST_STAGE = 30;
/** More launches at once share a signal. */
const MOST_APART = 2;
const PITCH_ROOM = 110;

/** What the page says that it is, and above all what it costs. */
function pitchOf({ page, description = "" }: Launch): string {
  const { title = "", headline = "" } = page.judgement.page!;
  const priced = description.search(/\p{Sc}\d/u);
  const [, tagline = ""] = title.split(TITLE_PARTS);
  const described = excerpt(description, PITCH_ROOM, Math.max(0, priced));
  const pitch = [described, headline, tagline]
    .find((text) => text.split(" ").length > 3 && !text.includes("…"));
  return pitch ? `: ${quote(pitch)}` : "";
}

function isComing({ page, links }: Launch): boolean {
  const { title, headline } = page.judgement.page!;
  return [title, headline, ...links.map(({ after }) => after!.detail)]
    .some((text) =>
      text && text.split(TITLE_PARTS).some((part) => SOON.test(part) && part.length < LONGEST_STAGE)
    );
}

function stagedName(launch: Launch): string {
  const stage = launch.links.find(({ after }) => after!.kind === "product")?.after?.detail ??
    (isComing(launch) && "coming soon");
  return stage ? `${launch.name} (${stage})` : launch.name!;
}

function verbOf(launch: Launch): string {
  if (launch.isKnown && !isComing(launch)) return "adds a page for";
  if (launch.name) return isComing(launch) ? "announces" : "launches";
  return launch.label ? "adds" : "promotes";
}

/** `launches` share their verb. */
function clauseOf(launches: Launch[], isAlone: boolean): Clause {
  const [first] = launches;
  const title = titleOf(first.page);
  const pages = launches.length > 1 ? counted(launches.length, "new page") : "a new page";
  const heading = first.links.map(({ after }) => after!).find(({ link }) => !link)?.name;
  const object = first.name
    ? some(launches.map(stagedName)) + (isAlone ? pitchOf(first) : "")
    : first.label
    ? `${some(launches.map(({ label }) => `“${label}”`))} to its ${
      heading ? `“${heading}” ` : ""
    }menu, with ${pages}` +
      (!isAlone ? "" : title === first.label ? pitchOf(first) : `: ${quote(title, PITCH_ROOM)}`)
    : `${pages}, ${isAlone ? "" : "among them "}${quote(title, PITCH_ROOM)}`;
  return {
    type: first.name ? "product_launch" : "feature_update",
    reasons: [first.reason],
    verb: verbOf(first),
    object,
    weight: first.name && !isComing(first) ? 1 : 0,
  };
}

/** `tellPage` gives the evidence of a new page. */
export function tellLaunches(
  launches: Launch[],
  company: string,
  tellPage: (page: Judged) => Finding,
): Finding[] {
  const groups = [...Map.groupBy(launches, ({ name, label }) => name ? "name" : !label).values()]
    .flatMap((group) => group.length > MOST_APART ? [group] : group.map((one) => [one]));
  return groups.map((group) => {
    const pages = group.map(({ page }) => tellPage(page));
    const links = group.flatMap(({ links }) => links);
    const clauses = ranked(
      [...Map.groupBy(group, verbOf).values()].map((own) => clauseOf(own, group.length === 1)),
    );
    const linking = links.flatMap(({ changes }) => changes);
    const added = [...new Set(linking.map(({ added }) => added))];
    return {
      ...pages[0],
      ...worded(company, clauses),
      ...weighed(clauses[0].reasons),
      summary: pages.map(({ summary }) => summary).slice(0, MOST_APART + 1).join(" "),
      subjects: group.flatMap(({ name, label }) => name ?? label ?? []),
      edits: [
        ...pages.flatMap(({ edits }) => edits),
        ...added.map((added) => ({ removed: "", added })),
      ],
      from: [
        ...new Set([...group.map(({ page }) => page), ...links.flatMap(({ pages }) => pages)]),
      ],
      changes: [...pages.flatMap(({ changes }) => changes), ...linking],
    };
  });
}
