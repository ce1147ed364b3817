/** Moves that show in several places of a site at once. */
import assert from "node:assert/strict";
import { classifyPost } from "../../../../pipeline/core/tell/post.ts";
import { startHost } from "../../../support/host.ts";
import { page } from "../../../support/pages.ts";
import { TestWorkspace } from "../../../support/workspace.ts";
import { told, watching } from "../../judge/pages/watch.ts";

const MENU = { Docs: "/docs", Security: "/security", Fax: "/fax" };

/** `pages` are by path, each as its title, its description and its body. */
function site(pages = {}, menu = MENU) {
  const nav = Object.entries(menu).map(([name, href]) => `<a href="${href}">${name}</a>`).join(" ");
  const all = {
    "/": ["Acme"],
    "/docs": ["Docs"],
    "/security": ["Security"],
    "/fax": ["Fax"],
    ...pages,
  };
  return Object.fromEntries(
    Object.entries(all).filter(([, one]) => one).map(([path, [title, description, main]]) => [
      path,
      page(main, title).replace(/<nav>.*?<\/nav>/, `<header><nav>${nav}</nav></header>`)
        .replace(
          "</head>",
          description ? `<meta name="description" content="${description}">` : "",
        ),
    ]),
  );
}

/** The stories' titles. One that alerts begins with `!`. */
async function stories(before, after) {
  await using host = startHost(before);
  await using space = new TestWorkspace({
    Acme: [{ url: host.url("/"), type: "site", render: false }],
  });
  await space.observe();
  for (const path of Object.keys(host.routes)) delete host.routes[path];
  Object.assign(host.routes, after);
  await space.observe();
  return (await space.marts()).stories.filter(({ baseline }) => !baseline)
    .map(({ score, title }) => `${score >= 7 ? "! " : ""}${title}`).sort();
}

const linksTo = (...paths) =>
  paths.map((path) => `<a href="${path}" aria-label="more"></a>`).join("");

Deno.test("a new page with a name or a place in the menu is a launch, and a side page is none", async () => {
  const after = site({
    "/docs": ["Docs", "", linksTo("/voice", "/terms", "/privacy", "/carbon", "/summit")],
    "/summit": ["Acme Summit", "Acme Summit is on in May."],
    "/voice": ["Acme Voice", "Answers every call for $9 a month."],
    "/founders": ["Founder Program", "Six months free for young companies."],
    "/banks": ["Deployment for regulated lenders"],
    "/roi": ["What you would save"],
    "/terms": ["Terms of Service"],
    "/privacy": ["Privacy Policy"],
    "/carbon": ["Our carbon footprint"],
  }, { ...MENU, "Founder Program": "/founders", "For banks": "/banks", "ROI": "/roi" });
  assert.deepEqual(await stories(site(), after), [
    "! Acme adds “For banks” to its menu, with a new page: “Deployment for regulated lenders”",
    "! Acme launches Acme Voice: “Answers every call for $9 a month”",
    "! Acme launches Founder Program: “Six months free for young companies”",
    "Acme adds the pages “Acme Summit”, “Our carbon footprint” and “What you would save”; publishes 2 legal pages, “Privacy Policy” and “Terms of Service”",
    "Acme adds “ROI” to its menu",
  ]);
});

Deno.test("a site of one page that grows has new pages, and many launches are one story", async () => {
  const before = site({}, { Why: "#why", Tour: "#tour", Questions: "#questions" });
  const names = ["Food", "Dental", "Pets", "Salons", "Gyms"];
  const after = site(
    Object.fromEntries(names.map((name) => [
      `/${name.toLowerCase()}`,
      [`Acme ${name}${name === "Gyms" ? " — Coming soon" : ""}`],
    ])),
    Object.fromEntries(names.map((name) => [name, `/${name.toLowerCase()}`])),
  );
  const [first] = await stories({ "/": before["/"] }, after);
  assert.match(
    first,
    /^! Acme launches (?:Acme \w+(?:, | and )?){4}, and announces Acme Gyms \(coming soon\)$/,
  );
});

Deno.test("a name that comes to several pages alerts, unless the site had it", async () => {
  const docs = (
    text,
  ) => ["Docs", "", `<p>Teams that are paged at night use Night Shift to sleep.</p>${text}`];
  const after = site({
    "/": [
      "Acme",
      "",
      ["Deploy Guard", "Night Shift"].map((name) =>
        `<h2>${name}</h2><p>Bad releases are stopped by ${name} before a customer sees them.</p>`
      ).join(""),
    ],
    "/docs": docs("<p>Turn on Deploy Guard and Night Shift in the settings of any project.</p>"),
  });
  const alerts = (await stories(site({ "/docs": docs("") }), after)).filter((one) =>
    one[0] === "!"
  );
  assert.deepEqual(alerts, [
    "! Acme now features “Deploy Guard” on its home page and 1 other page",
  ]);
});

Deno.test("a table of rivals is told by their names, and a withdrawn page alerts", async () => {
  const rows = [["Feature", "Acme", "Globex", "Hooli", "Others"], [
    "Previews",
    "Yes",
    "No",
    "No",
    "No",
  ]];
  const table = rows.map((row, at) =>
    `<tr>${row.map((cell) => at ? `<td>${cell}` : `<th>${cell}`).join("")}`
  );
  const { Fax: _, ...menu } = MENU;
  const after = site({ "/": ["Acme", "", `<table>${table.join("")}</table>`], "/fax": null }, menu);
  assert.deepEqual(await stories(site(), after), [
    "! Acme now compares itself with Globex and Hooli on its home page",
    "! Acme takes down its page “Fax”",
  ]);
});

Deno.test("a place, a sale or a directory that comes to several pages is no product", () => {
  const isFeatured = (name) =>
    told([
      watching(page(), "/").judge(
        page(
          `<h2>${name}</h2><p>Come and ask the whole team about ${name} when you have time.</p>`,
        ),
      ),
      watching(page(), "/docs").judge(
        page(`<p>Read all of our notes about ${name} before you set out on the way.</p>`),
      ),
    ]).findings.some(({ title }) => title.includes("now features"));
  const names = ["Deploy Guard", "New York", "Black Friday", "Product Hunt"];
  assert.deepEqual(names.filter(isFeatured), ["Deploy Guard"]);
});

Deno.test("only a table's first row names rivals", () => {
  const isRivalry = (...rows) =>
    watching(page(), "/").see(
      page(`<table>${rows.map((row) => `<tr><td>${row}`).join("")}</table>`),
    )
      .titles.some((title) => title.includes("compares itself"));
  assert(isRivalry("Feature<td>Acme<td>Globex", "Previews<td>Yes<td>No"));
  assert(!isRivalry("1<td>Globex<td>Berlin", "2<td>Acme<td>Lisbon", "3<td>Hooli<td>Oslo"));
});

Deno.test("short names join a story, and a copied title gives way to the headline", async () => {
  const posts = ["/blog/ci", "/blog/queues-under-heavy-load"];
  const before = site({ "/blog": ["Blog"] }, { ...MENU, Blog: "/blog" });
  const after = site({
    "/": ["Acme", "", "<h2>Zero-config CI is here!</h2>"],
    "/blog": ["Blog", "", linksTo(...posts)],
    [posts[0]]: ["Introducing Acme CI"],
    [posts[1]]: ["Queues under heavy load"],
  }, { ...MENU, Blog: "/blog" });
  after[posts[1]] = after[posts[1]].replace(/<title>.*?</, "<title>What is Acme?<");
  const [launch, ...others] = await stories(before, after);
  assert.match(launch, /^! .*\bCI\b/);
  assert.deepEqual(others, ["Queues under heavy load"]);
});

Deno.test("openings are one story, and a bare version says more", async () => {
  const jobs = ["/jobs/designer", "/jobs/writer"];
  const after = site({
    "/jobs": ["Jobs", "", linksTo(...jobs)],
    [jobs[0]]: ["Designer"],
    [jobs[1]]: ["Writer"],
    "/blog": ["Blog", "", linksTo("/blog/six")],
    "/blog/six": ["Acme v6.0.0", "Labels and a new dashboard."],
  }, { ...MENU, Jobs: "/jobs", Blog: "/blog" });
  const before = site({ "/jobs": ["Jobs"], "/blog": ["Blog"] }, {
    ...MENU,
    Jobs: "/jobs",
    Blog: "/blog",
  });
  assert.deepEqual(await stories(before, after), [
    "! Acme v6.0.0: Labels and a new dashboard",
    "Acme is hiring for Designer and Writer",
  ]);
});

Deno.test("a post weighs by its version, its place and the rival that it names", () => {
  for (
    const [title, place, reason] of [
      ["Acme 3.0", "blog", "majorRelease"],
      ["v3.0.0", "changelog", "majorRelease"],
      ["v3.0.0-rc1", "changelog", "release"],
      ["Acme v0.12.0: Profiles and a browser extension", "blog", "featureRelease"],
      ["v0.12.0 - Profiles and a browser extension", "own page", "featureRelease"],
      ["v0.12.0", "own page", "release"],
      ["v0.12.0 - Profiles and a browser extension", "changelog", "release"],
      ["Acme v0.12.1: Faster cold starts", "blog", "release"],
      ["Acme is 2.5x faster now", "blog", "ownPost"],
      ["Acme raises 2.0 million smiles", "blog", "ownPost"],
      ["Acme supports OAuth 2.0", "blog", "ownPost"],
      ["Acme Rated 4.8 by Its Users", "blog", "ownPost"],
      ["Acme 3.4 release notes", "blog", "release"],
      ["Acme 3.4 brings offline maps", "blog", "featureRelease"],
      ["How to move from Globex to Acme", "blog", "rival"],
      ["How to upgrade to Acme 2.0", "blog", "ownPost"],
      ["Getting started with Acme 3.0", "blog", "ownPost"],
      ["Pharmacme 2.0", "blog", "post"],
      ["From idea to Acme", "blog", "ownPost"],
      ["What Web 3.0 gets wrong", "blog", "post"],
    ]
  ) assert.deepEqual(classifyPost({ title }, "Acme", place).reasons, [reason], title);
});

Deno.test("a table beside a product that it works with names no rival", () => {
  const works = "<p>Acme integrates with Salesforce, Slack and Zapier.</p>";
  const table = "<table><tr><th>Field<th>Acme<th>Salesforce<tr><td>Owner<td>Member<td>User</table>";
  const isRivalry = (said) =>
    watching(page(said), "/").see(page(said + table)).titles.join().includes("compares itself");
  assert.deepEqual(["", works].map(isRivalry), [true, false]);
});

Deno.test("a programme, a product that its page calls the company's, and a page for some buyers alert", async () => {
  const home = (
    more,
  ) => ["Acme", "", `<p>${"Acme answers the phone for you. ".repeat(9)}</p>${more}`];
  const before = site({ "/": home("") });
  const after = site({
    "/": home(`<p><a href="/for-hotels">Never miss a booking at the front desk</a></p>`),
    "/docs": ["Docs", "", linksTo("/affiliates", "/setup", "/mentioned-in")],
    "/affiliates": ["Affiliate Program", "Earn 30% of every sale."],
    "/setup": ["Smart Call Routing", "Acme's Call Routing picks the right desk."],
    "/for-hotels": ["Phones that wake guests"],
    "/mentioned-in": ["Mentioned In", "Mentioned In the papers."],
  });
  assert.deepEqual((await stories(before, after)).filter((title) => title[0] === "!"), [
    "! Acme launches Affiliate Program: “Earn 30% of every sale”",
    "! Acme launches Smart Call Routing: “Acme's Call Routing picks the right desk”",
    "! Acme promotes a new page, “Phones that wake guests”",
  ]);
});

Deno.test("many integrations alert, and comparisons served at two addresses are one story", async () => {
  const integrations = Array.from({ length: 20 }, (_, at) => `/integrations/tool-${at}`);
  const pairs = ["globex-vs-hooli", "hooli-vs-initech", "globex-vs-initech"]
    .flatMap((pair) => [`/compare/${pair}`, `/compare/${pair}.html`]);
  const paths = [...integrations, ...pairs];
  const titles = await stories(
    site(),
    site({
      "/": ["Acme", "", page().match(/<main>(.*)<\/main>/s)[1] + linksTo(...paths)],
      ...Object.fromEntries(paths.map((path) => [path, [path.split(/[/.]/)[2]]])),
    }),
  );
  assert.deepEqual(
    titles.filter((title) => title[0] === "!").map((title) => title.split(",")[0]),
    ["! Acme publishes 20 integration pages", "! Acme publishes 3 comparison pages"],
  );
});

Deno.test("a changelog's releases may be headed by plain text, and a major one leads its patches", async () => {
  const release = (version, ...lines) =>
    `<div>${version}</div><h3>Added</h3><ul><li>${lines.join("</li><li>")}</li></ul>`;
  const old = release("v1.9.0", "Folders — keep your calls in order, by team or by customer");
  const fresh = release("v2.0.1 Latest", "Installer — no longer asks for the password twice") +
    release("v2.0.0", "Linux support — runs on any desktop", "Call notes: written as you speak");
  const [before, after] = [old, fresh + old]
    .map((main) => site({ "/changelog": ["Changelog", "", main] }, { Changelog: "/changelog" }));
  assert.deepEqual(await stories(before, after), [
    "! Acme ships v2.0.0 with “Linux support” and “Call notes”",
  ]);
});

Deno.test("a name that grows is a rebrand, and a new tagline beside the name is none", async () => {
  const home = (name, title) =>
    site({ "/": [title, `${name} answers the phone.`] }, { [name]: "/" });
  const before = home("Acme", "Acme - Cloud Phones");
  const [grown] = await stories(before, home("Acme Voice", "Acme Voice - Cloud Phones"));
  assert.equal(grown, "! Acme is now called Acme Voice");
  const retitled = await stories(before, home("Acme", "Acme - Smart Desks"));
  assert.deepEqual(retitled.filter((title) => title.includes("is now called")), []);
});
