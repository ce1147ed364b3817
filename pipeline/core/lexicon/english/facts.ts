/** How a site presents its customers, products, integrations, people and certifications. */
const BUYERS =
  "(?:customers|clients|companies|teams|brands|businesses|organi[sz]ations|enterprises|" +
  "leaders|startups|firms|institutions)";

export default {
  /** Opens the name of a town, which may look like a person's. */
  placePrefix: "san|santa|são|saint|st\\.|los|las|new|fort|port",
  placeSuffix: "city|county",
  /** Captions. Each says what the list under it holds. */
  customersCaption: [
    "(?:trusted|used|loved|chosen|adopted|relied (?:up)?on|preferred)(?: \\w+ly| (?:and|&) \\w+| every ?day| in production| worldwide)? (?:by|at)",
    "^trusted (?:in|across|worldwide)|in (?:good|great) company|^(?:powering|serving)(?!.* (?:tools|apps))",
    "^(?:(?:some|a few|meet|selected|featured|of|our|happy|valued|key|trusted|notable) )*" +
    "(?:customers?|clients?|clientele|references)(?: (?:include|(?:and|&) partners))?\\W*$",
    `design partners|(?<!^why .*)${BUYERS}(?: \\S+){0,4} (?:trusts?|rely|relies|uses?|using|choose|chose|love|(?:run|build|built) (?:on|with))`,
    `^join (?:\\S+ ){0,5}${BUYERS}|${BUYERS} (?:like|such as)\\W*$|who(?:['’]s| is)? (?:uses|using|trusts?)`,
    "we(?:['’]ve| have)? (?:work(?:ed)? (?:with|for)|helped|served?)\\W*$|proud to (?:work with|serve)",
    "(?:they|who|already) trust(?:ed)? us|(?:that|who) work with us|^(?:our )?case stud(?:y|ies)|(?:customer|success|client) stor(?:y|ies)|^showcase$",
  ],
  testimonialsCaption: "testimonials?|what (?:\\S+ ){1,4}(?:say|says|saying|think)|wall of love|" +
    "(?:our|from) (?:customers|clients|users)|take our word|^reviews$",
  integrationsCaption: "integrations?|integrates?(?: \\S+){0,2} (?:with|into)|connectors|" +
    "(?:(?<!(?:we|who|that|to) )works?|syncs?|plays? (?:well|nice(?:ly)?)|compatible)(?: \\w+ly)? with(?! us)|plugs? into|" +
    "(?:connect(?:s|ed)?|integrate)(?: \\S+){0,5} (?:channels|tools|apps|stack|systems|platforms|sources|software)|" +
    "(?:tools|apps|platforms) you(?:r(?: \\w+){1,2})? (?:already|use|love|trust|know|rely)|(?:your|existing) (?:\\w+ )?(?:stack|tools)|favou?rite (?:tools|apps)|" +
    "supported (?:platforms|tools|apps|providers|services)|^data sources$",
  teamCaption: "^(?:(?:meet|the|our|core|executive|founding|senior|leadership|management) )*" +
    "(?:team|leadership|(?:co-?)?founders|management|people|leaders|executives|staff|crew|" +
    "board(?: of \\w+| members)?|directors|advis[oe]rs|advisory board|(?:team )?members)\\W*$|" +
    "meet (?:the|our) (?:\\w+ )?(?:team|founders?|people|experts)|(?:team|people|faces|minds) behind|who we are",
  productsCaption:
    "^(?:(?:explore|meet|discover|all) )?(?:our (?:\\w+ )?|the )?(?:products|product (?:suite|family|line))\\W*$",
  /** Over names that are none of those: backers, the press, suppliers, former employers, posts. */
  bystandersCaption: [
    "(?<!(?:trusted|used|loved) .*)(?:backed|funded|supported|sponsored|recogni[sz]ed|accelerated|endorsed) by|investors\\W*$|backers|sponsors",
    "as (?:seen|featured)|(?:featured|seen|mentioned|covered|published) (?:in|on|by)|in the (?:news|press|media)",
    "^(?:our )?(?:press|media coverage|awards?|recognition|memberships?|accreditations?|certifications?)(?: \\S+){0,2}$",
    "^(?!trusted by|(?:our )?(?:customers|clients)|.*integration|.*design)(?:\\w+ ){0,2}partners(?:hips?)?\\W*$|in partnership with|^(?:built|made) (?:with|on)\\W*$",
    "^powered by|(?:our|^) ?tech(?:nology)? stack|^(?:our )?technologies|alumni|previously at|worked at|(?:experience|team(?: \\w+)?|built by .*) from",
    "^(?:migrat|switch|mov|import)(?:e|ing)? (?:\\w+ ){0,2}from|^replaces?\\W*$",
    "^coming soon$|integrations coming|(?:upcoming|planned) integrations|we accept|payment methods|^(?:latest|recent|from (?:the|our)) (?:blog|posts|news|articles)|^speakers|sub-?processors",
  ],

  /** In a sentence that names what a product works with. */
  integrating:
    "integrat\\w+|connect(?:s|ed|ing|ors?)?|sync(?:s|ed|ing)?|works? (?:\\w+ )?(?:with|in|inside)|" +
    "plugs? in(?:to)?|plug-?ins?",
  /** Says so too, unless what it names is a supplier or a kind of file. */
  exchanging: "compatible|connections? (?:to|with)|(?:import|export|push|pull)s?|SSO",
  /** Stands before their names, known or not. */
  integratesWith:
    "(?:integrat(?:es?|ed)(?: \\w+){0,2}|integrations?|syncs?|connects?)(?: \\w+ly)? (?:with|to)(?: (?:\\w+ ){0,3}(?:like|such as|including))?",
  /** In one that names a service for another reason: to be followed there, replaced or ruled out. */
  following:
    "follow us|community|(?:connect|chat) with (?:us|me)|(?:join|find|contact|message|star) (?:us|our)|unlike|instead of|(?:no longer|not|\\w+n['’]t) (?:integrate|work|support)\\w*|hosted (?:on|in|by)|" +
    "alternatives?|replac(?:es?|ing|ement)|vs|versus|(?:better|faster|cheaper|simpler|easier) than|(?:migrat|switch)\\w* (?:\\w+ )?from|" +
    "powered by|built (?:on|with)|coming in|sub-?processors?|share on|not affiliated|" +
    "(?:dedicated|shared|private)(?: \\S+){1,3} channel|(?:priority|dedicated|slack|whatsapp|discord) support|support(?= ?:| through| via| over)",
  /** What follows an integration's name in its label. */
  integrationWord: "integrations?|connector|plug-?in|app|extension|add-?on|sync",
  comingSoon:
    "coming soon|soon|upcoming|planned|in development|on (?:the|our) roadmap|(?:join (?:the )?)?wait ?list",
  beta: "(?:(?:public|private|open|closed|in) )?(?:beta|alpha|preview)|early access",

  /** Says that a standard is met. */
  meetsStandard:
    "certifi\\w+|compliant|audited|attest\\w+|accredit\\w+|authori[sz]ed|achieved|ready|verified|approved|passed",
  /** Says so where the company speaks of itself. */
  complying:
    "compliance|compl(?:y|ies)|adheres?|conforms?|meets?|maintains?|holds?|accordance|audits?|report",
  speakingOfItself: "we|our",
  /** Says that someone else has checked, which no product can do for its buyers. */
  audited: "certified|certificated|audited|attested|accredited",
  /** A company that sells help with standards names many, and holds few. */
  sellingCompliance:
    "frameworks|compliance (?:automation|management|platform|software|training)|audit[- ]ready|GRC",
  /** As does one that has this in its title or its headline. */
  complianceTrade: "compliance|regulat(?:ory|ions?)|governance",
  /** Says that it is not met yet. */
  pending:
    "in progress|in process|pending|underway|pursuing|working (?:on|towards?)|roadmap|planned|soon|preparing|aligned|will be|expected|targeting|Q[1-4] 20\\d\\d",
  /** Says that it is not met, or that the text is about meeting it and claims nothing. */
  uncertified:
    "not|partial(?:ly)?|\\w+n['’]t|readiness|guides?|checklist|what is|how to|your (?:\\w+ ){0,2}(?:audit|compliance)|" +
    "you['’]re|we help|helps? (?:you|(?:\\w+ ){1,3}(?:achieve|meet|get|stay|become))|(?:certified|compliant) (?:\\w+ )?(?:providers?|infrastructure|vendors?|partners?)|(?:payment|hosting|cloud|infrastructure|gateway) (?:gateway|providers?|processors?|partners?)|" +
    "data cent(?:er|re)s?|compliance for|contracts|which is|our (?:vendors|suppliers)|^(?:get|become)(?! started| an? | the )",

  jobTitle:
    "c[etofmpirsdx]o|ciso|chro|[se]?vp\\w{0,2}|(?:co-? ?)?founders?|founding|chief|president|chair(?:man|woman|person)?|" +
    "director|head|lead|leader|manager|officer|owner|partner|principal|executive|engineer|developer|designer|" +
    "architect|scientist|researcher|analyst|consultant|specialist|advis[oe]r|counsel|coordinator|" +
    "associate|assistant|administrator|strategist|marketer|recruiter|accountant|controller|intern|" +
    "representative|ambassador|md|board member|professor|editor|producer|writer|advocate|attorney|supervisor|" +
    "technician|programmer|treasurer|secretary|teacher|coach|expert|creator|investor",
  /** Ends what stands under a speaker's name and is no employer. */
  occupation: "\\w+(?:er|or|ist|ant|ent|ian|eur)|reviews?|mum|mom|dad|nurse|chef",
  /** These head a whole company, so what follows one is its name. */
  headOfCompany: "c[etofm]o|(?:co-?)?founder|owner|(?<!vice )president|managing director",
  /** Stands between a job title and an employer. */
  employedAt: "at",
  honorific: "dr|prof|mrs?|ms|sir",
  /** Stands before some customers' names in a sentence. */
  customersInclude:
    `(?:(?:trusted|used) by|our|leading|join)(?: \\S+){0,4} ${BUYERS},? (?:like|such as|including|include)|` +
    "(?:customers|clients),? (?:like|such as|including|include)|(?:trusted|used) by(?: teams at)?",
  /** Describes some customers, or one who stays unnamed. */
  unnamedCustomer: "^(?:an?|large|leading|major|mid-?sized?|fortune \\d+|series [a-e]|top \\d+) |" +
    " (?:providers|chains|distributors|manufacturers|retailers|companies|agencies|businesses|firms|teams|owners|start-?ups?|customers?|clients?|users?)$",
  /** Opens the title of a customer's story, before the customer's name. */
  storyOpening: "(?:(?:see|learn|read|discover) )?(?:how|why)(?: did| does)?",
  storyWord: "case study|(?:customer |success )?story",
  /** Holds such stories, where a site has no folder for its customers. */
  storyFolder: "stories|cases?|blog|posts?|news|resources|work|projects?|portfolio",
  /** Follows a customer's name in such a title. */
  storyVerb:
    "\\w{3,}ed|uses|cuts?|saves|grew|grows|built|builds|went|scales|boosts|reduces|increases|" +
    "drives|drove|chose|runs|gets|got|keeps|made|makes|took|won|improves|automates|achieves|powers",
  /** Ends the name of a company. */
  legalForm: "inc|llc|ltd|llp|limited|corp|co|plc|gmbh|ag|s\\.?a|b\\.?v|ab|pty",

  /** Is part of an organisation's name, and of no person's. */
  organisation:
    "university|college|school|institute|council|city|county|hospital|clinic|club|hotels?|bank|group|" +
    "firm|district|foundation|association|agency|studios?|labs|systems|technologies|solutions|ventures|capital",

  /** Stand before and after a name in a logo's label. */
  logoOf: "(?:the )?logo (?:of|for) ",
  logoWord:
    "(?:['’]s)?[ -]+(?:company |brand )?logo\\b.*|['’]s profile.*| cover(?: image)?$|[ -]\\(?(?:light|dark|white|black|gr[ae]y)(?: mode| theme)?\\)?$",
  /** Says how a picture was made or cut, and not whom it shows. */
  pictureWord:
    "logos?|testimonials?|lgo|logotype|logomark|wordmark|lockup|icons?|ico|img|images?|pic|picture|badge|symbol|emblem|" +
    "svg|png|jpe?g|webp|rgb|cmyk|transparent|removebg|nobg|bg|vector|seeklogo|svgrepo|" +
    "horizontal|vertical|stacked|mono(?:chrome)?|colou?r(?:ed)?|gr[ae]y(?:scale)?|inverted|negative|" +
    "cropped|resize|q\\d+|scaled|resized|copy|final|min|client|customer|integration",
  /** Does so in a file's name, though a company may be called by it. */
  fileWord:
    "white|black|dark|light|blue|green|red|navy|orange|purple|bw|wht|blk|full|primary|main|new|old|" +
    "small|large|big|sm|lg|md|xl|web|site|wide|square|round|brand|mark|text|partners?|company|clients|" +
    "customers|original|official|default|alt|preview|edit(?:ed)?|thumb|trusted|home|header|footer|mobile|desktop|type|story|case|study|cover|com|ar|en",
  testimonialWord: "testimonial",
  /** What icons show. A file so called is a logo only if it says so. */
  iconName:
    "gear|cog|target|puzzle|piece|rocket|shield|bolt|lightning|lock|globe|heart|clock|bell|bulb|" +
    "flag|trophy|crown|diamond|eye|wand|sparkles?|brain|robot|terminal|graph|cube|box|wrench|gauge|" +
    "magnifier|circle|fill|handshake|thumbs?|tick|checkmark|folder|wallet|coins?|fire|leaf|lamp|pencil|compass",
  /** A picture so called shows no logo. */
  noLogo:
    "product image|webinar|spotlight|dialog|vs|handout|popup|screenshot|screen shot|photo|portrait|headshot|avatar|illustration|background|banner|hero|mockup|" +
    "icons8|flaticon|undraw|freepik|placeholder|untitled|unnamed|unsplash|pexels|shutterstock|istock|arrow|chevron|quotes?|stars?|rating|" +
    "ellipse|rectangle|shape|pattern|gradient|divider|spacer|blank|loader|whatsapp image|thumbnail|" +
    "high performer|momentum leader|leader (?:winter|spring|summer|fall)|easiest|users love us",

  /** Headings of a menu under which nothing is a product. */
  otherHeading:
    ".*resources|learn.*|case studies|company|about.*|support|developers?|docs|community|legal|compare|" +
    "integrations?|customers|get started|help|roles?|personas?|teams?|.*stories|featured|standards|methodologies",
  /** Headings under which every entry is one. */
  productsHeading:
    "products (?:and )?\\w+|(?:our |all |the )?(?:\\w+ )?(?:products|apps|agents|modules|apis|suite)(?: menu| dropdown)?",
  /** Under these, features stand among the products. */
  productHeading: "product|platform",
  /** Folders of pages that are for some buyers. */
  audienceFolder: "for|use-?cases?|industr(?:y|ies)|roles?|personas?",
  /** And under these, pages for some buyers do. */
  solutionsHeading: "(?:our )?(?:solutions|services)",
  /** Whom or what a product is for. */
  buyerGroup:
    "for|companies|organi[sz]ations|charities|hotels|restaurants|schools|providers|owners|managers|teams?|enterprises?|start ?ups?|smbs?|business(?:es)?|agenc(?:y|ies)|developers|marketers|" +
    "health ?care|financ\\w+|fintech|bank\\w*|insurance|retail\\w*|e ?commerce|education|government|" +
    "public sector|manufactur\\w+|legal|real estate|hospitality|logistics|energy|media|saas|non ?profits?|" +
    "telecom\\w*|automotive|construction|travel|gaming|sales|marketing|hr|it|operations|engineering|your",
  featuresHeading: "(?:\\w+ )?features?|capabilities",
  /** Is a product only where it stands among products. */
  companion: ".*extensions?",
  /** Entries of such a menu that are none. */
  noProduct:
    "all .+|(?:overview|meet|getting|explore|see|view|get|join|try|request|watch the|read the|discover the)(?: .+)?|.+ (?:home|features|highlights|reviews|details)|(?:access|customer|client) portal|.+ by \\w+|our .+|methodology|.*(?:academy|university|blog|podcast|community|partners?|careers|store)|.+ overview|download\\w*|install|demo|.*tour|faqs?|api(?: (?:reference|access|keys))?|.*(?:support|login)|.*(?:docs|documentation)|" +
    "templates|examples|reviews|testimonials|.*calculator|affiliates?|.*program|.*status|compare.*|" +
    "how .+|what .+|why .+|.*guides?|.*policy|.*terms.*|open source|github|ios|android|mac(?:os)?|windows|linux|" +
    "(?:(?:mobile|desktop|web|ios|android|mac|windows) )?apps?|coming soon|free.*|technology|capabilities|tools|quick ?start|" +
    "demos|workshops|webinars|help .+|.+ deals|introduction|contribute|licen[cs]e|benchmarks|about .+|.* story|customer success",
};
