import assert from "node:assert/strict";
import { page, pricingPage } from "../../support/pages.ts";
import { clauses, told, Watch, watching } from "../judge/pages/watch.ts";

const post = (title: string) =>
  `<article><p>3 March 2026</p><h2><a href="/blog/${title.length}">${title}</a></h2><p>All about ${title}.</p></article>`;
const row = (region: string) =>
  `<table><tr><th>Vendor<th>Region<tr><td>Mailer<td>${region}</table>`;

/** Path, headline, before, after, and the signal as `type title`. */
const TITLES = [
  [
    "/terms",
    "Terms",
    "<h2>4. Refunds</h2><p>The refund window is 30 days.</p>",
    "<h2>4. Refunds</h2><p>The refund window is 14 days.</p>",
    "policy_change Acme now says “The refund window is 14 days” (was 30) on its “Terms” page",
  ],
  [
    "/privacy",
    "PRIVACY POLICY",
    "<p>We do not train models on it.</p>",
    "<p>We may train models on it.</p>",
    "policy_change Acme now says “We may train models on it” (was “We do not train models on it”) on its “Privacy policy” page",
  ],
  [
    "/terms",
    "Terms",
    "<p>Fees are due monthly.</p>",
    "<p>Fees are due monthly. Disputes go to arbitration in Delaware.</p>",
    "policy_change Acme now says “Disputes go to arbitration in Delaware” on its “Terms” page",
  ],
  [
    "/subprocessors",
    "Subprocessors",
    row("Ireland"),
    row("Virginia"),
    "policy_change Acme now shows “Virginia” (was “Ireland”) for Mailer, Region on its “Subprocessors” page",
  ],
  [
    "/changelog",
    "Changelog",
    "<h2>Faster builds</h2><p>Twice as fast.</p>",
    "<h2>SSO for all plans</h2><p>Sign in your way.</p><h2>Faster builds</h2><p>Twice as fast.</p>",
    "feature_update Acme ships “SSO for all plans”",
  ],
  [
    "/changelog",
    "Changelog",
    "<h2>v1.1</h2><p>Fixes a crash.</p>",
    "<h2>v1.2</h2><h3>Added</h3><ul><li>Cron jobs in every region</li></ul><h2>v1.1</h2><p>Fixes a crash.</p>",
    "feature_update Acme ships v1.2 with “Cron jobs in every region”",
  ],
  [
    "/changelog",
    "Changelog",
    `${clauses(4)}<h2>v1.1</h2><p>Fixes a crash.</p>${clauses(5)}<h4>Contents</h4>`,
    `${
      clauses(4)
    }<h2>v1.2</h2><ul><li>Cron jobs in every region</li></ul><h2>v1.1</h2><p>Fixes a crash.</p>${
      clauses(5)
    }<h4>Contents</h4><ul><li><a href="#new">v1.2</a></li></ul><p>For developers</p>`,
    "feature_update Acme ships v1.2 with “Cron jobs in every region”",
  ],
  [
    "/changelog",
    "Changelog",
    "<h2>Coming next</h2><ul><li>Cron jobs in every region</li></ul>",
    "<h2>1.2.0</h2><ul><li>Cron jobs in every region</li></ul>",
    "feature_update Acme ships 1.2.0 with “Cron jobs in every region”",
  ],
  [
    "/pricing",
    "Pricing",
    "<h2>Enterprise</h2><ul><li>Audit logs</li></ul>",
    "<h2>Scale</h2><ul><li>Audit logs</li><li>Support by phone on weekdays</li></ul>",
    "messaging_change Acme now says “Scale” (was “Enterprise”) on its pricing page",
  ],
  [
    "/subprocessors",
    "Subprocessors",
    row("Under review by - Legal (3/1/2026)"),
    row("Under review by - Security (4/6/2026)"),
    "policy_change Acme now shows “Under review by - Security (4/6/2026)” (was “Under review by - Legal (3/1/2026)”) for Mailer, Region on its “Subprocessors” page",
  ],
  [
    "/blog",
    "Blog",
    post("Caching well") + post("Our first year in business"),
    post("Notes on latency") + post("Caching well"),
    "blog_post Acme publishes “Notes on latency”",
  ],
  [
    "/blog",
    "Blog",
    post("Caching well"),
    post("Introducing Edge SQL") + post("Caching well"),
    "product_launch Acme publishes “Introducing Edge SQL”",
  ],
  [
    "/careers",
    "Careers",
    "<ul><li>Designer</li></ul>",
    "<ul><li>Designer</li><li>Head of Sales, Japan</li></ul>",
    "job_posting Acme is hiring for Head of Sales, Japan",
  ],
  [
    "/about",
    "About us",
    "",
    "<div><h3>Alex Example</h3><p>Chief Revenue Officer</p></div>",
    "leadership_change Acme adds Alex Example (Chief Revenue Officer) to its team",
  ],
  [
    "/",
    "Acme",
    "",
    "<p>Acme has acquired Globex.</p>",
    "acquisition Acme has acquired Globex",
  ],
  [
    "/",
    "Acme",
    "<p>Deploys are quick.</p>",
    "<p>Deploys are fast.</p>",
    "messaging_change Acme now says “Deploys are fast” (was “Deploys are quick”) on its home page",
  ],
];

Deno.test("titles need no decoding", () => {
  const said = TITLES.map(([path, name, before, after]) => {
    const { type, title } = watching(page(before, name), path).news(
      page(after, name),
    );
    return `${type} ${title}`;
  });
  assert.deepEqual(said, TITLES.map((line) => line[4]));
});

Deno.test("a name that changes throughout is told once", () => {
  const named = (name: string) =>
    page(`<p>Try ${name} today.</p><p>Teams love ${name}.</p><p>Ask how ${name} scales.</p>`);
  assert.equal(
    watching(named("Relay"), "/").news(named("Beacon")).title,
    "Acme renames Relay to Beacon on its home page",
  );
});

Deno.test("a number that changes throughout is told once, with its words", () => {
  const trial = (days: number) =>
    page(
      `<p>Free for ${days} days.</p><p>Take ${days} days to decide.</p><p>No card for ${days} days.</p>`,
    );
  assert.equal(
    watching(trial(90), "/").news(trial(30)).title,
    "Acme now says “Free for 30 days” (was 90) on its home page",
  );
});

Deno.test("a summary adds to its title", () => {
  const summary = (before: string, after: string) =>
    watching(page(`<p>${before}</p>`), "/").news(page(`<p>${after}</p>`)).summary;
  assert.equal(summary("Hello there.", "Hello there.<p>Acme has acquired Globex."), "");
  assert.equal(
    summary("Refunds take 30 days, if unused.", "Refunds take 14 days, if unused."),
    "Was: “Refunds take 30 days, if unused”.",
  );
  assert.equal(
    summary(
      "Refunds cost $30.<p>Deploys are quick.",
      "Refunds cost $14.<p>Deploys are fast.",
    ),
    "Now says “Deploys are fast” (was “Deploys are quick”).",
  );
  const entry = page("<h2>SSO for all plans</h2><p>Sign in with any provider.</p>");
  assert.equal(watching(page(), "/changelog").news(entry).summary, "Sign in with any provider.");
});

Deno.test("a new headline leads the home page's signal", () => {
  const home = (headline: string, line: string) =>
    page(`<p>${line}</p>`).replace("<h1>Acme", `<h1>${headline}`);
  const signal = watching(home("Hosting for all", "Start today."), "/").news(
    home("The AI cloud", "Start building today."),
  );
  assert.equal(signal.title, "Acme now calls itself “The AI cloud” (was “Hosting for all”)");
  assert.equal(signal.significance, 4);
});

Deno.test("a price move leads, and the page's other edits join its evidence", () => {
  const watch = watching(pricingPage({ Hobby: 5, Pro: 20 }), "/pricing");
  const signal = watch.news(
    pricingPage({ Hobby: 5, Pro: 25 }).replace("</main>", "<p>Students pay half.</p></main>"),
  );
  assert.match(signal.title, /Pro.*\$20 → \$25/);
  assert.ok(signal.edits.some(({ added }) => added === "Students pay half."));
  const moves = signal.edits.filter(({ added }) => added.includes("$25"));
  assert.deepEqual(moves.map(({ section, removed }) => [section, removed.includes("$20")]), [[
    "Pro",
    true,
  ]]);
});

Deno.test("a price move stands once in its evidence, as the page writes it", () => {
  const plans = (pro: number) =>
    pricingPage({ Hobby: 5, Pro: pro }, "€").replace(/€(\d+)/g, "$1,50 €");
  const { title, edits } = watching(plans(20), "/pricing").news(plans(25));
  assert.match(title, /€20.50 → €25.50/);
  assert.deepEqual(edits.map(({ section, added }) => [section, added.slice(0, 7)]), [[
    "Pro",
    "25,50 €",
  ]]);
});

Deno.test("a page with one short paragraph is described by it", () => {
  const post = "<h1>Hello</h1><p>3 March 2026</p><p>We moved to Lisbon.</p>";
  assert.equal(new Watch().see(post).page?.description, "We moved to Lisbon.");
});

Deno.test("a fee in a contract is policy, not a plan's price", () => {
  const terms = (fee: number) =>
    page(`${clauses(5)}<p>Late payers owe $${fee} a month.</p>`, "Terms");
  const { signals, moves } = watching(terms(10), "/terms").see(terms(15));
  assert.deepEqual([signals[0].type, moves], ["policy_change", []]);
});

Deno.test("an edit on many pages is one signal, and a page's own edit is another", () => {
  const names = ["Builds", "Storage", "Domains"];
  const watches = names.map((name) =>
    watching(page("<p>Limit: 10 projects.</p>", name), `/${name}`)
  );
  const run = watches.map((watch, n) =>
    watch.judge(
      page(
        `<p>Limit: ${n ? 10 : 3} projects.</p><p>Our Tokyo office opens in spring.</p>`,
        names[n],
      ),
    )
  );
  const signals = told(run).findings;
  assert.deepEqual(signals.map(({ title, from }) => [title, from.length]), [
    ["Acme now says “Limit: 3 projects” (was 10) on its “Builds” page", 1],
    ["Acme now says “Our Tokyo office opens in spring” on its “Builds” page and 2 other pages", 3],
  ]);
  const all = run.flatMap(({ judgement }) => judgement.changes);
  assert.deepEqual(new Set(signals.flatMap(({ changes }) => changes)), new Set(all));
});

Deno.test("a phrase that unlike edits take off several pages is one signal", () => {
  const sentences = {
    Builds: "Our # engine compiles every branch that your team pushes.",
    Storage: "Files rest in a # store near the people who read them.",
    Domains: "Certificates are renewed by a # client a month ahead.",
    Logs: "Each line goes through a # parser before anyone searches it.",
  };
  const titles = (count: number) =>
    told(
      Object.entries(sentences).slice(0, count).map(([name, text]) => {
        const saying = (word: string) => page(`<p>${text.replace("#", word)}</p>`, name);
        return watching(saying("fully open-source"), `/${name}`)
          .judge(saying("managed, documented and independently reviewed"));
      }),
    ).findings.map(({ title }) => title);
  assert.deepEqual(titles(4), [
    "Acme no longer says “fully open-source” on its “Builds” page and 3 other pages",
  ]);
  assert.equal(titles(2).length, 2);
});

Deno.test("a sentence that two pages come to say is said once, though their edits differ", () => {
  const line = "Every plan now comes with a dedicated migration engineer.";
  const run = [["/agencies", "Agencies", "Ask us how it works for you."], [
    "/retail",
    "Retail",
    "See how it is done here.",
  ]]
    .map(([path, title, more]) =>
      watching(page(clauses(3), title), path)
        .judge(page(clauses(3) + `<p>${line} ${more}</p>`, title))
    );
  assert.deepEqual(told(run).findings.map(({ title }) => title), [
    "Acme now says “Every plan now comes with a dedicated migration engineer” on its “Agencies” page and 1 other page",
  ]);
});

Deno.test("a post under its section's title is named by its heading, or else by its slug", () => {
  const titleOf = (main: string) => {
    const seen = new Watch("/newsroom/news/acme-speeds-up-b2b-sales-on-shopify")
      .judge(
        page(`${main}<p>Merchants on Shopify close sales sooner.</p>`, "News").replace(
          /<\/h1>[^]*?month.<\/p>/,
          "</h1>",
        ),
      );
    return told([{ ...seen, role: "child", event: "added" }]).findings[0].title;
  };
  assert.equal(titleOf("<h1>Acme Speeds Up B2B Sales</h1>"), "Acme Speeds Up B2B Sales");
  assert.equal(titleOf(""), "Acme speeds up B2B sales on Shopify");
});

Deno.test("in a table of costs, the company's own amount alerts, and another's does not", () => {
  const costs = (theirs: number, own: number) =>
    page(
      `<h2>Cost comparison</h2><table><tr><th><th>On your own<th>Acme
       <tr><td>Running cost<td>~$${theirs}/year<td>~$${own}/year</table>`,
      "Pricing",
    );
  const own = watching(costs(1800, 200), "/pricing").news(costs(1900, 400));
  assert.match(own.title, /“~\$400\/year” \(was “~\$200\/year”\) for Running cost, Acme/);
  assert.equal(own.significance, 4);
  assert.ok(watching(costs(1800, 200), "/pricing").news(costs(1900, 200)).significance < 4);
});
