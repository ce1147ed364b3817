/** The clause for new words on a page that announce something. */
import { holding, opening, words } from "../../lexicon/lexicon.ts";
import type { PageChange } from "../../judge/pages/change.ts";
import { type Announcement, announcementIn, isOfItself } from "../../read/announcement.ts";
import { isCommonWord } from "../../read/facts/names.ts";
import { sentencesOf } from "../../read/html/block.ts";
import { excerpt } from "../phrase.ts";
import { type EditClause, type EditedPage, isBanner, weightOf } from "./context.ts";
import type { PageKind } from "../../model/vocabulary.ts";

const READERS_LAUNCH = holding(words("readersLaunch"));
const BADGE = words("newBadge");
/** `New: Voice`, or `Voice NEW`. In a sentence the word is no badge. */
const FLAGGED = new RegExp(`^\\W{0,4}${BADGE}\\W{0,2}[:!–—|·-] ?\\p{L}`, "iu");
const TRAILING = holding(`${BADGE}\\W*$`);
const READ_ON = new RegExp(`(?<=[.!]) ${words("readOn")}\\W*$`, "iu");
const SLOGAN = holding(words("slogan"));
const SILENT: PageKind[] = ["legal", "docs", "comparison"];
const LONGEST_NOTICE = 160;
const FLAGGED_NEW: Announcement = { type: "feature_update", reason: "flaggedNew", major: false };

function isFlagged(text: string): boolean {
  return FLAGGED.test(text) ||
    text.length < 50 && TRAILING.test(text) && /\S \p{Lu}\S+$/u.test(text);
}

/** `The future of support is here` names nothing that could have been launched. */
function isSlogan(text: string): boolean {
  const [first] = text.split(" ", 1);
  return SLOGAN.test(text) && !/ [\p{Lu}\d]/u.test(text) &&
    (isCommonWord(first) || text.search(SLOGAN) === 0);
}

/** `earlier` is the text that it replaced, which may have announced the same. */
export function newsClause(
  change: PageChange,
  page: EditedPage,
  { title, body, earlier = "" }: { title: string; body?: string; earlier?: string },
): EditClause | undefined {
  const { kind, company, names } = page;
  // A contract speaks of mergers, and a manual of launches, without announcing any.
  if (SILENT.includes(kind) && change.block?.region === "content") return undefined;
  const named = names.map(RegExp.escape).join("|");
  const sentence = sentencesOf(title).slice(0, 20).find((title) => announcementIn({ title }));
  // Only the company's own end is a closure.
  const ending = announcementIn({ title: title.replace(opening(`(?:${named}) is`), "We are") });
  const news = ending?.reason === "closure"
    ? ending
    : announcementIn({ title: sentence ?? title, body }) ??
      (kind === "home" && isFlagged(title) ? FLAGGED_NEW : undefined);
  const isRetold = news === announcementIn({ title: earlier }) &&
    (change.rareWords?.come.size ?? 0) < 4;
  // Inside a long text, or a customer's, the lesser words of news come up in passing.
  const isAside = title.length > LONGEST_NOTICE || kind === "customers" ||
    change.block?.region === "testimonial";
  // A company's page about itself tells how it began.
  const isPast = kind === "team" && change.block?.region === "content";
  if (news?.reason === "launch" && (isPast || READERS_LAUNCH.test(title))) return undefined;
  if (!news || isRetold || isAside && !news.major) return undefined;
  // A page also shows other companies' deals: in an example, or as a customer's success.
  const isOwn = isBanner(change, page) || change.block?.region !== "content" ||
    isOfItself(`${title} ${body}`, names);
  if (news.reason === "launch" && !isBanner(change, page) && isSlogan(sentence ?? title)) {
    return undefined;
  }
  if (!isOwn && (news.type === "acquisition" || news.type === "funding")) return undefined;
  const text = excerpt(title.length <= 130 ? title.replace(READ_ON, "") : sentence ?? title, 130);
  const own = opening(`${RegExp.escape(company)}(?= \\p{Ll})`);
  const said = own.test(text)
    ? { verb: text.replace(own, "").trim(), object: "" }
    : { verb: "announces", object: `“${text}”` };
  return { type: news.type, reasons: [news.reason], ...said, weight: weightOf([change]), change };
}
