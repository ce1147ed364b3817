/** Keeps a page's picture at first sight and on change. */
import { screenshots, type VisualChange } from "../../landing/tables/collect.ts";
import { Unread, type Visit } from "../collector.ts";

/** The part of a picture that must differ to be news when the words are the same. */
export const LARGE_SHARE = 0.25;
/** Two pictures that differ by less show the same design. */
const SAME_SHARE = 0.05;

/** Whether two more renderings look like this one: a rotating picture or a lost style sheet does not. */
async function holds(visit: Visit, url: string, image: Uint8Array): Promise<boolean> {
  const { compare, shrink } = await import("./picture.ts");
  const { context, browser, source } = visit;
  for (let again = 0; again < 2; again++) {
    await context.clock.sleep(context.config.collect.confirm_delay * 1000);
    const rendered = await browser.render({ url, source }, { screenshot: true }).catch((error) => {
      if (!(error instanceof Unread)) throw error;
    });
    if (!rendered?.screenshot) return false;
    if ((await compare(image, await shrink(rendered.screenshot))).share > SAME_SHARE) return false;
  }
  return true;
}

/** Returns the reference of the picture that now shows the page, and how it differs from `last`. */
export async function keepScreenshot(
  visit: Visit,
  url: string,
  png: Uint8Array,
  last: string | undefined,
  textChanged: boolean,
): Promise<{ screenshot: string; visual?: VisualChange }> {
  const { compare, shrink } = await import("./picture.ts");
  const image = await shrink(png);
  const earlier = last &&
    (await visit.context.landing.follow(screenshots, visit.competitor.id, [last])).get(last);
  if (!earlier) return { screenshot: visit.storeScreenshot(url, image) };

  const { share, box } = await compare(earlier.image, image);
  const changed = textChanged || share >= LARGE_SHARE && await holds(visit, url, image);
  if (!box || !changed) return { screenshot: last };
  return { screenshot: visit.storeScreenshot(url, image), visual: { before: last, share, box } };
}
