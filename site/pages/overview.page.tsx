import { html, type Page } from "../page.ts";
import type { Site } from "../views/site.ts";

export default function* (site: Site): Generator<Page> {
  const titles = site.signals.slice(-20).map((signal) => signal.title);
  yield {
    url: "/",
    content: html(<ul>{titles.map((title) => <li key={title}>{title}</li>)}</ul>),
    search: { title: "Overview", label: "Page", text: titles.join(" ") },
  };
}
