/** English, which defines the lexicon's entries and says what each is for. */
import addresses from "./english/addresses.ts";
import facts from "./english/facts.ts";
import documents from "./english/documents.ts";
import cards from "./english/cards.ts";
import jobs from "./english/jobs.ts";
import marks from "./english/marks.ts";
import meaning from "./english/meaning.ts";
import news from "./english/news.ts";
import noise from "./english/noise.ts";
import notices from "./english/notices.ts";
import pageNames from "./english/page_names.ts";
import pitch from "./english/pitch.ts";
import plans from "./english/plans.ts";
import priceLines from "./english/price_lines.ts";
import prices from "./english/prices.ts";
import services from "./english/services.ts";

export const ENGLISH = {
  ...addresses,
  ...facts,
  ...documents,
  ...cards,
  ...jobs,
  ...marks,
  ...meaning,
  ...news,
  ...noise,
  ...notices,
  ...pageNames,
  ...pitch,
  ...plans,
  ...priceLines,
  ...prices,
  ...services,
};

export type Entry = keyof typeof ENGLISH;

/** A language gives words for the entries that it can. */
export type Language = Partial<Record<Entry, string | string[]>>;
