/** Pages link from the root. Made relative, those links work under any prefix and from disk. */

/** Watched text cannot match: its quotation marks are escaped. */
const ROOT_LINK = / (href|src|action)="\//g;

export function relativeUrls(html: string, pageUrl: string, prefix: string): string {
  const depth = pageUrl.split("/").length - 2;
  // A host serves the "not found" page at any depth, so that one alone needs the prefix.
  const root = pageUrl === "/404.html" ? prefix : "../".repeat(depth) || "./";
  return html.replace(ROOT_LINK, (_, attribute) => ` ${attribute}="${root}`);
}
