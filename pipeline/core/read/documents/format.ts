/** A document that is no web page is stored as plain markup, which says what it was made from. */

/** `json` is also CSV, and `text` is Markdown or plain text. */
export type Format = "pdf" | "json" | "text";

export function documentMarkup(format: Format, content: string): string {
  return `<html data-format="${format}"><body><main>${content}</main></body></html>`;
}

/** None for a web page. */
export function formatOf(body: string): Format | undefined {
  return /^<html data-format="(pdf|json|text)">/.exec(body)?.[1] as Format | undefined;
}

/**
 * Format 1 of `landing/` holds JSON, CSV and Markdown as they came, or line by line, without their
 * structure. Such a snapshot cannot be compared with the same document as it is read today.
 */
export function lacksStructure(earlier: string, later: string): boolean {
  const format = formatOf(later);
  return (format === "json" || format === "text") && !/<(?:html|head|body|title)\b/.test(earlier);
}
