/** When facts and features came and went, and the signals that told it. */
import type { MartRow, Marts } from "../core/model/marts.ts";
import { DAY } from "../core/model/time.ts";

type Fact = MartRow<"facts">;
type Signal = MartRow<"signals">;

const OF_FEATURES: Signal["type"][] = ["pricing_change", "product_launch", "feature_update"];

export interface FactMoves {
  fact: Fact;
  /** Unset if it was there at first sight of its page, which says nothing of when it came. */
  came?: Signal;
  went?: { at: string; signal?: Signal };
}

export function isSameRun(a: string, b: string): boolean {
  return Math.abs(Date.parse(a) - Date.parse(b)) < DAY / 4;
}

/** When something was found to be gone: in the run after the last that saw it. */
export function goneAt({ runs }: Pick<Marts, "runs">, lastSeen: string): string {
  return runs.find(({ started_at }) => started_at > lastSeen)?.started_at ?? lastSeen;
}

/** For each of one company's facts, but for the entries of its menus. */
export function factMoves({ facts, signals, runs }: Marts, competitor: string): FactMoves[] {
  const news = signals.filter((signal) => signal.competitor === competitor && !signal.baseline);
  const told = ({ name }: Fact, at: string, side: "added" | "removed"): Signal | undefined =>
    news.find((signal) =>
      signal.type !== "blog_post" && isSameRun(signal.detected_at, at) &&
      [signal.title, signal.summary, signal[side]].some((text) => text.includes(name))
    );
  return facts
    .filter((fact) =>
      fact.competitor === competitor && !["menu_item", "footer_link"].includes(fact.kind)
    )
    .map((fact) => {
      const came = told(fact, fact.first_seen, "added");
      if (fact.current || fact.unwatched) return { fact, came };
      const at = goneAt({ runs }, fact.last_seen);
      return { fact, came, went: { at, signal: told(fact, at, "removed") } };
    });
}

/**
 * Prices keep no history of their features, so what these signals say of one is its history. A
 * summary counts only from a pricing page: elsewhere it quotes prose that names things in passing.
 */
export function featureNews(
  { signals, prices }: Marts,
  competitor: string,
): { signal: Signal; words: string }[] {
  const pricing = new Set(prices.map(({ url }) => url));
  return signals
    .filter((signal) =>
      signal.competitor === competitor && !signal.baseline && OF_FEATURES.includes(signal.type)
    )
    .map((signal) => ({
      signal,
      words: signal.title + (pricing.has(signal.url) ? `\n${signal.summary}` : ""),
    }));
}
