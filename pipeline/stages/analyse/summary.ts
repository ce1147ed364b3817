import type { Context } from "../../context.ts";
import { modelCalls } from "../../store/landing/tables/analysis.ts";
import type { Brief } from "../../core/model/brief.ts";
import { Journal } from "./journal.ts";
import { Halt, Meter } from "./meter.ts";
import { Model } from "./model.ts";
import { connect } from "./providers/connect.ts";
import { briefInput, briefTask } from "./tasks/brief.ts";

/** Calls that `extract` made this recently belong to the same run, and share its budget. */
const SAME_RUN_MILLISECONDS = 30 * 60_000;

/** A model's summary of the brief. None if there is no model, or no valid answer from it. */
export async function summariseBrief(
  context: Context,
  brief: Brief,
): Promise<{ text: string; by: string } | undefined> {
  const provider = await connect(context);
  if (!provider) return undefined;
  const journal = new Journal(context);
  const lately = new Date(+context.clock.now() - SAME_RUN_MILLISECONDS);
  const calls = await journal.read(modelCalls, lately);
  const run = calls.filter((call) => +call.run_at === +calls.at(-1)!.run_at);
  // `extract` has already said why.
  if (run.some((call) => call.halted && call.model === provider.model)) return undefined;

  const model = new Model(context.clock, provider, new Meter(context, journal, run), journal);
  try {
    const answer = await model.ask(briefTask, briefInput(brief));
    return answer ? { text: answer.summary, by: model.label } : undefined;
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    context.log.warn(`The brief's summary is written by rules: ${error.message}.`);
  } finally {
    await journal.flush();
  }
}
