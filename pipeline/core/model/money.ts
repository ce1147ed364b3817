/** Amounts, prices and moves in words. Light enough for the site and the alerts to import. */
import type { MoveCause } from "./vocabulary.ts";

/** What an amount is quoted in and for. Any part may be unknown. */
interface Quoted {
  currency?: string | null;
  period?: string | null;
  unit?: string | null;
  term?: string | null;
  qualifier?: string | null;
  label?: string | null;
}

interface Moved extends Quoted {
  kind?: string;
  cause?: MoveCause | null;
  oldAmount: number | null;
  newAmount: number | null;
  /** The old amount's terms, where they are not those of the new one. */
  oldTerms?: Quoted | null;
}

/** `$12`, `€7.99`, `CHF 1,200`, `$0.004`, `2.9%`. Whole amounts have no decimals, and none is rounded away. */
export function formatAmount(amount: number, currency?: string | null): string {
  if (currency === "%") return `${amount}%`;
  const digits = {
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
    maximumFractionDigits: 9,
  };
  const money = currency && /^[A-Z]{3}$/.test(currency) && { style: "currency" as const, currency };
  return amount.toLocaleString("en-US", { ...money, ...digits }).replaceAll("\u00a0", " ");
}

/** `$12 per user/month, billed yearly`, `Free`, or `Contact sales` when there is no amount. */
export function formatPrice(price: Quoted & { amount: number | null }): string {
  if (price.amount === null) return "Contact sales";
  if (price.amount === 0) return "Free";
  const amount = formatAmount(price.amount, price.currency) + basis(price);
  return price.qualifier ? `${price.qualifier} ${amount}` : amount;
}

/** A price inside a sentence. */
export function priceWords(price: Quoted & { amount: number | null } | undefined): string {
  return price?.amount ? formatPrice(price) : price?.amount === 0 ? "free" : "contact sales";
}

/**
 * By how many percent a price rose. There is none between unlike terms, to or from a sale price,
 * or between two shares, where it would be taken for points.
 */
export function percentOf(move: Moved): number | undefined {
  const { kind = "price", oldAmount: from, newAmount: to, oldTerms, cause, currency } = move;
  const alike = kind === "price" && !oldTerms && !cause?.startsWith("sale") && currency !== "%";
  return alike && from && to ? (to - from) / from * 100 : undefined;
}

/** `25%`, `0.4%`, without its sign. */
export function formatPercent(percent: number): string {
  const size = Math.abs(percent);
  return `${size < 10 ? Number(size.toPrecision(2)) : Math.round(size).toLocaleString("en-US")}%`;
}

/** `$12 → $15 per user/month (+25%)`, `added at $29/month`, `removed (was free)`. */
export function describeMove(move: Moved): string {
  const { oldAmount: from, newAmount: to, oldTerms, kind, cause } = move;
  const [was, now] = [
    priceWords({ ...move, ...oldTerms, amount: from }),
    priceWords({ ...move, amount: to }),
  ];
  if (kind === "plan_added") return to && !move.qualifier ? `added at ${now}` : `added (${now})`;
  if (kind === "plan_removed") return `removed (was ${was})`;
  if (cause === "billing_option") return to ? `now also ${now}` : `no longer ${was}`;
  const shortWas = from && to && !oldTerms && !move.qualifier
    ? formatAmount(from, move.currency)
    : was;
  if (cause === "sale_started") return `on sale, ${shortWas} → ${now}`;
  if (cause === "sale_changed") return `sale price ${shortWas} → ${now}`;
  if (cause === "sale_ended") return `sale ended, ${shortWas} → ${now}`;
  if (cause === "test") return `testing ${shortWas} against ${now}`;
  const rise = percentOf(move);
  return `${shortWas} → ${now}${rise ? ` (${rise < 0 ? "−" : "+"}${formatPercent(rise)})` : ""}`;
}

function basis({ unit, period, term, label }: Quoted): string {
  const each = unit ? ` per ${unit}` : "";
  const billed = term === "yearly" && (period ?? "month") === "month";
  const when = period === "once" ? " one-time" : period ? `/${period}` : "";
  // A move has one label, and a span is that of the side with no period.
  const note = label && !(period && label.startsWith("every ")) ? ` (${label})` : "";
  return `${each}${when}${billed ? ", billed yearly" : ""}${note}`;
}
