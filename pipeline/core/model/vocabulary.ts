/** The closed lists of words that every stage shares. */

export const SOURCE_TYPES = [
  "page",
  "browser",
  "feed",
  "jobs",
  "site",
  "releases",
  "incidents",
  "mentions",
] as const;
export type SourceType = typeof SOURCE_TYPES[number];

export const BOARDS = [
  "greenhouse",
  "lever",
  "ashby",
  "workable",
  "smartrecruiters",
  "recruitee",
  "personio",
  "workday",
  "schema.org",
] as const;
export type Board = typeof BOARDS[number];

/** Only a whole site can be `partial`: its home page was read, and too much of the rest was not. */
export const STATUSES = ["ok", "partial", "blocked", "failing", "disallowed"] as const;
export type Status = typeof STATUSES[number];

/** What a crawl established about a page. A post is `reposted` under a new address. */
export type PageEvent = "added" | "reposted" | "removed";

export const VERDICTS = ["signal", "noise", "technical", "unconfirmed"] as const;
export type Verdict = typeof VERDICTS[number];

export const MOVE_KINDS = ["price", "plan_added", "plan_removed"] as const;
export type MoveKind = typeof MOVE_KINDS[number];

/** Why a price moved, where that was not a plain change of list price. */
export const MOVE_CAUSES = [
  "sale_started",
  "sale_changed",
  "sale_ended",
  "billing_option",
  "test",
] as const;
export type MoveCause = typeof MOVE_CAUSES[number];

export const PLAN_KINDS = ["plan", "rate", "add_on"] as const;
export type PlanKind = typeof PLAN_KINDS[number];

export const QUALIFIERS = ["from", "up to"] as const;
export type Qualifier = typeof QUALIFIERS[number];

export const PERIODS = ["month", "year", "once"] as const;
export type Period = typeof PERIODS[number];

export const ORIGINS = ["live", "wayback"] as const;
export type Origin = typeof ORIGINS[number];

/** Each signal type, with the words a reader sees for it. */
export const SIGNAL_LABELS = {
  pricing_change: "Pricing",
  product_launch: "Launch",
  feature_update: "Feature",
  messaging_change: "Messaging",
  job_posting: "Hiring",
  blog_post: "Post",
  partnership: "Partnership",
  funding: "Funding",
  acquisition: "Acquisition",
  leadership_change: "Leadership",
  team_change: "Team",
  customer_change: "Customers",
  integration: "Integration",
  certification: "Certification",
  rivalry: "Rivalry",
  sales_motion: "Sales motion",
  promotion: "Offer",
  rebrand: "Rebrand",
  incident: "Incident",
  discussion: "Discussion",
  policy_change: "Policy",
  page_added: "New page",
  page_removed: "Page removed",
  visual_change: "Design",
  other: "Other",
} as const;
export type SignalType = keyof typeof SIGNAL_LABELS;
export const SIGNAL_TYPES = Object.keys(SIGNAL_LABELS) as [SignalType, ...SignalType[]];

export const PAGE_KINDS = [
  "home",
  "pricing",
  "product",
  "comparison",
  "customers",
  "integrations",
  "partners",
  "team",
  "security",
  "legal",
  "changelog",
  "blog",
  "careers",
  "docs",
  "other",
] as const;
export type PageKind = typeof PAGE_KINDS[number];

export const FACT_KINDS = [
  "headline",
  "product",
  "call_to_action",
  "customer",
  "integration",
  "certification",
  "person",
  "rival",
  "offer",
  "claim",
  "menu_item",
  "footer_link",
  "topic",
] as const;
export type FactKind = typeof FACT_KINDS[number];
