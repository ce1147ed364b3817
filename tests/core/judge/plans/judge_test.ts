import assert from "node:assert/strict";
import * as fc from "fast-check";
import { judgePlans, type PricingMemory } from "../../../../pipeline/core/judge/plans/judge.ts";
import type { Move, Plan, Price } from "../../../../pipeline/core/model/plan.ts";
import { tellPricing } from "../../../../pipeline/core/tell/plans/tell.ts";

function price(amount: number, more: Partial<Price> = {}): Price {
  return {
    amount,
    currency: "USD",
    period: "month",
    unit: null,
    term: null,
    listAmount: null,
    ...more,
  };
}

/** No prices make a contact-sales plan. */
function plan(
  name: string,
  prices: (number | Price)[],
  features: Record<string, string> = {},
): Plan {
  return {
    name,
    prices: prices.map((each) => typeof each === "number" ? price(each) : each),
    custom: prices.length === 0,
    trialDays: null,
    features: Object.entries(features).map(([name, value]) => ({ name, value })),
  };
}

const offered = (
  pro: number,
  more: Partial<Price> = {},
) => [plan("Starter", [price(7, more)]), plan("Pro", [price(pro, more)])];

/** Watches a page as the pipeline does. `keep` picks the reading that becomes the snapshot. */
function watch(first: Plan[], keep = (samples: Plan[][], _before: Plan[]) => samples[0]) {
  let before = first;
  let { memory } = judgePlans({ before: undefined, samples: [first] });
  return (...samples: Plan[][]) => {
    // The page keeps its amounts, so that plans which are not read are not gone.
    const lines = samples[0].length > 0 ? [] : ["Starter", "Pro", "$7 $12"];
    const text = { before: lines, now: lines, needsNoPlans: false };
    const judgement = judgePlans({ before, samples, memory, text });
    memory = JSON.parse(JSON.stringify(judgement.memory ?? memory)) as PricingMemory;
    before = keep(samples, before);
    const { differences: pricing } = judgement;
    const signal = pricing && tellPricing({ judgement: { ...judgement, pricing } }, [], "Acme");
    return { ...judgement, signal };
  };
}

const title = (before: Plan[], after: Plan[]) => watch(before)(after).signal?.title;
const amounts = ({ moves }: { moves: Move[] }) =>
  moves.map((move) => `${move.oldAmount}>${move.newAmount}`).join();

Deno.test("first sight fills the plans and tells nothing", () => {
  const { plans, moves, differences } = judgePlans({ before: undefined, samples: [offered(12)] });
  assert.deepEqual([plans, moves, differences], [offered(12), [], undefined]);
});

Deno.test("a price move has its title, its evidence and its record", () => {
  const { signal, moves, changes } = watch(offered(12, { unit: "user" }))(
    offered(15, { unit: "user" }),
  );
  assert.equal(signal?.title, "Pro: $12 → $15 per user/month (+25%)");
  assert.equal(
    signal.summary,
    "Pro costs $36 more per user a year. Prices that held: Starter at $7 per user/month.",
  );
  assert.equal(signal.significance, 5);
  const edit = {
    section: "Pro",
    removed: "Pro: $12 per user/month",
    added: "Pro: $15 per user/month",
  };
  assert.deepEqual(signal.edits, [edit]);
  assert.deepEqual(changes, [{ ...edit, verdict: "signal", reason: "a price rose by 25%" }]);
  assert.deepEqual(JSON.parse(JSON.stringify(moves)), [
    {
      plan: "Pro",
      planKind: "plan",
      kind: "price",
      oldAmount: 12,
      newAmount: 15,
      currency: "USD",
      period: "month",
      unit: "user",
      term: null,
    },
  ]);
});

Deno.test("each kind of move reads plainly", () => {
  const [starter, pro] = offered(12);
  const free = plan("Hobby", [0]);
  const cases: [Plan[], Plan[], string | undefined][] = [
    [[pro], [plan("Pro", [])], "Pro: $12/month → contact sales"],
    [[plan("Pro", [])], [pro], "Pro: contact sales → $12/month"],
    [[free, pro], [plan("Hobby", [5]), pro], "Hobby: free → $5/month"],
    [[free, pro], [pro], "Acme ends its free plan, so its cheapest is Pro at $12/month"],
    [[pro], [starter, pro], "Acme adds Starter at $7/month"],
    [[starter, pro], [pro], "Acme drops Starter (was $7/month)"],
    [[starter, pro], [starter, plan("Growth", [12])], "Acme renames Pro to Growth"],
    [[pro], [plan("Pro", [price(9, { listAmount: 12 })])], "Pro: on sale, $12 → $9/month"],
    [
      [starter, pro],
      [plan("Starter", [8]), plan("Pro", [24])],
      "Pro: $12 → $24/month (+100%); Starter: $7 → $8/month (+14%)",
    ],
    [[starter, pro], [plan("PRO plan", [12]), starter], undefined],
  ];
  for (const [before, after, want] of cases) assert.equal(title(before, after), want);
});

Deno.test("a rename is stored as a removal and an addition", () => {
  const { moves } = watch([plan("Pro", [12])])([plan("Growth", [12])]);
  assert.deepEqual(moves.map(({ plan, kind }) => `${plan} ${kind}`), [
    "Pro plan_removed",
    "Growth plan_added",
  ]);
});

Deno.test("a second product that comes or goes renames none of the first one's plans", () => {
  const [one, two] = [[plan("Pro", [12])], [plan("Pro (Mail)", [12]), plan("Pro (Chat)", [30])]];
  const told = (before, after) => {
    const { title, summary } = watch(before)(after).signal!;
    return `${title}. ${summary}`.trim();
  };
  assert.equal(told(one, two), "Acme adds Pro (Chat) at $30/month.");
  assert.equal(told(two, one), "Acme drops Pro (Chat) (was $30/month).");
  assert.equal(told(one, [plan("Pro (Legacy)", [12])]), "Acme renames Pro to Pro (Legacy).");
});

Deno.test("a tiny move is told, but less loudly", () => {
  assert.equal(watch(offered(100))(offered(99)).signal?.significance, 3);
});

Deno.test("another currency is no move, and the last price in each is remembered", () => {
  const then = watch(offered(12));
  const abroad = then(offered(11, { currency: "EUR" }));
  assert.deepEqual([abroad.moves, abroad.differences], [[], undefined]);
  assert.equal(amounts(then(offered(15))), "12>15");
  assert.equal(amounts(then(offered(14, { currency: "EUR" }))), "11>14");
});

Deno.test("another billing term is a move with no percentage, and the last price under each is remembered", () => {
  const then = watch(offered(12, { term: "monthly" }));
  const yearly = then(offered(10, { term: "yearly" }));
  assert.equal(yearly.signal?.title, "Pro: $12/month → $10/month, billed yearly");
  assert.equal(yearly.moves[0].oldTerms?.term, "monthly");
  assert.equal(amounts(then(offered(15, { term: "monthly" }))), "12>15");
  assert.equal(amounts(then(offered(11, { term: "yearly" }))), "10>11");
});

Deno.test("a price that begins to say `billed yearly` is on other terms", () => {
  assert.equal(
    title([plan("Pro", [12])], [plan("Pro", [price(15, { term: "yearly" })])]),
    "Pro: $12/month → $15/month, billed yearly",
  );
});

Deno.test("several prices of a plan move in their places, even onto each other's amounts", () => {
  const then = watch([plan("Pro", [105, 115, 125])]);
  assert.equal(amounts(then([plan("Pro", [125, 115, 105])])), "");
  assert.equal(amounts(then([plan("Pro", [115, 105, 95])])), "125>115,115>105,105>95");
});

Deno.test("what the samples do not agree on waits, and is told once when it holds", () => {
  for (const keep of [(samples: Plan[][]) => samples[0], (samples: Plan[][]) => samples[1]]) {
    const then = watch(offered(12), keep);
    const split = then(offered(15), offered(12), offered(15));
    assert.deepEqual([split.moves, split.plans, split.unsettled], [[], offered(12), true]);
    assert.deepEqual(split.changes.map(({ verdict }) => verdict), ["unconfirmed"]);
    assert.equal(amounts(then(offered(15), offered(15))), "12>15");
    assert.equal(amounts(then(offered(15), offered(15))), "");
  }
});

Deno.test("a move is not told again when the old snapshot is kept", () => {
  const then = watch(offered(12), (_, before) => before);
  assert.deepEqual([15, 15, 12].map((pro) => amounts(then(offered(pro)))), ["12>15", "", "15>12"]);
});

Deno.test("a parser that now reads the old snapshot differently raises nothing", () => {
  const { memory } = judgePlans({
    before: undefined,
    samples: [[plan("Pro", [20]), plan("FAQ", [3])]],
  });
  assert.deepEqual(judgePlans({ before: offered(12), samples: [offered(12)], memory }).changes, []);
});

Deno.test("plans that vanish mark the source, and are compared when they return", () => {
  const then = watch(offered(12));
  for (const run of [then([]), then([])]) {
    assert.deepEqual([run.plans, run.moves], [undefined, []]);
    assert.match(run.lost!, /Starter, Pro/);
  }
  const gone = then([]);
  assert.deepEqual([gone.plans, gone.moves, gone.lost], [[], [], undefined]);
  then([]);
  assert.equal(amounts(then(offered(15))), "12>15");
});

Deno.test("a plan whose price cannot be read is neither removed nor moved", () => {
  const then = watch(offered(12));
  const blank = [plan("Starter", [7]), { ...plan("Pro", []), custom: false }];
  assert.deepEqual(then(blank).plans, offered(12));
  assert.deepEqual(then(blank).changes, []);
  assert.equal(amounts(then(offered(15))), "12>15");
});

Deno.test("limits and features are news, and their wording and order are not", () => {
  const was = {
    Inboxes: "10",
    "Single sign-on": "yes",
    Contacts: "10,000",
    Support: "Email",
    API: "no",
  };
  const { "Single sign-on": _, ...without } = was;
  const cases: [Record<string, string>, string | undefined][] = [
    [{ ...was, Inboxes: "3" }, "Pro: Inboxes 10 → 3"],
    [{ ...was, Inboxes: "Unlimited" }, "Pro: Inboxes 10 → Unlimited"],
    [{ ...was, "Single sign-on": "no" }, "Pro loses Single sign-on"],
    [without, "Pro no longer lists “Single sign-on”"],
    [{ ...was, API: "yes" }, "Pro gains API"],
    [{ ...without, SSO: "yes" }, undefined],
    [{ ...was, Contacts: "Up to 10K", Support: "By e-mail" }, undefined],
    [Object.fromEntries(Object.entries(was).reverse()), undefined],
    [{}, undefined],
  ];
  for (const [now, want] of cases) {
    const { signal, moves } = watch([plan("Pro", [12], was)])([plan("Pro", [12], now)]);
    assert.deepEqual([signal?.title, moves], [want, []]);
  }
});

Deno.test("over any history, each currency's rises are its moves, and nothing else is", async () => {
  const week = fc.record({
    rise: fc.constantFrom(0, 3),
    currency: fc.constantFrom("USD", "EUR"),
    seen: fc.constantFrom("steady", "steady", "empty", "split"),
  });
  await fc.assert(
    fc.property(fc.array(week, { maxLength: 12 }), (weeks) => {
      const then = watch(offered(12));
      const last = new Map([["USD", 12]]);
      let amount = 12;
      for (const { rise, currency, seen } of weeks) {
        amount += rise;
        const page = offered(amount, { currency });
        const other = offered(99, { currency });
        const { moves } = seen === "empty" ? then([]) : then(page, seen === "split" ? other : page);
        // A currency that has lasted is told too, as a move between unlike prices.
        const got = amounts({ moves: moves.filter(({ oldTerms }) => !oldTerms) });
        const was = last.get(currency) ?? amount;
        assert.equal(got, seen === "steady" && was !== amount ? `${was}>${amount}` : "");
        if (seen === "steady") last.set(currency, amount);
      }
    }),
    { seed: 4, numRuns: 500 },
  );
});

Deno.test("a price for another term is told with both amounts, and quietly when it was seen before", () => {
  const then = watch([plan("Pro", [12])]);
  const told = (...prices: Price[]) => {
    const { signal, moves } = then([plan("Pro", prices)]);
    return [signal?.title, signal?.significance, moves.length];
  };
  const yearly = price(10, { term: "yearly" });
  assert.deepEqual(told(yearly), ["Pro: $12/month → $10/month, billed yearly", 5, 1]);
  assert.deepEqual(told(yearly), [undefined, undefined, 0]);
  assert.deepEqual(told(price(12)), ["Pro: $10/month, billed yearly → $12/month", 2, 0]);
  assert.deepEqual(told(price(99, { period: "year" })), ["Pro: $12/month → $99/year", 5, 1]);
  assert.equal(told(price(11, { currency: "EUR" }))[0], undefined);
});

Deno.test("a way to pay that comes or goes is told, and is no change of price", () => {
  const both = [price(12, { term: "monthly" }), price(10, { term: "yearly" })];
  const then = watch([plan("Pro", [12])]);
  const { moves, signal } = then([plan("Pro", both)]);
  assert.equal(signal?.title, "Pro: yearly billing added at $10/month");
  assert.deepEqual(moves.map(({ cause }) => cause), ["billing_option"]);
  assert.equal(then([plan("Pro", [12])]).signal?.title, "Pro: yearly billing dropped");
});

Deno.test("a plan that keeps its price under a longer name was renamed", () => {
  assert.equal(
    title([plan("Team", [5], { Sync: "yes" })], [plan("Team Basic", [5], { Notes: "yes" })]),
    "Acme renames Team to Team Basic",
  );
});

Deno.test("a dearer plan keeps what a cheaper one has, and a shared change is told once", () => {
  const plans = (starter: object, pro: object) => [
    plan("Starter", [7], { Inbox: "yes", ...starter }),
    plan("Pro", [12], { Roles: "yes", ...pro }),
  ];
  const api = { API: "yes" };
  assert.equal(title(plans({}, api), plans(api, {})), "Starter gains API");
  assert.equal(title(plans(api, {}), plans({}, api)), "Starter loses API");
  assert.equal(title(plans(api, api), plans({}, {})), "Starter and Pro no longer list “API”");
});
