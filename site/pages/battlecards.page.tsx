/** One card for each competitor: what to know, and to say, on a sales call. */
import type { VNode } from "preact";
import type { MartRow } from "../../pipeline/core/model/marts.ts";
import { counted, line, listed } from "../../pipeline/core/model/words.ts";
import { CardLines } from "../components/card_lines.tsx";
import { Outdated } from "../components/freshness.tsx";
import { Layout } from "../components/layout.tsx";
import { NoteForm, StoryNote } from "../components/notes.tsx";
import { type Children, Corrected, Day, Opening, Outside, Section } from "../components/parts.tsx";
import { html, type SiteFile } from "../page.ts";
import { paths } from "../paths.ts";
import {
  aboutUs,
  currentFacts,
  edgesOf,
  lastMoves,
  pitchOf,
  reportedIncidents,
  type Sourced,
} from "../views/battlecard.ts";
import type { Offers } from "../views/comparison.ts";
import { offersOf } from "../views/offers.ts";
import { priceLists, pricingGaps } from "../views/pricing.ts";
import type { Site } from "../views/site.ts";
import { formatPrice } from "../../pipeline/core/model/money.ts";

const MOST_PLANS = 4;
const MOST_CUSTOMERS = 10;

interface Props {
  site: Site;
  competitor: MartRow<"competitors">;
}

export default function* (site: Site): Generator<SiteFile> {
  for (const competitor of site.competitors.filter(({ id }) => site.watches(id))) {
    const content = html(<Battlecard site={site} competitor={competitor} />);
    yield { url: paths.battlecard(competitor.id), content };
  }
}

function Battlecard({ site, competitor: { id, name } }: Props): VNode {
  const [theirs, ours] = offersOf(site, [id, site.us?.id ?? id]).toReversed();
  const pitch = pitchOf(site, id);
  const incidents = reportedIncidents(site, id);
  const lines = site.card(id);
  const [first, ...others] = [...Map.groupBy(lines, ({ heading }) => heading)].map((
    [heading, own],
  ) => (
    <Section key={heading} title={heading} note="Ours">
      <CardLines site={site} lines={own} />
    </Section>
  ));
  const stale = lines.filter(({ stale }) => stale).length;
  return (
    <Layout site={site} title={`${name} battlecard`} section="Competitors">
      <article class="battlecard">
        <Opening
          kicker={
            <>
              Battlecard · <a href={paths.competitor(id)}>Full profile</a>
              {stale > 0 && <span class="status bad">{counted(stale, "line")} to check</span>}
            </>
          }
          title={ours
            ? (
              <>
                {name} <em>against us</em>
              </>
            )
            : name}
        >
          {pitch && (
            <div>
              <p class="quote">
                “{pitch.text}” <Source {...pitch} />
              </p>
              {pitch.detail && <p class="row-text">{pitch.detail}</p>}
            </div>
          )}
        </Opening>
        <div class="sheet">
          <Section
            title="Price"
            id="price"
            note={<a href={`${paths.comparison}?company=${id}`}>Compare</a>}
          >
            <div class="beside">
              {[...ours ? [ours] : [], theirs].map((offers) => (
                <Prices key={offers.id} site={site} offers={offers} />
              ))}
            </div>
          </Section>
          {first}
          {ours && (
            <>
              <Listing title="We have, they don’t" lines={edgesOf(site, ours, theirs)} />
              <Listing title="They have, we don’t" lines={edgesOf(site, theirs, ours)} />
              <Listing title="What they say about us" lines={aboutUs(site, id, ours.name)} />
            </>
          )}
          {others}
          <Customers site={site} id={id} />
          {incidents.length > 0 && <Listing title="Their status page" lines={incidents} />}
          <Moves site={site} id={id} />
        </div>
      </article>
      {!ours && (
        <p class="hint">
          To see us beside them, mark our own company: <code>compete add --self our.example</code>
        </p>
      )}
      <div class="card-form">
        <NoteForm
          site={site}
          form={{
            kind: "card",
            competitor: id,
            lines: lines.map(({ heading, text }) => ({ heading, text })),
          }}
        />
      </div>
    </Layout>
  );
}

function Source({ url, time }: Pick<Sourced, "url" | "time">): VNode {
  return (
    <span class="small">
      <Outside url={url}>
        <Day time={time} />
      </Outside>
    </span>
  );
}

function Prices(
  { site, offers: { id, name, self, plans } }: { site: Site; offers: Offers },
): VNode {
  // Some charge by use alone.
  const all = plans.length
    ? plans
    : priceLists(site, id).flatMap(({ rates }) => rates).map(({ main }) => (
      {
        name: main.plan,
        words: [formatPrice(main)],
        url: main.url,
        seen: main.last_seen,
        readAs: site.readAs(main),
      }
    ));
  const shown = all.slice(0, MOST_PLANS);
  const [oldest] = shown.toSorted((a, b) => a.seen.localeCompare(b.seen));
  return (
    <div>
      <h3 class="label">{self ? `${name} (us)` : name}</h3>
      <dl>
        {shown.map(({ name, words, readAs }, at) => (
          <div key={at}>
            <dt>{line(name, 40)}</dt>{" "}
            <dd>
              {words[0] !== name && words[0]} <Corrected readAs={readAs} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="small">
        {all.length > MOST_PLANS && `${all.length - MOST_PLANS} more · `}
        {oldest ? <Source url={oldest.url} time={oldest.seen} /> : "No prices read"}
      </p>
      <Outdated unread={pricingGaps(site, id)} />
    </div>
  );
}

function Part({ title, isEmpty, children }: { title: string; isEmpty: boolean } & Children): VNode {
  return (
    <Section title={title}>
      {isEmpty
        ? <p class="small">Nothing found on the pages that are read.</p>
        : <ul class="lines">{children}</ul>}
    </Section>
  );
}

function Listing({ title, lines }: { title: string; lines: Sourced[] }): VNode {
  return (
    <Part title={title} isEmpty={!lines.length}>
      {lines.map((each) => (
        <li key={each.text}>
          {each.text} {each.detail && <span class="small">{`${each.detail} · `}</span>}
          <Source {...each} />
        </li>
      ))}
    </Part>
  );
}

function Customers({ site, id }: { site: Site; id: string }): VNode {
  const all = currentFacts(site, id, "customer").toReversed();
  const more = all.length - MOST_CUSTOMERS;
  const lines = [...Map.groupBy(all.slice(0, MOST_CUSTOMERS), ({ url }) => url)].map((
    [url, own],
    at,
    pages,
  ) => ({
    text: listed(
      own.map((fact) => line(fact.name, 40) + (site.readAs(fact) ? " (corrected)" : "")),
    ),
    detail: more > 0 && at === pages.length - 1 ? `and ${more} more` : undefined,
    ...{ url, time: own[0].last_seen },
  }));
  return <Listing title="Their customers" lines={lines} />;
}

function Moves({ site, id }: { site: Site; id: string }): VNode {
  const moves = lastMoves(site, id);
  return (
    <Part title="Their last moves" isEmpty={!moves.length}>
      {moves.map((signal) => (
        <li key={signal.id}>
          <a href={paths.signal(signal.id)}>{line(signal.title, 160)}</a>{" "}
          <span class="small">
            <Day time={signal.occurred_at} />
          </span>
          <StoryNote edit={site.edits.get(signal.id)} />
        </li>
      ))}
    </Part>
  );
}
