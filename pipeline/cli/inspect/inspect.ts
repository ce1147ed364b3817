/** `inspect`: what is read from one version, or what changed between two. */
import type { Effects } from "../../context.ts";
import { Failure } from "../../core/model/errors.ts";
import type { Judgement } from "../../core/model/judgement.ts";
import { JUDGES, tell } from "../../core/tell/rules.ts";
import { describeChanges } from "./changes.ts";
import {
  addressOf,
  type InspectOptions,
  isFile,
  readTarget,
  type TargetReading,
} from "./target.ts";
import { describeReading } from "./reading.ts";
import { factMoves } from "../../core/judge/facts/company.ts";
import type { Judged } from "../../core/model/judgement.ts";

function judge(
  { kind, source, sample }: TargetReading,
  earlier?: TargetReading,
  memory?: unknown,
): Judgement {
  const before = earlier && { ...earlier.sample, via: sample.via, finalUrl: sample.finalUrl };
  return JUDGES[kind]({ url: source.url, filters: source, before, samples: [sample], memory });
}

export async function inspect(
  targets: string[],
  options: InspectOptions,
  effects: Effects,
): Promise<string> {
  // A file is taken for a version of the address, or of the file, that it is compared with.
  const named = targets.find((target) => !isFile(target)) ?? targets.at(-1)!;
  const shared = addressOf(named, options.url);
  const readings: TargetReading[] = [];
  for (const target of targets) {
    readings.push(
      await readTarget(target, isFile(target) ? shared : addressOf(target), options, effects),
    );
  }
  const [earlier, later] = readings;
  const first = judge(earlier);
  if (!later) return describeReading(earlier, first, options.all);
  if (earlier.kind !== later.kind) {
    throw new Failure(`${targets.join(" and ")} are not of one kind, so they cannot be compared.`);
  }
  if (first.accept === undefined && first.fault) {
    throw new Failure(`${targets[0]} is nothing to compare with. ${first.fault.detail}`);
  }
  const judgement = judge(later, earlier, first.memory);
  const { source, kind, sample: { at } } = later;
  const run: Judged[] = [{
    sourceId: source.id,
    url: source.url,
    kind,
    at,
    filters: source,
    role: "source",
    firstSight: false,
    previous: first.page,
    judgement,
  }];
  const name = isFile(named) ? "The company" : new URL(source.url).hostname;
  const { findings } = tell(run, { name, factMoves: factMoves(run, new Set()) });
  return describeChanges(judgement, findings, options.all);
}
