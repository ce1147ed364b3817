/** Countries, regions and large cities, which stand where a company's name might. */
import { LANGUAGE_CODES } from "../../lexicon/lexicon.ts";
import { PLACES } from "../../lexicon/names/places.ts";
import { remembered } from "../../model/remembered.ts";
import { lettersOf, namesIn } from "./names.ts";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Made when first asked for, since the runtime takes some milliseconds over each language. */
const placesIn = remembered((language) => {
  const regions = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
  const countries = ALPHABET.flatMap((first) =>
    ALPHABET.flatMap((second) => regions.of(first + second) ?? [])
  );
  const cities = Intl.supportedValuesOf("timeZone").map((zone) => zone.split("/").at(-1)!);
  return new Set([...countries, ...cities, ...namesIn(PLACES)].map(lettersOf));
});

/** In English, or in the language of the page. */
export function isPlace(name: string, language = "en"): boolean {
  return ["en", language].some((code) =>
    LANGUAGE_CODES.includes(code) && placesIn(code).has(lettersOf(name))
  );
}
