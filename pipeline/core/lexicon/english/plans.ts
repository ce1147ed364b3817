/** What pricing pages call their plans, and the parts of a plan's card. */
export default {
  free: "free",
  /** Follows `Free` without making it a trial or a feature. */
  freeForGood:
    "for ?ever|always|limited|for (?!\\d|the first|a )|to (?:start|use)|(?:while in|during) beta",
  /** In the name of a plan that has no price because it is not sold. */
  unsoldName: "trial|community|open[- ]source",
  planNoun: "plans?|tier|edition|package|licen[cs]e|membership|subscription",
  tierName: "basics?|starter|start|start-?ups?|lite|light|mini|micro|essentials?|standard|plus|" +
    "pro|professionals?|beginners?|premium|business|teams?|enterprises?|growth|grow|scale|" +
    "advanced|ultimate|unlimited|elite|max|ultra|personal|individuals?|solo|hobby(?:ist)?|" +
    "developers?|community|agency|corporate|company|organi[sz]ations?|bronze|silver|gold|" +
    "platinum|diamond|small|medium|large|core|family|student|studio|creator|freelancer?|indie|" +
    "launch|expert|trial|lifetime(?: deal| access)?|custom|open source|self-hosted|pay[- ]as[- ]you[- ]go",
  /** Names of plans that are sold on request. */
  bespokeName: "enterprises?|custom|corporate",
  /** Opens the words that stand where a price would. */
  onRequest:
    "(?:custom(?:i[sz]ed)?|tailored|flexible|bespoke|volume|individual|enterprise) (?:pric(?:e|es|ing)|quotes?)|" +
    "(?:custom(?:i[sz]ed)?|tailored|bespoke|variable|quote|poa|call)$|custom ?/|negotiable|" +
    "tailored (?:to|for) you$|on quote|quote[- ]based|(?:price |pricing )?varies$|reach out(?:$| to us| for)|" +
    "(?:price |pricing )?(?:up)?on (?:request|application|demand$)|by (?:quote|request)|" +
    "let.?s (?:talk|chat|discuss|connect)|by invit|volume[- ]based$|(?:please )?contact(?:$| us| (?:our )?(?:sales|team|experts)| for)|" +
    "get in touch|(?:talk|speak|chat) (?:to|with) |(?:call|email|ask) (?:us|for)|" +
    "(?:get|request|ask)(?: an?)? (?:custom )?(?:quote|pric)|[ei]nquire",
  /** A button that gives a plan away, and not only a trial of it. */
  takeForFree: "(?:start|get started|sign ?up|join|download|create)(?: \\S+)? free(?: account)?",
  askForDemo: "(?:book|request|schedule|get) (?:an? )?(?:\\w+ )?(?:demo|call|meeting|consult)",
  /** All that a ribbon on a card says. */
  ribbon: "(?:our |the )?(?:most )?popular(?: (?:choice|plan))?|most [a-z]+|" +
    "(?:\\S+ )?recommend(?:ed|s)|best[- ]?(?:value|seller|deal|choice|offer|price|option)" +
    "(?: for money)?|great value|top (?:pick|choice)|featured|best|new|hot|beta|sale|" +
    "current plan|limited[- ](?:time|offer).*|early[- ](?:bird|access)|special offer|save .*|" +
    "-?\\d+ ?%.*|\\d+ months? free",
  notYetSold: "(?:coming|launching|available) soon|soon",
  /** How a card's button starts. */
  cardButton: "get|start (?:now|free|for|your|a|my|with|trial|today|\\d+|[a-z]+ing)|try|buy|" +
    "sign ?up|subscribe|choose|select|order|upgrade|purchase|join|download|book|request|contact|" +
    "talk|register|create|continue|go \\S+|learn more|read more|see (?:all|more|details)|view",
  /** In a heading that announces plans. */
  plansHeading: "pricing|prices?|plans?|packages|subscriptions?|subscribe|memberships?",
  /** In a word of the heading of a row or column that holds prices. */
  priceHeading: "pric|cost|month|annual|year|billed|fee$|subscription",
  /** In a heading over amounts that are bought beside a plan. */
  addOnHeading: "add[- ]?ons?|extras?|additional|optional|top[- ]?ups?|overages?|" +
    "(?:credit|token) (?:packs?|bundles?)",
  /** In a heading over amounts that are not the company's prices. */
  notPricesHeading: "savings?|calculator|examples?|competitors?|alternatives?|vs\\.?|versus|faq|" +
    "frequently|donat(?:e|ions?)|related",
  /** In a heading over what something costs elsewhere, or would come to. */
  costsHeading: "elsewhere|cost of ownership|(?:running|operating|third[- ]party) costs?|" +
    "(?:example|sample|typical|estimated|expected)(?: \\S+)? (?:bills?|costs?|invoices?|spend)|" +
    "(?:pricing|price|cost|billing) (?:examples?|scenarios?)|cost estimates?|" +
    "you(?: would|.d) (?:pay|spend)|(?:others|competitors) charge",
  /** In a heading over the prices of several firms, or of the company's own plans. */
  comparedHeading: "(?:costs?|prices?|pricing) (?:comparison|compares?|compared)|how we compare",
  /** Heads a column of other firms, and never one of plans. */
  firmHeading: "providers?|vendors?|competitors?",
  /** Names the last row of a bill. */
  billTotal: "total|sum|altogether",
  /** Stands before an amount that is a guess. */
  roughly: "about|around|roughly|approx(?:\\.|imately)?",
  /** Ends the heading of amounts that a plan gives. */
  creditHeading: "credits?(?: included)?|allowance",
  /** Heads the column of a rate table that names what is sold, or other firms. */
  itemHeading: "models?|sku|instance",
  sellerHeading: "providers?|vendors?|company|solutions?|options?|competitors?",
  /** Heads one of the several prices that a model has for its use. */
  usageHeading: "input|output|prompt|completion|cached?",
  /** Opens the first band of volume, and heads a column of bands. */
  firstBand: "first|up to|under",
  bandHeading: "volume|tier|usage|quantity|range|band",
  /** Makes a number a cap. */
  allowance: "up to|max(?:imum)?|limit(?:ed)?|only",
  unlimited: "unlimited|no limits?",
  shopWords: "add to (?:cart|bag|basket|wishlist|compare)|quick (?:view|shop|add)|" +
    "(?:in|out of) stock|sold out|\\d reviews",
  /** A line that says what follows, and is neither a name nor a feature. */
  cardCaption: "(?:\\S+ )?(?:prices?|pricing|costs?|fees?)|plans?(?: (?:&|and) pricing)?|" +
    "(?:key |core |all )?features?|(?:what.s )?includ(?:es|ed|ing)|everything (?:in|from).*|" +
    "(?:best|ideal|perfect) for|total|(?:\\S+ )?details|only|compare.*|choose.*|step \\d|" +
    "no (?:credit )?card.*|cancel any.*",
  /** Opens a line that says whom a plan suits. */
  audience: "for|best for|ideal|perfect|great for",
  /** Opens a line of a card that is no feature. */
  notAFeature: "(?:designed|made|built|perfect|ideal|best) for|terms\\b|privacy policy",
  /** Ribbons and captions that may also be a plan's name. */
  ribbonName: "popular|best|featured|best value|total",
  /** Opens a line that says what all prices are for. */
  allPrices: "(?:all )?prices (?:are|in|per|shown)",
  /** Folders of articles, whose prices are as likely a rival's. */
  articleFolder: "reviews?|guides?|resources|forums?",

  // In classes and ids, in lower case and joined by hyphens.
  plansClass:
    "pricing|(?<![a-z])(?:plans?|tiers?|tarifs?|packages?|price-?(?:table|card|box))(?![a-z])",
  /** Page builders call their own widgets add-ons. */
  addOnClass: "(?<!(?:elementor|essential|ultimate|sppb)-)add-?ons?(?![a-z])",
  notPricesClass: "calculator|competitor|(?<![a-z])faq",
  planNameClass: "(?<!sub-?)(?:name|title|heading|header|tier)(?![a-z])",
  ribbonClass: "badge|ribbon|pill|(?:^|[ -])tag(?: |$)",
  priceClass: "price|amount|cost",
  centsClass: "cent(?!er|re)|fraction|decimal",
  cardButtonClass: "btn|button|cta",
  /** Of an element whose text nobody reads. */
  notTextClass: "material-(?:icons|symbols)|tool-?tip-?(?:text|content|body|inner|box)",
};
