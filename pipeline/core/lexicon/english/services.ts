/** The words of releases and status pages. */
export default {
  /** What follows the numbers of a version that is not final. */
  prerelease: "alpha|beta|rc|pre|dev|canary|nightly|next|snapshot|[ab]\\d",
  /** A release's name that is only this and a version says nothing more. */
  releaseWord: "release[ds]?|version|v",
  /** In release notes, it leads up to the number of an issue or a pull request. */
  beforeReference: "in|and|closes|fixes|resolves|refs?|see",
  /** The states of an incident's updates. */
  incidentOngoing: "investigating|identified|monitoring",
  incidentOver: "resolved|post-?mortem",
  maintenanceState: "scheduled|planned|in progress|verifying|completed?|maintenance.*",
  maintenanceTitle: "(?:scheduled|planned|routine) (?:\\w+ )?maintenance",
  /** In an incident's title: the service did not work, or did not only in part. */
  outage: "outage|down(?:time)?|unavailable|unreachable|offline",
  partly: "partial(?:ly)?|intermittent(?:ly)?|some|subset",
  /** A link to a status page. */
  statusLink: "(?:system|service|platform|api)? ?status(?: page)?|all systems .{1,20}",
};
