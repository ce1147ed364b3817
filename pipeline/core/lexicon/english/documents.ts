/** Where documents are kept, and the keys of JSON. */
export default {
  /** A part of the name of a host that keeps other sites' files. */
  fileHost:
    "cdn\\d*|\\w*assets|static\\d*|files|uploads?|storage|blob|s3|cloudfront|\\w*usercontent[\\w-]*",
  /** Identifies an item of a list. */
  idKey: "_?id|uuid|slug|key|sku|code",
  /** Names an item of a list. */
  nameKey: "(?:display|tag|model|plan|product)?[ _]?name|title|label|model|plan|version",
  /** Says what an item is, where it has no name. */
  labelKey: "nickname|description",
  /** Holds a price. */
  priceKey: "prices?|pricing|costs?|fees?|amount|usd|eur|gbp",
  /** Ends a key, with spaces between its words, whose value no person chose. */
  machineKey: [
    "(?:generated|updated|modified|fetched|refreshed|built|cached|checked|synced|retrieved)(?: (?:at|on|date|time|ms|utc))?",
    "^(?:now|time|ts|took|elapsed(?: ms)?|as of)|timestamp|last (?:update|seen)|(?:server|current|build|response) (?:time|date)",
    "(?:request|trace|correlation|build|session) id|etag|nonce|cursor|checksum|sha\\d*|hash",
    "(?:sync|page|next|continuation|csrf) token",
  ],
  /** Ends a key whose value may be a time. */
  timeKey: "at|date|time|created|expires|expiry|until",
  /** Ends the key of a running count, or of a plan's allowance. */
  countKey: "(?:download|view|star|like|fork|watcher|stargazer|follower|open issue)(?:s|s? count)",
  /** At the top of a document, it dates the document. */
  dateKey: "date|day",
};
