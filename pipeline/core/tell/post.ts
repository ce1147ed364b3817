/** What a post is, by its title: news, an attack on a rival, or routine. */
import { holding, words } from "../lexicon/lexicon.ts";
import { announcementIn, isOfItself } from "../read/announcement.ts";
import { VERSION } from "../read/entries.ts";
import { type Place, type PostKind, releaseIn } from "./release_post.ts";

const COMPARING = holding(words("versus", "betterThan"));
const COMMENTARY = holding(words("commentary"), "g");
const SWITCHING = holding(words("switching"));
const PRICING = holding(words("pricingTopic"));
const RELEASE = /(?<![\p{L}\d.])v\d+\.\d/u;
/** The name after the word that announces it. */
const ANNOUNCED = new RegExp(
  `${
    words("beforeLaunchedName")
  } (?<name>(?-i:\\p{Lu}[\\p{L}\\d]*(?: [\\p{Lu}\\d][\\p{L}\\d.]*){0,3}))`,
  "iu",
);

export function classifyPost(
  text: { title: string; body?: string },
  company: string,
  place: Place,
): PostKind {
  const isUpdate = place !== "blog";
  const [found] = [text, { title: text.title.replace(company, "¤") }]
    .flatMap((form) => announcementIn(form) ?? [])
    .sort((a, b) => +b.major - +a.major);
  const bare = text.title.replace(COMMENTARY, "");
  const isTalk = found && !isUpdate && bare !== text.title && !isOfItself(bare, [company]);
  const news = isTalk ? undefined : found;
  const release = releaseIn(text.title, company, place);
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
  const isSwitch = SWITCHING.test(text.title.replace(company, "¤"));
  if (isSwitch || COMPARING.test(text.title) && namesItself) {
    return { type: "rivalry", reasons: ["rival"] };
  }
  const reason = COMPARING.test(text.title)
    ? "versusPost"
    : PRICING.test(text.title)
    ? "pricingPost"
    : namesItself
    ? "ownPost"
    : "post";
  return { type: "blog_post", reasons: [reason] };
}
