/** Works out what an answer is from its first bytes, since servers often mislabel feeds. */
import { Failure } from "../../core/model/errors.ts";
import { markupOfText } from "../../core/read/documents/recognise.ts";
import { rootName } from "../../core/read/root_name.ts";
import { type HttpAnswer, Unread } from "./collector.ts";
import { decodeBody } from "./http/decode.ts";
import { readPdf } from "./pdf/read.ts";

const OPENING_BYTES = 4096;
const FEED_ROOT = /^(\w+:)?(rss|feed|rdf)$/i;
/** Windows gives a CSV file Excel's type. A real workbook is known by its bytes. */
const BINARY_TYPE =
  /^(image|audio|video|font)\/(?!svg)|^application\/(g?zip|msword|vnd\.(ms-(?!excel$)|openxml|oasis))/;
// deno-lint-ignore no-control-regex -- no text holds these
const BINARY_BYTE = /[\0-\x08\x0e-\x1a]/;

function openingOf(answer: HttpAnswer): string {
  return decodeBody({ ...answer, bytes: answer.bytes.subarray(0, OPENING_BYTES) }).trimStart();
}

/** `data` is JSON or XML that may be a job board's. */
export function shapeOf(answer: HttpAnswer): "feed" | "data" | "page" {
  const opening = openingOf(answer);
  if (/^[[{]/.test(opening)) return opening.includes("jsonfeed.org") ? "feed" : "data";
  const root = rootName(opening);
  if (FEED_ROOT.test(root)) return "feed";
  return /^(workzag-jobs|jobs|offers)$/.test(root) ? "data" : "page";
}

function mediaType({ headers }: HttpAnswer): string {
  return headers.get("content-type")?.split(";")[0].trim().toLowerCase() ?? "";
}

function isPdf(answer: HttpAnswer): boolean {
  return openingOf(answer).startsWith("%PDF-");
}

/** The text of an answer. Throws `Unread` for a PDF, a picture or any other file. */
export function textOf(answer: HttpAnswer): string {
  const [type, opening] = [mediaType(answer), openingOf(answer)];
  if (isPdf(answer)) {
    throw new Unread("the answer is a PDF, which is read only as a page", "failing", answer.status);
  }
  if (BINARY_TYPE.test(type) || (BINARY_BYTE.test(opening) && !opening.startsWith("<"))) {
    const what = `a binary file${type && ` (${type})`}`;
    const detail = `the answer is ${what}, which is not read: watch a page that links to it`;
    throw new Unread(detail, "failing", answer.status);
  }
  return decodeBody(answer);
}

/** A web page as it came, or a document as markup. Throws `Unread` for what cannot be read. */
export async function markupOf(answer: HttpAnswer): Promise<string> {
  try {
    if (isPdf(answer)) return await readPdf(answer.bytes);
    return await markupOfText(textOf(answer), mediaType(answer), answer.url);
  } catch (error) {
    // With its status, a crawl can tell a file that is refused from a site that is down.
    throw error instanceof Failure ? new Unread(error.message, "failing", answer.status) : error;
  }
}
