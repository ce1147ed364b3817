/** Reads one answer of a job board. */
import { Parser } from "htmlparser2";
import { Failure } from "../../model/errors.ts";
import type { Board } from "../../model/vocabulary.ts";
import { parseJson, textIn, valueIn } from "../json.ts";
import { rootName } from "../root_name.ts";
import { childrenOf, contentOf, fieldOf, findAll, parseXml, type XmlElement } from "../xml.ts";
import type { BoardPage, RawJob } from "./job.ts";
import { JSON_BOARDS } from "./json_boards.ts";
import { pastTheCap } from "./workday.ts";

function personioJob(position: XmlElement): RawJob {
  const key = fieldOf(position, "id");
  const offices = [position, ...childrenOf(position, "additionaloffices")]
    .flatMap((parent) => childrenOf(parent, "office"));
  return {
    key,
    title: fieldOf(position, "name"),
    link: `/job/${key}`,
    department: fieldOf(position, "department"),
    places: offices.map(contentOf),
    postedAt: fieldOf(position, "createdat"),
  };
}

/** Personio's own page, whose links to jobs each begin with the title. None if it has no such link. */
function readPersonioPage(html: string): BoardPage | undefined {
  const rows: RawJob[] = [];
  let row: RawJob | undefined;
  const edge = (name: string): void => {
    if (name === "a" || row?.title?.trim()) row = undefined;
  };
  new Parser({
    onopentag(name, { href = "" }) {
      edge(name);
      const key = name === "a" && /\/job\/(\d+)/.exec(href)?.[1];
      if (key) rows.push(row = { key, title: "", link: `/job/${key}`, places: [] });
    },
    onclosetag: edge,
    ontext: (text) => void (row && (row.title += text)),
  }).end(html);
  return rows.length ? { rows } : undefined;
}

function recruiteeJob(offer: XmlElement): RawJob {
  const place = [fieldOf(offer, "city"), fieldOf(offer, "country")].filter(Boolean).join(", ");
  return {
    key: fieldOf(offer, "id", "reference"),
    title: fieldOf(offer, "title"),
    link: fieldOf(offer, "careers_url", "url"),
    department: fieldOf(offer, "department"),
    places: [fieldOf(offer, "location") ?? place],
    remote: fieldOf(offer, "remote") === "true",
    postedAt: fieldOf(offer, "published_at"),
  };
}

function readXml(text: string, board?: Board): BoardPage | undefined {
  // The root is named first, so that a web page is never parsed as XML.
  const name = rootName(text);
  const vendor = name === "workzag-jobs" ? "personio" : "recruitee";
  if (!/^(workzag-jobs|offers|jobs)$/.test(name) || (board ?? vendor) !== vendor) return;
  const [root] = findAll(parseXml(text), /./);
  if (!root?.closed) throw new Failure("the answer is cut off");
  const rows = findAll(root, /^(position|offer|job)$/);
  return { rows: rows.map(vendor === "personio" ? personioJob : recruiteeJob) };
}

function readJson(text: string, url: string, board?: Board): BoardPage | undefined {
  const answer = parseJson(text);
  for (const [name, { rows, mark, job }] of Object.entries(JSON_BOARDS)) {
    const found = rows(answer);
    if (!found || !(board ? board === name : found.some((row) => valueIn(row, mark)))) continue;
    const total = textIn(answer, "meta.total", "totalFound", "total");
    const address = new URL(url);
    return {
      rows: found.map((row) => job(row, address)),
      total: total === undefined ? undefined : Number(total),
      next: textIn(answer, "nextPage"),
      ...name === "workday" && pastTheCap(answer),
    };
  }
}

export function isJson(text: string): boolean {
  return /^\s*[[{]/.test(text);
}

/**
 * None if the text is not that board's data, or any board's when none is named. Throws a `Failure`
 * if it is cut off.
 */
export function readBoardPage(text: string, url: string, board?: Board): BoardPage | undefined {
  if (isJson(text)) return readJson(text, url, board);
  return readXml(text, board) ?? (board === "personio" ? readPersonioPage(text) : undefined);
}

/** Whether the text is the whole data of a known vendor's board. */
export function isBoard(text: string, url: string): boolean {
  try {
    return readBoardPage(text, url) !== undefined;
  } catch {
    return false;
  }
}
