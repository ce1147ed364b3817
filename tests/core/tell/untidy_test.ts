/** What real sites do to their lists, bars and sentences, and what of it is news. */
import assert from "node:assert/strict";
import { classifyPost } from "../../../pipeline/core/tell/post.ts";
import { page } from "../../support/pages.ts";
import { watching } from "../judge/pages/watch.ts";

const LOGOS = ["Globex", "Initech", "Hooli", "Umbrella", "Wonka"];
const PRODUCTS = ["Desk", "Reports", "Flows"];
const link = (name, folder = "") => `<a href="${folder}/${name.split(" ")[0]}">${name}</a>`;
const logo = (name) => `<img src="/logos/${name}.svg" alt="${name}">`;
const wall = (names, caption = "Trusted by the best", draw = logo) =>
  `<section><h2>${caption}</h2><div>${names.map(draw).join("")}</div></section>`;
const team = (...people) =>
  `<h2>Leadership</h2><div>${
    people.map(([name, role]) => `<div><h3>${name}</h3><p>${role}</p></div>`).join("")
  }</div>`;

function site({ main = "", products = PRODUCTS, top = ["Pricing"], bar = "", menu = true } = {}) {
  const items = products.map((name) => `<li>${link(name, "/products")}</li>`).join("");
  const nav = `<nav><ul><li><button>Products</button><ul>${items}</ul></li></ul>${
    ["Docs", ...top].map((name) => link(name)).join("")
  }</nav>`;
  return page(main).replace(/<nav>.*?<\/nav>/s, `<div>${bar}</div>${menu ? nav : ""}`);
}

const said = (text) => ({ main: `<p>${text}</p>` });
const seen = (before, after, path = "/") => watching(site(before), path).see(site(after)).signals;
const titles = (before, after, path = "/") => seen(before, after, path).map(({ title }) => title);

Deno.test("a list that did not load has not gone, and is not new when it does", () => {
  const main = wall(LOGOS);
  const unnamed = wall(LOGOS, undefined, () => "<svg></svg>");
  for (const part of [{ main: wall([]) }, { main: unnamed }, { products: [] }, { menu: false }]) {
    const watch = watching(site({ main }), "/");
    const { facts } = watch.quiet(site({ main, ...part }));
    assert.ok(["Globex", "Desk"].every((one) => facts.shown.some(({ name }) => name === one)));
    watch.quiet(site({ main }));
    watching(site({ main, ...part }), "/").quiet(site({ main }));
  }
});

Deno.test("a name that joined a list while it was away is new, and one that returns is not", () => {
  const watch = watching(site({ main: wall(LOGOS) }), "/");
  watch.quiet(site({ main: wall([]) }));
  const main = wall([...LOGOS, "Stark"]);
  assert.equal(watch.news(site({ main })).title, "Acme adds Stark as a customer");
  watch.news(site({ main, products: PRODUCTS.slice(1) }));
  const { title, significance } = watch.news(site({ main }));
  assert.deepEqual([title, significance], ["Acme again lists Desk among its products", 2]);
});

Deno.test("a name is not lost in a longer word", () => {
  const text = "<p>Your inbox is sorted as soon as mail comes.</p>";
  assert.deepEqual(
    titles({ main: text + wall(LOGOS) }, {
      main: text + wall([...LOGOS, "Sort"]),
      products: [...PRODUCTS, "Sortation"],
    }),
    ["Acme adds Sort as a customer", "Acme launches Sortation"],
  );
});

Deno.test("an office that changes hands is told with both names", () => {
  const [ceo, cto] = [["Alex Example", "CEO"], ["Sam Sample", "CTO"]];
  const after = (...people) =>
    titles({ main: team(ceo, cto) }, { main: team(...people) }, "/about");
  assert.deepEqual(after(["Nina Novel", "CEO"], cto), [
    "Acme now lists Nina Novel as CEO, in place of Alex Example",
  ]);
  assert.deepEqual(after(ceo, ["Sam Sample", "COO"]), [
    "Acme now lists Sam Sample as COO (was CTO)",
  ]);
});

Deno.test("what only looks like a move does not alert, and moves no fact", () => {
  const staff = (...names) => ({ main: team([names[0], "CEO"], [names[1], names[2]]) });
  const cases = [
    [said("Acme is HIPAA compliant."), said("Our controls for HIPAA are reviewed every year.")],
    [said("Acme integrates with Slack."), said("Bring Slack into every conversation.")],
    [{}, said("Acme no longer integrates with Slack.")],
    [{}, said("We use cookies and comply with GDPR.")],
    [{}, said("Teams save at least 5 hours a week.")],
    [{}, { bar: "Registration for Acme Summit is now live!" }],
    [{}, { bar: "Join our webinar: Introducing AI to your team" }],
    [{}, { main: wall(LOGOS, "Import from any help desk") }],
    [{}, { main: wall(LOGOS, "Our team comes from") }],
    [{}, { top: ["Plans"] }],
    [{}, said("Stark was acquired by Globex after growing with Acme.")],
    [{}, said("Our customers have raised $2B.")],
    [{}, said("Never worry about price increases again.")],
    [{}, said("The future of support is here.")],
    [{}, said("We are not SOC 2 certified yet.")],
    [{}, said("Hosted by Hooli, which is ISO 27001 certified.")],
    [{}, said("Globex is shutting down.")],
    [{}, { main: wall(["High Performer", "Momentum Leader", "Easiest Setup"], "Loved by users") }],
    [{ main: wall(LOGOS) }, { main: `${wall(LOGOS.slice(1))}<p>Ask Globex about us.</p>` }],
    [{ main: wall(LOGOS) }, { main: wall(["Globex Group", ...LOGOS.slice(1)]) }],
    [
      staff("Alex Example", "Sam Sample", "CTO"),
      staff("Alexander Example", "Sam Sample-Smith", "Chief Technology Officer"),
      "/about",
    ],
  ];
  for (const [before, after, path] of cases) {
    for (const { significance, topic, title } of seen(before, after, path)) {
      assert.ok(significance < 4 && !topic.startsWith("facts:"), title);
    }
  }
});

Deno.test("a higher standard, a shorter trial and news in a bar alert", () => {
  const cases = [
    [
      said("Acme is SOC 2 Type I certified."),
      said("Acme is SOC 2 Type II certified."),
      "Acme now claims SOC 2 Type II",
    ],
    [
      said("Begin with a 30-day free trial."),
      said("Begin with a 7-day free trial."),
      "Acme now says “Begin with a 7-day free trial” (was 30) on its home page",
    ],
    [{}, { top: ["Pricing", "Acme Voice is here"] }, "Acme announces “Acme Voice is here”"],
    [{}, { bar: `Acme is joining Globex. ${link("Read more")}` }, "Acme is joining Globex"],
    [{}, { bar: "We're joining Globex!" }, "Acme announces “We're joining Globex!”"],
    [{}, { bar: "Acme is shutting down on 31 March" }, "Acme is shutting down on 31 March"],
    [{}, said("The free plan is going away."), "Acme announces “The free plan is going away”"],
    [
      {},
      { products: [...PRODUCTS, "Tags", "Notes", "Views", "Drafts", "Macros"] },
      "Acme now lists Tags, Notes, Views, Drafts and Macros among its products",
    ],
  ];
  for (const [before, after, sentence] of cases) {
    const [{ title, significance }] = seen(before, after);
    assert.deepEqual([title, significance >= 4], [sentence, true]);
  }
});

Deno.test("a title names the menu once, and keeps the old words apart", () => {
  assert.deepEqual(titles({ top: ["Lab", "Pricing"] }, { top: [] }), [
    "Acme drops “Pricing” and “Lab” from its menu",
  ]);
  const [title] = titles(
    said("Mail is kept for audits and sorted daily by our rules engine."),
    said("Mail is kept for audits or sorted, weekly by our rules engine."),
  );
  assert.match(title, /“or sorted, weekly” replaces “and sorted daily”/);
});

Deno.test("a headline that counts on, or holds a sale, is no new positioning", () => {
  const headed = (text) => page().replace("<h1>Acme", `<h1>${text}`);
  for (const text of ["Join 2,100 teams that ship", "Black Friday: 50% off everything"]) {
    const { title, significance } = watching(headed("Join 2,000 teams that ship"), "/")
      .news(headed(text));
    assert.ok(significance < 4 && !title.includes("calls itself"), title);
  }
});

Deno.test("a post about the news of others is routine, and one about the company's own is not", () => {
  const types = {
    "Hooli acquires Globex: what it means for you": "blog_post",
    "Hooli's new pricing explained": "blog_post",
    "How Stark raised $20M with Acme": "blog_post",
    "Launching your first campaign": "blog_post",
    "Writing a blameless post-mortem": "blog_post",
    "Announcing the winners of our hackathon": "blog_post",
    "Hooli acquires Acme: what it means for you": "acquisition",
    "Our new pricing explained": "pricing_change",
    "Acme announces $40M in new funding": "funding",
  };
  for (const [title, type] of Object.entries(types)) {
    assert.equal(classifyPost({ title }, "Acme", "blog").type, type, title);
  }
});

Deno.test("a post that names its company may announce with a plain verb", () => {
  const types = [
    "Acme joins Globex",
    "Acme joins AWS Partner Network",
    "Acme announces Voice",
    "Meet Acme Voice",
    "Introducing Jo, our new designer",
  ].map((title) => classifyPost({ title }, "Acme", "blog").type);
  assert.deepEqual(types, [
    "acquisition",
    "blog_post",
    "product_launch",
    "product_launch",
    "blog_post",
  ]);
});

Deno.test("a mended slip, a form's message, a consent dialog and a usual link are no news", () => {
  const consent = (text) => ({
    main: `<div id="cookie-consent" role="dialog"><p>We use cookies to count visits.</p>
<p>${text}</p><button>Accept all</button></div>`,
  });
  const pairs = [
    [{ main: "<h2>Plan and pPredict</h2>" }, { main: "<h2>Plan and Predict</h2>" }],
    [{ main: "<h2>Build Assitants</h2>" }, { main: "<h2>Build Assistants</h2>" }],
    [said("Grosse Auswahl"), said("Große Auswahl")],
    [said("- Old hero -->"), {}],
    [{}, said("Thank you for reaching out. We will be in touch.")],
    [
      consent("Fonts come from Hooli."),
      consent("Hooli is certified under the Data Privacy Framework."),
    ],
    [{}, { top: ["Pricing", "Accessibility"] }],
  ];
  for (const [before, after] of pairs) assert.deepEqual(titles(before, after), []);
});

Deno.test("a rate, a promise about data and the end of a wait alert, in their own words", () => {
  const moves = [
    [{}, said("Pricing starts at $1 per day."), /now says “Pricing starts at \$1 per day”/],
    [said("Your code never leaves your machine."), {}, /no longer says “Your code never leaves/],
    [said("Bank feeds: coming soon"), said("Bank feeds: on every plan"), /on every plan/],
  ];
  for (const [before, after, title] of moves) {
    const [signal] = seen(before, after);
    assert.match(signal.title, title);
    assert.ok(signal.significance >= 4, signal.title);
  }
});
