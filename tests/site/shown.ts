/** The site's pages as words, rendered in this process with no files and no browser. */
import { findAll, removeElement, textContent } from "domutils";
import { parseDocument } from "htmlparser2";
import battlecards from "../../site/pages/battlecards.page.tsx";
import changes from "../../site/pages/changes.page.tsx";
import comparison from "../../site/pages/comparison.page.tsx";
import competitors from "../../site/pages/competitors.page.tsx";
import overview from "../../site/pages/overview.page.tsx";
import pricing from "../../site/pages/pricing.page.tsx";
import settings from "../../site/pages/settings.page.tsx";
import { siteOf } from "../../site/views/site.ts";

/** What a reader sees of some HTML, with a space between elements. */
export function wordsIn(html) {
  const document = parseDocument(html.replace(/<\/(p|h\d|li|dt|dd|td|div|a)>/g, "$& "));
  findAll(
    ({ name, attribs }) => ["head", "template"].includes(name) || "hidden" in attribs,
    document,
  )
    .forEach(removeElement);
  return textContent(document).replace(/\s+/g, " ");
}

export function shown(marts, now) {
  const site = siteOf(marts, now);
  const pages = [overview, competitors, pricing, changes, settings, battlecards, comparison]
    .flatMap((
      each,
    ) => [...each(site)]);
  const html = (path) => pages.find(({ url }) => url === path).content;
  return {
    html,
    words: (path) => wordsIn(html(path)),
    section: (path, title) =>
      wordsIn(html(path).split(/<\/?section[^>]*>/).find((part) => part.includes(`<h2>${title}<`))),
  };
}
