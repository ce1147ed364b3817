/** What one card says that its plan costs: amounts, `Free` or `Contact us`. */
import { holding, words } from "../../lexicon/lexicon.ts";
import type { Price } from "../../model/plan.ts";
import type { Card } from "./layout.ts";
import type { Name } from "./name.ts";
import type { Line } from "./flat_page.ts";
import { isMainPrice, type Quote, type Quotes } from "./quote.ts";
import { NEAR, readPaid } from "./variants.ts";
import { CardWording } from "./wording.ts";
import {
  BESPOKE_NAME,
  CALL_TO_ACT,
  DEMO,
  FREE,
  FREE_NAME,
  NOT_THE_PRICE,
  OF_PRICE,
  ON_REQUEST,
  pattern,
  SET_UP,
} from "./words.ts";

export interface Pricing {
  /** Empty when the price is given on request, or unknown. */
  prices: Price[];
  /** The amount that the card leads with. */
  lead?: Quote;
  /** The lines that state the prices. */
  lines: Set<Line>;
  /** How many other amounts in the card stand out as a price would. */
  strays: number;
  /** `implied`: only its name or a button says that it is free or on request. */
  basis: "stated" | "implied" | "unknown";
}

/** The price of what is free. */
export const NOTHING: Price = {
  amount: 0,
  currency: null,
  period: null,
  unit: null,
  term: null,
  listAmount: null,
};

/** What may follow `Free` without making it a trial or a feature. */
const FOR_GOOD = pattern(`^(?:$|[/·•|—–]|${words("freeForGood")})`);
const FREE_FOR_GOOD = pattern(`^${words("free")} ${words("freeForGood")}`);
const UNSOLD = holding(words("unsoldName"));
const ASKS = holding(words("askForPrices"));
const CHARGE = new RegExp(words("charge"), "i");
const NO_SET_UP = holding(words("free", "lacking"));
const LONGEST_WORDS = 50;

function findLead(wording: CardWording, name: Name): Quote | undefined {
  const captionOf = ({ run }: Quote): string => wording.captionOf(run.line);
  // With no table around it, the line over an amount may say that it is a fee.
  const isFee = ({ run: { line } }: Quote): boolean => {
    const above = wording.card.lines[wording.placeOf(line) - 1];
    return wording.distance(name.line, line) > 1 && !wording.quotes.has(above) &&
      SET_UP.test(above.text) && CHARGE.test(above.text) && !NO_SET_UP.test(above.text);
  };
  const headlines = wording.all.filter((quote) =>
    isMainPrice(quote) && !NOT_THE_PRICE.test(captionOf(quote)) && !isFee(quote)
  );
  const captioned = headlines.filter((quote) => OF_PRICE.test(captionOf(quote)));
  const pool = captioned.length > 0 ? captioned : headlines;
  return pool.find(({ run, role }) => role === "price" || run.line === name.line) ??
    pool.find(({ run, label }) =>
      wording.distance(name.line, run.line) <= 2 || OF_PRICE.test(label) ||
      run.box.action && CALL_TO_ACT.test(label)
    );
}

/** What a line says in place of an amount, if anything. */
function wordFor(line: Line, name: Name): "free" | "custom" | undefined {
  const [first, second] = line.runs.filter(({ box }) => !box.struck);
  if (!first || first.box.action !== name.line.runs[0].box.action) return undefined;
  const whole = line.text.slice(first.start);
  const text = line === name.line ? whole.replace(name.text, "").replace(/^\W+/, "") : whole;
  if (text.length > LONGEST_WORDS) return undefined;
  const opening = second && text === whole ? first.text : text;
  if (
    FREE.test(text) || !first.box.item && FREE_FOR_GOOD.test(text) ||
    FREE.test(opening) && FOR_GOOD.test(text.slice(opening.length).trim())
  ) {
    return "free";
  }
  return ON_REQUEST.test(first.box.item ? text : opening) || ON_REQUEST.test(text)
    ? "custom"
    : undefined;
}

export function readPricing(card: Card, name: Name, quotes: Quotes): Pricing {
  const wording = new CardWording(card, quotes);
  const lead = findLead(wording, name);
  const word = card.lines.find((line, index) => {
    const caption = wording.captionOf(line);
    return (!caption || index <= NEAR || OF_PRICE.test(caption)) && wordFor(line, name);
  });
  /** Whether the amount is only one of the features that are listed under the line. */
  const listedUnder = (line: Line | undefined, { role, run }: Quote): boolean =>
    line !== undefined && wording.distance(line, run.line) > NEAR &&
    (role !== "price" || run.box.item !== line.runs[0].box.item ||
      wording.captionOf(run.line) !== "");
  const free = FREE_NAME.test(name.text);
  if (lead && !listedUnder(word, lead) && !(free && listedUnder(name.line, lead))) {
    return { ...readPaid(wording, name, lead), lines: wording.used, basis: "stated" };
  }
  const unpriced = { lines: new Set(word && [word]), strays: 0 };
  const unsold = !word && wording.all.length === 0 && UNSOLD.test(name.text);
  if (free || unsold || word && wordFor(word, name) === "free") {
    const former = word &&
      wording.all.find(({ role, run }) =>
        role === "former" && Math.abs(wording.distance(run.line, word)) <= 1
      );
    const nothing = {
      ...NOTHING,
      ...former && {
        currency: former.currency,
        period: wording.priceOf(former).period,
        listAmount: former.value,
      },
    };
    return { ...unpriced, prices: [nothing], basis: word ? "stated" : "implied" };
  }
  if (word) return { ...unpriced, prices: [], basis: "stated" };
  const asks = BESPOKE_NAME.test(name.text) ||
    card.lines.some(({ text }) => [ON_REQUEST, DEMO, ASKS].some((words) => words.test(text)));
  // An amount that was not understood must not pass for a price that was taken down.
  const tagged = wording.all.some(({ role, start, run }) =>
    role === "price" || role === "mention" && start === 0 && !run.box.item
  );
  return { ...unpriced, prices: [], basis: asks && !tagged ? "implied" : "unknown" };
}
