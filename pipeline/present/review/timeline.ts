/** All that a review between any two dates needs of each company, small enough to send to a browser. */
import type { MartRow, Marts } from "../../core/model/marts.ts";
import { formatPrice } from "../../core/model/money.ts";
import type { Topics } from "../../core/model/topics.ts";
import type { FactKind } from "../../core/model/vocabulary.ts";
import { line } from "../../core/model/words.ts";
import { topicsIn } from "../../core/read/topics.ts";
import { type FactMoves, factMoves, featureNews, goneAt } from "../fact_moves.ts";
import { likeWords } from "../like_words.ts";
import { HIGH_SCORE } from "../palette.ts";
import { byPlan } from "../prices.ts";
import { unreadAddresses } from "../unread.ts";
import { themesOf } from "./themes.ts";

/** With no `to`, it holds still. */
export interface Spell {
  from: string;
  to?: string;
}

export interface Timeline {
  name: string;
  self: boolean;
  /** When it was first, and last, read. */
  read: { first: string; last: string };
  /** The addresses that are no longer read, and when each last was. */
  unread: { url: string; last: string }[];
  /** One that was not `told` was there at first sight of its page, and may be much older. */
  facts: (Spell & { kind: FactKind; name: string; detail: string | null; told: boolean })[];
  plans: (Spell & { name: string; price: string })[];
  jobs: (Spell & { team: string | null; place: string | null })[];
  posts: { at: string; themes: string[] }[];
  /** Its top stories, the highest score first. */
  stories: { at: string; title: string }[];
  /** What it did, in words that are the same for any company that did so. */
  moves: { at: string; what: string }[];
}

const REVIEWED: FactKind[] = [
  "headline",
  "product",
  "customer",
  "rival",
  "integration",
  "certification",
];

/** By its name, and as one of its kind: either may be what others did too. */
function factMove({ fact: { kind, name, detail }, came }: FactMoves): string[] {
  const shown = line(name, 60);
  const words: Partial<Record<FactKind, string[]>> = {
    topic: [`added ${shown}`],
    certification: [`added ${shown}`],
    integration: [`added an integration with ${shown}`, "added integrations"],
    rival: [`began to compare with ${shown}`, "published comparison pages"],
    customer: ["showed new customers"],
    product: ["launched a product"],
    offer: ["ran an offer"],
    headline: detail === "heading" ? ["changed their headline"] : [],
  };
  return came && words[kind] || [];
}

function priceMove(
  { kind, percent, plan_kind, renamed_from, renamed_to }: Marts["price_moves"][number],
): string[] {
  if (percent) return [percent > 0 ? "raised a price" : "cut a price"];
  if (kind === "price" || plan_kind !== "plan" || renamed_from || renamed_to) return [];
  return [kind === "plan_added" ? "added a plan" : "dropped a plan"];
}

function featureMoves(marts: Marts, id: string, like: Topics): Timeline["moves"] {
  return featureNews(marts, id).flatMap(({ signal: { removed, added, detected_at: at }, words }) =>
    topicsIn(words, like)
      .filter((name) =>
        topicsIn(added, like).includes(name) && !topicsIn(removed, like).includes(name)
      )
      .map((name) => ({ at, what: `added ${name}` }))
  );
}

function timelineOf(marts: Marts, company: MartRow<"competitors">, like: Topics): Timeline | [] {
  const { id, name, self, last_ok_at } = company;
  const own = <Row extends { competitor: string }>(rows: Row[]): Row[] =>
    rows.filter(({ competitor }) => competitor === id);
  const [prices, jobs, entries] = [own(marts.prices), own(marts.jobs), own(marts.entries)];
  const pages = own(marts.pages).filter((page) => page.last_ok_at);
  const [first] = [...pages, ...prices, ...jobs, ...entries].map((row) => row.first_seen).sort();
  if (!first || !last_ok_at) return [];
  const facts = factMoves(marts, id);
  const unread = new Map([
    ...own(marts.facts).filter(({ unwatched }) => unwatched)
      .map(({ url, last_seen }) => [url, last_seen] as const),
    ...own(unreadAddresses(marts)).map(({ url, last_ok_at }) => [url, last_ok_at] as const),
  ]);
  const stories = own(marts.stories).filter(({ quiet, baseline, score }) =>
    !quiet && !baseline && score >= HIGH_SCORE
  );
  return {
    ...{ name: line(name, 60), self, read: { first, last: last_ok_at } },
    unread: [...unread].flatMap(([url, last]) => last ? { url, last } : []),
    facts: facts.filter(({ fact }) => REVIEWED.includes(fact.kind)).map(({ fact, came, went }) => ({
      ...{ kind: fact.kind, name: line(fact.name, 160), detail: fact.detail },
      ...{ from: fact.first_seen, to: went?.at, told: !!came },
    })),
    plans: byPlan(prices.filter(({ kind, upcoming }) => kind === "plan" && !upcoming)).flat().map((
      price,
    ) => ({
      ...{ name: line(price.plan, 60), price: formatPrice(price), from: price.first_seen },
      to: price.last_known ? undefined : goneAt(marts, price.last_seen),
    })),
    jobs: jobs.map(({ department: team, location: place, first_seen: from, closed_at }) => (
      { team, place, from, to: closed_at ?? undefined }
    )),
    posts: entries.filter(({ published_at, baseline }) => published_at || !baseline)
      .map((post) => ({
        at: post.published_at ?? post.first_seen,
        themes: themesOf(post.title, name),
      })),
    stories: stories.toSorted((a, b) => b.score - a.score)
      .map(({ occurred_at: at, title }) => ({ at, title: line(title, 140) })),
    moves: [
      ...facts.flatMap((moves) =>
        factMove(moves).map((what) => ({ at: moves.fact.first_seen, what }))
      ),
      ...own(marts.price_moves).flatMap((move) =>
        priceMove(move).map((what) => ({ at: move.detected_at, what }))
      ),
      ...stories.filter(({ type }) => type === "pricing_change")
        .map(({ occurred_at: at }) => ({ at, what: "changed prices or limits" })),
      ...featureMoves(marts, id, like),
    ],
  };
}

/** Of each company that is watched and has been read, us first. */
export function timelines(marts: Marts): Timeline[] {
  const like = likeWords(marts);
  return marts.competitors.filter(({ watched }) => watched).flatMap((company) =>
    timelineOf(marts, company, like)
  );
}
