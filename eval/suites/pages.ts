/** Replays runs of one page's captures, and judges what is said of the last step. */
import type { MartRow } from "../../pipeline/core/model/marts.ts";
import type { Case } from "../labels.ts";
import type { Pages } from "../pages.ts";
import { byCompany, onePage, Replay } from "../replay.ts";
import { ALERT, MAJOR, namesNews, Score, squash } from "../score.ts";

type PageRun = Case<"moves">;
type Signal = MartRow<"signals">;

function wording(signals: Signal[]): string {
  return signals.flatMap((one) => [one.title, one.summary, one.removed, one.added]).join(" ");
}

function titles(signals: Signal[]): string {
  return signals.map(({ title, score, reasons }) =>
    `\n    ${score} ${title} [${reasons.map(({ reason }) => reason).join("; ")}]`
  ).join("");
}

function judgeChange(score: Score, label: PageRun, signals: Signal[]): void {
  const { id, worth, news = label.why } = label;
  const said = squash(wording(signals));
  const absent = label.must_mention.filter((words) => !said.includes(squash(words)));
  const missed = !signals.length || absent.length > 0;
  score.count("real changes missed", missed);
  if (missed) score.fault(id, "missed", `${news} (lacks ${absent.join(" | ")})${titles(signals)}`);
  if (!worth) return;

  const detail = `(worth ${worth}) ${news}${titles(signals)}`;
  const named = signals.some(({ title }) => namesNews(title, label));
  const [best] = signals.filter(({ title }) => !named || namesNews(title, label))
    .sort((a, b) => b.score - a.score);
  if (best) score.example(best, worth, named ? 1 : 0.5);
  score.count("titles that name the news", named);
  if (signals.length && !named) score.fault(id, "title", detail);
  const alerts = signals.some((signal) => signal.score >= ALERT);
  if (worth >= MAJOR) {
    score.count("major changes that alert", alerts);
    if (signals.length && !alerts) score.fault(id, "low", detail);
  } else if (worth <= 2) {
    score.count("minor changes that alert", alerts);
    if (alerts) score.fault(id, "loud", detail);
  }
}

export async function scorePages(cases: PageRun[], pages: Pages): Promise<Score> {
  let stepsLeft = (_label: PageRun): number => 0;
  await using replay = new Replay(cases.map((label, index) => {
    const { captures, site, url } = label;
    const shown = (): Uint8Array =>
      pages.read(captures[Math.max(0, captures.length - 1 - stepsLeft(label))]);
    return onePage(`case-${index}`, site, new URL(url).pathname, shown);
  }));
  for (let step = Math.max(...cases.map(({ captures }) => captures.length)) - 1; step; step--) {
    stepsLeft = () => step;
    await replay.run();
  }
  await replay.build();
  stepsLeft = () => 0;
  await replay.run();
  const { news, marts } = await replay.build();
  // A blocked page then recovers, which is no news either.
  stepsLeft = ({ label }) => +(label === "blocked");
  await replay.run();
  const later = (await replay.build()).news;

  const sources = byCompany(marts.sources);
  const score = new Score();
  for (const [index, label] of cases.entries()) {
    const id = `case-${index}`;
    if (label.label === "change") {
      judgeChange(score, label, news.get(id) ?? []);
      continue;
    }
    const signals = [...news.get(id) ?? [], ...later.get(id) ?? []];
    const unnoticed = label.label === "blocked" && sources.get(id)![0].status === "ok";
    score.count("false alerts", signals.length > 0 || unnoticed);
    score.count(
      "false alerts that reach the alert score",
      signals.some((one) => one.score >= ALERT),
    );
    if (signals.length || unnoticed) score.fault(label.id, "false", label.why + titles(signals));
  }
  return score;
}
