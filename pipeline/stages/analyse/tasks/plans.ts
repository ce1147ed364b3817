/** The plans on a pricing page in which the rules found none. */
import { z } from "zod";
import { modelPlans } from "../../../store/landing/tables/analysis.ts";
import type { Plan } from "../../../core/model/plan.ts";
import { PERIODS } from "../../../core/model/vocabulary.ts";
import { findAmounts, joinThousands, USUAL_NOTATION } from "../../../core/read/money.ts";
import { readTerms } from "../../../core/read/plans/terms.ts";
import { clip, mentions, numbersIn, oneLine, unquoted } from "../grounding.ts";
import { textOfPage } from "../history.ts";
import type { Task } from "../model.ts";
import type { TaskInputs } from "./inputs.ts";

const TEXT_LENGTH = 10_000;

const shape = z.object({
  plans: z.array(z.object({
    name: oneLine(60),
    price_text: oneLine(120),
    amount: z.number().min(0).nullable(),
    currency: z.string().regex(/^[A-Z]{3}$/).nullable(),
    period: z.enum(PERIODS).nullable(),
    unit: oneLine(30).nullable(),
  })).max(12),
});

export type PlansAnswer = z.infer<typeof shape>;
type Offer = PlansAnswer["plans"][number];

function checkPrice({ name, price_text: shown, amount, currency, period }: Offer): string[] {
  // The model may know what a `$` is, but not that it is euros.
  const amounts = findAmounts(joinThousands(shown), { ...USUAL_NOTATION, currencies: [currency!] });
  const own = amounts.filter(({ value }) => value === amount);
  // A free plan and one priced on request show no number.
  if (own.length === 0 && (amount || /\d/.test(shown))) {
    return [`${name}: the amount ${amount} is not what its price_text says`];
  }
  if (!amount) return [];
  const stated = readTerms(shown).period;
  return [
    ...!period || !stated || stated === period
      ? []
      : [`${name}: the period ${period} is not what its price_text says`],
    ...own.some((each) => each.currency === currency)
      ? []
      : [`${name}: the currency ${currency} is not in its price_text`],
  ];
}

/** Every price must follow its plan's name, or every price precede it, with no other plan between. */
function checkOwners(offers: Offer[], text: string): string[] {
  const found = mentions(text, offers.map(({ name }) => name));
  const [after, before] = (["after", "before"] as const).map((side) =>
    offers.filter(({ name, amount }) => {
      const near = found.filter((mention) => mention.name === name).map((mention) => mention[side]);
      return amount && !near.flatMap(numbersIn).map(Number).includes(amount);
    })
  );
  return before.length ? after.map(({ name }) => `${name}: that is the price of another plan`) : [];
}

export const plansTask: Task<{ text: string }, PlansAnswer> = {
  purpose: "plans",
  instructions: `"text" is a pricing page. List its plans, or none if it has none. For each give:
name: copied exactly.
price_text: the words that give its price, with the currency, copied exactly from one line.
amount: the number in price_text; 0 if it is free, null if the price is on request.
currency: the ISO 4217 code, or null.
period: what the amount is quoted for, or null.
unit: what it is charged per, in the singular, as in "user", or null.`,
  shape,
  check({ plans }, { text }) {
    const names = plans.map((plan) => plan.name);
    const errors = [
      ...unquoted("name", names, [text]),
      ...unquoted("price_text", plans.map((plan) => plan.price_text), [text]),
      ...plans.flatMap(checkPrice),
      ...new Set(names).size < names.length ? ["plans: list each plan once"] : [],
    ];
    return errors.length ? errors : checkOwners(plans, text);
  },
};

function planOf({ name, amount, currency, period, unit }: Offer): Plan {
  return {
    name,
    prices: amount === null
      ? []
      : [{ amount, currency, period, unit, term: null, listAmount: null }],
    custom: amount === null,
    trialDays: null,
    features: [],
  };
}

export async function readUnreadPlans(inputs: TaskInputs): Promise<void> {
  const { context, model, journal } = inputs;
  for (const page of inputs.pages) {
    if (page.kind !== "pricing" || page.hasPlans || model.settlesAny(page.askedForPlans)) continue;
    const text = clip(await textOfPage(context, page), TEXT_LENGTH);
    const answer = /\d/.test(text) ? await model.ask(plansTask, { text }) : { plans: [] };
    journal.add(modelPlans, [{
      owner: page.competitor,
      url: page.url,
      fetch_id: page.fetch_id,
      made_by: model.label,
      plans: answer && answer.plans.map(planOf),
    }]);
  }
}
