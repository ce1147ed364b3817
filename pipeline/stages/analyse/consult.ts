/** A model's work in one run, in the order of its worth. */
import type { Context } from "../../context.ts";
import type { Batch } from "../../store/landing/batch.ts";
import { readHistory } from "./history.ts";
import type { Journal } from "./journal.ts";
import type { Meter } from "./meter.ts";
import { Model } from "./model.ts";
import type { Provider } from "./providers/provider.ts";
import { waitingSince } from "./signal.ts";
import { analyseChanges } from "./tasks/change.ts";
import { summarisePages } from "./tasks/page.ts";
import { readUnreadPlans } from "./tasks/plans.ts";
import { findSections } from "./tasks/sections.ts";

/** Throws `Halt` when the budget or the provider ends the work early. */
export async function consult(
  context: Context,
  journal: Journal,
  extracted: Batch[],
  provider: Provider,
  meter: Meter,
): Promise<void> {
  const model = new Model(context.clock, provider, meter, journal);
  const inputs = { context, model, journal, ...await readHistory(context, journal, extracted) };
  const since = waitingSince(context);
  const news = inputs.signals
    .filter(({ baseline, origin, seen_at }) => !baseline && origin === "live" && seen_at >= since);
  try {
    await analyseChanges(inputs, news, since);
    await readUnreadPlans(inputs);
    await findSections(inputs);
    // A large site has more pages than any budget, and the brief's summary is still to come.
    await summarisePages(inputs, () => meter.used < 0.8);
  } finally {
    if (model.failures) {
      context.log.warn(
        `${model.label} gave no valid answer to ${model.failures} of its questions. ` +
          `What the rules found stands.`,
      );
    }
  }
}
