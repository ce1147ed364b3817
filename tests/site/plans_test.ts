import assert from "node:assert/strict";
import { renderToStaticMarkup } from "preact-render-to-string";
import { Plans } from "../../site/components/pricing.tsx";
import { priceLists } from "../../site/views/pricing.ts";
import { siteOf } from "../../site/views/site.ts";
import { market, NOW } from "./market.ts";

Deno.test("a plan shows a percentage only under the amount that it led to", () => {
  const marts = market();
  const move = marts.price_moves.at(-1);
  const shown = () => {
    const site = siteOf(marts, NOW);
    return renderToStaticMarkup(Plans({ site, plans: priceLists(site, move.competitor)[0].plans }));
  };
  assert.match(shown(), /\d%</);
  move.new_amount += 1;
  assert.match(shown(), />Changed</);
  assert.doesNotMatch(shown(), /\d%</);
});
