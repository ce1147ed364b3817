/** The pricing review: one table of every plan, us first. */
import type { VNode } from "preact";
import { ComparisonTable } from "../components/comparison.tsx";
import { Outdated } from "../components/freshness.tsx";
import { Layout } from "../components/layout.tsx";
import { Empty, IslandData, Opening, Section } from "../components/parts.tsx";
import { html, type SiteFile } from "../page.ts";
import { paths } from "../paths.ts";
import {
  allRows,
  compare,
  comparisonCsv,
  currenciesOf,
  type Offers,
  USUAL_SEATS,
} from "../views/comparison.ts";
import { offersOf } from "../views/offers.ts";
import { pricingGaps } from "../views/pricing.ts";
import type { Site } from "../views/site.ts";

const CSV = `${paths.comparison}plans.csv`;

export default function* (site: Site): Generator<SiteFile> {
  const offers = offersOf(site);
  yield { url: paths.comparison, content: html(<Compare site={site} offers={offers} />) };
  yield { url: CSV, content: comparisonCsv(compare(offers, new URLSearchParams())) };
}

function Compare({ site, offers }: { site: Site; offers: Offers[] }): VNode {
  const gaps = offers.map(({ id, name }) => ({ id, name, unread: pricingGaps(site, id) }))
    .filter(({ unread }) => unread.length);
  return (
    <Layout site={site} title="Compare plans" section="Compare">
      <Opening
        title={
          <>
            Plan against <em>plan</em>
          </>
        }
        lede="Unknown means that the pricing page does not say, not that the plan lacks it."
      />
      {offers.some(({ plans }) => plans.length)
        ? (
          <div data-comparison>
            <Choices offers={offers} />
            <div class="toolbar">
              <p role="status" class="strong" />
              <a class="button" href={CSV} download="plans.csv">Download CSV</a>
            </div>
            <div data-result>
              <ComparisonTable {...compare(offers, new URLSearchParams())} />
            </div>
            <IslandData value={offers} />
          </div>
        )
        : !gaps.length && (
          <Empty title="No plans read yet">
            <a href="/settings/#add">Add a pricing page</a>, and its plans show here after the next
            run.
          </Empty>
        )}
      {gaps.length > 0 && (
        <Section title="Could not be read">
          {gaps.map(({ id, name, unread }) => (
            <div key={id} class="ladder">
              <h3>{name}</h3>
              <Outdated unread={unread} />
            </div>
          ))}
        </Section>
      )}
    </Layout>
  );
}

function Choices({ offers }: { offers: Offers[] }): VNode {
  const rows = allRows(offers);
  const [into, ...others] = currenciesOf(offers);
  return (
    <form class="choices scripted" aria-label="What to compare">
      <label>
        Seats<input type="number" name="seats" min="1" placeholder={`${USUAL_SEATS}`} />
      </label>
      <label class="long">
        Cheapest plan with
        <select name="need">
          <option value="">Anything: show all plans</option>
          {rows.map((row) => <option key={row} value={row}>{row}</option>)}
        </select>
      </label>
      {others.map((code) => (
        <label key={code}>
          1 {code} in {into}
          <input type="number" name={code} min="0" step="any" placeholder="Your rate" />
        </label>
      ))}
      <Picks
        label="Choose companies"
        name="company"
        choices={offers.filter(({ self }) => !self).map(({ id, name }) => [id, name])}
      />
      <Picks
        label={`Choose rows (${rows.length})`}
        name="row"
        choices={rows.map((row) => [row, row])}
      />
    </form>
  );
}

function Picks(
  { label, name, choices }: { label: string; name: string; choices: string[][] },
): VNode {
  return (
    <details>
      <summary>{label}</summary>
      <div class="picks" role="group" aria-label={label}>
        {choices.map(([value, words]) => (
          <label key={value} class="tick">
            <input type="checkbox" name={name} value={value} />
            {words}
          </label>
        ))}
      </div>
    </details>
  );
}
