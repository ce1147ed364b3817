/** The small words around a price or a plan's name, by which a card's lines are told apart. */
export default {
  /** Stands before and after `free`, where that is a price. */
  beforeFree: "always|forever|100%|totally|completely|it.s",
  afterFree: "for ?ever|for life|always|of (?:charge|cost)|to use|month|mo|per month",
  /** Leads from a feature's name to its amount. */
  beforeLimit: "up to|for|of|with(?:in)?|every|after",
  /** Opens a line that says whom a plan suits. */
  opensSuitedTo: "for|perfect|ideal|best",
  /** Follows `billed`. */
  eachYear: "(?:per|a|each|every) year",
  /** Follows a count, for a term of less than a month. */
  shortPeriods: "days|weeks|hours",
  /** May stand in a line that holds only a price's terms. */
  amongTerms: "price|when|once|one[- ]time",
  /** Opens a sentence about a price. */
  opensTerms: "for|an?|each|every|plus|only|including|users?|pay",
  /** Opens a feature, and not a term: `Monthly reports`. */
  termOfFeature:
    "(?:monthly|annual|yearly|lifetime) (?!payment|fee|price|licen|access|deal|purchase)",
  /** Names a plan by its term, as `Monthly` does. */
  otherTermName: "weekly|lifetime",
  /** A heading over several plans. */
  overPlans: " (?:plans|packages|tiers)$|^plan details",
  /** Is a button's word even when it stands alone. */
  bareCall: "buy|order|subscribe|contact",
  /** Opens a line of terms, which is no name. */
  opensTermsLine: "per|billed|one",
  /** Says how one is billed, without that word. */
  saysBilling: "annually|month.(?:to|by).month",
  /** Follows a price that holds only at first. */
  forAWhile: "for (?:the |your )?(?:first|\\d+ (?:days|weeks))",
  /** Stands before the price that follows a trial. */
  afterTrial: "(?:free|trial|days)\\b\\P{Sc}{0,24}\\bthen\\W{0,2}",
  /** Stands just before an amount. */
  merely: "just|only",
  /** Names a plan, and may as well be a feature's value. */
  tierOrValue: "free|custom|unlimited",
  /** Says that an amount is charged. */
  charge: "fee|cost",
  /** Changes with a billing switch, as `billed` does. */
  besideSwitch: "per (?:month|year)|save",
  /** An amount beside it is what a buyer gains. */
  gain: "saves?|saved|earn",
};
