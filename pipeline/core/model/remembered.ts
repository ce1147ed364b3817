const MOST_TEXTS = 20_000;
/** Paragraphs repeat less, and a page of thousands would fill the heap with answers. */
const LONGEST_TEXT = 120;

/** A copy that does not keep alive the large string it was cut from. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/**
 * A pure function of a text, which keeps its latest answers. The two versions of a page, and the
 * pages of a site, repeat most of their classes, links and lines.
 */
export function remembered<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (text.length > LONGEST_TEXT) return read(text);
    const answer = known.get(text);
    if (answer !== undefined || known.has(text)) return answer!;
    if (known.size >= MOST_TEXTS) known.clear();
    return known.getOrInsertComputed(detached(text), read);
  };
}
