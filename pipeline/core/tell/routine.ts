/** The title of the story that holds a company's routine of one run. It names as much as fits. */
import type { Finding, Judged } from "../model/judgement.ts";
import type { SignalType } from "../model/vocabulary.ts";
import { counted, listed } from "../model/words.ts";
import { stemsOf } from "../judge/pages/wording.ts";
import { SELLING } from "../read/page_kind.ts";
import { summaryOf, titleOf } from "./pages/page_name.ts";
import { quote } from "./phrase.ts";

/** Findings that one clause tells, in at most `room` characters if it can. */
interface Part {
  findings: Finding[];
  say(room: number): string;
}

const NOUNS: Partial<Record<SignalType, string>> = {
  blog_post: "post",
  incident: "incident",
  page_added: "new page",
  page_removed: "removed page",
};
/** A shorter word is too common to be a theme by itself. */
const LONG_WORD = 9;
const LONGEST_TITLE = 190;
const MOST_NAMED = 3;
const FEWEST_WORDS = 100;
const NAME_ROOM = 70;
/** What the first clause leaves for a second, where it can be said in fewer words. */
const SECOND_ROOM = 60;

function pagesIn({ from }: Finding): number {
  return from.filter(({ event }) => event).length || 1;
}

/** It is no help page, form or stub. A tool has few words, but says what it does. */
function hasSubstance(page: Judged): boolean {
  const { kind, words = FEWEST_WORDS, headline, description } = summaryOf(page) ?? {};
  return kind !== "docs" && (words >= FEWEST_WORDS ||
    !!headline && stemsOf(headline).intersection(stemsOf(description ?? "")).size > 1);
}

function tally(findings: Finding[]): string {
  const kinds = Map.groupBy(
    findings,
    ({ type, from }) => NOUNS[type] ?? (from[0].event === "added" ? "new page" : "small edit"),
  );
  return listed(
    [...kinds].map(([noun, own]) => counted(own.reduce((sum, one) => sum + pagesIn(one), 0), noun)),
  );
}

/** The words that most of the titles share, if three or more do. */
function themeOf(titles: string[], company: string): string | undefined {
  const phrases = titles.flatMap((title) => {
    const words = title.match(/[\p{L}\d]+/gu) ?? [];
    const isThemeWord = (word = ""): boolean => stemsOf(word).size > 0 && !company.includes(word);
    return [
      ...new Set(words.flatMap((word, at) => {
        if (!isThemeWord(word)) return [];
        return [
          ...isThemeWord(words[at + 1]) ? [`${word} ${words[at + 1]}`] : [],
          ...word.length >= LONG_WORD ? [word] : [],
        ];
      })),
    ];
  });
  const [most] = [...Map.groupBy(phrases, (phrase) => phrase.toLowerCase()).values()]
    .sort((a, b) => b.length - a.length);
  return most?.length >= 3 ? `${most.length} of them on ${most[0]}` : undefined;
}

/** All the names, as `whole` words them; or a count, and the first names that fit. */
function naming(findings: Finding[], names: string[], whole: string, count: string): Part {
  const total = findings.reduce((sum, one) => sum + pagesIn(one), 0);
  const forms = [MOST_NAMED, 2, 1].map((most) => {
    const shown = names.slice(0, most);
    return `${shown.length < total ? `${count}, among them` : whole} ${listed(shown)}`;
  });
  return { findings, say: (room) => forms.find(({ length }) => length <= room) ?? forms.at(-1)! };
}

/** The signal of a post, or of a changelog's entry, has that one's own title. */
function groupOf(finding: Finding): "posts" | NonNullable<Judged["event"]> | Finding {
  const { type, link, from: [{ event, kind }] } = finding;
  if (type === "page_added" || type === "page_removed") return event ?? finding;
  const isEntry = kind === "feed" || link && event;
  return isEntry && (type === "blog_post" || type === "feature_update") ? "posts" : finding;
}

function partsOf(findings: Finding[], company: string): Part[] {
  return [...Map.groupBy(findings, groupOf)].map(([group, own]) => {
    if (typeof group !== "string") {
      const title = group.title.replace(new RegExp(`^${RegExp.escape(company)} `), "");
      // Where room is short, a release is named by its version alone.
      const [brief] = /^ships [^“]+?(?= with “)/.exec(title) ?? [title];
      return { findings: own, say: (room) => title.length <= room ? title : brief };
    }
    if (group === "posts") {
      const titles = own.map(({ title }) => title);
      const count = [`publishes ${counted(own.length, "post")}`, themeOf(titles, company) ?? []];
      return naming(own, titles.map((title) => `“${title}”`), "publishes", count.flat().join(", "));
    }
    const pages = own.flatMap(({ from }) => from.filter(({ event }) => event === group))
      .sort((a, b) => +hasSubstance(b) - +hasSubstance(a));
    const names = pages.slice(0, MOST_NAMED).map((page) => quote(titleOf(page), NAME_ROOM));
    const verb = group === "added" ? "adds" : "takes down";
    const whole = `${verb} the ${pages.length > 1 ? "pages" : "page"}`;
    return naming(own, names, whole, `${verb} ${counted(pages.length, "page")}`);
  });
}

/** First what was published or what a fact says, then releases and amounts, then a page that sells. */
function rankOf({ findings }: Part): number {
  const [{ from: [page], topic, title }] = findings;
  if (page.event === "added") return findings.some(({ from }) => hasSubstance(from[0])) ? 0 : 3;
  if (page.event || page.kind !== "html") return 0;
  if (topic.startsWith("facts:")) return topic.endsWith("footer_link") ? 3 : 0;
  const kind = summaryOf(page)?.kind ?? "other";
  if (kind === "changelog" || /\p{Sc}\d/u.test(title)) return 1;
  return SELLING.includes(kind) ? 2 : 3;
}

/** `findings` are ranked, and more than one. */
export function routineTitle(findings: Finding[], company: string): string {
  const [lead, ...others] = partsOf(findings, company).sort((a, b) => rankOf(a) - rankOf(b));
  const first = lead.say(LONGEST_TITLE - (others.length && SECOND_ROOM));
  let title = first === lead.findings[0].title ? first : `${company} ${first}`;
  const rest: Finding[] = [];
  let named = 1;
  for (const part of others) {
    const more = named < MOST_NAMED && `${title}; ${part.say(LONGEST_TITLE - title.length - 2)}`;
    if (more && more.length <= LONGEST_TITLE) [title, named] = [more, named + 1];
    else rest.push(...part.findings);
  }
  return rest.length ? `${title}; also ${tally(rest)}` : title;
}
