/** Leaps over scripts and style sheets, which are most of a page's bytes, without parsing them. */

const CLOSING = {
  script: /<\/script[\t\n\f\r />]/gi,
  style: /<\/style[\t\n\f\r />]/gi,
  // A browser does not parse it, so what is left open in it harms nobody there.
  noscript: /<\/noscript[\t\n\f\r />]/gi,
};

export interface Scanner {
  /**
   * Gets the markup up to what looks like one of those tags, and says whether it is one: it may
   * stand in a comment or an attribute. `index` counts such tags.
   */
  opens(markup: string, tag: string, name: string, index: number): boolean;
  content(text: string, tag: string): void;
}

/** Returns the markup that is left after the last such tag. */
export function scan(html: string, scanner: Scanner): string {
  const opening = /<(script|style|noscript)\b[^<>]*>/gi;
  let at = 0;
  for (let found, index = 0; (found = opening.exec(html)); index++) {
    const name = found[1].toLowerCase() as keyof typeof CLOSING;
    const isTag = scanner.opens(html.slice(at, found.index), found[0], name, index);
    at = opening.lastIndex;
    if (!isTag) continue;
    CLOSING[name].lastIndex = at;
    const end = CLOSING[name].exec(html)?.index ?? html.length;
    scanner.content(html.slice(at, end), found[0]);
    opening.lastIndex = at = end;
  }
  return html.slice(at);
}
