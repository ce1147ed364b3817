/** Whether a label names a product, and in which stage. */
import { exactly, opening, words } from "../../lexicon/lexicon.ts";
import type { Fact } from "../../model/fact.ts";
import type { PageKind } from "../../model/vocabulary.ts";
import { kindCalled, kindNamedBy, plainName } from "../page_kind.ts";
import { actionIn, labelOf } from "./actions.ts";
import { isSoftware, lettersOf, recased, softwareCalled, technologyCalled } from "./names.ts";
import type { ShownPage } from "./shown_page.ts";

const NO_PRODUCT = exactly(words("noProduct", "usualLink"));
const COMPANION = exactly(words("companion"));
const FOR_AUDIENCE = opening(words("forAudience"));
const STAGES = [["beta", "beta"], ["coming soon", "comingSoon"]] as const;
const STAGE_PATTERNS = STAGES.map(([stage, entry]) => [stage, exactly(words(entry))] as const);
export const BADGE = new RegExp(`[ (–—-]+(${words("beta", "comingSoon", "newBadge")})[)!]*$`, "iu");
export const PRODUCT_ADDRESS = /(?:^|\/)products?\/([\w-]+)(?:\.html|\/(?:index\.html)?)?$/;
/** `Cloud pricing` is no product, though `Cloud Insights` may be one. */
const NAMED_IN_PART: PageKind[] = ["pricing", "comparison", "changelog", "legal", "integrations"];
const MOST_WORDS = 5;

/** It has a word that was made up for a name, as `SkyWriter` is. */
export function isCoined(name: string): boolean {
  return name.split(" ").some((word) =>
    /^\p{Lu}\p{Ll}{2,}\p{Lu}\p{L}*$/u.test(word) && !softwareCalled(word) &&
    !technologyCalled(word) &&
    !/(?:Ops|aaS)$/.test(word)
  );
}

/** The company's name and more, as `Acme Voice` is. */
export function isBranded(name: string, { ownNames, showcase }: ShownPage): boolean {
  return showcase.isOwn(name) && name.includes(" ") &&
    !ownNames.some((own) => lettersOf(own).length >= lettersOf(name).length);
}

export function stageIn(texts: string[]): string | undefined {
  return STAGE_PATTERNS.find(([, pattern]) =>
    texts.some((text) => text.length < 20 && pattern.test(plainName(text)))
  )?.[0];
}

/** `isSure` says that it stands among products, so that `Security` or `Jira` may be one. */
export function productOf(
  label: string,
  notes: string[],
  link: string | undefined,
  isSure = true,
): Fact | [] {
  const badge = BADGE.exec(label);
  const name = recased(
    labelOf(label.slice(0, badge?.index)).replace(/[®™]| \([\p{Lu}\d]+\)$/gu, ""),
  );
  const plain = plainName(name);
  const kind = kindNamedBy(name);
  const isPage = kind &&
    (kindCalled(name) ? kind !== "security" || !isSure : NAMED_IN_PART.includes(kind));
  if (!plain || isPage || NO_PRODUCT.test(plain) || FOR_AUDIENCE.test(plain) || actionIn(name)) {
    return [];
  }
  if (
    name.split(" ").length > MOST_WORDS || stageIn([name]) ||
    !isSure && (isSoftware(name) || technologyCalled(name) || COMPANION.test(plain))
  ) return [];
  return {
    kind: "product",
    name,
    detail: stageIn([badge?.[1] ?? "", ...notes]),
    quote: label,
    link: link || undefined,
  };
}
