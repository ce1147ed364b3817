/** How a site sells: its buttons, its menu, its offers and its claims. */
export default {
  trialAction: "(?:free|\\d+[- ]days?) trial|(?:start|begin) (?:\\w+ ){0,2}trial|^trial$|" +
    "^try(?! (?:a |the |our )?(?:live )?demo)",
  trialLength: "\\d+[- ]days?(?: free)?(?: \\w+)? trial|(?:free|trial) for \\d+ days",
  signUpAction:
    "sign ?up|get started|start (?:for )?(?:free|now|building|today|[$€£]0)|^register$|" +
    "create (?:an? |your )?(?:free )?account|join (?:now|free|for free)",
  waitlistAction: "wait(?:ing)?[- ]?list|early access|request (?:access|an invite)|notify me|" +
    "join (?:the )?beta|pre-?order",
  demoAction: "(?:book|request|schedule|get|arrange) (?:\\w+ ){0,3}demo|^(?:free |live )?demo$|" +
    "see (?:\\w+ ){1,2}in action",
  salesAction: "(?:talk|speak|chat) (?:to|with) (?:\\w+ ){0,2}(?:sales|expert|team|us|founders?)|" +
    "contact sales|(?:get|request) (?:a )?(?:\\w+ )?quote|" +
    "(?:book|schedule|request) (?:\\w+ ){0,3}(?:call|consult(?:ation)?|meeting)",
  installAction: "^(?:download|install)|add to (?:chrome|slack|firefox|shopify)|get the app",
  buyAction: "^(?:buy|order|purchase|shop)(?: now)?",
  /** A button that offers one of these does not sell the product. */
  giveaway: "newsletter|calculator|webinar|report|guide|e-?book|white ?paper|brochure|study",

  /** Entries that any site's menu has, and whose coming or going says nothing. */
  usualLink:
    "home(?: ?page)?|menu|more|close|back(?: to .+)?|search|overview|contact(?: us)?|get in touch|" +
    "(?:\\w+ )?(?:log|sign) ?(?:in|out)|(?:my )?account|dashboard|(?:open|launch|go to) app|app|" +
    "resources?|knowledge hub|library|learn(?: more)?|(?:view|see|read|explore) (?:all|more)(?: .+)?|how it works|status|" +
    "sitemap|rss|newsletter|skip to .+|(?:dark|light) mode|toggle .+|language|e-?mail|phone|" +
    "english|benefits|why \\S+|media kit|brand|events|webinars|roadmap|" +
    "(?:\\w+ )?feedback|contact form|e-?mail (?:us|protected)|accessibility(?: statement)?|cookie (?:settings|preferences)",
  /** Headings that any page may have, and that say nothing of what is under them. */
  usualHeading: "faqs?|(?:frequently asked|common) questions|questions|(?:key )?features|" +
    "the (?:problem|solution)|use cases|introduction|definitions|summary|next steps|trusted by|advantages",
  secondPerson: "you|your",
  condition: "if|unless",
  /** Opens a clause that cannot stand without the rest of its sentence. */
  dependentClause: "when(?:ever)?|where|if|unless|while|once|because|(?:al)?though|whether|for|" +
    "with|after|before|as|since|to|by|in|unlike",
  /** Opens a sentence that only points somewhere, or that any site of a trade must show. */
  aside: "(?:read|see|view) (?:the full|more)|learn more|already (?:signed up|have an account)|" +
    "(?:[^.]{0,30}, )?(?:log|sign) in to|disclaimer",
  /** Headings of a menu under which a company lists what it sells. */
  offeringHeading: "(?:our )?(?:products?|platform|solutions?|services|features|capabilities|" +
    "technology|tools|apps|agents|modules|apis?|suite)",
  /** Headings under which it lists whom it sells to. */
  audienceHeading: "use ?cases?|industr(?:y|ies)|(?:by|for) \\w+(?: \\w+)?|who (?:we|it).+|sectors",
  /** Opens the name of a link to a page for some buyers. */
  forAudience: "for",

  offer: "\\d+ ?% (?:off|discount|sale)|save (?:up to )?(?:\\d+ ?%|[$€£]\\d+)|[$€£]\\d+ off|" +
    "(?:black friday|cyber monday|(?:spring|summer|autumn|fall|winter|holiday|flash|launch) " +
    "(?:sale|offer|deal|discount))|(?:promo|coupon|discount) code|use code|limited[- ]time|" +
    "(?:first )?(?:\\d+|one|two|three|six) months? (?:free|on us)|early[- ]bird|lifetime deal",
  /** Makes an offer a sale: it says how much comes off the price. */
  reduction: "\\d+ ?% (?:off|discount|sale)|save (?:up to )?\\d+ ?%|[$€£]\\d+ off",
  /** A standing discount for paying ahead is a term of billing, and no offer. */
  billingTerm: "annual(?:ly)?|yearly|per year|billed",
  /** A condition that a buyer must meet. */
  minimum: "minimums?|at least|min\\.|no fewer than",
  /** With these, a least figure is what a buyer gains, or says nothing of the deal. */
  noMinimum:
    "saves?|saved|saving|cuts?|boosts?|reduces?|faster|passwords?|characters|years (?:old|of age)|payouts?",
  guarantee: "guaranteed?|money[- ]back|uptime|SLA",
  /** What a company counts to show its size. */
  counted: "customers|clients|users|companies|businesses|teams|developers|organi[sz]ations|" +
    "downloads|installs|countries|languages|integrations|brands|members|people|stores|sites",

  /** Words of the deal itself. An edit that touches one changes what a buyer gets or pays. */
  dealTerm: "free|trial|beta|paid|unlimited|limits?|capped|minimums?|discounts?|annual(?:ly)?|" +
    "monthly|yearly|billing(?! (?:address|data|details|info))|refunds?|fees?|pric(?:e|es|ing)|subscriptions?|credits?(?! card)|quote|" +
    "per (?:day|week|month|year|seat|user)|self-?hosted|on-?prem(?:ises?)?|open[- ]source|" +
    "coming soon|wait ?list|early access|guaranteed?|no credit card|lifetime|sold out",
  /** Speaks of a plan, outside the table of plans. */
  namedPlan:
    "(?:free|paid|pro|starter|team|basic|business) (?:plan|tier)s?|free (?:\\w+ ){0,4}up to",
  freeTier: "free (?:forever|for life|plan|tier)|forever free",
  /** A way of paying, other than by the month or the year. */
  billingChoice: "lifetime",
  /** Says that the thing is not open to all yet, or has just become so. */
  notOpen: "beta|wait ?list|early access|pre-?launch",
  /** Says so too, but as often something else. */
  maybeNotOpen: "private access|invite[- ]only|in review|preview|alpha",
  /** How a product is licensed, or where it runs. */
  deliveryModel: "open[- ]source|source[- ]available|self-?host(?:ed|ing)?|on-?prem(?:ises?)?",
  /** Stands before the least that a buyer pays. */
  startingAt: "from|start(?:s|ing) (?:at|from)|as low as|only|just",
  /** Follows an amount that is a price. */
  priceFee: "(?:(?:fixed|flat) )?(?:fee|price|pilot|package)",
  /** Stands before an amount that was worked out, which a price is not. */
  estimate: "roughly|approximately|approx\\.|around|estimated|~",
  /** Follows a share that the company takes or pays out. */
  share:
    "commissions?|(?:transaction|platform|service|processing) fees?|(?:revenue|rev|profit)[- ]shar(?:e|ing)|cash ?back",
  /** What a company charges or pays as a share. */
  fee: "fees?|commissions?|from|starting at|interest|APR|rates?|earn|per transaction",
  /** Words of a promise about data. */
  dataPromise: "train(?:ing)? (?:\\w+ ){0,3}(?:models?|AI)|(?:sell|share|collect|retain|store)s? " +
    "(?:\\w+ ){0,2}data|data (?:collection|retention|residency)|never leaves|sub-?processors?|" +
    "end-to-end encrypt\\w+",
  negation: "not|no|never|cannot|\\w+n['’]t",
  /** A span of time, as what a limit or a price is counted in. */
  period: "(?:hour|day|week|month|year)s?|hourly|daily|weekly|monthly|yearly|annually",
  /** Stands before a clause's number. */
  clauseWord: "sections?|clauses?|articles?|art\\.|§§?",
  /** Words that say nothing of a text's subject. */
  smallWord: "an?|the|and|or|but|of|to|in|on|at|by|for|from|with|as|is|are|was|were|be|been|it|" +
    "its|this|that|these|those|we|our|us|you|your|they|their|can|will|has|have|had|do|does|so|" +
    "if|into|than|then|also|just|all|any|more|how|what|why|when|which|who|about|get|up|out|new",
  /** Pages that every site has, and that say nothing by being there. */
  utilityPage: "contact(?: us| sales)?|search|thanks?(?: you)?|404|not found|sitemap|unsubscribe|" +
    "success|confirm(?:ation|ed)?|demo|book(?: a)? demo|get started|archives?|tags?|categories|\\d+",
};
