/** Many Workday boards count and list only so many jobs. Their filters still count them all. */
import { listIn, parseJson, textIn } from "../json.ts";
import { type BoardPage, MOST_JOBS, MOST_PAGES } from "./job.ts";

export const WORKDAY_CAP = 2000;
export const WORKDAY_PAGE = 20;
/** A job has one value of each, so their counts add up to the board. */
const SINGLE = ["timeType", "workerSubType"];

interface Facet {
  name: string;
  values: { id: string; count: number }[];
  total: number;
}

/** Those of place stand in a group of their own. */
function facetsIn(answer: unknown): Facet[] {
  const outer = listIn(answer, "facets") ?? [];
  return [...outer, ...outer.flatMap((group) => listIn(group, "values") ?? [])].flatMap((facet) => {
    const name = textIn(facet, "facetParameter");
    const values = (listIn(facet, "values") ?? [])
      .map((value) => ({ id: textIn(value, "id") ?? "", count: Number(textIn(value, "count")) }))
      .filter(({ id, count }) => id && count > 0);
    return name ? { name, values, total: values.reduce((sum, { count }) => sum + count, 0) } : [];
  });
}

function pagesOf({ values }: Facet): number {
  return values.reduce((sum, { count }) => sum + Math.ceil(count / WORKDAY_PAGE), 0);
}

/** Each answer may repeat them, at many times the size of its jobs. */
export function withoutFacets(answer: string): string {
  return JSON.stringify({ ...parseJson(answer) as object, facets: undefined });
}

/** A capped board's true size and the filters that list all of it soonest, if there are such. */
export function pastTheCap(answer: unknown): Pick<BoardPage, "total" | "parts"> | undefined {
  if (Number(textIn(answer, "total")) !== WORKDAY_CAP) return undefined;
  const facets = facetsIn(answer);
  const sizes = facets.filter(({ name }) => SINGLE.includes(name)).map(({ total }) => total);
  const total = Math.max(...sizes);
  if (total <= WORKDAY_CAP || total > MOST_JOBS) return undefined;
  const [facet] = facets
    .filter((one) => one.total >= total && one.values.every(({ count }) => count <= WORKDAY_CAP))
    .filter((one) => pagesOf(one) < MOST_PAGES).sort((a, b) => pagesOf(a) - pagesOf(b));
  return facet && { total, parts: facet.values.map(({ id }) => ({ [facet.name]: [id] })) };
}
