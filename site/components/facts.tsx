/** What a company's site says of it, by kind, and the user's corrections. */
import type { VNode } from "preact";
import type { MartRow } from "../../pipeline/core/model/marts.ts";
import { formatPrice } from "../../pipeline/core/model/money.ts";
import type { FactKind } from "../../pipeline/core/model/vocabulary.ts";
import { line } from "../../pipeline/core/model/words.ts";
import { factMoves } from "../../pipeline/present/fact_moves.ts";
import { figure } from "../format.ts";
import type { Site } from "../views/site.ts";
import { NoteForm } from "./notes.tsx";
import { Corrected, Day, Fold, Outside, Section, Table } from "./parts.tsx";

type Fact = MartRow<"facts">;

const KINDS: [FactKind, string][] = [
  ["product", "Products"],
  ["call_to_action", "Asks visitors for"],
  ["offer", "Offers"],
  ["claim", "Claims"],
  ["customer", "Customers"],
  ["integration", "Integrations"],
  ["certification", "Certifications"],
  ["rival", "Compares itself with"],
  ["person", "People"],
  ["topic", "Our topics"],
  ["headline", "Describes itself as"],
];
const MOST_NAMED = 24;
const MOST_ROWS = 200;
/** For this long, a fact that came is marked as new. */
const NEW_FOR = 35 * 86_400_000;

interface Props {
  site: Site;
  id: string;
}

export function Facts({ site, id }: Props): VNode | null {
  const all = factMoves(site, id).toReversed();
  const isNew = new Set(
    all.filter(({ fact, came }) =>
      came && Date.parse(fact.last_seen) - Date.parse(fact.first_seen) < NEW_FOR
    )
      .map(({ fact }) => fact),
  );
  const kinds = KINDS.map(([kind, title]) => ({
    title,
    facts: all.map(({ fact }) => fact).filter((fact) => fact.kind === kind),
  }))
    .filter(({ facts }) => facts.length);
  if (!kinds.length) return null;
  const names = kinds.flatMap(({ facts }) =>
    facts.filter(({ current }) => current).slice(0, MOST_ROWS)
  )
    .map((fact) => site.readAs(fact) ?? fact.name);
  return (
    <Section title="What their site says" id="facts">
      <dl class="facts">
        {kinds.map(({ title, facts }) => (
          <div key={title}>
            <dt class="label">{title}</dt>
            <dd>
              <Names site={site} facts={facts.filter(({ current }) => current)} isNew={isNew} />
              <Evidence title={title} facts={facts} />
            </dd>
          </div>
        ))}
      </dl>
      <Corrections site={site} id={id} about="fact" />
      {names.length > 0 && (
        <NoteForm site={site} form={{ kind: "fact", competitor: id, names: [...new Set(names)] }} />
      )}
    </Section>
  );
}

function Names({ site, facts, isNew }: { site: Site; facts: Fact[]; isNew: Set<Fact> }): VNode {
  if (!facts.length) return <p class="small">None now</p>;
  return (
    <ul class={facts.some(({ name }) => name.length > 40) ? undefined : "names"}>
      {facts.slice(0, MOST_NAMED).map((fact, at) => (
        <li key={at}>
          {line(fact.name, 200)} {fact.detail && <span class="small">{line(fact.detail, 60)}</span>}
          {" "}
          {isNew.has(fact) && <span class="tag new">New</span>}{" "}
          <Corrected readAs={site.readAs(fact)} />
        </li>
      ))}
      {facts.length > MOST_NAMED && (
        <li class="small">and {figure(facts.length - MOST_NAMED)} more</li>
      )}
    </ul>
  );
}

function Evidence({ title, facts }: { title: string; facts: Fact[] }): VNode {
  const isGone = ({ current, unwatched }: Fact): boolean => !current && !unwatched;
  const gone = facts.filter(isGone).length;
  const rows = facts.toSorted((a, b) => +b.current - +a.current).slice(0, MOST_ROWS).map((fact) => [
    isGone(fact) ? <del key="gone">{line(fact.name, 200)}</del> : line(fact.name, 200),
    <div key="read">
      <p>“{line(fact.quote, 200)}”</p>
      <p class="small">
        <Outside url={fact.url} />
      </p>
    </div>,
    <Day key="first" time={fact.first_seen} />,
    <Day key="last" time={fact.last_seen} />,
  ]);
  return (
    <Fold label={`Pages, quotes and dates${gone ? `, and ${figure(gone)} no longer shown` : ""}`}>
      <Table label={title} columns={["Fact", "Read from", "First seen", "Last seen"]} rows={rows} />
    </Fold>
  );
}

function Corrections({ site, id, about }: Props & { about: "fact" | "plan" }): VNode | null {
  const own = site.corrections.filter(({ note }) => note.competitor === id && about in note);
  const lines = [...new Map(own.map((correction) => [correction.words, correction])).values()];
  if (!lines.length) return null;
  return (
    <ul class="lines">
      {lines.map(({ note, words, lapsed }) => (
        <li key={words} class={lapsed ? "small" : "note"}>
          {lapsed
            ? `Our correction has lapsed, as the page no longer says what it corrected: ${words}.`
            : `Corrected by us: ${words}.`} <code class="small">notes/{note.file}</code>
        </li>
      ))}
    </ul>
  );
}

export function PriceCorrections({ site, id }: Props): VNode {
  const prices = site.of(id, "prices").filter((price) => price.last_known).map((price) => {
    const note = site.corrections.find(({ row }) => row === price)?.note;
    const was = note && "plan" in note ? note.was ?? null : price.amount;
    return {
      label: `${price.plan}: ${site.readAs(price) ?? formatPrice(price)}`,
      plan: price.plan,
      was,
    };
  });
  return (
    <>
      <Corrections site={site} id={id} about="plan" />
      {prices.length > 0 && (
        <NoteForm site={site} form={{ kind: "price", competitor: id, prices }} />
      )}
    </>
  );
}
