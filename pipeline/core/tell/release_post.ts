/** How much a release weighs, by the version in its title and by where it is announced. */
import { holding, words } from "../lexicon/lexicon.ts";
import type { Reason } from "../lexicon/reasons.ts";
import type { SignalType } from "../model/vocabulary.ts";

/** An entry of a changelog stands in its list, or has a page to itself. */
export type Place = "blog" | "changelog" | "own page";

export interface PostKind {
  type: SignalType;
  reasons: Reason[];
  subjects?: string[];
}

/** No year, and no candidate or beta. */
const NUMBERS = String.raw`(?<name>v?(?<major>\d{1,2})\.(?<minor>\d+)(?:\.(?<patch>\d+))?)` +
  String.raw`(?![\d%x/]|\.\d|[ -]?(?:rc|alpha|beta))`;
const AFTER_VERSION = new RegExp(`^(?:$| ?[^\\p{L} ]| ${words("afterVersion")}\\b)`, "iu");
const TEACHING = holding(words("teachingRelease"));
const NOTES = holding(words("changelogPage"));

/** `Acme 2.0` is a major release. `Acme 2.3` is news where a post or a page says what it brings. */
export function releaseIn(title: string, company: string, place: Place): PostKind | undefined {
  if (!/\d\.\d/.test(title) || place === "blog" && TEACHING.test(title)) return undefined;
  const own = `(?<![\\p{L}\\d])${RegExp.escape(company)} (?-i:\\p{Lu}\\p{L}+ )?`;
  const start = place === "blog" ? own : `(?:^\\W*(?:version |release )?|${own})`;
  const found = new RegExp(start + NUMBERS, "iu").exec(title);
  if (!found) return undefined;
  const { name, major, minor, patch } = found.groups!;
  const after = title.slice(found.index + found[0].length);
  // `Acme Rated 4.8 by its users` names no version.
  if (place === "blog" && !patch && /^\d/.test(name) && !AFTER_VERSION.test(after)) {
    return undefined;
  }
  const rest = after.replace(/^\W+/, "");
  const isTitled = /\p{L}{3}.* \p{L}/u.test(rest) && !NOTES.test(rest);
  // The changelog lists it by its number, or by the rest of its title.
  const subjects = [...name.length > 3 ? [name] : [], ...isTitled ? [rest] : []];
  if (Number(patch)) return { type: "feature_update", reasons: ["release"], subjects };
  if (+major && !+minor) return { type: "product_launch", reasons: ["majorRelease"], subjects };
  const reason = place !== "changelog" && isTitled ? "featureRelease" : "release";
  return { type: "feature_update", reasons: [reason], subjects };
}
