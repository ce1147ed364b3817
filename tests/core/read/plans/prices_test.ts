import assert from "node:assert/strict";
import * as fc from "fast-check";
import { formatPrice } from "../../../../pipeline/core/model/money.ts";
import { brief, cards, LIST, read } from "./pages.ts";

function pro(price: string, head = "") {
  return read(head + cards("<h3>Starter</h3><p>$1 a month</p>", `<h3>Pro</h3>${price}`))[1];
}

const PRICES = {
  "<p>Free for 14 days</p><p>then $29/month</p>": "29 USD/month",
  "<p>Setup fee</p><p>$290</p><p>Monthly fee</p><p>$29</p>": "29 USD/month",
  "<p>No setup fee</p><p>$29/month</p>": "29 USD/month",
  '<p><b class="monthly">$9</b><b class="yearly">$90</b><i>/month</i><i>/year</i></p>':
    "9 USD/month + 90 USD/year",
  "<p>$Free</p>": "0",
  "<p>Quote-based</p>": "ask",
  "<p><sup>$</sup><b>19</b><sup>99</sup><small>/mo</small></p>": "19.99 USD/month",
  "<p><span>$</span><span>19</span>.<span>99</span>/mo</p>": "19.99 USD/month",
  '<div>€</div><div>17</div><div class="cents">37</div><div>/mo</div>': "17.37 EUR/month",
  "<div>49</div><div>€</div><div>pro Monat</div>": "49 EUR/month",
  '<p><i class="fa fa-inr"></i>1,49,999 / year</p>': "149999 INR/year",
  "<p>$15<sup>1</sup> /month</p>": "15 USD/month",
  "<p>$15/month<sup>12</sup></p>": "15 USD/month",
  "<p>14.950,00 $ per cluster / year</p>": "14950 USD/year",
  "<p>1 200 € HT par an</p>": "1200 EUR/year",
  "<p>CHF 1'290.– pro Jahr</p>": "1290 CHF/year",
  "<p>AUD$6K/year</p>": "6000 AUD/year",
  "<p>$29 CAD per month</p>": "29 CAD/month",
  "<p>R$ 59,90/mês</p>": "59.9 BRL/month",
  "<p>月額2,980円（税込）</p>": "2980 JPY/month",
  "<p>9,900원/월</p>": "9900 KRW/month",
  "<p>990 ₽ в месяц</p>": "990 RUB/month",
  "<p>Rs. 499/- per month</p>": "499 INR/month",
  "<p>$249 one-time payment</p>": "249 USD/once",
  "<p>$249</p><p>Pay once, own it forever</p>": "249 USD/once",
  "<p>Starting at $99/mo</p>": "99 USD/month",
  "<p>Starts from just $99+ /mo</p>": "99 USD/month",
  "<p>$99 - $199 / month</p>": "99 USD/month + 199 USD/month",
  "<p>$49 for 3 months</p>": "49 USD",
  "<p>$49</p><ul><li>Monthly reports</li></ul>": "49 USD",
  "<p>$49</p><p>500 credits per month</p>": "49 USD",
  "<p>$8 per user/month billed annually, or $10 billed monthly</p>": "8 USD/month + 10 USD/month",
  "<p>$8/mo</p><p>$96 billed yearly</p>": "8 USD/month + 96 USD/year",
  "<p>$8/mo</p><p>Billed annually ($96)</p>": "8 USD/month + 96 USD/year",
  "<p>$8/mo</p><p>Billed as $96 per year</p>": "8 USD/month + 96 USD/year",
  "<p>$10/mo</p><p>or $96/year (save $24)</p>": "10 USD/month + 96 USD/year",
  "<p>$10/mo</p><p>Save 20% with annual billing: $96/year</p>": "10 USD/month + 96 USD/year",
  "<p>$96/year</p><p>That's just $8/month</p>": "96 USD/year + 8 USD/month",
  "<p>Monthly: $10 Yearly: $100</p>": "10 USD/month + 100 USD/year",
  "<p>Monthly</p><p>$10</p><p>Yearly</p><p>$100</p>": "10 USD/month + 100 USD/year",
  '<p><b class="monthly">$10</b><b class="yearly" hidden>$8</b> /month</p>':
    "10 USD/month + 8 USD/month",
  '<p>$<b class="monthly">10</b><b class="yearly" hidden>8</b> /month</p>':
    "10 USD/month + 8 USD/month",
  '<p class="monthly">$10</p><p class="yearly">$100</p>': "10 USD/month + 100 USD/year",
  "<p><del>$20</del> $15/month</p>": "15 USD/month",
  '<p>$15 <span style="text-decoration: line-through">$20</span>/month</p>': "15 USD/month",
  "<p><span>$20</span> <span>$15</span>/month</p>": "15 USD/month",
  "<p>$15/month</p><p>Was $20/month</p>": "15 USD/month",
  "<p>Save $60 a year</p><p>$15/month</p>": "15 USD/month",
  "<p>$15/month + $5 per additional user</p>": "15 USD/month",
  "<p>$15/month</p><p>+ $99 setup fee</p>": "15 USD/month",
  "<p>$15/month</p><p>$0.10 per message</p>": "15 USD/month",
  "<p>$15/month</p><p>Includes $20 of credit per month</p>": "15 USD/month",
  "<p>$15/month</p><p>Extra seats: $12/month</p>": "15 USD/month",
  "<p>€15/month</p><p>€17.85 incl. VAT</p>": "15 EUR/month",
  "<p>Free for 14 days, then $15/month</p>": "15 USD/month",
  "<p>Free</p><p>for 14 days</p><p>$15/month</p>": "15 USD/month",
  "<p><span>$</span><span>1</span><span>2</span>/mo</p>": "12 USD/month",
  "<p>$0 for 30 days, then $15/month</p>": "15 USD/month",
  "<p>Pay once, own it forever</p><p>$349 USD</p>": "349 USD/once",
  '<p>A</p><p>B</p><p>C</p><a href="/buy">Buy for $49</a>': "49 USD",
  '<div><div class="original-price">$59</div><span>$</span><span>39</span><div><span class="fractional-part">99</span></div><span>Monthly</span></div>':
    "39.99 USD/month",
  "<p>$12</p><p>per user</p><p>per month</p><p>when paid yearly</p><p>$15 when paid monthly</p>":
    "12 USD/month + 15 USD/month",
  "<p>$12 /month</p><p>$144 billed annually, a saving of $36</p>": "12 USD/month + 144 USD/year",
  "<p>$10/month or $100/year</p>": "10 USD/month + 100 USD/year",
  "<p>$10 / €9 per month</p>": "10 USD/month + 9 EUR/month",
  "<p>£30 + VAT</p><p>per month</p>": "30 GBP/month",
  "<p>Per month</p><p>$30</p>": "30 USD/month",
  "<p>$30</p><p>USD / month</p>": "30 USD/month",
  "<p>$30</p><p>/</p><p>month</p>": "30 USD/month",
  "<p>$30</p><p>editor/month</p>": "30 USD/month",
  "<p>$30 a month for up to 5 users</p>": "30 USD/month",
  "<p>$300 annual licence</p>": "300 USD/year",
  "<p>$30</p><p>Monthly subscription</p>": "30 USD/month",
  "<p>$30 monthly</p><p>$1,000 in transfers</p>": "30 USD/month",
  "<p>$30/month</p><p>Up to $10K in monthly sales</p>": "30 USD/month",
  "<p>$30/month</p><ul><li>$5/user/month after that</li></ul>": "30 USD/month",
  "<p>PHP 8.2</p><p>PHP 450/month</p>": "450 PHP/month",
  "<p>2990 zł x 6 miesięcy</p>": "2990 PLN",
  "<p>$29/mo</p><p>or R1,800/mo</p>": "29 USD/month + 1800 ZAR/month",
  "<p>$29/mo</p><p>≈ €27/mo</p>": "29 USD/month",
  "<p>$42</p><p>monthly fee, billed annually ($500)</p>": "42 USD/month + 500 USD/year",
  "<p>Free for individuals</p>": "0",
  "<p><s>$9</s> Free</p>": "0",
  "<p>Let’s talk</p>": "ask",
  "<p>Preis auf Anfrage</p>": "ask",
  "<p>Custom</p><p>Billed annually</p>": "ask",
  "<p>$<span></span>/month</p>": "unread",
};

Deno.test("prices are read however they are written", () => {
  const got = Object.keys(PRICES).map((
    html,
  ) => [html, brief([pro(html)].filter(Boolean)).replace("Pro ", "")]);
  assert.deepEqual(Object.fromEntries(got), PRICES);
});

Deno.test("a price has its unit, its term and the list price beside it", () => {
  assert.deepEqual(
    pro("<p><s>$12</s> $8</p><p>per active user / month, billed annually</p>").prices,
    [
      { amount: 8, currency: "USD", period: "month", unit: "user", term: "yearly", listAmount: 12 },
    ],
  );
});

Deno.test("the page's own style rules draw signs and strike amounts", () => {
  const style = '<style>.a::before{content:"£"} .b{text-decoration:line-through}</style>';
  const plan = pro('<p class="b">£30/month</p><p><span class="a">24</span>/month</p>', style);
  assert.equal(brief([plan]), "Pro 24 GBP/month");
});

Deno.test("what a visitor sees wins over structured data", () => {
  const data =
    '<script type="application/ld+json">{"name":"Pro","price":"9","priceCurrency":"EUR"}</script>';
  assert.equal(brief([pro("<p>$12/month</p>", data)]), "Pro 12 USD/month");
});

Deno.test("a trial's length is read", () => {
  assert.equal(pro("<p>$12/month</p><p>Try it free for 2 weeks</p>").trialDays, 14);
});

Deno.test("any amount survives being written in a locale's way", async () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "nl-NL", "pt-BR");
  const currencies = fc.constantFrom("EUR", "GBP", "INR", "CHF", "BRL");
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 99_999_999 }),
      locales,
      currencies,
      (cents, locale, currency) => {
        const written = (cents / 100).toLocaleString(locale, { style: "currency", currency });
        const [price] = pro(`<p>${written} / month</p>`).prices;
        assert.deepEqual([price?.amount, price?.currency], [cents / 100, currency], written);
      },
    ),
    { seed: 4, numRuns: 150 },
  );
});

Deno.test("a price is read whatever stands beside it", () => {
  const cases = [
    ["<p>$.99/month</p>", "0.99 USD/month"],
    ["<p>ab monatlich</p><p>9,50 €</p>", "9.5 EUR/month"],
    ["<p><b>$900</b> upfront</p>", "900 USD"],
    ['<p class="eu">€10/month</p><p class="us">$11/month</p>', "10 EUR/month + 11 USD/month"],
    [
      `<p>$15/month</p>${LIST}${LIST}<p>Prefer one bill: $150/year</p>`,
      "15 USD/month + 150 USD/year",
    ],
    ["<p>$900 before the work begins</p><a href='/c'>Book a call</a>", "unread"],
  ];
  for (const [price, want] of cases) {
    const plans = read(cards("<h3>Starter</h3><p>$7/month</p>", `<h3>Pro</h3>${price}`));
    assert.equal(brief(plans.slice(1)), `Pro ${want}`);
  }
});

Deno.test("a doubled `per` is no unit", () => {
  const [{ prices }] = read(cards("<h3>Pro</h3><p>$5 / per user per month</p>"));
  assert.equal(prices[0].unit, "user");
});

Deno.test("a price keeps what qualifies it", () => {
  const cases = {
    "<p>Starting at $99/mo</p>": "from $99/month",
    "<p>$10k – $17.5k / month</p>": "from $10,000/month; up to $17,500/month",
    "<p>$75 every 3 months</p>": "$75 (every 3 months)",
    "<p>$75 / 24-month agreement, no per-pupil charges</p>": "$75 (every 24 months)",
    "<p>$75 per-seat, per month</p>": "$75 per seat/month",
    "<p>$75</p><p>billed quarterly</p>": "$75 (every 3 months)",
    "<p>$30</p><p>USD per month</p>": "$30/month",
    '<p><b class="monthly">$10</b><b class="yearly" hidden>$8</b> per user / month</p>':
      "$10 per user/month; $8 per user/month, billed yearly",
  };
  for (const [html, want] of Object.entries(cases)) {
    assert.equal(pro(html).prices.map(formatPrice).join("; "), want);
  }
});
