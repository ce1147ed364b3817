/** Watches made-up pages as the stages would, without a network or a disk. */
import assert from "node:assert/strict";
import type { Filters, Judged, Sample } from "../../../../pipeline/core/model/judgement.ts";
import { judgePage } from "../../../../pipeline/core/judge/pages/judge.ts";
import type { PageMemory } from "../../../../pipeline/core/judge/pages/memory.ts";
import { factMoves } from "../../../../pipeline/core/judge/facts/company.ts";
import { relatePlans } from "../../../../pipeline/core/judge/plans/company.ts";
import { tell } from "../../../../pipeline/core/tell/rules.ts";
import { digestHtml } from "../../../../pipeline/core/read/html/digest.ts";

type Answer = string | { html: string; finalUrl?: string; via?: Sample["via"]; body?: string };

/** What a run of Acme's pages is told as. */
export function told(run: Judged[]) {
  relatePlans(run, []);
  return tell(run, { name: "Acme", factMoves: factMoves(run, new Set()) });
}

export class Watch {
  readonly url: string;
  filters: Filters;
  memory?: PageMemory;
  #before?: Sample;
  #settled?: string;
  #previous?: Judged["previous"];
  #weeks = 0;

  constructor(path = "/page", filters: Partial<Filters> = {}) {
    this.url = `https://acme.example${path}`;
    this.filters = { ignore: [], keywords: [], ...filters };
  }

  /** One run: the first answer, and those that confirm it. */
  judge(...answers: Answer[]): Judged {
    const { url, filters, memory } = this;
    const at = new Date(Date.UTC(2026, 0, 5 + 7 * this.#weeks++));
    const samples = answers.map((answer): Sample => {
      const { html, ...rest } = typeof answer === "string" ? { html: answer } : answer;
      const { body } = digestHtml(html, { url, filters });
      return { body, finalUrl: url, via: "http", origin: "live", at, ...rest };
    });
    const seen = JSON.stringify([filters, samples.map(({ body, finalUrl }) => [body, finalUrl])]);
    const before = this.#before;
    const judged = { sourceId: "s", url, kind: "html", at, filters, role: "source" } as const;
    if (seen === this.#settled) return { ...judged, firstSight: false, judgement: { changes: [] } };
    const judgement = judgePage({ url, filters, before, samples, memory });
    this.#settled = judgement.unsettled || judgement.fault ? undefined : seen;
    if (judgement.memory) this.memory = JSON.parse(JSON.stringify(judgement.memory));
    if (judgement.accept !== undefined) this.#before = samples[judgement.accept];
    const previous = this.#previous;
    this.#previous = judgement.page ?? previous;
    return { ...judged, firstSight: !before, previous, judgement };
  }

  see(...answers: Answer[]) {
    const judged = this.judge(...answers);
    const signals = told([judged]).findings.filter(({ baseline }) => !baseline);
    return { ...judged.judgement, signals, titles: signals.map(({ title }) => title) };
  }

  quiet(...answers: Answer[]) {
    const run = this.see(...answers);
    assert.deepEqual(run.titles, []);
    return run;
  }

  /** The run's only signal. */
  news(...answers: Answer[]) {
    const { signals, changes } = this.see(...answers);
    assert.equal(signals.length, 1, `reasons: ${changes.map(({ reason }) => reason)}`);
    return signals[0];
  }
}

/** A watch that has its baseline. */
export function watching(html: string, path?: string, filters?: Partial<Filters>) {
  const watch = new Watch(path, filters);
  assert.equal(watch.quiet(html).accept, 0);
  return watch;
}

export function clauses(count: number) {
  return Array.from(
    { length: count },
    (_, n) =>
      `<p>Clause ${n} leaves the customer every right to material of that kind, for as long as it uses the service.</p>`,
  ).join("");
}
