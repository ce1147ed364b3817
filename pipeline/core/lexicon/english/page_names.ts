/**
 * What pages are called: in an address, a link or a heading, in lower case and with one space between
 * words. The usual names come first, and those that may also mean something else after them.
 */
export default {
  pricingPage: [
    "(?:our |view |see )?(?:pricing|prices|price list)(?: (?:and )?(?:plans|packages))?|" +
    "plans (?:and )?pricing",
    "(?:view |see |compare )?plans|price",
  ],
  changelogPage: [
    "(?:product )?change ?log|release ?notes|what ?s new|product (?:updates|releases|news)",
    "releases|updates",
  ],
  blogPage: [
    "(?:our |the )?blogs?",
    "news(?:room)?|articles|insights",
    "press(?: releases)?|posts?|article|stories",
  ],
  careersPage: [
    "careers?|jobs|open (?:roles|positions)|we ?a?re hiring|join (?:us|(?:the|our) team)|" +
    "work with us|vacancies|hiring",
  ],
  termsPage: [
    "terms(?: (?:of (?:service|use|sale)|(?:and )?conditions))?|tos|termsofservice",
    "(?:master )?(?:subscription|services?|customer|user) agreement|\\w+ terms(?: of (?:service|use))?",
    "legal",
  ],
  privacyPage: ["privacy(?: ?(?:policy|notice|statement))?"],
  otherLegalPage:
    "polic(?:y|ies)|dpa|sub ?processors|cookies?|gdpr|eula|sla|agreement|addendum|acceptable use|" +
    "guidelines|imprint|conditions|disclaimer",
  comparisonPage: "vs|versus|compare|comparisons?|alternatives?|competitors?",
  /** Stands between a company and its rival, or before the rival. */
  versus:
    "vs|versus|alternatives? to|compared (?:to|with)|(?:switch|migrate|migrating|moving) from",
  teamPage: "(?:our |the |meet the )?team|leadership|about(?: us)?|company|management|" +
    "who we are|our story|founders",
  docsPage: "docs|documentation|help(?: cent(?:er|re))?|support|guides?|reference|faqs?|kb|hc|" +
    "knowledge ?base|developers?|community|forums?|glossary|tutorials?",
  customersPage: "(?:our )?(?:customers|clients)|case stud(?:y|ies)|testimonials|" +
    "(?:customer|success|client) stor(?:y|ies)",
  integrationsPage: "integrations?|connectors|marketplace|app (?:directory|store)|plugins",
  partnersPage: "partners?|partnerships?",
  securityPage: "security|trust(?: cent(?:er|re))?|compliance",
  /** Other folders that grow by one page after another. */
  libraryPage: "resources|white ?papers|ebooks|awards|events|webinars|podcasts?|case studies|" +
    "customer stories|20\\d\\d",
  /** Lists of lists, and other pages that say nothing of their own. */
  taxonomyPage:
    "tags?|categor(?:y|ies)|topics|authors?|archives?|site ?map|search|thanks|thank you",
  /** In the name of a page that sells nothing new, wherever the site shows it. */
  sidePage:
    "statement|notice|report|practices|accessibility|calculator|estimator|roi|quiz|checklist|" +
    "guide|e-?book|webinar|podcast|mission|values|manifesto|story|press|mention(?:s|ed)|(?:featured|seen) (?:in|on)|awards|investors|affiliates?|" +
    "summit|conference|events?|sale|friday|20\\d\\d|downloads?|gallery|portfolio|reviews|videos?|templates|examples|^(?:how|why|what)",
  programme: "program(?:me)?",
  /** Heads all of a menu. */
  wholeMenu: "menu",
  productPage: "products?|features?|platform|solutions?|enterprise|use ?cases?|services|industries",
};
