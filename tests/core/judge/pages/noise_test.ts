import assert from "node:assert/strict";
import { page } from "../../../support/pages.ts";
import { clauses, watching } from "./watch.ts";

const list = (...items: string[]) => `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;
const countdown = (...parts: number[]) =>
  ["Days", "Hours", "Minutes"].map((unit, n) =>
    `<div><div>${parts[n]}</div><div>${unit}</div></div>`
  ).join("");
const consent = (words: string) =>
  `<div class="x1"><p>${words}</p><button>Accept all</button><button>Settings</button></div>`;

/** Before, after, and a word of the reason. */
const NOISE: [string, string, RegExp][] = [
  ["Updated 2 hours ago", "Updated over a week ago", /relative/],
  ["Updated yesterday", "Updated 3 days ago", /relative/],
  ["Mis à jour il y a 3 jours", "Mis à jour il y a 2 semaines", /relative/],
  ["Posted 6 days ago", "Posted March 3, 2026", /age/],
  ["Berlin 14:02", "Berlin 09:47", /clock/],
  ["Generated 2026-03-02 14:02:11 UTC", "Generated 2026-03-09 06:00:52 UTC", /clock/],
  ["© 2019–2026 Acme", "© 2019–2027 Acme", /copyright/],
  ["1,204 views", "1,377 views", /counter/],
  ["Star on GitHub 12.4k", "Star on GitHub 12.5k", /counter/],
  ["1,200,000 deployments", "1,218,337 deployments", /counter/],
  ["4,000 deployments and counting", "5,318 deployments and counting", /counter/],
  ["812 trees planted to date", "977 trees planted to date", /counter/],
  ["48,201,933 builds so far", "48,377,412 builds so far", /counter/],
  ["Sale ends in 2 days 4 hours", "Sale ends in 1 day 9 hours", /countdown/],
  [countdown(3, 11, 40), countdown(2, 23, 7), /countdown/],
  ["Trace 9f86d081884c7d65", "Trace 2c26b46b68ffc68f", /token/],
  ["Acme build 1840", "Acme build 1841", /token/],
  ["Effective 2026-3-2", "Effective March 2nd, 2026", /written differently/],
  ["Last updated: March 2, 2026", "Last updated: March 9, 2026", /stamp/],
  ["Write to help@acme.example today.", "Write to [email&#160;protected] today.", /masked/],
  ["Find anything ⌘K", "Find anything Ctrl K", /keyboard/],
  ["Works with Go, Rust and Python", "Works with Python, Go and Rust", /order/],
  ["It’s Fast — and Cheap.", "It's fast - and cheap", /punctuation/],
  [list("Go", "Rust", "Python"), list("Python", "Go", "Rust"), /moved/],
  [
    "<p>Deploy in seconds. Roll back at once.</p>",
    "<p>Deploy in</p><p>seconds. Roll back at once.</p>",
    /laid out/,
  ],
  ["Only $1,000 a year", "Only $1000.00 a year", /amount is written/],
  [
    "<p>“We halved our build times in one afternoon.”</p><p>A customer</p>",
    "<p>“It is the best tool that we bought this year.”</p><p>A founder</p>",
    /testimonials/,
  ],
  ["Offices in KÃ¶ln", "Offices in Köln", /encoding/],
  ["Viewed 1,204 times", "Viewed 1,377 times", /counter/],
  ["", "Loading…", /interface/],
  ["", consent("We use cookies to measure visits."), /consent/],
  [
    consent("We and 812 partners use cookies."),
    consent("We and 840 partners use cookies."),
    /consent/,
  ],
  [
    `<div class="testimonials"><p>We halved our build times.</p></div>`,
    `<div class="testimonials"><p>The best tool we bought.</p></div>`,
    /testimonials/,
  ],
  [
    `<div><h2>Related articles</h2>${list("Caching well")}</div>`,
    `<div><h2>Related articles</h2>${list("Regions explained")}</div>`,
    /related/,
  ],
  [
    list("Alpha, 3 May 2025", "Beta, 9 June 2025"),
    list("Alpha, 2 May 2025", "Beta, 8 June 2025"),
    /time zone/,
  ],
  [
    "<table><tr><th><th>Go<th>Rust<tr><td>Builds<td>10<td>20</table>",
    "<table><tr><th><th>Rust<th>Go<tr><td>Builds<td>20<td>10</table>",
    /order/,
  ],
];

Deno.test("noise of every kind raises nothing, and is kept with its reason", () => {
  for (const [before, after, reason] of NOISE) {
    const { changes, titles } = watching(page(`<div>${before}</div>`)).see(
      page(`<div>${after}</div>`),
    );
    assert.deepEqual(titles, [], after);
    const reasons = changes.map(({ reason }) => reason).join();
    assert.match(reasons, reason, `${after}: ${reasons}`);
  }
});

const NEWS: [string, string][] = [
  ["Support answers from 9:00 to 17:00", "Support answers from 9:00 to 20:00"],
  ["Support hours: 9:00–17:00", "Support hours: 9:00–20:00"],
  ["The webinar starts at 15:00", "The webinar starts at 16:00"],
  ["10,000 teams and counting", "12,000 teams and counting"],
  ["A window of 128,000 tokens", "A window of 131,072 tokens"],
  ["Trusted by 10,000 teams", "Trusted by 12,000 teams"],
  ["10,000 downloads per month", "5,000 downloads per month"],
  ["Up to 500 reviews", "Up to 200 reviews"],
  [list("10,000 visitors", "SSO"), list("5,000 visitors", "SSO")],
  ["Effective March 2, 2026", "Effective April 6, 2026"],
  ["Logs are kept for 30 days", "Logs are kept for 14 days"],
  ["Patents US11636258, US11610057", "Patents US11636258, US12032921"],
  ["Runs on model r2-70b", "Runs on model r3-70b"],
  ["We do not sell data.", "We do sell data."],
  ["Uptime is 99.9%", "Uptime is 9.99%"],
  ["Works from -5 degrees", "Works from 5 degrees"],
  ["Seats: 10, projects: 20", "Seats: 20, projects: 10"],
  [
    "Our liability for any claim of any kind is limited to $100 in all.",
    "We accept liability for direct damage, up to a total of €5,000 each year.",
  ],
  ["March 3, 2026 at 15:00", "March 10, 2026 at 15:00"],
  ["", "May 23, 2026: Updated the list of fees."],
  ["", "Powered by our new engine, builds take half the time."],
  ["Was $20", "Was <s>$20</s>"],
  ["Write to legal@acme.example", "Write to legal@globex.example"],
  ["Founded in 2013. © Acme", "Founded in 2014. © Acme"],
  [
    "<div aria-hidden=true>Backups are daily.</div>",
    "<div aria-hidden=true>Backups are weekly.</div>",
  ],
  [
    "<div><h3>Small</h3><p>10 users</p></div><div><h3>Large</h3><p>50 users</p></div>",
    "<div><h3>Small</h3><p>50 users</p></div><div><h3>Large</h3><p>10 users</p></div>",
  ],
  [
    `<h2>Cloud</h2>${list("Logs")}<h2>On premises</h2>${list("Logs", "Audit trail")}`,
    `<h2>Cloud</h2>${list("Logs", "Audit trail")}<h2>On premises</h2>${
      list("Logs", "Audit trail")
    }`,
  ],
  [
    `<table><tr><th><th>Us<th>Them<tr><td>Previews<td><i class="icon-check"></i><td>—</table>`,
    `<table><tr><th><th>Us<th>Them<tr><td>Previews<td>—<td><i class="icon-check"></i></table>`,
  ],
  [
    `<section id="cookies"><h2>Cookies</h2><p>We set cookies for a month.</p><button>Manage</button></section>`,
    `<section id="cookies"><h2>Cookies</h2><p>We set cookies for a year.</p><button>Manage</button></section>`,
  ],
];

Deno.test("what only looks like noise is news", () => {
  const framed = (html: string) => page(`<div>${html}</div>${clauses(8)}`);
  for (const [before, after] of NEWS) {
    const { titles, changes } = watching(framed(before)).see(framed(after));
    assert.equal(titles.length, 1, `${after}: ${changes.map(({ reason }) => reason)}`);
  }
});

Deno.test("polished wording is no news, except in a contract", () => {
  const prose = (words: string) =>
    `<h2>Plans</h2><p>Whenever a plan changes, we keep ${words} for your whole team.</p>`;
  for (
    const [before, after] of [
      [prose("the event history"), prose("the event archive")],
      [prose("the really handy charts"), prose("the charts")],
      ["<h3>Chief Technical Officer</h3>", "<h3>Chief Technology Officer</h3>"],
      [prose("it"), prose("the plan")],
      ["<p>Turn on MFA</p>", "<p>Turn on multi-factor authentication</p>"],
      ["<p>JS</p>", ""],
      [
        "Our engineers have long added value to the software of growing firms in…",
        "We see to the whole cycle of building software, with flexible delivery and…",
      ].map((text) => `<div><h3>Services</h3><p>${text}</p></div>`),
      ["<button>Forest</button>", "<button>Example one</button>"],
      ["<footer>© 5 Acme Ltd</footer>", "<footer>© 2026 Acme Ltd. All rights reserved.</footer>"],
      ["<p>Welcome to Acme</p>", ""],
      ["", `<p><a href="/privacy">Privacy Policy</a></p>`],
      [`<p><i class="material-icons">rocket_launch</i></p>`, ""],
      ["<footer>© 2026 Acme</footer>", "<footer>Privacy · Terms · © 2026 Acme</footer>"],
      ["", "<p>Deploy check: 2026-06-24T06:25:00Z commit 602dbc1</p>"],
    ]
  ) watching(page(before), "/").quiet(page(after));
  watching(page(prose("the event history")), "/terms").news(page(prose("the event archive")));
  for (
    const [before, after] of [
      ["logs, metrics and traces", "logs and traces"],
      ["logs, metrics and traces", "logs, events and traces"],
      ["the handy visual editor", "the agentic editor"],
      ["the logs", "the logs and traces"],
      ["the logs", "the SIEM logs"],
      ["the Slack channel", "the Teams channel"],
      ["the paid seats", "the spare seats"],
      ["encrypted logs", "unencrypted logs"],
    ]
  ) watching(page(prose(before)), "/").news(page(prose(after)));
});

Deno.test("a directory's own list of links is no menu, and a discount is no mere label", () => {
  const listing = (...names: string[]) =>
    page(
      `${clauses(3)}<div class="sidebar">${
        list(...names.map((name) => `<a href="/${name}">${name}</a>`))
      }</div>`,
    );
  const { title } = watching(listing("Globex", "Initech"), "/integrations")
    .news(listing("Globex", "Hooli", "Initech"));
  assert.match(title, /Hooli/);
  assert.match(watching(page(), "/").news(page("<button>Yearly -20%</button>")).title, /20%/);
});

Deno.test("a sentence that joins the menu is a banner", () => {
  const banner =
    `<a href="/live">Join us for a live session on open-source data pipelines</a></nav>`;
  assert.match(watching(page(), "/").news(page().replace("</nav>", banner)).title, /pipelines/);
});

Deno.test("a real edit is told beside a clock in the same block", () => {
  const line = (days: number, age: number) =>
    page(`<p>Trials last ${days} days. Edited ${age} hours ago</p>`);
  assert.match(watching(line(30, 2)).news(line(14, 5)).title, /14 days.*\(was 30\)/);
});

Deno.test("a class on a wrapper does not silence the page", () => {
  for (
    const name of ["has-sidebar", "cookie-banner-open", "nav-closed", "related", "footer-fixed"]
  ) {
    const wrapped = (days: number) =>
      `<div class="${name}"><h1>Terms</h1>${clauses(5)}<p>Refunds take ${days} days.</p></div>`;
    assert.match(watching(wrapped(30)).news(wrapped(14)).title, /14 days.*\(was 30\)/, name);
  }
});

Deno.test("the frame around a contract is quiet, and a new product in the home page's menu is not", () => {
  const site = (link: string, banner: string) =>
    page(clauses(30)).replace("</nav>", `${link}</nav><div>${banner}</div>`);
  const [before, after] = [
    site("", "Join our spring webinar"),
    site(`<a href="/edge">Edge SQL</a>`, "Join our spring webinar"),
  ];
  watching(before, "/terms").quiet(site("", "Read the new state of the cloud report"));
  assert.equal(watching(before, "/").news(after).title, "Acme adds “Edge SQL” to its menu");
  assert.equal(
    watching(before, "/terms").news(site("", "Acme has acquired Globex")).type,
    "acquisition",
  );
});

Deno.test("select, ignore and keywords", () => {
  const html = (a: string, b: string, c = "") =>
    page(`<p class="a">${a}</p><p class="b">${b}</p>${c}`);
  const before = html("Ten regions", "Rain in Berlin");
  watching(before, "/page", { select: ".a" }).quiet(html("Ten regions", "Sun in Berlin"));
  watching(before, "/page", { select: ".a" }).news(html("Twelve regions", "Rain in Berlin"));
  watching(before, "/page", { ignore: [".b"] }).quiet(html("Ten regions", "Sun in Berlin"));
  watching(before, "/page", { ignore: ["/rain|sun/"] }).quiet(html("Ten regions", "Sun in Berlin"));

  const edited = watching(before);
  edited.filters = { ...edited.filters, select: ".a" };
  edited.quiet(before);

  const menu = html("Ten regions", "Rain in Berlin", `<nav><a href="/hipaa">HIPAA</a></nav>`);
  watching(before).quiet(menu);
  const raised = watching(before, "/page", { keywords: ["hipaa"] }).news(menu);
  assert.deepEqual([raised.significance, raised.why], [4, "it mentions “hipaa”"]);
});

Deno.test("a selected menu or footer is watched like content", () => {
  const html = (links: string) => page().replace("© 2026 Acme", links);
  const watch = watching(html(`<a href="/a">Status</a>`), "/terms", { select: "footer" });
  assert.match(
    watch.news(html(`<a href="/a">Status</a><a href="/b">Edge SQL</a>`)).title,
    /Edge SQL/,
  );
});

Deno.test("what belongs to the page counts outside its main text", () => {
  const around = (html: string) => page(clauses(40), "Terms").replace("</main>", `</main>${html}`);
  const outlying = (html: string) => `<h1>Terms</h1><div>${clauses(40)}</div>${html}`;
  const annex = (place: string) => around(`<table><tr><td>Mailer<td>${place}</table>`);
  const office = (street: string) => outlying(`<p>Acme GmbH, ${street}, 10115 Berlin</p>`);
  const praise = (verb: string) =>
    around(
      `<div class="testimonial"><p>We ${verb} every one of our production databases to Acme over a single weekend, and nobody on the team noticed.</p></div>`,
    );
  const tagline = (what: string) =>
    around(`<footer><p>${what} for teams that ship software every day</footer>`);
  const cases = [
    ["/terms", annex("Ireland"), annex("Virginia"), "Virginia"],
    ["/terms", office("Ufer 3"), office("Allee 9"), "Allee"],
    [
      "/",
      around("<footer>Acme</footer>"),
      around("<footer>Acme<p>* Needs a yearly contract.</footer>"),
      "yearly",
    ],
    [
      "/",
      around("<aside><p>Every account comes with a named engineer and a private channel.</aside>"),
      around(""),
      "engineer",
    ],
    ["/", tagline("Managed hosting"), tagline("The AI cloud"), "AI cloud"],
    ["/", praise("moved"), praise("never moved"), "never"],
  ];
  for (const [path, before, after, word] of cases) {
    assert.ok(JSON.stringify(watching(before, path).news(after).edits).includes(word), word);
  }
});
