/** Reads urlwatch's `urls.yaml`. Commands in it are neither run nor shown. */
import { parseAllDocuments } from "yaml";
import { z } from "zod";
import { UsageError } from "../../../core/model/errors.ts";
import { fromCss, fromXPath, linesWith, matchesOf } from "./filters.ts";
import { type ForeignWatch, isSet, looseText, looseTexts, unlessGet } from "./watch.ts";

const jobSchema = z.looseObject({
  url: looseText,
  navigate: looseText,
  name: looseText,
  method: looseText,
});

/** A filter takes its main option alone, or a map of them. */
const optionsSchema = z.preprocess(
  (value) => typeof value === "object" && value ? value : { main: `${value ?? ""}` },
  z.looseObject({ exclude: looseTexts }).catch({ exclude: [] }),
);

/** They only turn an answer into text, or quiet what compete takes for noise anyway. */
const NEEDLESS =
  /^(?:html2text|pdf2text|beautify|format-json|pretty-xml|strip|striplines|sort|reverse|remove-duplicate-lines|sha1sum)$/;
const SELECTING: Record<string, (value: string) => string | undefined> = {
  css: fromCss,
  xpath: fromXPath,
  "element-by-id": (id) =>
    fromCss(/^[a-z][\w-]*$/i.test(id) ? `#${id}` : `[id=${JSON.stringify(id)}]`),
  "element-by-class": (name) => fromCss(`[class=${JSON.stringify(name)}]`),
  "element-by-style": () => undefined,
  "element-by-tag": fromCss,
};
const UNCARRIED: Record<string, string> = {
  headers: "its headers",
  cookies: "its cookies",
  http_proxy: "its proxy",
  https_proxy: "its proxy",
  diff_filter: "its diff_filter",
  diff_tool: "its diff_tool",
};

/** The older form is one string, as in `css:main,html2text`. */
function filtersOf(filter: unknown): [name: string, options: unknown][] {
  if (typeof filter === "string") {
    return filter.split(",").map((one) => [one.split(":")[0].trim(), /:(.*)/s.exec(one)?.[1]]);
  }
  return [filter ?? []].flat().flatMap((one) =>
    typeof one === "object" && one ? Object.entries(one) : [[`${one}`, undefined]]
  );
}

function watchOf(job: z.infer<typeof jobSchema>, number: number): ForeignWatch {
  const lost = Object.keys(UNCARRIED).filter((key) => isSet(job[key])).map((key) => UNCARRIED[key]);
  const [selectors, ignore]: string[][] = [[], []];
  for (const [name, given] of filtersOf(job.filter)) {
    if (NEEDLESS.test(name)) continue;
    const { exclude, ...options } = optionsSchema.parse(given);
    const value = looseText.parse(
      options.main ?? options.selector ?? options.path ?? options.re ?? options.pattern,
    );
    const select = Object.hasOwn(SELECTING, name) ? SELECTING[name] : undefined;
    const removal = name === "grepi" ? linesWith : name === "re.sub" && !options.repl && matchesOf;
    const rule = (select ?? (removal || undefined))?.(value);
    if (rule) (select ? selectors : ignore).push(rule);
    else lost.push(`the filter ${name}${select ? ` ${value}` : ""}`);
    for (const part of select ? exclude : []) {
      const rule = select!(part);
      if (rule) ignore.push(rule);
      else lost.push(`the removal of ${part}`);
    }
    lost.push(...["skip", "maxitems"].filter((key) => options[key]).map((key) => `its ${key}`));
  }
  // Each filter works on what the last one left.
  const within = selectors.map((css) =>
    selectors.length > 1 && css.includes(",") ? `:is(${css})` : css
  );
  return {
    url: job.url || job.navigate,
    name: job.name || `job ${number}`,
    browser: !!job.navigate,
    select: within.join(" ") || undefined,
    ignore,
    obstacle: job.command
      ? "it runs a command"
      : job.enabled === false
      ? "it is disabled"
      : unlessGet(job.method, job.data),
    lost,
  };
}

export function readJobs(name: string, text: string): ForeignWatch[] {
  // Python reads YAML 1.1, in which `enabled: no` is false, and lets a key stand twice.
  const documents = [...parseAllDocuments(text, { version: "1.1", uniqueKeys: false })];
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw new UsageError(`${name} is not valid YAML, at line ${error.linePos?.[0].line}.`);
  const values = documents.flatMap((document, at) => {
    try {
      return document.toJS() ?? [];
    } catch {
      throw new UsageError(
        `Job ${at + 1} of ${name} uses an alias that it does not define, or too many.`,
      );
    }
  });
  const jobs = z.array(jobSchema).safeParse(values).data;
  if (jobs?.some(({ url, navigate, command }) => url || navigate || command)) {
    return jobs.map((job, at) => watchOf(job, at + 1));
  }
  throw new UsageError(
    `${name} is neither a backup of changedetection.io nor a list of urlwatch jobs.`,
  );
}
