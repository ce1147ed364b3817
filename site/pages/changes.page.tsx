/** Three lists of changes: each as static pages, as CSV, and as scripts of rows for its filters. */
import type { VNode } from "preact";
import type { Verdict } from "../../pipeline/vocabulary.ts";
import { Filters } from "../components/filters.tsx";
import { Layout } from "../components/layout.tsx";
import { Empty, Opening } from "../components/parts.tsx";
import { Rows } from "../components/rows.tsx";
import { figure } from "../format.ts";
import { html, type Page } from "../page.ts";
import { PAGE_SIZE, type Row, ROWS_EVENT, rowsCsv } from "../views/lists.ts";
import { changeRow, signalRow } from "../views/rows.ts";
import { newestFirst, type Site } from "../views/site.ts";

const ROWS_PER_SCRIPT = 2000;

interface List {
  name: string;
  url: string;
  csv: string;
  title: VNode;
  lede: string;
  empty: string;
  rows: Row[];
}

export default function* (site: Site): Generator<Page> {
  const lists = listsOf(site);
  for (const list of lists) {
    const { url, rows } = list;
    for (let page = 1; page <= pageCount(list); page++) {
      const content = html(<ListPage site={site} lists={lists} list={list} page={page} />);
      yield { url: pageUrl(list, page), content };
    }
    for (let part = 0; part * ROWS_PER_SCRIPT < rows.length; part++) {
      const detail = JSON.stringify(
        rows.slice(part * ROWS_PER_SCRIPT, (part + 1) * ROWS_PER_SCRIPT),
      );
      yield {
        url: `${url}rows/${part}.js`,
        content: `dispatchEvent(new CustomEvent("${ROWS_EVENT}",{detail:${detail}}))`,
      };
    }
    if (rows.length) yield { url: url + list.csv, content: rowsCsv(rows[0], rows) };
  }
}

function listsOf(site: Site): List[] {
  const changes = (...verdicts: Verdict[]): Row[] =>
    site.changes.filter(({ verdict }) => verdicts.includes(verdict)).reverse()
      .map((change) => changeRow(site, change));
  return [{
    name: "Signals",
    url: "/changes/",
    csv: "signals.csv",
    title: (
      <>
        Everything they <em>changed</em>
      </>
    ),
    lede: "Each change that is worth a person's time, with its score out of 10.",
    empty: "Signals show here as soon as a run finds one.",
    rows: newestFirst(site.signals).map((signal) => signalRow(site, signal)),
  }, {
    name: "Held back",
    url: "/changes/held-back/",
    csv: "held-back.csv",
    title: (
      <>
        What we <em>spared you</em>
      </>
    ),
    lede:
      "Changes judged to be noise, or gone on a second look. Nothing is dropped without a reason.",
    empty: "Rotating quotes, dates, counters and A/B tests end up here, each with its reason.",
    rows: changes("noise", "unconfirmed"),
  }, {
    name: "Code only",
    url: "/changes/code-only/",
    csv: "code-only.csv",
    title: (
      <>
        Changes <em>nobody sees</em>
      </>
    ),
    lede: "The page's code differed, and nothing that a reader sees did.",
    empty: "New script names, tokens and styles end up here.",
    rows: changes("technical"),
  }];
}

function pageCount({ rows }: List): number {
  return Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
}

function pageUrl({ url }: List, page: number): string {
  return page === 1 ? url : `${url}page/${page}/`;
}

function ListPage(props: { site: Site; lists: List[]; list: List; page: number }): VNode {
  const { site, lists, list, page } = props;
  const { rows } = list;
  const last = pageCount(list);
  const shown = rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return (
    <Layout
      site={site}
      title={page > 1 ? `${list.name}, page ${page}` : list.name}
      section="Changes"
    >
      <Opening title={list.title} lede={list.lede} />
      <nav class="tabs" aria-label="Lists">
        {lists.map((each) => (
          <a key={each.url} href={each.url} aria-current={each === list ? "page" : undefined}>
            {each.name} <span>{figure(each.rows.length)}</span>
          </a>
        ))}
      </nav>
      {!rows.length ? <Empty title="Nothing here yet">{list.empty}</Empty> : (
        <div
          class="explorer"
          data-explorer={Math.ceil(rows.length / ROWS_PER_SCRIPT)}
          data-built={site.now.getTime()}
        >
          <Filters site={site} action={list.url} sample={rows[0]} />
          <div>
            <div class="toolbar">
              <p role="status">
                {figure(rows.length)} in all{last > 1 && `, page ${page} of ${figure(last)}`}
              </p>
              <a class="button" href={list.url + list.csv} download={list.csv}>Download CSV</a>
            </div>
            <div data-results />
            <div data-static>
              <Rows rows={shown} />
              {last > 1 && (
                <nav class="pager" aria-label="Pages">
                  {page > 1 && (
                    <a class="button" rel="prev" href={pageUrl(list, page - 1)}>Newer</a>
                  )}
                  {page < last && (
                    <a class="button" rel="next" href={pageUrl(list, page + 1)}>Older</a>
                  )}
                </nav>
              )}
            </div>
          </div>
        </div>
      )}
    </Layout>
  );
}
