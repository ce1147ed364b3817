/** A post that several feeds, or a feed and a crawl, report in one run is one signal. */
import { pageIdentity } from "../../read/address.ts";
import type { Finding } from "../../model/judgement.ts";

/** The first feed's signal stands, since it has the date, and takes over what the others told. */
export function foldIntoFeeds(findings: Finding[]): Finding[] {
  const firsts = new Map<string, Finding>();
  // The entries of a changelog may share one link, so two feeds must agree on the title too.
  const keyOf = ({ link, title, baseline = false }: Finding, titled: boolean): string =>
    `${pageIdentity(link!)} ${baseline} ${titled ? title : ""}`;
  for (const finding of findings.toReversed()) {
    if (!finding.link || finding.from[0].kind !== "feed") continue;
    firsts.set(keyOf(finding, true), finding).set(keyOf(finding, false), finding);
  }
  return findings.filter((finding) => {
    const { link, from, from: [{ kind, event }], changes } = finding;
    const isPost = link && (kind === "feed" || event === "added");
    const first = isPost && firsts.get(keyOf(finding, kind === "feed"));
    if (!first || first.from[0] === from[0]) return true;
    first.from.push(...from);
    first.changes.push(...changes);
    return false;
  });
}
