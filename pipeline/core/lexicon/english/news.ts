/**
 * The wording of announcements. An entry `…InBody` holds what is enough in a text's opening. In a
 * post's title, `¤` stands for the company's name.
 */

const AMOUNT = String.raw`(?:US)?[$€£] ?\d[\d.,]{0,8} ?(?:[mb]n?|million|billion)`;
const OFFICER = "C[EFTORMPI]O|CISO|chief \\w+(?: \\w+)? officer|president|[SE]?VP|" +
  "vice president|managing director|general manager|board of directors|board member";
/** What is bought, gained or joined here is no company. */
const NO_COMPANY = "(?! (?:us|the|our|your|its|an?|as|every|all|new|more|customers|users|over|" +
  "SOC|ISO|\\d+)\\b)(?!.{0,60}(?:certifi|licen[sc]e|\\bas\\b))";
const ACQUIRED = `(?:has|have|['’]ve) acquired${NO_COMPANY}|(?:been|was|being|be) acquired by|` +
  "agree(?:d|ment) to acquire";
const NAME = String.raw`(?-i:\p{Lu})\w+`;
const RAISED = `(?:rais(?:e[sd]?|ing)|secure[sd]|close[sd]) (?:[\\w-]+ ){0,3}${AMOUNT}`;

export default {
  /** Advice and opinion open so, and use the words of news without being any. */
  advice: "how (?:to|do|does)|what (?:is|are)|\\d+ (?:ways|tips|best|things|reasons)|a guide|" +
    "(?:the )?(?:best|top \\d+|(?:ultimate|complete) guide)",
  /** A post with these, unless it speaks of its company, is about the news of others, or of no one. */
  commentary: "what (?:\\S+ ){1,6}means|explained|(?:our )?first impressions|lessons|\\d+ tips|" +
    "(?:customer|client) (?:spotlight|story)|^(?:how|should|writing)|^launching (?:a|your)|" +
    "^raising prices|beginner['’]s guide|^(?:a )?post-? ?mortem templates?|root cause analysis (?:with|using)",
  /** A company speaks so of itself. */
  firstPerson: "we|our|us",
  /** Stands before the company's name in a customer's success. */
  withHelpOf: "with|using|thanks to",
  ourCustomers: "our (?:customers?|clients?|users|portfolio)",
  officer: `${OFFICER}|(?:co-? ?)?founder`,
  acquisition: [
    ACQUIRED,
    `(?:acquires|(?<=^(?:\\S+ ){1,3})buys|is (?:joining|now part of))${NO_COMPANY}`,
    `(?<!(?:how|ways?|cost) )to acquire${NO_COMPANY}`,
    "we(?:['’]ve| have) been acquired|^we(?:['’]re| are) joining (?!forces|you|in)\\w+(?=[.!]|$)",
    `^¤ joins ${NAME}(?=[.!]|$| to )`,
    "acquired by|(?<!(?:customer|user|talent|data) )acquisition (?:of|faqs?)|merge[sr] with",
  ],
  acquisitionInBody: ACQUIRED,
  closure:
    "we(?:['’]re| are| will be) (?:shutting|winding|closing) down(?=[.!,:]|$| (?:on|in|at|after) )",
  funding: [
    RAISED,
    "(?:our|announc\\w+|rais\\w+|million|\\d+[mb]) (?:\\S+ ){0,2}(?:series [a-h]|seed (?:round|funding))",
    `announc\\w+ ${AMOUNT} (?:\\w+ ){0,2}(?:funding|financing|round)`,
    "files? for (?:an )?IPO",
  ],
  fundingInBody: `(?:we|has|have|ve) ${RAISED}`,
  repricing: [
    "(?:new|updated?|simpler|simplified|lower(?:ing)?|reduc(?:ed|ing)|changes? to|updates? (?:to|on)) " +
    "(?:[\\w-]+ ){0,2}(?:pricing|prices)(?! (?:page|table|calculator))",
    "(?<!, )pric(?:e|es|ing) (?:changes?|updates?|increases?|cuts?|drops?|reductions?)",
    "(?:is|are) now (?:\\S+ )?(?:free|cheaper)",
    "(?:new|ending|removing|retiring) (?:our |the )?free (?:plan|tier)",
    "free (?:plan|tier) (?:is going away|is ending|ends|will end)|rais(?:ed|ing) (?:our )?prices",
    "prices (?:go|are going|will go) (?:up|down) (?:on|from|in)",
  ],
  /** Promises that prices stay as they are. */
  steadyPrices:
    "(?:no|never|without|avoid|tired of) (?:\\w+ ){0,3}pric(?:e|es|ing) (?:changes?|increases?)",
  rebrand:
    "rebrand(?:s|ed|ing)?(?: (?:as|to))|(?:our|a) new name|is now called|formerly known as|" +
    "(?:we are|we['’]re) (?:changing our name|rebranding)",
  incident: "post-? ?mortem|root cause analysis|incident (?:report|review)|" +
    "(?:security|data) (?:incident|breach) (?:on|of|update|notice)|(?:our|recent|yesterday.s) outage",
  appointment: [
    `(?:appoint(?:s|ed)|names|named|hires|welcom(?:es?|ing)|join(?:s|ing)|promote[sd]) .{0,60}\\b(?:${OFFICER}|head of \\w+)`,
    `(?:our|as|with) (?:new|first) (?:${OFFICER}|head of \\w+|senior director)|(?:${OFFICER}).{0,40} joins`,
    "step(?:s|ping) down",
  ],
  /** Stands before the job of a new colleague. */
  newColleague: "our new(?:est)?",
  partnership: "partner(?:s|ed|ing)? with(?! us)|partnership(?! (?:program|opportunit))|" +
    "team(?:s|ed|ing) up|join(?:s|ing)? forces",
  partnershipInBody: "announc\\w+ (?:\\w+ ){0,3}partnership",
  certified: "(?:is|are|now|achieve[sd]|earn(?:s|ed)|receive[sd]|acquired|complete[sd]) (?:now )?" +
    "(?:[\\w/-]+ ){1,5}(?:compliant|certified|certification|attestation)",
  /** Any company may say that it keeps to these, and no auditor has looked. */
  privacyLaw: "GDPR|CCPA|CPRA|LGPD|DPDP|PIPEDA|PDPA|POPIA|KVKK",
  launch: [
    "introducing|(?:launch|release) announcement|(?<!\\w )(?:announcing|launching)",
    "(?<=^(?!how )(?:\\S+ ){0,3})(?<!that |it )(?:launches|unveils|introduces)(?= )",
    "(?:just|we|ve|has|have)(?: been)? (?:launched|released)|generally available|general availability",
    "(?:now|is) (?:in )?(?:GA|(?:public|open) (?:beta|preview))|say hello to",
    "is (?:finally |now )?(?:here|live|out)(?=[.!:]|$)|out of beta",
    `(?:beta|preview) (?:is )?(?:now )?(?:live|open|available)|^¤ ${NAME}(?: ${NAME})? is now available`,
    `^(?:¤ announces|meet ¤) ${NAME}(?: ${NAME})?(?=[:,.!]|$)`,
    "^meet .{2,30} our new(?:est)? (?:\\w+ ){0,3}(?:product|agent|app|API|platform|model|tool)",
  ],
  /** Follows a version's number in the title of its post. */
  afterVersion: "is|released?|now|out|brings|adds|introduces|with|arrives|ships|lands",
  /** A post that teaches the use of a version does not announce it. */
  teachingRelease: "^how to|getting started|tips for|tutorial|(?:upgrade|migration) guide|" +
    "(?:upgrading|migrating) (?:to|from)",
  /** Stands before the name of what is launched. */
  beforeLaunchedName:
    "introducing|announcing|launching|launches|unveils|introduces|meet|say hello to",
  /** On a page, these tell of what a reader may be doing, and announce nothing. */
  readersLaunch: "(?:launching|, introducing) (?!our|the|on|in|today|soon|this|next)(?-i:[a-z]+)",
  /** These announce a launch only of something that has a name. */
  slogan: "is (?:finally |now )?here|say hello to|^introducing an? .+ is",
  launchInBody: "(?:today,? we(?:['’]re| are)|(?:excited|thrilled|proud) to) " +
    "(?:launch|introduc|unveil)\\w*|^introducing (?-i:\\p{Lu})\\w*",
  /** An event or a publication is announced in the words of a launch, and is no product. */
  occasion:
    "(?:our|the|live|free|upcoming) webinar|webinar(?=:| on)|registrations? (?:for|is|are)|" +
    "tickets (?:for|are)|state of \\w+|20\\d\\d (?:\\w+ ){0,4}(?:report|survey|summit|conference)|" +
    "(?:summit|conference) 20\\d\\d|e-?book|white ?paper|(?:our|new) (?:podcast|newsletter|blog)|episode|" +
    "winners|brand refresh|^(?:spring|summer|autumn|fall|winter|black friday) is",
  withdrawal: "deprecat(?:ed|ing|ion)|sunsett?ing|end[ -]of[ -]life|discontinu\\w+|shutting down",
  capability: [
    "now (?:available|supports?|offers?|includes?|works|lets)|(?:you|users|teams) can now",
    "(?:is|are) now (?:[\\w-]+ ){0,4}supported|adds? support for|new features?|¤(?:['’]s| is)? now",
  ],
  /** Sets one product above another, beside the words for a comparison. */
  betterThan: "(?:better|cheaper|faster|safer) than|alternatives?|instead of",
  /** Invites a rival's customers over. */
  switching: `(?:mov|migrat|switch)\\w* (?:\\w+ ){0,3}from ${NAME}(?: ${NAME})? to ¤`,
  /** Heads a column that stands for rivals, and names none. */
  unnamedRival:
    "others?|competit\\w+|traditional|legacy|typical|manual\\w*|DIY|in-house|with(?:out)?|" +
    "tools|solutions|platforms|vendors|agenc(?:y|ies)|spreadsheets?|alternatives?",
  /** What a post is about when it touches how products are sold. */
  pricingTopic: "pricing|prices?|fees|billing|free (?:plan|tier)",
  /** The link that ends a notice. */
  readOn: "(?:read|learn|see|find out)(?: \\w+){1,3}",
  /** A badge beside a name. */
  newBadge: "new|now live|just launched",
  /** Follows the number of the newest release. */
  latestBadge: "latest|current",
  /** What stands around an entry's name in a list: its category, its reading time. */
  entryLabel: "unreleased|new|added|changed|fixed|improved|improvements|features?|bug ?fixes|" +
    "fixes|maintenance|what.s changed|changes|\\d+ min read",
  /** What a list puts around any item. */
  listFurniture: "new|read|more|learn|continue|reading|min|mins|minutes?|by|on|posted|published|" +
    "ago|today|yesterday|hours?|days?|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|" +
    "july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?",
};
