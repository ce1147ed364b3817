/** One lasting page for each signal, and the screenshots that they show. */
import type { VNode } from "preact";
import { counted, day, line } from "../../pipeline/report/words.ts";
import { SIGNAL_LABELS } from "../../pipeline/vocabulary.ts";
import { Evidence, Screenshots } from "../components/evidence.tsx";
import { Layout } from "../components/layout.tsx";
import { Command, Day, Fold, Outside, Score, Section } from "../components/parts.tsx";
import { MoveFigures } from "../components/pricing.tsx";
import { Byline, Rows } from "../components/rows.tsx";
import { author, importance, moment } from "../format.ts";
import { html, type Page } from "../page.ts";
import { paths } from "../paths.ts";
import { signalRow } from "../views/rows.ts";
import type { Signal, Site } from "../views/site.ts";

const MOST_RELATED = 8;

interface Props {
  site: Site;
  signal: Signal;
}

export default async function* (site: Site): AsyncGenerator<Page> {
  for (const signal of site.signals) {
    const { title, summary, removed, added, analysis } = signal;
    const label = [
      site.name(signal.competitor),
      SIGNAL_LABELS[signal.type],
      day(signal.occurred_at),
    ];
    const text = new Set([summary, added, removed, analysis?.why, label[0]]);
    yield {
      url: paths.signal(signal.id),
      content: html(<SignalPage site={site} signal={signal} />),
      search: { title, label: label.join(" · "), text: [...text].filter(Boolean).join(" · ") },
    };
  }
  for (const [name, read] of Object.entries(site.screenshots)) {
    yield { url: paths.screenshot(name), content: await read() };
  }
}

function SignalPage({ site, signal }: Props): VNode {
  const row = signalRow(site, signal);
  const title = `${row.competitor_name}: ${line(signal.title, 120)}`;
  return (
    <Layout site={site} title={title} description={line(signal.summary, 200)} section="Changes">
      <div class="opening signal">
        <Byline row={row} />
        <h1>{signal.title}</h1>
        {row.summary && <p class="lede">{row.summary}</p>}
      </div>
      <div class="columns">
        <div>
          <Section
            title={signal.baseline ? "What was there" : "What changed"}
            note={<Outside url={signal.link}>Open the source</Outside>}
          >
            <MoveFigures moves={site.moves(signal)} />
            <Evidence signal={signal} />
          </Section>
          <Screenshots site={site} signal={signal} />
          <Analysis signal={signal} />
          <Related
            site={site}
            title="The same story elsewhere"
            signal={signal}
            ids={site.story(signal)?.signal_ids}
          />
          <Related
            site={site}
            title="Related moves"
            signal={signal}
            ids={signal.analysis?.related}
          />
        </div>
        <div>
          <Scoring signal={signal} />
          <Provenance signal={signal} />
          <Section title="Was it useful?" note={signal.rating && `You rated it ${signal.rating}`}>
            <p class="small">Your ratings tune the scores of signals like this one.</p>
            <Command>compete rate {signal.id} useful</Command>
            <Command>compete rate {signal.id} noise</Command>
          </Section>
        </div>
      </div>
    </Layout>
  );
}

function Analysis({ signal: { analysis, made_by } }: { signal: Signal }): VNode | null {
  return analysis && (
    <Section title="Analysis" note={`By ${author(made_by)}`}>
      <dl class="analysis">
        <div>
          <dt>What happened</dt>
          <dd>{analysis.what}</dd>
        </div>
        <div>
          <dt>Why it matters</dt>
          <dd>{analysis.why}</dd>
        </div>
        {analysis.watch && (
          <div>
            <dt>What to watch</dt>
            <dd>{analysis.watch}</dd>
          </div>
        )}
        {analysis.quotes.length > 0 && (
          <div>
            <dt>In their words</dt>
            {analysis.quotes.map((quote) => <dd key={quote} class="quote">“{quote}”</dd>)}
          </div>
        )}
      </dl>
    </Section>
  );
}

function Related(
  { site, signal, title, ids = [] }: Props & { title: string; ids?: string[] },
): VNode | null {
  const rows = ids.slice(0, MOST_RELATED + 1).filter((id) => id !== signal.id)
    .flatMap((id) => site.signal(id) ?? []).map((other) => signalRow(site, other));
  return rows.length
    ? (
      <Section title={title}>
        <Rows rows={rows} />
      </Section>
    )
    : null;
}

function Scoring({ signal }: { signal: Signal }): VNode {
  return (
    <Section title="Should you care?">
      <p class="verdict">
        <Score score={signal.score} />
        <span>{importance(signal.score)} importance</span>
      </p>
      <dl class="pairs">
        {signal.reasons.map(({ reason, effect }) => (
          <div key={reason}>
            <dt>{reason}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
      {signal.quiet && (
        <p class="small">
          It is quiet: kept out of top stories, briefs and alerts.
        </p>
      )}
    </Section>
  );
}

function Provenance({ signal }: { signal: Signal }): VNode {
  const { before_at, detected_at, occurred_at, pages } = signal;
  const archived = signal.origin === "wayback";
  const seen = archived ? "Captured" : signal.baseline ? "First read" : "Detected";
  return (
    <Section title="How we know">
      <dl class="pairs">
        <div>
          <dt>Source</dt>
          <dd>
            <Outside url={signal.url} />
          </dd>
        </div>
        {archived && (
          <div>
            <dt>Origin</dt>
            <dd>The Wayback Machine</dd>
          </div>
        )}
        {occurred_at !== detected_at && (
          <div>
            <dt>Published</dt>
            <dd>
              <Day time={occurred_at} />
            </dd>
          </div>
        )}
        {before_at && (
          <div>
            <dt>Last seen as before</dt>
            <dd>{moment(before_at)}</dd>
          </div>
        )}
        <div>
          <dt>{seen}</dt>
          <dd>{moment(detected_at)}</dd>
        </div>
        <div>
          <dt>Written by</dt>
          <dd>{author(signal.made_by)}</dd>
        </div>
      </dl>
      {signal.analysis_failed && (
        <p class="small">
          A model was asked and gave no valid answer, so the rules' wording stands.
        </p>
      )}
      {pages.length > 1 && (
        <Fold label={`Seen on ${counted(pages.length, "page")}`}>
          <ul class="items">
            {pages.map((url) => (
              <li key={url}>
                <Outside url={url} />
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </Section>
  );
}
