/** One version, as the parsers read it. */
import type { Judgement } from "../../core/model/judgement.ts";
import { formatPrice } from "../../core/model/money.ts";
import type { Block } from "../../core/read/html/block.ts";
import { parsePage } from "../../core/read/html/page.ts";
import type { Plan } from "../../core/model/plan.ts";
import { readAllPlans } from "../../core/read/plans/states.ts";
import { counted } from "../../core/model/words.ts";
import { textTable } from "../table.ts";
import type { TargetReading } from "./target.ts";

const BULLETS: Partial<Record<Block["role"], string>> = { item: "- ", row: "| ", control: "> " };

function planLines(plan: Plan, all: boolean): string[] {
  const { name, kind, prices, custom, upcoming, trialDays, features } = plan;
  const price = prices.map(formatPrice).join("; ") ||
    (custom ? "Contact sales" : "price not readable");
  if (kind) return [`  ${name}: ${price} (${kind.replace("_", "-")})`];
  const soon = upcoming ? ", coming soon" : "";
  const trial = trialDays ? `, ${trialDays}-day trial` : "";
  const listed = all ? features.map(({ name, value }) => `    ${name}: ${value}`) : [];
  return [`  ${name}: ${price}${soon}${trial} (${counted(features.length, "feature")})`, ...listed];
}

function blockLines(blocks: Block[], all: boolean): string[] {
  const isShown = ({ region }: Block): boolean =>
    all || region === "content" || region === "margin";
  const lines = blocks.filter(isShown).map(({ region, role, level, text }) =>
    `  ${region.padEnd(12)}${level ? `${"#".repeat(level)} ` : BULLETS[role] ?? ""}${text}`
  );
  const hidden = Map.groupBy(blocks.filter((block) => !isShown(block)), ({ region }) => region);
  const counts = [...hidden].map(([region, { length }]) => `${length} ${region}`).join(", ");
  return [
    `Blocks (${blocks.length})`,
    ...lines,
    ...counts ? [`Not listed: ${counts}. Add --all to see them.`] : [],
  ];
}

function pageLines(
  { source, sample }: TargetReading,
  { page: facts }: Judgement,
  all: boolean,
): string[] {
  const page = parsePage(sample.body, source);
  const plans = readAllPlans(page, source.url);
  const how = sample.via === "browser" ? ", read in the browser" : "";
  return [
    page.title ?? "(no title)",
    ...facts ? [`Kind: ${facts.kind}. About ${counted(facts.words, "word")}${how}.`] : [],
    "",
    ...plans.length > 0
      ? [`Plans (${plans.length})`, ...plans.flatMap((plan) => planLines(plan, all)), ""]
      : [],
    ...blockLines(page.blocks, all),
  ];
}

/** A heading, and the rows that a list of that kind holds. */
function listOf(
  kind: TargetReading["kind"],
  judgement: Judgement,
): [string, Record<string, unknown>[]] {
  const { entries = [], postings = [], releases = [], incidents = [], mentions = [] } = judgement;
  const date = (time?: string): string | undefined => time?.slice(0, 10);
  switch (kind) {
    case "jobs":
      return [
        "Open jobs",
        postings.map(({ title, department, location }) => ({ title, department, location })),
      ];
    case "releases":
      return [
        "Releases",
        releases.map(({ publishedAt, tag, size, prerelease }) => ({
          date: date(publishedAt),
          tag,
          size: prerelease ? "prerelease" : size,
        })),
      ];
    case "incidents":
      return [
        "Incidents",
        incidents.map(({ startedAt, title, ongoing }) => ({
          date: date(startedAt),
          title,
          state: ongoing ? "ongoing" : "over",
        })),
      ];
    case "mentions":
      return [
        "Mentions",
        mentions.map(({ postedAt, points, title }) => ({ date: date(postedAt), points, title })),
      ];
    default:
      return [
        "Feed entries",
        entries.map(({ publishedAt, title, link }) => ({
          date: date(publishedAt?.toISOString()),
          title,
          link,
        })),
      ];
  }
}

export function describeReading(reading: TargetReading, judgement: Judgement, all = false): string {
  const { fault } = judgement;
  const lines = fault ? [`The source would be marked ${fault.status}. ${fault.detail}`, ""] : [];
  if (reading.kind === "html") return [...lines, ...pageLines(reading, judgement, all)].join("\n");
  const [heading, rows] = listOf(reading.kind, judgement);
  return [...lines, heading, rows.length ? textTable(Object.keys(rows[0]), rows) : "None."].join(
    "\n",
  );
}
