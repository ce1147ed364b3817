/** Small pieces of wording that messages, briefs, alerts and the site share. */

/** Controls, and the marks that turn text around: neither belongs in a line we write. */
const UNSEEN = /[\p{Cc}\u202a-\u202e\u2066-\u2069\ufeff]/gu;

const BEFORE_ARROW = /(?<=[\p{sc=Hebrew}\p{sc=Arabic}]\p{M}*)(?=[^\p{L}\p{M}\u200e]{0,60}→)/gu;

/** After a word that runs from the right, `$7 → $9` is drawn as `$9 → $7` unless a mark ends that. */
export function withArrowsForward(text: string): string {
  return text.includes("→") ? text.replace(BEFORE_ARROW, "\u200e") : text;
}

/** Watched text as one line of at most `most` UTF-16 units, which ends in `…` if it was cut. */
export function line(text: string, most: number): string {
  const flat = withArrowsForward(
    text.replace(/\s+/g, " ").replace(UNSEEN, "").trim().toWellFormed(),
  );
  if (flat.length <= most) return flat;
  const cut = flat.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "");
  const space = flat.lastIndexOf(" ", cut.length);
  // Half a number would be a wrong number, so end at a word unless that loses too much.
  return `${space > most / 2 ? cut.slice(0, space).replace(/(?:[.,;:]| →)$/, "") : cut}…`;
}

/** `1 story`, `1,200 stories`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** `9 Feb 2026`, in UTC. Spelled out here, as a locale's data may change under a past brief. */
export function day(time: string): string {
  const date = new Date(time);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

/** `8/10`, `7.5/10`. */
export function outOfTen(score: number): string {
  return `${Number(score.toFixed(1))}/10`;
}

/** An address as a person says it: `acme.example/pricing`. */
export function shortAddress(url: string): string {
  return line(url.replace(/^https?:\/\/(www\.)?/, "").replace(/\/$/, ""), 100);
}

/** `rules`, `a model (mock)`. */
export function author(madeBy: string): string {
  return madeBy === "rules" ? "rules" : `a model (${line(madeBy, 60)})`;
}
