/** Names whose logo is seldom shown because they are a customer. */

/** Investors and the press. */
export const BYSTANDERS = `
500 Global, 500 Startups, a16z, Accel, Andreessen Horowitz, AngelList, Antler, Atomico, Bain Capital
Ventures, Balderton, Battery Ventures, Benchmark, Bessemer, BoxGroup, Bpifrance, Coatue, Craft Ventures,
Creandum, CRV, Entrepreneur First, Felicis, First Round, Founders Fund, General Catalyst, Greylock, GV,
Index Ventures, Initialized, Innovate UK, Insight Partners, Khosla Ventures, Kima Ventures,
Kleiner Perkins, LocalGlobe, MassChallenge, Menlo Ventures, Microsoft for Startups, Google for Startups,
AWS Activate, NEA, Northzone, NVIDIA Inception, Plug and Play, Point Nine, Redpoint, Seedcamp, Sequoia,
Sequoia Capital, SoftBank, SOSV, Speedinvest, Station F, SV Angel, Techstars, Tiger Global,
Village Global, Y Combinator, YC,
Ars Technica, Axios, BetaKit, BetaList, Bloomberg, Business Insider, CNBC, CNET, CNN, CoinDesk,
Cointelegraph, Crunchbase, Economic Times, Engadget, Entrepreneur, EU-Startups, Fast Company,
Financial Times, Forbes, Fortune, Fox News, GeekWire, Gizmodo, Guardian, Hackaday, Hacker News,
Handelsblatt, HuffPost, Inc, Inc42, Indie Hackers, Lifehacker, MarketWatch, Mashable, New York Times,
Next Web, Reuters, Sifted, TechCrunch, TechRadar, TNW, USA Today, VentureBeat, Verge,
Wall Street Journal, Washington Post, Wired, WSJ, Yahoo Finance, YourStory, ZDNet, US News, ABC, CBS, NBC, Fox, NPR,
9to5Mac, Adweek, Android Authority, Android Police, Barron's, Computerworld, Daily Mail, Digital Trends,
Economist, eWeek, Harvard Business Review, InfoWorld, LA Times, MacRumors, MacStories, Macworld,
MakeUseOf, MIT Technology Review, New Yorker, Newsweek, NYT, PCMag, PC Magazine, PCWorld, SiliconANGLE,
Tech.eu, TechRepublic, New Stack, Tom's Guide, Vice, Vox, Wirecutter`;

/** Review sites, app stores and means of payment. */
export const REVIEWERS = `
AppSumo, Capterra, Clutch, Crozdesk, Forrester, G2, G2 Crowd, Gartner, GetApp, Glassdoor, GoodFirms,
Product Hunt, SaaSworthy, Software Advice, SourceForge, Trustpilot, TrustRadius,
App Store, Chrome Web Store, Google Play, Play Store, Apple Pay, Google Pay, Maestro`;

/** What software is written in or runs on. A row of these shows neither customers nor integrations. */
export const TECHNOLOGIES = `
Android, Angular, Bootstrap, C#, C++, Chrome, CSS, CSS3, Dart, Django, Dotnet, Edge, Elixir, Firefox,
Flask, Flutter, Go, Golang, GraphQL, HTML, HTML5, iOS, Java, JavaScript, jQuery, Kotlin, Laravel, Linux,
macOS, Next.js, Node, Node.js, Nuxt, PHP, Python, PyTorch, Rails, React, React Native, Ruby, Rust,
Safari, Scala, Svelte, Swift, Tailwind, TensorFlow, TypeScript, Ubuntu, Vue, Vue.js, Windows`;
