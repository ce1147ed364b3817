/** What a pricing page's changes are told as, from its markup to the signal. */
import assert from "node:assert/strict";
import { page } from "../../support/pages.ts";
import { watching } from "../judge/pages/watch.ts";
import { cards, table } from "../read/plans/pages.ts";

function pricing(plans: Record<string, string>, rest = "") {
  const tops = Object.entries(plans).map(([name, top]) => `<h3>${name}</h3><p>${top}</p>`);
  return page(cards(...tops) + rest, "Pricing");
}

const pro = (price: string) => pricing({ Starter: "$7/month", Pro: price, Max: "$90/month" });
const change = (before: string, after: string) => watching(before, "/pricing").news(after);

Deno.test("a move of one price says what happened to it", () => {
  const cases = [
    ["$99/month", "$25 per user/month", "Pro: $99/month → $25 per user/month"],
    ["$25/month", "$25 per user/month", "Pro: $25/month → $25 per user/month"],
    ["$20 per user/month", "$25 per seat/month", "Pro: $20 → $25 per seat/month (+25%)"],
    ["$900/year", "$900 / 24-month contract", "Pro: $900/year → $900 (every 24 months)"],
    ["$900 / 24-month contract", "$900/year", "Pro: $900 (every 24 months) → $900/year"],
    ["$399 one-time", "$79/month", "Pro: $399 one-time → $79/month"],
    ["$0.995 per hour", "$1.106 per hour", "Pro: $0.995 → $1.106 per hour (+11%)"],
    ["<s>$20</s> $10/month", "$30/month", "Pro: $20 → $30/month (+50%), as its sale at $10 ends"],
    ["<s>$20</s> $10/month", "$20/month", "Pro: sale ended, $10 → $20/month"],
    ["$20/month", "<s>$20</s> $10/month", "Pro: on sale, $20 → $10/month"],
    ["<s>$20</s> $10/month", "<s>$20</s> $12/month", "Pro: sale price $10 → $12/month"],
    ["$20/month</p><p>Coming soon", "$20/month", "Acme launches Pro at $20/month"],
  ];
  for (const [was, now, title] of cases) assert.equal(change(pro(was), pro(now)).title, title);
});

Deno.test("a sale's end and the rise of the list price are two moves", () => {
  const { moves } = watching(pro("<s>$20</s> $10/month"), "/pricing").see(pro("$30/month"));
  assert.deepEqual(moves!.map(({ oldAmount, newAmount, cause }) => [oldAmount, newAmount, cause]), [
    [10, 20, "sale_ended"],
    [20, 30, undefined],
  ]);
});

Deno.test("an amount that is only written otherwise is no news", () => {
  watching(pro("$49.5/month"), "/pricing").quiet(pro("$49.50/month"));
});

Deno.test("a new plan is in the title, however many prices rose with it", () => {
  const { title, summary } = change(
    pricing({ Solo: "$10/month", Team: "$20/month", Max: "$50/month" }),
    pricing({ Pilot: "$5/month", Solo: "$20/month", Team: "$36/month", Max: "$75/month" }),
  );
  assert.equal(
    title,
    "Solo: $10 → $20/month (+100%); Team: $20 → $36/month (+80%); Acme adds Pilot at $5/month",
  );
  assert.match(summary, /Max: \$50 → \$75/);
});

Deno.test("the title leads with what matters, and the summary has the rest in order", () => {
  const { title, summary } = change(
    pricing({ Solo: "$10/month", Team: "$20/month", Max: "$50/month", Ultra: "$99/month" }),
    pricing({
      Free: "$0",
      Solo: "$20/month",
      Team: "$36/month",
      Max: "$55/month",
      Ultra: "$119/month",
    }),
  );
  assert.equal(
    title,
    "Solo: $10 → $20/month (+100%); Team: $20 → $36/month (+80%); Acme adds a free plan",
  );
  assert.match(summary, /Ultra: \$99 → \$119\/month \(\+20%\)\. Max: \$50 → \$55/);
});

Deno.test("a plan that is coming soon is announced, not sold", () => {
  const before = { Starter: "$7/month", Pro: "$12/month" };
  assert.equal(
    change(pricing(before), pricing({ ...before, Max: "$50/month</p><p>Coming soon" })).title,
    "Acme announces Max at $50/month (coming soon)",
  );
});

Deno.test("prices that give way to `Contact sales` are top news at once, and so is their return", () => {
  const watch = watching(pro("$12/month"), "/pricing");
  const asking = page(
    '<p>Pricing is tailored to you.</p><a href="/c">Contact sales</a>',
    "Pricing",
  );
  const { signals: [gone], fault, plans } = watch.see(asking, asking);
  assert.match(gone.title, /^Acme now gives its prices only on request \(were Starter at \$7/);
  assert.deepEqual([gone.significance, fault, plans], [5, undefined, []]);
  watch.quiet(asking);
  assert.match(watch.news(pro("$15/month")).title, /Pro: contact sales → \$15\/month/);
});

Deno.test("plans that are missing with no such words mark the source until that has lasted", () => {
  const watch = watching(pro("$12/month"), "/pricing");
  const bare = page("", "Pricing");
  for (const _ of [1, 2]) assert.equal(watch.quiet(bare).fault?.status, "failing");
  assert.match(watch.news(bare).title, /^Acme takes its prices off a page/);
});

Deno.test("plans on a page that had none are told by their prices", () => {
  assert.equal(
    change(page("", "Pricing"), pricing({ Free: "$0", Pro: "$20/month", Max: "$200/month" })).title,
    "Acme publishes its prices: Free, Pro at $20/month and Max at $200/month",
  );
});

Deno.test("another currency is told once, when it has lasted", () => {
  const watch = watching(pricing({ Solo: "$7/month", Pro: "$12/month" }), "/pricing");
  const euros = pricing({ Solo: "€19/month", Pro: "€29/month" });
  assert.deepEqual([1, 2, 3, 4].map(() => watch.see(euros).titles), [
    [],
    [],
    ["Solo: $7/month → €19/month; Pro: $12/month → €29/month"],
    [],
  ]);
});

Deno.test("prices that take turns are told as a test once, and again only if the other wins", () => {
  const watch = watching(pro("$12/month"), "/pricing");
  const titles = [15, 12, 15, 12, 15, 15, 12, 12, 12, 12, 12, 12]
    .flatMap((amount) => watch.see(pro(`$${amount}/month`)).titles);
  assert.deepEqual(titles, [
    "Pro: $12 → $15/month (+25%)",
    "Pro: $15 → $12/month (−20%)",
    "Pro is testing $12 against $15/month",
    "Pro: $15 → $12/month (−20%), after a test",
  ]);
});

Deno.test("a rate's move is told like a plan's", () => {
  const rates = (output: string) =>
    page(
      table(["Model", "Input / 1M tokens", "Output / 1M tokens"], ["Owl 2", "$3", output]),
      "Pricing",
    );
  const { title, significance } = change(rates("$15"), rates("$12"));
  assert.deepEqual([title, significance], ["Owl 2 (Output): $15 → $12 per 1M tokens (−20%)", 5]);
});

Deno.test("a cut allowance is top news, and a reworded feature is no loss", () => {
  const free = (...items: string[]) =>
    pricing({ Free: "$0", Pro: "$12/month" }).replace("<li>", `${items.join("")}<li>`);
  const told = (was: string, now: string) => {
    const { title, significance } = change(free(was), free(now));
    return `${significance} ${title}`;
  };
  assert.equal(
    told("<li>100 review invitations</li>", "<li>25 lifetime invitations</li>"),
    "5 Free: “100 review invitations” becomes “25 lifetime invitations”",
  );
  assert.equal(told("", "<li>Up to 3 projects</li>"), "4 Free now lists “Up to 3 projects”");
  assert.equal(
    told("<li>Audit log</li>", '<li class="disabled">Audit log</li>'),
    "4 Free loses Audit log",
  );
  const watch = watching(free("<li>Priority support</li>"), "/pricing");
  assert.equal(watch.see(free("<li>24/7 support</li>")).pricing, undefined);
});
