/** What a post is, by its title: news, an attack on a rival, or routine. */
import { holding, words } from "../lexicon/lexicon.ts";
import type { Reason } from "../lexicon/reasons.ts";
import type { SignalType } from "../model/vocabulary.ts";
import { announcementIn, isOfItself } from "../read/announcement.ts";
import { VERSION } from "../read/entries.ts";

const COMPARING = holding(words("versus", "betterThan"));
const COMMENTARY = holding(words("commentary"), "g");
const PRICING = holding(words("pricingTopic"));
const RELEASE = /(?<![\p{L}\d.])v\d+\.\d/u;

/** The name after the word that announces it. */
const ANNOUNCED = new RegExp(
  `${words("announcing")} (?<name>(?-i:\\p{Lu}[\\p{L}\\d]*(?: [\\p{Lu}\\d][\\p{L}\\d.]*){0,3}))`,
  "iu",
);
/** No year, and no candidate or beta. */
const NUMBERS = String
  .raw`(?<name>v?(?<major>\d{1,2})\.(?<minor>\d+)(?:\.(?<patch>\d+))?)(?![\d%x]|\.\d|[ -]?(?:rc|alpha|beta))`;

interface PostKind {
  type: SignalType;
  reasons: Reason[];
  subjects?: string[];
}

/** `Acme 2.0` is a major release. `Acme 2.3` is news where it has a post or a titled page to itself. */
function releaseIn(title: string, company: string, place: Place): PostKind | undefined {
  const own = `${RegExp.escape(company)} (?-i:\\p{Lu}\\p{L}+ )?`;
  const start = place ? `(?:^\\W*(?:version |release )?|${own})` : own;
  const found = new RegExp(start + NUMBERS, "iu").exec(title);
  if (!found) return undefined;
  const { name, major, minor, patch = "0" } = found.groups!;
  const rest = title.slice(found.index + found[0].length).replace(/^\W+/, "");
  const isTitled = /\p{L}{3}.* \p{L}/u.test(rest);
  // The changelog lists it by its number, or by the rest of its title.
  const subjects = [...name.length > 3 ? [name] : [], ...isTitled ? [rest] : []];
  if (+patch) return { type: "feature_update", reasons: ["release"], subjects };
  if (+major && !+minor) return { type: "product_launch", reasons: ["majorRelease"], subjects };
  const reason = !place || place === "own page" && isTitled ? "featureRelease" : "release";
  return { type: "feature_update", reasons: [reason], subjects };
}

/** Whether it stands in a changelog, and has a page to itself there. */
type Place = boolean | "own page";

export function classifyPost(
  text: { title: string; body?: string },
  company: string,
  isUpdate: Place,
): PostKind {
  const [found] = [text, { title: text.title.replace(company, "¤") }]
    .flatMap((form) => announcementIn(form) ?? [])
    .sort((a, b) => +b.major - +a.major);
  const bare = text.title.replace(COMMENTARY, "");
  const isTalk = found && !isUpdate && bare !== text.title && !isOfItself(bare, [company]);
  const news = isTalk ? undefined : found;
  const release = releaseIn(text.title, company, isUpdate);
  // Every line of a changelog brings a capability.
  if (news && !((isUpdate || release) && news.reason === "capability")) {
    const name = news.reason === "launch" && ANNOUNCED.exec(text.title)?.groups?.name;
    return { type: news.type, reasons: [news.reason], subjects: name ? [name] : release?.subjects };
  }
  if (release) return release;
  const namesItself = holding(RegExp.escape(company)).test(text.title);
  if (isUpdate || VERSION.test(text.title) || namesItself && RELEASE.test(text.title)) {
    return { type: "feature_update", reasons: [isUpdate ? "release" : "capability"] };
  }
  if (COMPARING.test(text.title) && namesItself) return { type: "rivalry", reasons: ["rival"] };
  const reason = COMPARING.test(text.title)
    ? "versusPost"
    : PRICING.test(text.title)
    ? "pricingPost"
    : namesItself
    ? "ownPost"
    : "post";
  return { type: "blog_post", reasons: [reason] };
}
