/** What is watched and how well, and the settings in force. Changing them means editing YAML. */
import type { VNode } from "preact";
import { counted } from "../../pipeline/core/model/words.ts";
import { SIGNAL_LABELS, SIGNAL_TYPES } from "../../pipeline/core/model/vocabulary.ts";
import { readShare, runCount } from "../../pipeline/present/coverage.ts";
import { Layout } from "../components/layout.tsx";
import { Empty, Fold, numeric, Opening, Section, Table } from "../components/parts.tsx";
import { SourceTable, UnreadList } from "../components/sources.tsx";
import { figure, moment, month } from "../format.ts";
import { html, type SiteFile } from "../page.ts";
import { paths } from "../paths.ts";
import type { Site } from "../views/site.ts";

const OPEN_UNREAD = 30;
const OPEN_RUNS = 8;
const MOST_RUNS = 200;

interface Props {
  site: Site;
}

export default function* (site: Site): Generator<SiteFile> {
  yield {
    url: "/settings/",
    content: html(
      <Layout site={site} title="Settings" section="Settings">
        <Opening
          title={
            <>
              Behind the <em>scenes</em>
            </>
          }
          lede={
            <>
              What is watched, and how well. All of it is set in <code>competitors.yaml</code>.
            </>
          }
        />
        <div class="columns">
          <div>
            <Unread site={site} />
            <Sources site={site} />
            <Runs site={site} />
          </div>
          <div>
            <AddForm site={site} />
            <Alerts site={site} />
            <Weights site={site} />
            <Spend site={site} />
          </div>
        </div>
      </Layout>,
    ),
  };
}

function Unread({ site }: Props): VNode | null {
  if (!site.unread.length) return null;
  const rest = site.unread.slice(OPEN_UNREAD);
  return (
    <Section title="Could not be read" id="unread">
      <UnreadList site={site} unread={site.unread.slice(0, OPEN_UNREAD)} />
      {rest.length > 0 && (
        <Fold label={counted(rest.length, "more address", "more addresses")}>
          <UnreadList site={site} unread={rest} />
        </Fold>
      )}
    </Section>
  );
}

function Sources({ site }: Props): VNode {
  const watched = site.competitors.filter((competitor) => competitor.watched);
  const note = site.sources.length > 0 && runCount(site);
  return (
    <Section title="Competitors and sources" id="sources" note={note}>
      {!watched.length && (
        <Empty title="No competitors yet">
          The form writes the first entry.
        </Empty>
      )}
      {watched.map(({ id, name, weight }) => (
        <div key={id} class="group">
          <h3>
            <a href={paths.competitor(id)}>{name}</a> <span class="small">Weight ×{weight}</span>
          </h3>
          {site.of(id, "sources").length
            ? <SourceTable label={`Sources of ${name}`} sources={site.of(id, "sources")} />
            : <p class="small">No source has been tried yet.</p>}
        </div>
      ))}
    </Section>
  );
}

function Runs({ site }: Props): VNode {
  const columns = ["Started", ...["Sources read", "Pages", "Changes", "Signals"].map(numeric)];
  const rows = site.runs.slice(-MOST_RUNS).reverse().map((run) => [
    moment(run.started_at),
    readShare(run),
    ...[run.pages, run.changes, run.signals].map(figure),
  ]);
  const rest = rows.splice(OPEN_RUNS);
  return (
    <Section title="Runs" id="runs" note={rows.length > 0 && `${figure(site.runs.length)} so far`}>
      {rows.length
        ? <Table label="Runs" columns={columns} rows={rows} />
        : (
          <Empty title="No runs yet">
            Start one with <code>compete run-all</code>.
          </Empty>
        )}
      {rest.length > 0 && (
        <Fold label={counted(rest.length, "earlier run")}>
          <Table label="Earlier runs" columns={columns} rows={rest} />
        </Fold>
      )}
    </Section>
  );
}

function AddForm({ site }: Props): VNode {
  const taken = JSON.stringify(
    site.competitors.filter(({ watched }) => watched).map(({ id, name }) => ({ id, name })),
  );
  return (
    <Section title="Add a competitor" id="add">
      <form class="add scripted" data-add={taken}>
        <label>
          Name<input name="name" placeholder="Acme" autocomplete="off" />
        </label>
        <label>
          Addresses to watch
          <textarea name="sources" rows={3} placeholder="acme.example/pricing" spellcheck={false} />
        </label>
        <label>
          Weight<input name="weight" type="number" min="0" max="10" step="any" value="1" />
        </label>
        <div data-yaml aria-live="polite" />
      </form>
      <p class="small">
        <code>compete add acme.example</code> finds the addresses for you.
      </p>
    </Section>
  );
}

function Alerts({ site: { settings } }: Props): VNode {
  return (
    <Section title="Alerts" note={`For scores of ${settings.min_score} or more`}>
      <dl class="pairs named">
        {settings.channels.map(({ name, on }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <span class={on ? "status good" : "status"}>{on ? "On" : "Off"}</span>
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function Weights({ site: { settings: { weights } } }: Props): VNode {
  const set = SIGNAL_TYPES.filter((type) => (weights[type] ?? 1) !== 1);
  return (
    <Section title="Weights" note="By type of signal">
      <dl class="pairs">
        {set.map((type) => (
          <div key={type}>
            <dt>{SIGNAL_LABELS[type]}</dt>
            <dd>×{weights[type]}</dd>
          </div>
        ))}
        <div>
          <dt>{set.length ? "Every other type" : "Every type"}</dt>
          <dd>×1</dd>
        </div>
      </dl>
    </Section>
  );
}

function Spend({ site }: Props): VNode {
  const { provider } = site.settings;
  const months = Map.groupBy(
    site.llm_costs.toReversed(),
    (row) => `${month(row.day)} · ${row.model}`,
  );
  const rows = [...months].slice(0, 12).map(([name, own]) => {
    const sum = (column: "calls" | "cost_usd"): number =>
      own.reduce((total, row) => total + (row[column] ?? 0), 0);
    const cost = sum("cost_usd");
    const dollars = cost && cost < 0.01 ? "under $0.01" : `$${cost.toFixed(2)}`;
    return [
      name,
      figure(sum("calls")),
      own.some((row) => row.cost_usd === null) ? "Unknown" : dollars,
    ];
  });
  return (
    <Section
      title="Model spend"
      note={provider === "none" ? "No model in use" : `Provider: ${provider}`}
    >
      {rows.length
        ? (
          <Table
            label="Model spend"
            columns={["Month", numeric("Calls"), numeric("At list price")]}
            rows={rows}
          />
        )
        : <Empty title="Nothing spent">Rules have written every signal so far.</Empty>}
    </Section>
  );
}
