import assert from "node:assert/strict";
import * as fc from "fast-check";
import { brief, BUTTON, cards, LIST, read, table } from "./pages.ts";

type Row = [name: string, price: string];
const each = (rows: Row[], draw: (name: string, price: string) => string) =>
  rows.map(([name, price]) => draw(name, price)).join("");

const LAYOUTS: Record<string, (rows: Row[]) => string> = {
  "cards": (rows) => cards(...rows.map(([name, price]) => `<h3>${name}</h3><p>${price}</p>`)),
  "the price as the heading": (rows) =>
    cards(
      ...rows.map(([name, price]) => `<span>${name}</span><h2>${price}</h2><h4>What you get</h4>`),
    ),
  "the name under the price": (rows) =>
    cards(...rows.map(([name, price]) => `<div>${price}</div><h4>${name}</h4>`)),
  "name and price in one heading": (rows) =>
    cards(...rows.map(([name, price]) => `<h3>${name} – ${price}</h3>`)),
  "a ribbon and a tagline": (rows) =>
    cards(
      ...rows.map(([name, price], at) =>
        `${
          at === 1 ? "<div>Our favourite</div>" : ""
        }<div class="x">${name}</div><p>For teams of size ${at}</p><p>${price}</p>`
      ),
    ),
  "the price last": (rows) =>
    `<div>${
      each(rows, (name, price) =>
        `<div class="c"><h3>${name}</h3>${LIST}<p>${price}</p>${BUTTON}</div>`)
    }</div>`,
  "each card a list": (rows) =>
    `<div>${
      each(rows, (name, price) =>
        `<ul class="c"><li class="head">${name}</li><li>${price}</li><li>Reports</li><li>${BUTTON}</li></ul>`)
    }</div>`,
  "each card a link": (rows) =>
    `<div class="plans">${
      each(
        rows,
        (name, price) => `<a href="/buy"><strong>${name}</strong><span>${price}</span></a>`,
      )
    }</div>`,
  "headings with no boxes": (rows) =>
    `<main><h1>Pricing</h1>${
      each(rows, (name, price) => `<h2>${name}</h2><p>${price}</p>${LIST}`)
    }<h2>Questions</h2><p>Write to us.</p></main>`,
  "bold words with no boxes": (rows) =>
    `<h1>Pricing</h1>${each(rows, (name, price) => `<p><b>${name}</b></p><p>${price}</p>${LIST}`)}`,
  "a list of terms": (rows) =>
    `<h2>Plans</h2><dl>${each(rows, (name, price) => `<dt>${name}</dt><dd>${price}</dd>`)}</dl>`,
  "each card again for every screen width": (rows) =>
    LAYOUTS.cards(rows.flatMap((row) => [row, row, row])),
  "a card in each cell": (rows) =>
    table(rows.map(([name, price]) => `<h3>${name}</h3><p>${price}</p>${LIST}`)),
  "a ribbon row over the names": (rows) =>
    table(
      ["", ...rows.map((_, at) => at === 1 ? "Most popular" : "")],
      ["Plan", ...rows.map(([name]) => name)],
      ["", ...rows.map(([, price]) => price)],
      ["", ...rows.map(() => BUTTON)],
    ),
  "two rows of cards": (rows) => LAYOUTS.cards(rows.slice(0, -1)) + LAYOUTS.cards(rows.slice(-1)),
  "a copy for small screens": (rows) =>
    LAYOUTS.cards(rows) + LAYOUTS["the price as the heading"](rows),
  "a column for each plan": (rows) =>
    table(
      ["", ...rows.map(([name]) => name)],
      ["Reports", ...rows.map(() => "✓")],
      ["Setup fee", ...rows.map(() => "$500")],
      ["Price", ...rows.map(([, price]) => price)],
    ),
  "a row for each plan": (rows) =>
    `<h2>Plans</h2>${
      table(["Plan", "Seats", "Price"], ...rows.map(([name, price]) => [name, "5", price]))
    }`,
  "a grid written row by row": (rows) =>
    `<div class="plans">${each(rows, (name) => `<h3>${name}</h3>`)}${
      each(rows, (_, price) => `<div>${price}</div>`)
    }${each(rows, () => `<div>${BUTTON}</div>`)}</div>`,
  "a table made of boxes": (rows) =>
    `<div class="plans"><div><div></div>${each(rows, (name) => `<div>${name}</div>`)}</div>
     <div><div>Price</div>${each(rows, (_, price) => `<div>${price}</div>`)}</div>
     <div><div>Seats</div>${each(rows, () => "<div>5</div>")}</div></div>`,
};

Deno.test("free, paid and contact-sales plans are read from every layout", () => {
  const rows: Row[] = [["Hobby", "Free"], ["Pro", "$12/month"], ["Scale", "Custom"], [
    "Max",
    "$40/month",
  ]];
  const want = "Hobby 0; Pro 12 USD/month; Scale ask; Max 40 USD/month";
  const wrong = Object.entries(LAYOUTS).map(([name, layout]) => [name, brief(read(layout(rows)))])
    .filter(([, got]) => got !== want);
  assert.deepEqual(wrong, []);
});

Deno.test("any names and amounts are read back from any layout", async () => {
  const names = fc.uniqueArray(
    fc.constantFrom(
      "Starter",
      "Pro",
      "Pro+",
      "Falcon",
      "Oak",
      "Team Plus",
      "Orbit",
      "Business",
      "Level 2",
    ),
    { minLength: 3, maxLength: 5 },
  );
  const amounts = fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 5, maxLength: 5 });
  await fc.assert(
    fc.property(
      names,
      amounts,
      fc.constantFrom(...Object.keys(LAYOUTS)),
      (names, amounts, layout) => {
        const html = LAYOUTS[layout](names.map((name, at) => [name, `$${amounts[at]}/month`]));
        const want = names.map((name, at) => `${name} ${amounts[at]} USD/month`).join("; ");
        assert.equal(brief(read(html)), want);
      },
    ),
    { seed: 4, numRuns: 200 },
  );
});

const TWO = LAYOUTS.cards([["Starter", "$7/month"], ["Pro", "$12/month"]]);
const BOTH = "Starter 7 USD/month; Pro 12 USD/month";

Deno.test("a monthly and a yearly tab are the same plans", () => {
  const yearly = LAYOUTS.cards([["Starter plan", "$70/year"], ["Pro plan", "$120/year"]]);
  assert.equal(
    brief(read(`<div>${TWO}</div><div hidden>${yearly}</div>`)),
    "Starter 7 USD/month + 70 USD/year; Pro 12 USD/month + 120 USD/year",
  );
});

Deno.test("a single plan is read", () => {
  const html =
    `<h1>Pricing</h1><section><h2>Everything</h2><p>$29 per month</p>${LIST}${BUTTON}</section>`;
  assert.equal(brief(read(html)), "Everything 29 USD/month");
});

Deno.test("plans are read from a section of a home page", () => {
  assert.equal(brief(read(`<h1>Support that scales</h1><h2>Simple pricing</h2>${TWO}`, "/")), BOTH);
});

Deno.test("an enterprise banner under the cards is a plan", () => {
  const banner =
    '<section><h2>Enterprise</h2><p>For large teams.</p><a href="/c">Contact sales</a></section>';
  assert.equal(brief(read(TWO + banner)), `${BOTH}; Enterprise ask`);
});

Deno.test("plans are still read when none shows an amount", () => {
  const html = LAYOUTS.cards([["Starter", "Free"], ["Pro", "Contact sales"]]);
  assert.equal(brief(read(html)), "Starter 0; Pro ask");
});

Deno.test("a period stated once for all cards is theirs", () => {
  const html = `${
    LAYOUTS.cards([["Starter", "$7"], ["Pro", "$12"]])
  }<p>All prices are per month.</p>`;
  assert.equal(brief(read(html)), BOTH);
});

Deno.test("add-ons, rivals, questions and footers beside the plans are not plans", () => {
  const beside = [
    `<h2>Add-ons</h2>${
      LAYOUTS.cards([["Phone line", "$5/month"], ["Premium support", "$90/month"]])
    }`,
    `<h2>How we compare</h2>${
      table(["", "Acme", "Globex", "Initech"], ["Price", "$7/month", "$30/month", "$45/month"])
    }`,
    "<h2>FAQ</h2><div><h3>Are there discounts?</h3><p>Charities pay $3/month.</p></div>",
    '<footer><div><h3>Company</h3><a href="/a">About</a><a href="/c">Contact us</a></div></footer>',
    `<h2>Usage</h2>${
      table(["Item", "Price"], ["Storage", "$0.10 per GB"], ["Messages", "$1 per 1,000"])
    }`,
  ];
  for (const html of beside) assert.equal(brief(read(TWO + html)), BOTH, html);
});

Deno.test("money elsewhere makes no plans", () => {
  const shop = (name: string) =>
    `<div><h3>${name}</h3><p>$49.00</p><button>Add to cart</button></div>`;
  const pages = [
    [
      "/news/round",
      "<h1>Acme raises $20 million</h1><p>It is valued at $200M, and charges $12 a month.</p>",
    ],
    [
      "/blog/best-inboxes",
      `<h1>The ten best shared inboxes, tested</h1><h2>Globex pricing</h2>${TWO}`,
    ],
    [
      "/review",
      `<h2>Globex</h2>${table(["Plan", "Price"], ["Basic", "$5/month"], ["Pro", "$9/month"])}`,
    ],
    ["/shoes", `<div>${["Trail Pro", "Road Max", "City Lite"].map(shop).join("")}</div>`],
    [
      "/about",
      "<div><div><h3>Raised</h3><p>$40,000</p></div><div><h3>Saved</h3><p>$900</p></div></div>",
    ],
    [
      "/careers",
      "<ul><li><h3>Team lead</h3><p>$90,000/year</p></li><li><h3>Developer</h3><p>$80,000/year</p></li></ul>",
    ],
    [
      "/pricing",
      "<h1>Pricing</h1><p>Most teams pay about $400 a month once they have settled in.</p>",
    ],
  ];
  for (const [path, html] of pages) assert.equal(brief(read(html, path)), "", path);
});

Deno.test("any soup of tags and price words gives well-formed plans, and never throws", async () => {
  const piece = fc.constantFrom(
    ..."<div> </div> <table> </table> <tr> <td> <td_colspan=9> <td_rowspan=3> <h3> </h3> <ul> </ul> <li> <s> </s> <a> </a> <sup> <svg></svg> <br> $ 12 $0 €9,99 /mo yearly Pro Free Custom Starter Contact_us ✓ — __proto__"
      .split(" ").map((text) => text.replace(/(?<=[a-z])_(?=[a-z])/, " ")),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 80, size: "max" }), (pieces) => {
      const plans = read(pieces.join(""));
      assert.equal(new Set(plans.map(({ name }) => name)).size, plans.length);
      for (const { name, prices, custom } of plans) {
        assert.ok(name !== "" && !(custom && prices.length > 0));
        assert.ok(prices.every(({ amount }) => Number.isFinite(amount) && amount >= 0));
      }
    }),
    { seed: 4, numRuns: 1000 },
  );
});

Deno.test("numbered models are plans on a product's own page", () => {
  const tops = [2, 4, 8].map((size) => `<b>Node ${size}</b><p>$${size * 3}/month</p>`);
  assert.equal(
    brief(read(cards(...tops), "/servers")),
    "Node 2 6 USD/month; Node 4 12 USD/month; Node 8 24 USD/month",
  );
});

Deno.test("a card that asks for contact is a plan, though no card shares its classes", () => {
  const tops = ["<h3>Shop</h3><p>$9/month</p>", "<h3>Chain</h3><p>$29/month</p>"];
  let count = 0;
  const html = cards(...tops, "<h3>Mall</h3><p>Contact sales</p>")
    .replaceAll('"card"', () => `"x${count++}"`);
  assert.equal(brief(read(html)), "Shop 9 USD/month; Chain 29 USD/month; Mall ask");
});

Deno.test("a heading over a group of plans is not one of them", () => {
  const card = (name: string, price: string) => `<div><p>${name}</p><p>${price}</p>${BUTTON}</div>`;
  const html = `<div><h3>Hosting plans</h3>${card("Oak", "$5/month")}
    ${card("Elm", "$4/month billed yearly")}<h3>Mail plans</h3>${card("Ash", "$9/month")}</div>`;
  assert.equal(brief(read(html)), "Oak 5 USD/month; Elm 4 USD/month; Ash 9 USD/month");
});

Deno.test("a lowest price over several cards is not the price of the first alone", () => {
  const html = `<div><p>From $5/month</p>${cards("<h3>Starter</h3>", "<h3>Pro</h3>")}</div>`;
  assert.deepEqual(read(html), []);
});

Deno.test("a tag over a plan's name is not its name", () => {
  const top = (tag: string, name: string) => `<p>${tag}</p><h3>${name}</h3><p>$9/month</p>`;
  assert.equal(
    brief(read(cards(top("Starter", "Oak Desk"), top("Growth", "Oak Suite")))),
    "Oak Desk 9 USD/month; Oak Suite 9 USD/month",
  );
});

Deno.test("free and contact-sales plans in markup of their own join the cards", () => {
  const strip = (name: string, price: string) =>
    `<aside><p>${name}</p><p>${price}</p><p>For anyone</p>${BUTTON}</aside>`;
  const html = `<div class="pricing">${strip("Free", "$0")}${TWO}${
    strip("Enterprise", "Custom")
  }</div>`;
  assert.equal(
    brief(read(html)).split("; ").sort().join("; "),
    "Enterprise ask; Free 0; " + BOTH.split("; ").sort().join("; "),
  );
});

Deno.test("two products' plans of one name are two plans, in whichever order they stand", () => {
  const section = (heading, starter, pro) =>
    `<div><h2>${heading}</h2>${LAYOUTS.cards([["Starter", starter], ["Pro", pro]])}</div>`;
  const plans = (...sections) => brief(read(sections.join(""))).split("; ").sort();
  const inbox = section("Inbox", "$7/month", "$45/month");
  const voice = section("Voice", "$20/month", "$45/month");
  assert.deepEqual(plans(inbox, voice), [
    "Pro (Inbox) 45 USD/month",
    "Pro (Voice) 45 USD/month",
    "Starter (Inbox) 7 USD/month",
    "Starter (Voice) 20 USD/month",
  ]);
  assert.deepEqual(plans(voice, inbox), plans(inbox, voice));
  assert.deepEqual(plans(inbox, section("In Europe", "€6/month", "€40/month")), [
    "Pro 45 USD/month + 40 EUR/month",
    "Starter 7 USD/month + 6 EUR/month",
  ]);
});

const SOLO_AND_TEAM = ["<h3>Solo</h3><p>$7/month</p>", "<h3>Team</h3><p>$12/month</p>"];
const READ_SOLO_AND_TEAM = "Solo 7 USD/month; Team 12 USD/month";

Deno.test("a second product's plans need no buttons of their own", () => {
  const care = each(
    [["Essential", "$45"], ["Growth", "$95"]],
    (name, price) => `<div><div class="n">${name}</div><b>${price}/mo</b><p>We host it.</p></div>`,
  );
  assert.equal(
    brief(read(`${cards(...SOLO_AND_TEAM)}<h2>Looked after</h2><div>${care}</div>`)),
    `${READ_SOLO_AND_TEAM}; Essential 45 USD/month; Growth 95 USD/month`,
  );
});

Deno.test("a card may ask for a call in a sentence, and say whom it suits by an amount", () => {
  for (const text of ["To get a price estimate, write to us.", "For brands with >$100K/month"]) {
    const name = text.includes("$") ? "Enterprise" : "Flagship";
    const html = cards(...SOLO_AND_TEAM, `<h3>${name}</h3><p>${text}</p>`);
    assert.equal(brief(read(html)), `${READ_SOLO_AND_TEAM}; ${name} ask`);
  }
});

Deno.test("a caption names a plan only where the other cards have their names", () => {
  const top = (name: string, price: number) =>
    `<h3>${name}</h3><div>Cover for ${price} devices</div><p>$${price}/month</p>`;
  assert.equal(
    brief(read(cards(top("Solo", 7), top("Team", 12), top("Total", 30)))),
    `${READ_SOLO_AND_TEAM}; Total 30 USD/month`,
  );
  const alone = cards("<h3>Launch Kit</h3><div><h3>Payment details</h3><p>$900 once</p></div>");
  assert.equal(brief(read(`<h1>Pricing</h1>${alone}`)), "Launch Kit 900 USD/once");
});

const GROVES = "Sprout 9 USD/month; Grove 29 USD/month";

Deno.test("a table's headings tell its prices from each other and from its other amounts", () => {
  const both = "Sprout 9 USD/month + 7 USD/month; Grove 29 USD/month + 24 USD/month";
  const rows = [
    ["Plan", "Monthly", "Annual price (per month)"],
    ["Sprout", "$9", "$7"],
    ["Grove", "$29", "$24"],
  ];
  const columns = rows[0].map((_, at) => rows.map((row) => row[at]));
  assert.equal(brief(read(table(...rows))), both);
  assert.equal(brief(read(table(...columns, ["Monthly ad spend", "$100", "$500"]))), both);
  assert.equal(brief(read(table(...columns, ["Monthly credits", "$10", "$30"]))), both);
  const sized = table(
    ["Plan", "Users", "Per month"],
    ["Sprout", "1", "$9"],
    ["Grove", "5", "$29"],
    ["Forest", "Unlimited", "Contact us"],
  );
  assert.equal(brief(read(sized)), `${GROVES}; Forest ask`);
});

Deno.test("a card with no amount is free by its button, unless paid cards have the same", () => {
  const html = (paid: string) =>
    `<div>${
      each(
        [["Seed", ""], ["Sprout", "$9/month"], ["Grove", "$29/month"]],
        (name, price) =>
          `<div class="card"><h3>${name}</h3><p>${price}</p>${LIST}` +
          `<a class="btn" href="/join">${price ? paid : "Start for free"}</a></div>`,
      )
    }</div>`;
  assert.equal(brief(read(html("Buy now"))), `Seed 0; ${GROVES}`);
  assert.equal(brief(read(html("Start for free"))), `${GROVES}; Seed unread`);
});

Deno.test("plans may be named by bands, or have plain names over features set as headings", () => {
  const banded = ["1 – 10", "11+"].map((band, at) => `<h3>${band}</h3><p>$${at + 8}/month</p>`);
  assert.equal(brief(read(cards(...banded))), "1 – 10 8 USD/month; 11+ 9 USD/month");
  const headed = ["Sprout", "Grove", "Forest"].map((name, at) =>
    `<p>${name}</p><p>$${at + 7}</p><h4>Sites: ${at}</h4><h4>Logs</h4><h4>Domains</h4>`
  );
  assert.equal(brief(read(cards(...headed))), "Sprout 7 USD; Grove 8 USD; Forest 9 USD");
});

Deno.test("cards that each have a tier and a slogan are all named by the tier", () => {
  const tops = [["Starter", "The start", 9], ["Business", "The lot", 29], ["Orbit", "The most", 90]]
    .map(([tier, slogan, price]) =>
      `<div class="label">${tier}</div><div class="plan-name">${slogan}</div><p>$${price}/month</p>`
    );
  assert.deepEqual(read(cards(...tops)).map(({ name }) => name), ["Starter", "Business", "Orbit"]);
});
