import assert from "node:assert/strict";
import { page, pricingPage } from "../../../support/pages.ts";
import { clauses, Watch, watching } from "./watch.ts";

const terms = (days: number) => page(`${clauses(20)}<p>Refunds take ${days} days.</p>`, "Terms");
const framed = (main: string, title = "Acme") =>
  `<html lang="en"><title>${title}</title><nav><a href="/">Home</a></nav><main>${main}</main><footer>© 2026 Acme</footer>`;

const WALLS: [string, string][] = [
  [
    framed("<h1>Checking your browser</h1><p>Verify you are human.</p>", "Just a moment..."),
    "blocked",
  ],
  [
    framed(`<h1>Welcome back</h1><form><input type="password"><button>Go</button></form>`),
    "blocked",
  ],
  [framed("<p>This takes a few seconds.</p>", "Hosting Security Checkpoint"), "blocked"],
  [framed("<h1>Page not found</h1><p>Try the home page.</p>"), "failing"],
  [framed("<h1>503 Service Unavailable</h1>"), "failing"],
  [framed("<p>Wir führen gerade Wartungsarbeiten durch.</p>"), "failing"],
  [`<title>Acme</title><div id="root"></div><script src="/app.js"></script>`, "failing"],
];

Deno.test("a wall marks the source, never becomes the baseline, and hides no change", () => {
  for (const [wall, status] of WALLS) {
    const watch = watching(terms(30), "/terms");
    for (let run = 0; run < 5; run++) {
      const { fault, accept } = watch.quiet(wall);
      assert.deepEqual([fault?.status, accept], [status, undefined], wall);
    }
    assert.match(watch.news(terms(14)).title, /14 days.*\(was 30\)/);
  }
});

Deno.test("a wall is no baseline at first sight either", () => {
  for (const [wall, status] of WALLS) {
    const watch = new Watch("/terms");
    assert.equal(watch.quiet(wall).fault?.status, status, wall);
    assert.equal(watch.quiet(terms(30)).accept, 0);
  }
});

Deno.test("a page that only speaks of errors or has a login box is still the page", () => {
  watching(
    page(
      `<p>What to do when access is denied, or the page was not found.</p>${clauses(10)}`,
      "404: a guide",
    ),
  );
  watching(page(`${clauses(3)}<form><input type="password"></form>`));
  watching(framed("<h1>Careers</h1><p>No openings at present.</p>"));
});

Deno.test("a page that shows plans is no error page, whatever its title holds", () => {
  const titled = (Pro: number) =>
    pricingPage({ Starter: 7, Pro }).replace("<title>", "<title>404 Not Found | ");
  assert.match(watching(titled(12), "/pricing").news(titled(15)).title, /\$12 → \$15/);
  assert.ok(new Watch("/pricing").quiet(page(clauses(20), "404 Not Found | Pricing")).fault);
});

Deno.test("a notice in an unknown language is known by what was lost", () => {
  const watch = watching(terms(30), "/terms");
  const { fault } = watch.quiet(
    framed("<h1>Kaverit, pieni hetki</h1><p>Palaamme pian takaisin.</p>"),
  );
  assert.match(fault!.detail, /lost 9\d% of its text/);
  assert.equal(watch.quiet(terms(30)).fault, undefined);
});

Deno.test("so is one that stands in for a short page, but not a selected line that got shorter", () => {
  const notice = framed(
    "<h1>Acme</h1><p>Teemme huoltotöitä ja palaamme pian. Kiitos kärsivällisyydestäsi, yritä myöhemmin.</p>",
  );
  assert.ok(watching(page()).quiet(notice).fault);
  const pitch = (text: string) => page(`${clauses(3)}<p id="pitch">${text}</p>`);
  const long =
    "Everything that a growing team needs to build, preview and ship its work, in one place.";
  watching(pitch(long), "/", { select: "#pitch" }).news(pitch("Just deploy."));
});

Deno.test("a notice that was taken for the page at first sight gives way quietly", () => {
  const watch = watching(framed("<h1>Kaverit, pieni hetki</h1><p>Palaamme pian takaisin.</p>"));
  watch.quiet(terms(30));
  assert.match(watch.news(terms(14)).title, /14 days.*\(was 30\)/);
  watching(framed("<h1>Coming soon</h1>")).news(terms(30));
});

Deno.test("a long page rewritten into a shorter one is news at once", () => {
  watching(page(clauses(150))).news(page(`<p>${"Globex makes phones for teams. ".repeat(80)}</p>`));
});

Deno.test("a page that stays shrunk or moved for three runs is told once, and becomes the baseline", () => {
  const short = (word: string) => framed(`<h1>Terms</h1><p>Ask our ${word} for the contract.</p>`);
  const elsewhere = {
    html: page(`<p>${"Globex makes phones for teams. ".repeat(80)}</p>`, "Globex"),
    finalUrl: "https://globex.example/",
  };
  for (
    const [answer, title] of [[short("lawyers"), /“Terms” page lost 9\d% of its text/], [
      elsewhere,
      /now leads to globex.example/,
    ]] as const
  ) {
    const watch = watching(terms(30), "/terms");
    assert.ok(watch.quiet(answer).fault);
    assert.ok(watch.quiet(answer).fault);
    assert.match(watch.news(answer).title, title);
    assert.equal(watch.quiet(answer).fault, undefined);
  }
});

Deno.test("a redirect that keeps the text is the same page", () => {
  const moved = { html: terms(14), finalUrl: "https://acme.example/legal/terms" };
  assert.match(watching(terms(30), "/terms").news(moved).title, /14 days.*\(was 30\)/);
});

Deno.test("a challenge among the samples neither confirms nor denies", () => {
  const [challenge] = WALLS[0];
  assert.match(
    watching(terms(30)).news(terms(14), challenge, challenge).title,
    /14 days.*\(was 30\)/,
  );
  assert.equal(watching(terms(30)).see(challenge, terms(14), terms(14)).accept, 1);
});

Deno.test("a lost selector is named, and a selector new to the baseline starts afresh", () => {
  const html = (name: string, days: number) =>
    page(`<p class="${name}">Refunds take ${days} days.</p>`);
  const watch = watching(html("rule", 30), "/page", { select: ".rule" });
  assert.match(watch.quiet(html("term", 30)).fault!.detail, /"\.rule"/);
  watch.filters = { ...watch.filters, select: ".term" };
  assert.equal(watch.quiet(html("term", 30)).accept, 0);
  assert.match(watch.news(html("term", 14)).title, /14 days.*\(was 30\)/);
});

Deno.test("a home page served in a contract's place is not the contract", () => {
  const terms = `<title>Terms</title><h1>Terms</h1>${clauses(8)}`;
  const pitch =
    "<p>Ship your site in seconds, and let us keep it fast wherever your visitors are.</p>";
  const watch = watching(terms, "/terms");
  assert.match(
    watch.quiet(`<title>Acme</title><h1>Hosting</h1>${pitch.repeat(9)}`).fault!.detail,
    /Another page/,
  );
  assert.match(watch.news(terms.replace("every right", "no right")).title, /no right/);
  assert.ok(watch.news(`<title>Our agreement</title><h1>Our agreement</h1>${pitch.repeat(9)}`));
});

Deno.test("a shorter page with sections of its own is a rewrite", () => {
  const sections = ["Dashboards", "Forecasts", "Training"].map((name) =>
    `<h2>${name}</h2><p>${name} made to measure by our consultants in a fortnight.</p>`
  );
  assert.ok(watching(page(clauses(12)), "/").news(page(sections.join(""))));
});

Deno.test("a password field that was always there is no login wall", () => {
  const tool = (words: string) => page(`${words}<input type="password">`);
  const pitch =
    "<p>Merge, split and lock documents in your browser, with nothing sent to a server.</p>";
  assert.ok(
    watching(tool(clauses(20)), "/").news(
      tool(pitch.repeat(14).replaceAll("<p>", "<h2>Private</h2><p>")),
    ),
  );
});

Deno.test("a changelog that starts afresh is news at once, though its entry speaks of an error", () => {
  const month = (name, entries) => framed(`<h1>Changelog</h1><h2>${name} 2026</h2>${entries}`);
  const watch = watching(month("March", clauses(20)), "/changelog");
  assert.ok(watch.quiet(framed("<h1>Changelog</h1><p>Something went wrong.</p>")).fault);
  const fix = "<p>Exports no longer end in an internal server error.</p>";
  const { fault, signals } = watch.see(month("April", fix));
  assert.deepEqual([fault, signals.length], [undefined, 1]);
  assert.match(
    watch.news(month("April", `<p>Introducing audit logs.</p>${fix}`)).title,
    /audit logs/,
  );
});

Deno.test("so is one that is named only by its month and its versions", () => {
  const month = (name, entries) =>
    framed(`<h1>${name}</h1><h2>v1.2.${entries}</h2>${clauses(entries)}`);
  assert.equal(watching(month("June", 20), "/releases").see(month("July", 1)).fault, undefined);
});

Deno.test("a page that leads to the home page is gone, and no new headline", () => {
  const home = { html: page("", "Ship faster"), finalUrl: "https://acme.example/" };
  const watch = watching(pricingPage({ Solo: 5, Pro: 12 }), "/pricing");
  assert.equal(watch.quiet(home).plans, undefined);
  const { titles, plans } = watch.see(home);
  assert.deepEqual([titles, plans], [["Acme's pricing page now leads to the home page"], []]);
  for (const _ of [3, 4]) assert.match(watch.quiet(home).fault.detail, /home page/);
  assert.equal(watch.quiet(pricingPage({ Solo: 5, Pro: 12 })).plans.length, 2);
});
