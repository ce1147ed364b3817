/** Plans that move between a company's pages, or that several of them show. */
import assert from "node:assert/strict";
import { startHost } from "../../../support/host.ts";
import { page } from "../../../support/pages.ts";
import { TestWorkspace } from "../../../support/workspace.ts";
import { cards } from "../../read/plans/pages.ts";
import { told, Watch, watching } from "../pages/watch.ts";

function offer(plans: Record<string, number>) {
  const tops = Object.entries(plans).map(([name, n]) => `<h3>${name}</h3><p>$${n}/month</p>`);
  return `<section><h2>Pricing</h2>${cards(...tops)}</section>`;
}

const PLANS = { Starter: 9, Pro: 29, Max: 90 };
const titlesOf = (run) => told(run).findings.map(({ title }) => title);
const added = (html) => ({ ...new Watch("/pricing").judge(html), event: "added" as const });

Deno.test("prices that move to a page of their own are told by what differs", () => {
  const move = (plans) => {
    const run = [
      watching(page(offer(PLANS)), "/").judge(page()),
      added(page(offer(plans), "Pricing")),
    ];
    return { titles: titlesOf(run), moves: run.flatMap(({ judgement }) => judgement.moves) };
  };
  const same = move(PLANS);
  assert.deepEqual(same.moves, []);
  assert.deepEqual(same.titles.filter((title) => title.includes("prices")), [
    "Acme shows its prices on a new page, “Pricing”",
  ]);
  const dearer = move({ ...PLANS, Pro: 39 });
  assert.deepEqual(dearer.titles.filter((title) => /prices|\$/.test(title)), [
    "Pro: $29 → $39/month (+34%)",
  ]);
  assert.deepEqual(dearer.moves.map(({ oldAmount, newAmount }) => [oldAmount, newAmount]), [
    [29, 39],
  ]);
});

Deno.test("a new page does not call prices unchanged that rise on the old one", () => {
  const dearer = offer({ ...PLANS, Pro: 39 });
  const home = watching(page(offer(PLANS)), "/").judge(page(dearer));
  assert.deepEqual(titlesOf([home, added(page(dearer, "Pricing"))]), [
    "Acme shows its prices on a new page, “Pricing”",
    "Pro: $29 → $39/month (+34%)",
  ]);
});

Deno.test("prices that move into another currency have changed", () => {
  const home = watching(page(offer(PLANS)), "/").judge(page());
  const titles = titlesOf([home, added(page(offer(PLANS).replaceAll("$", "£"), "Pricing"))]);
  assert.match(titles.join("\n"), /Pro: \$29\/month → £29\/month/);
});

Deno.test("another product's prices are published", () => {
  const home = watching(page(offer(PLANS)), "/").judge(page(`${offer(PLANS)}<p>Hello.</p>`));
  const titles = titlesOf([home, added(page(offer({ Basic: 5, Team: 15 }), "Pricing"))]);
  assert.ok(titles.includes("Acme publishes its prices: Basic at $5/month and Team at $15/month"));
});

Deno.test("a second product's plans of the same names are no repricing", () => {
  const home = watching(page(offer(PLANS)), "/").judge(page(`${offer(PLANS)}<p>Hello.</p>`));
  const second = added(page(offer({ Starter: 19, Pro: 49 }), "Pricing"));
  assert.ok(
    titlesOf([home, second]).includes(
      "Acme publishes its prices: Starter at $19/month and Pro at $49/month",
    ),
  );
  assert.deepEqual(second.judgement.moves, []);
});

Deno.test("a plan that keeps its price under another name was renamed", () => {
  const [before, after] = [PLANS, { Starter: 9, Growth: 29, Max: 90 }].map((plans, at) =>
    page(offer(plans).replaceAll("<li>", `<li>${["Hosted", "Managed"][at]} `), "Pricing")
  );
  assert.equal(watching(before, "/pricing").news(after).title, "Acme renames Pro to Growth");
});

Deno.test("one amount makes no rename of another add-on, or of a plan for another period", () => {
  const addOns = (name) =>
    `${offer(PLANS)}<h2>Add-ons</h2>` +
    cards(`<h3>${name}</h3><p>$10/month</p>`, "<h3>Backups</h3><p>$4/month</p>");
  for (
    const [before, after, title] of [
      [addOns("Extra storage"), addOns("Priority support"), /Priority support at \$10/],
      [
        offer(PLANS),
        offer(PLANS).replace("<h3>Max</h3><p>$90/month", "<h3>Lifetime</h3><p>$90 one-time"),
        /adds Lifetime at \$90/,
      ],
    ]
  ) {
    const watch = watching(page(before, "Pricing"), "/pricing");
    assert.match(watch.news(page(after, "Pricing")).title, title);
  }
});

Deno.test("plans that a page which did not change has shown are no news on another", async () => {
  const link = `<a href="/features">Features</a>`;
  const routes = { "/": page(link), "/features": page(offer(PLANS), "Features") };
  await using host = startHost(routes);
  await using space = new TestWorkspace({ Acme: [{ url: host.url("/"), type: "site" }] });
  await space.observe();
  Object.assign(host.routes, {
    "/": page(`${link} <a href="/pricing">Pricing</a>${offer({ Starter: 9, Pro: 29 })}`),
    "/pricing": page(offer(PLANS), "Pricing"),
  });
  await space.observe();
  const { signals, price_moves } = await space.marts();
  const news = signals.filter(({ baseline }) => !baseline);
  assert.ok(news.some(({ title }) => title.includes("shows its prices on")));
  assert.deepEqual(news.filter(({ type }) => type === "pricing_change"), []);
  assert.deepEqual(price_moves, []);
});

Deno.test("a promise that goes while the prices move is still told", () => {
  const promise =
    "<h2>Uptime</h2><p>We pay you $500 for each hour in which the service is down.</p>";
  const home = watching(page(offer(PLANS) + promise), "/").judge(page("<h2>Uptime</h2>"));
  const { findings } = told([home, added(page(offer(PLANS), "Pricing"))]);
  assert.match(findings.map(({ title, summary }) => title + summary).join(), /\$500/);
});
