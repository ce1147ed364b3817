/** Reads the facts of made-up pages of Acme's site. */
import type { FactKind } from "../../../../pipeline/core/model/vocabulary.ts";
import { readFacts, showPage } from "../../../../pipeline/core/read/facts/read.ts";
import { digestHtml } from "../../../../pipeline/core/read/html/digest.ts";
import { parsePage } from "../../../../pipeline/core/read/html/page.ts";
import { kindOfPage } from "../../../../pipeline/core/read/page_kind.ts";

export function site(main: string, menu = "") {
  return `<title>Acme</title><nav><a href="/">Home</a><a href="/pricing">Pricing</a>${menu}</nav>
    <main><h1>Ship parcels without the paperwork</h1>
    <p>Acme books the courier, prints the label and tells the buyer when to expect it.</p>${main}</main>`;
}

export function shown(html: string, path = "/") {
  const [url, filters] = [`https://acme.example${path}`, { ignore: [], keywords: [] }];
  const page = parsePage(digestHtml(html, { url, filters }).body, filters);
  return showPage(page, url, kindOfPage(url));
}

export function factsOn(kind: FactKind, html: string, path = "/") {
  return readFacts(shown(html, path)).filter((fact) => fact.kind === kind);
}

/** The names of one kind, in a page's main part. */
export function namesOn(kind: FactKind, main: string, path = "/") {
  return factsOn(kind, site(main), path).map(({ name }) => name);
}

export function section(caption: string, items: string[]) {
  return `<section><h2>${caption}</h2><div>${items.join("")}</div></section>`;
}

export function logos(...names: string[]) {
  return names.map((name) => `<img alt="${name} logo" src="/a.svg">`);
}
