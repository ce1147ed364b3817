/// <reference lib="dom" />
/** Filters a list under Changes. Its rows are fetched only once a filter is set. */
import { render } from "preact";
import { Empty } from "../components/parts.tsx";
import { Rows } from "../components/rows.tsx";
import { figure } from "../format.ts";
import { applyFilters, PAGE_SIZE, type Row, ROWS_EVENT, rowsCsv } from "../views/lists.ts";
import { bindToAddress } from "./address.ts";

export function startExplorer(explorer: HTMLElement, root: string): void {
  const form = explorer.querySelector("form")!;
  const [status, results, unfiltered] = ["[role=status]", "[data-results]", "[data-static]"]
    .map((selector) => explorer.querySelector<HTMLElement>(selector)!);
  const download = explorer.querySelector<HTMLAnchorElement>("[download]")!;
  const wholeStatus = status.textContent;
  const parts = Number(explorer.dataset.explorer);

  const rows: Row[] = [];
  let loaded = 0;
  let loading: Promise<void> | undefined;
  let failed = false;
  let filters = new URLSearchParams();
  let shown = PAGE_SIZE;

  async function loadRest(): Promise<void> {
    failed = false;
    try {
      while (loaded < parts) {
        rows.push(
          ...await loadRows(new URL(`rows/${loaded}.js?${explorer.dataset.built}`, form.action)),
        );
        loaded++;
        draw();
      }
    } catch {
      failed = true;
      loading = undefined;
      draw();
    }
  }

  function update(): void {
    if (String(filters)) loading ??= loadRest();
    draw();
  }

  function draw(): void {
    unfiltered.hidden = String(filters) !== "";
    if (!unfiltered.hidden) {
      status.textContent = wholeStatus;
      return render(null, results);
    }
    const found = applyFilters(rows, filters);
    const busy = loaded < parts && !failed;
    status.textContent = failed
      ? "Could not load"
      : busy
      ? `Looking… ${figure(found.length)} so far`
      : `${figure(found.length)} of ${figure(rows.length)}`;
    const more = (): void => {
      shown += PAGE_SIZE;
      draw();
    };
    render(
      failed
        ? (
          <Empty title="The list could not be loaded">
            <button type="button" onClick={update}>Try again</button>
          </Empty>
        )
        : !found.length
        ? (busy
          ? <div class="loading" />
          : <Empty title="Nothing matches">Try fewer filters.</Empty>)
        : (
          <>
            <Rows rows={found.slice(0, shown)} root={root} />
            {found.length > shown && (
              <p class="pager">
                <button type="button" onClick={more}>Show more</button>
              </p>
            )}
          </>
        ),
      results,
    );
  }

  // With no filter set, the link's own file is the answer.
  download.addEventListener("click", async (event) => {
    if (!String(filters) && location.protocol !== "file:") return;
    event.preventDefault();
    await (loading ??= loadRest());
    if (!failed) save(download.download, rowsCsv(rows[0], applyFilters(rows, filters)));
  });
  // On a phone the whole form would fill the screen, so part of it starts folded unless it is in use.
  form.querySelector("details")!.open = matchMedia("(min-width: 60rem)").matches ||
    location.search !== "";
  bindToAddress(form, (fields) => {
    filters = fields;
    shown = PAGE_SIZE;
    update();
  });
}

function loadRows(address: URL): Promise<Row[]> {
  return new Promise((resolve, reject) => {
    addEventListener(ROWS_EVENT, (event) => resolve((event as CustomEvent).detail), { once: true });
    const script = document.createElement("script");
    // A script that loads has handed over its rows by then, unless it was cut short.
    script.onload = script.onerror = reject;
    script.src = address.href;
    document.head.append(script);
  });
}

function save(name: string, csv: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  link.download = name;
  link.click();
}
