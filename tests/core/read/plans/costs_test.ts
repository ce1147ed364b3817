import assert from "node:assert/strict";
import { brief, BUTTON, cards, read, table } from "./pages.ts";

const OWN = cards("<h3>Starter</h3><p>$9/month</p>", "<h3>Pro</h3><p>$29/month</p>");
const namesIn = (html) =>
  read(`<title>Pricing | Acme</title><h1>Pricing</h1>${html}`).map(({ name }) => name);
const under = (heading, ...rows) => `<h2>${heading}</h2>${table(...rows)}`;
const sizes = (sign = "$", ...more) =>
  [["Small", 20], ["Medium", 55], ["Large", 150]]
    .map(([name, amount]) => [name, `${sign}${amount}/month`, ...more]);
const TOOLS = [["Globex", "$8/month"], ["Initech", "$10/month"], ["Hooli", "$15/month"]];

Deno.test("what something costs elsewhere, or would come to, is no plan and no rate", () => {
  const costs = {
    elsewhere: under("What you would pay elsewhere", ["Tool", "Cost"], ...TOOLS),
    sum: under("One tool for all", ["Tool", "Price"], ...TOOLS, ["Total", "$33/month"]),
    comparison: under("Price comparison", ["Service", "Price"], ...TOOLS),
    firms: under("Pay less", ["Provider", "Price"], ...TOOLS),
    rival: under("Pay less", ["Team", "Acme", "Globex"], ...sizes("$", "$300/month")),
    bill: under("Example bill", ["Size", "Price"], ...sizes()),
    running: under("Running costs", ["Size", "Price"], ...sizes()),
    estimate: under("Hosting", ["Size", "Estimated monthly cost"], ...sizes()),
    rough: under("Hosting", ["Size", "Cost"], ...sizes("~$")),
    cards: `<h2>Pricing examples</h2><div>${
      sizes().map(([name, price]) => `<div><h3>${name}</h3><p>${price}</p></div>`).join("")
    }</div>`,
  };
  for (const [name, html] of Object.entries(costs)) {
    assert.deepEqual(namesIn(html), [], name);
    assert.deepEqual(namesIn(OWN + html), ["Starter", "Pro"], name);
  }
});

Deno.test("a table of the company's own prices is read, whatever it shares with one of costs", () => {
  const plans = "Small 20 USD/month; Medium 55 USD/month; Large 150 USD/month";
  for (
    const html of [
      under("Price comparison", ["Plan", "Price"], ...sizes()),
      under("Cut your running costs", ["Plan", "Price", ""], ...sizes("$", BUTTON)),
    ]
  ) assert.equal(brief(read(html)), plans);
  const tiers = [["Value", "$8/month"], ["Plus", "$12/month"], ["Total", "$30/month"]];
  assert.deepEqual(namesIn(under("Plans", ["Plan", "Price"], ...tiers)), [
    "Value",
    "Plus",
    "Total",
  ]);
  const rates = [["Storage", "$0.02 per GB", "$4"], ["Traffic", "$0.09 per GB", "$18"]];
  const beside = under("Usage", ["Item", "Price", "Typical cost"], ...rates);
  assert.deepEqual(namesIn(OWN + beside), ["Starter", "Pro", "Storage", "Traffic"]);
});
