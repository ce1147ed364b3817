/** One signal for each new entry of a feed, and a baseline signal for each at first sight. */
import type { Entry, Finding, Judged, Teller } from "../model/judgement.ts";
import { kindCalled, kindNamedBy, kindOfPage } from "../read/page_kind.ts";
import { weighed } from "./clause.ts";
import { excerpt } from "./phrase.ts";
import { classifyPost } from "./post.ts";
import { editOf, type FeedMemory } from "../judge/feeds/judge.ts";

const VERSION = /^v?\d+(?:\.\d+)+\S*$/i;
const DATE = /^(?:\d{4}-\d\d-\d\d|(?:\d\d?\w{0,2} \p{L}+|\p{L}+\.? \d\d?\w{0,2}),? \d{4})$/u;
const ENDS_IN_VERSION = / v?\d+(?:\.\d+)+$/;
const GIST_LETTERS = 90;

/** A title that is a date or ends in its version says little, so it borrows the entry's first words. */
function titleOf({ title, summary }: Entry): string {
  const isVersion = VERSION.test(title);
  if (!isVersion && !DATE.test(title) && !ENDS_IN_VERSION.test(title)) return title;
  const name = isVersion ? `Release ${title}` : title;
  return summary && !title.includes(summary) ? `${name}: ${excerpt(summary, GIST_LETTERS)}` : name;
}

/** A feed may mix posts with releases, which then differ by their folder. */
function isUpdate({ url }: Judged, feedTitle: string, { title, link }: Entry): boolean {
  const kinds = [
    ...new URL(url).pathname.split(/[/.]/).map(kindCalled),
    kindNamedBy(feedTitle),
    link && kindOfPage(link),
  ];
  return VERSION.test(title) || kinds.includes("changelog");
}

function findingOf(judged: Judged, entry: Entry, company: string): Omit<Finding, "changes"> {
  const { title, summary, link, publishedAt } = entry;
  const isFeed = judged.kind === "feed";
  const feedTitle = isFeed ? (judged.judgement.memory as FeedMemory).title : "the changelog";
  const news = classifyPost(
    { title, body: summary },
    company,
    !isFeed || isUpdate(judged, feedTitle, entry) ? "changelog" : "blog",
  );
  return {
    type: news.type,
    ...weighed(news.reasons),
    title: titleOf(entry),
    subjects: news.subjects,
    summary: summary ?? `New in ${feedTitle || "the feed"}.`,
    edits: [editOf(entry)],
    topic: `feed:${news.type}`,
    from: [judged],
    link,
    publishedAt,
  };
}

/** A changelog page's later entries are told from its edits. */
export const tellFirstEntries: Teller = (run, _untold, { name }) =>
  run.filter(({ firstSight }) => firstSight).flatMap((judged) =>
    (judged.judgement.entries ?? [])
      .map((entry) => ({ ...findingOf(judged, entry, name), changes: [], baseline: true }))
  );

export const tellFeeds: Teller = (run, _untold, { name }) =>
  run.filter(({ kind }) => kind === "feed").flatMap((judged) => {
    const { entries = [], changes } = judged.judgement;
    return entries.flatMap((entry, index): Finding[] => {
      const change = changes.at(index);
      if (!change) return [{ ...findingOf(judged, entry, name), changes: [], baseline: true }];
      return change.verdict === "signal"
        ? [{ ...findingOf(judged, entry, name), changes: [change] }]
        : [];
    });
  });
