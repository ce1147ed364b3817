/** What each company's site says of the topics that the user tracks. */
import type { MartRow, Marts } from "../core/model/marts.ts";
import type { Topics } from "../core/model/topics.ts";
import { day } from "../core/model/words.ts";

export interface Mention {
  /** `unknown`: none of the company's pages has been read for it, or not the one that had it. */
  state: "said" | "dropped" | "unsaid" | "unknown";
  /** As in `Seen since 9 Feb 2026`. */
  words: string;
  fact?: MartRow<"facts">;
}

export function trackedTopics({ topics }: Marts): Topics {
  return Object.fromEntries(topics.map(({ name, words }) => [name, words]));
}

/** Gives a function that says where a company stands on a topic. */
export function mentions(marts: Marts): (competitor: string, topic: string) => Mention {
  const facts = Map.groupBy(
    marts.facts.filter(({ kind }) => kind === "topic"),
    ({ competitor, name }) => `${competitor} ${name}`,
  );
  const read = new Set(marts.page_text.map(({ competitor }) => competitor));
  const unread = new Set(
    marts.pages.filter(({ last_ok_at, removed }) => !last_ok_at && !removed)
      .map(({ competitor }) => competitor),
  );
  const sought = new Set(marts.topics.map(({ competitor, name }) => `${competitor} ${name}`));
  return (competitor, topic) => {
    const own = facts.get(`${competitor} ${topic}`) ?? [];
    const fact = own.find(({ current }) => current) ?? own.at(-1);
    if (fact?.current) return { state: "said", words: `Seen since ${day(fact.first_seen)}`, fact };
    if (fact?.unwatched) {
      const words = `Last seen ${day(fact.last_seen)}, on a page no longer watched`;
      return { state: "unknown", words, fact };
    }
    if (fact) {
      return { state: "dropped", words: `Gone, last seen ${day(fact.last_seen)}`, fact };
    }
    return read.has(competitor) && sought.has(`${competitor} ${topic}`)
      ? {
        state: "unsaid",
        words: unread.has(competitor) ? "Not in what could be read" : "Does not say so",
      }
      : { state: "unknown", words: "Not read yet" };
  };
}
