/** The clauses for products, and for the other entries of a site's menu and footer. */
import { exactly, opening, words } from "../../lexicon/lexicon.ts";
import { pointsFor, type Reason } from "../../lexicon/reasons.ts";
import type { Fact } from "../../model/fact.ts";
import type { FactChange } from "../../model/judgement.ts";
import { kindCalled, kindOfPage, plainName } from "../../read/page_kind.ts";
import type { Clause } from "../clause.ts";
import { announcementIn } from "../../read/announcement.ts";
import { quote, some } from "../phrase.ts";
import { clauseOf } from "./names.ts";
import { actionIn } from "../../read/facts/actions.ts";
import type { SignalType } from "../../model/vocabulary.ts";

const OFFERING = exactly(words("offeringHeading"));
const AUDIENCE = exactly(words("audienceHeading"));
const BUYERS = exactly(words("buyerGroup"));
const SOLUTIONS = exactly(words("solutionsHeading"));
/** A whole menu may be headed `Menu` or `Home`, which says nothing of its entries. */
const ASIDE = exactly(`(?!${words("wholeMenu", "homeName")}$)${words("usualLink")}`);
const FOR_AUDIENCE = opening(words("forAudience"));
const MOST_LAUNCHED = 4;

type Purpose = "offering" | "audience" | "pricing" | "action" | "dropDown" | "other";

const TYPES: Partial<Record<Purpose, SignalType>> = {
  offering: "feature_update",
  pricing: "pricing_change",
  action: "sales_motion",
};

/** When an entry comes, and when it goes. */
const REASONS: Record<Purpose, [Reason, Reason]> = {
  offering: ["offeringCame", "offeringWent"],
  audience: ["audience", "audience"],
  pricing: ["pricingLink", "pricingLink"],
  action: ["actionCame", "actionWent"],
  dropDown: ["dropDown", "dropDown"],
  other: ["menuItem", "menuItem"],
};

export function groupsOf({ detail = "" }: Fact): string[] {
  return detail.split(", ").map(plainName);
}

export function isAudience(link: Fact): boolean {
  const groups = groupsOf(link);
  return FOR_AUDIENCE.test(link.name) || groups.some((group) => AUDIENCE.test(group)) ||
    BUYERS.test(link.name) && groups.some((group) => SOLUTIONS.test(group));
}

export function isOffering(link: Fact): boolean {
  return groupsOf(link).some((group) => OFFERING.test(group));
}

/** It stands under a heading such as `Resources` or `Company`. */
export function isAside(link: Fact): boolean {
  return !isOffering(link) && !isAudience(link) &&
    groupsOf(link).some((group) => ASIDE.test(group) || kindCalled(group));
}

function purposeOf(entry: Fact): Purpose {
  const { name, detail, link = "" } = entry;
  const called = kindCalled(name);
  if (called) return called === "pricing" ? "pricing" : "other";
  if (isAudience(entry)) return "audience";
  if (actionIn(name)) return "action";
  const kind = kindOfPage(URL.parse(link, "http://site.test/page")?.href ?? "");
  if (isOffering(entry) || kind === "product") return "offering";
  if (kind !== "other" && kind !== "home") return "other";
  return detail && !isAside(entry) ? "dropDown" : "other";
}

function stageClause({ before, after }: Record<"before" | "after", Fact>): Clause {
  const { name, detail } = after;
  const [verb, object] = before.name !== name
    ? ["renames", `${before.name} to ${name}`]
    : !detail
    ? before.detail === "beta" ? ["takes", `${name} out of beta`] : ["launches", name]
    : detail === "beta"
    ? ["now offers", `${name} in beta`]
    : ["now marks", `${name} as ${detail}`];
  const isRelabelled = after.kind === "menu_item" && purposeOf(after) !== "offering";
  const reason = before.name === name ? "productStage" : isRelabelled ? "menuItem" : "renaming";
  const type = verb === "takes" || verb === "launches" ? "product_launch" : "feature_update";
  return { type, reasons: [reason], verb, object, subjects: [name] };
}

function split(changes: FactChange[]): { came: Fact[]; went: Fact[]; altered: Clause[] } {
  return {
    came: changes.flatMap(({ before, after }) => before ? [] : after!),
    went: changes.flatMap(({ before, after }) => after ? [] : before!),
    altered: changes.flatMap(({ before, after }) =>
      before && after ? stageClause({ before, after }) : []
    ),
  };
}

export function productClauses(changes: FactChange[]): Clause[] {
  const { came, went, altered } = split(changes);
  const staged = came.map(({ name, detail }) => detail ? `${name} (${detail})` : name);
  const verb = came.every(({ detail }) => detail === "coming soon") ? "announces" : "launches";
  // So many at once are a menu made anew, and may all have been on sale before.
  const isRegrouped = came.length > MOST_LAUNCHED || came.length > 1 && went.length > 1;
  return [
    ...clauseOf(
      came,
      "product_launch",
      "productCame",
      () =>
        isRegrouped ? ["now lists", `${some(staged)} among its products`] : [verb, some(staged)],
    ),
    ...clauseOf(went, "feature_update", "productWent", (names) => [
      "no longer lists",
      `${some(names)} among its products`,
    ]),
    ...altered,
  ];
}

/** `its Products menu`, if all stand under one heading. */
function menuOf(facts: Fact[]): string {
  const headings = new Set(facts.map(({ detail }) => detail?.split(", ")[0]));
  const [heading] = headings;
  const isKnown = heading &&
    [OFFERING, AUDIENCE].some((pattern) => pattern.test(plainName(heading)));
  return headings.size === 1 && isKnown ? `its “${heading}” menu` : "its menu";
}

export function menuClauses(changes: FactChange[]): Clause[] {
  const { came, went, altered } = split(changes);
  const tell = (facts: Fact[], isAdded: boolean): Clause[] => {
    // A heading comes and goes with its entries.
    const headings = new Set(facts.flatMap(({ detail }) => detail?.split(", ") ?? []));
    const entries = facts.filter(({ name }) => !headings.has(name));
    const weighted = (entries.length ? entries : facts).map((fact) => {
      const purpose = purposeOf(fact);
      return { fact, purpose, reason: REASONS[purpose][isAdded ? 0 : 1] };
    }).sort((a, b) => pointsFor(b.reason) - pointsFor(a.reason));
    const purposes = Map.groupBy(weighted, ({ purpose }) => purpose).values();
    // Each menu is named once, with its weightiest entries first.
    const menus = Map.groupBy(purposes, (own) => menuOf(own.map(({ fact }) => fact)));
    return [...menus].flatMap(([menu, groups]) => {
      const [[{ purpose, reason }]] = groups;
      const own = groups.flat().map(({ fact }) => fact);
      return clauseOf(own, TYPES[purpose] ?? "messaging_change", reason, (names) => {
        const list = some(names.map((name) => `“${name}”`));
        return isAdded ? ["adds", `${list} to ${menu}`] : ["drops", `${list} from ${menu}`];
      });
    });
  };
  // A bar that is one link reads as a part of the menu.
  const notices = came.flatMap((fact) => {
    const news = !fact.detail && fact.quote.split(" ").length > 2 &&
      announcementIn({ title: fact.quote });
    return news ? { fact, ...news } : [];
  });
  const announced = notices.map(({ fact, type, reason }): Clause => (
    { type, reasons: [reason], verb: "announces", object: quote(fact.quote) }
  ));
  const isNotice = new Set(notices.map(({ fact }) => fact));
  return [
    ...announced,
    ...tell(came.filter((fact) => !isNotice.has(fact)), true),
    ...tell(went, false),
    ...altered,
  ];
}

export function footerClauses(changes: FactChange[]): Clause[] {
  const { came, went } = split(changes);
  const links = (names: string[]): string => some(names.map((name) => `“${name}”`));
  return [
    ...clauseOf(came, "other", "footerLink", (names) => ["adds", `${links(names)} to its footer`]),
    ...clauseOf(went, "other", "footerLink", (all) => ["drops", `${links(all)} from its footer`]),
  ];
}
