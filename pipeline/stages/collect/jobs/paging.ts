/** Asks for all the pages of a board. */
import { type BoardPage, MOST_JOBS, MOST_PAGES } from "../../../core/read/jobs/job.ts";
import { readBoardPage } from "../../../core/read/jobs/read.ts";
import type { ServedBoard } from "../../../core/read/jobs/snapshot.ts";
import { withoutFacets, WORKDAY_PAGE } from "../../../core/read/jobs/workday.ts";
import { type Http, type HttpAnswer, type HttpRequest, Unread } from "../collector.ts";
import { MEGABYTE } from "../http/body.ts";
import { decodeBody } from "../http/decode.ts";
import type { BoardAddress } from "./address.ts";

/** Some vendors send every description along with the list. */
export const MOST_BOARD_BYTES = 64 * MEGABYTE;

/** The request for the rows from `offset` on. None if the board has no further page to ask for. */
function pageRequest(
  { board, url }: BoardAddress,
  offset: number,
  { token, part = {} }: { token?: string; part?: Record<string, string[]> } = {},
): Pick<HttpRequest, "url" | "json"> | undefined {
  if (board === "workday") {
    return { url, json: { appliedFacets: part, limit: WORKDAY_PAGE, offset, searchText: "" } };
  }
  if (board === "smartrecruiters") {
    const page = new URL(url);
    page.searchParams.set("limit", "100");
    page.searchParams.set("offset", String(offset));
    return { url: page.href };
  }
  if (board === "workable" && url.includes("/api/v3/")) {
    return !offset || token ? { url, json: { token } } : undefined;
  }
  return offset ? undefined : { url };
}

/** Whether the board comes in one answer, which a conditional request can stand for. */
export function isUnpaged(address: BoardAddress): boolean {
  return !pageRequest(address, 1, { token: "next" });
}

function pageOf(answer: HttpAnswer, text: string, { board, url }: BoardAddress): BoardPage {
  const page = readBoardPage(text, answer.url, board);
  if (!page) throw new Unread(`the answer is not a ${board} board`, "failing", answer.status);
  // Workable may answer for an unknown account with its own.
  const isStandIn = board === "workable" && /^\s*\{\s*"name":\s*"Workable"/.test(text);
  if (isStandIn && !/\/(workable|careers)$/i.test(url)) {
    throw new Unread("no such Workable account");
  }
  return page;
}

/** `answer` is the first. Nothing is `served` if that was a 304. */
export async function readBoard(
  http: Http,
  address: BoardAddress,
  options: Pick<HttpRequest, "source" | "validators">,
): Promise<{ answer: HttpAnswer; served?: ServedBoard }> {
  const ask = (request: Pick<HttpRequest, "url" | "json">): Promise<HttpAnswer> =>
    http.request({
      ...options,
      ...request,
      accept: "application/json,application/xml;q=0.9,*/*;q=0.5",
      maxBytes: MOST_BOARD_BYTES,
      // Personio sends an unknown account to its own home page.
      follow: address.board !== "personio",
    });
  const answer = await ask(pageRequest(address, 0)!);
  if (answer.status === 304) return { answer };
  const answers: ServedBoard["answers"] = [];
  let size = 0;
  const take = (answer: HttpAnswer): BoardPage => {
    const served = decodeBody(answer);
    const page = pageOf(answer, served, address);
    const text = address.board === "workday" && answers.length ? withoutFacets(served) : served;
    answers.push({ url: answer.url, text });
    if ((size += text.length) <= MOST_BOARD_BYTES) return page;
    const detail = `the board's pages are over the limit of ${MOST_BOARD_BYTES / MEGABYTE} MB`;
    throw new Unread(detail, "failing", answer.status);
  };
  const listed = new Set<string | undefined>();
  const readOn = async (page: BoardPage, part?: Record<string, string[]>): Promise<void> => {
    // Only the first page's total is true on Workday.
    const { total = 0 } = page;
    const keys = new Set<string | undefined>();
    let offset = 0;
    // A page of known rows means that the list began again.
    while (!page.rows.every(({ key }) => key && keys.has(key))) {
      for (const { key } of page.rows) {
        keys.add(key);
        listed.add(key);
      }
      offset += page.rows.length;
      const request = pageRequest(address, offset, { token: page.next, part });
      if (!request || offset >= total || total > MOST_JOBS || answers.length >= MOST_PAGES) break;
      page = take(await ask(request));
    }
  };
  const first = take(answer);
  for (const part of first.parts ?? []) {
    if (answers.length >= MOST_PAGES) break;
    await readOn(take(await ask(pageRequest(address, 0, { part })!)), part);
  }
  if (!first.parts || listed.size < first.total!) await readOn(first);
  return { answer, served: { board: address.board, answers } };
}
