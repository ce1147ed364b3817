/** A post that both a feed and a crawl report is one signal. */
import { pageIdentity } from "../../config/address.ts";
import type { Finding } from "../judgement.ts";

/** The feed's telling stands, since it has the date, and takes over what the crawl's accounted for. */
export function foldIntoFeeds(findings: Finding[]): Finding[] {
  const entries = new Map<string, Finding>();
  for (const finding of findings) {
    const { link, from, baseline } = finding;
    if (link && from[0].kind === "feed" && !baseline) entries.set(pageIdentity(link), finding);
  }
  return findings.filter(({ link, from, changes }) => {
    const entry = link && from[0].event === "added" && entries.get(pageIdentity(link));
    if (!entry) return true;
    entry.from.push(...from);
    entry.changes.push(...changes);
    return false;
  });
}
