/** The seam between the `collect` stage and the collector of each source type. */
import { z } from "zod";
import type { Competitor, Source } from "../../config/schema.ts";
import type { Context } from "../../context.ts";
import type { SnapshotKind } from "../../core/model/judgement.ts";
import type { VisualChange } from "../../core/model/visual.ts";
import type { Pressed } from "../../core/read/html/states.ts";
import type { Rows } from "../../store/landing/table.ts";
import type { PageEvent, Status } from "../../core/model/vocabulary.ts";

/** An address could not be read. The message is the source's `detail`. */
export class Unread extends Error {
  constructor(
    message: string,
    readonly status: Exclude<Status, "ok"> = "failing",
    readonly httpStatus?: number,
  ) {
    super(message);
  }
}

/** No browser could be started on this machine. */
export class NoBrowser extends Unread {}

export const validatorsSchema = z.object({
  /** The address that gave them, after redirects. */
  url: z.string(),
  etag: z.string().optional(),
  lastModified: z.string().optional(),
  /** When they came with a whole answer. Without it, they are not trusted. */
  at: z.string().optional(),
});

export type Validators = z.infer<typeof validatorsSchema>;

export interface HttpRequest {
  url: string;
  /** The address that the user typed: only it may lead to a private host, or get `headers`. */
  source: Pick<Source, "url" | "robots" | "headers">;
  validators?: Validators;
  /** Sent by POST, as JSON. */
  json?: unknown;
  accept?: string;
  /** Whether to follow redirects. Default: true. */
  follow?: boolean;
  /** The most to read, after decompression, where the usual limit does not fit. */
  maxBytes?: number;
}

/** A 2xx answer, or a 304 to a request with validators. */
export interface HttpAnswer {
  /** After redirects. */
  url: string;
  status: number;
  headers: Headers;
  bytes: Uint8Array;
  /** What the next request may send. */
  validators?: Validators;
}

/** A proxy on loopback that connects only to addresses that one source may reach. */
export interface Gate {
  url: string;
  /** Why the last connection to that address's origin was not made, if it was not. */
  failure(url: string): Unread | undefined;
}

/** Polite HTTP: robots.txt, pacing per host, retries, limits, and no way into private networks. */
export interface Http {
  /** Throws `Unread` for every answer but a good one. */
  request(request: HttpRequest): Promise<HttpAnswer>;
  /** For the browser: throws `Unread` unless the address may be read, then waits for its turn. */
  admit(request: HttpRequest): Promise<void>;
  /** Throws `Unread` if the address is private and the source's own is not. */
  guard(url: string, source: HttpRequest["source"]): Promise<void>;
  /** For the browser: the gate that all of a tab's connections must pass. */
  gate(source: HttpRequest["source"]): Promise<Gate>;
  /** The `Sitemap:` lines of the origin's robots.txt. */
  sitemaps(url: string, source: HttpRequest["source"]): Promise<string[]>;
}

export interface Rendered {
  url: string;
  status: number;
  html: string;
  /** PNG, if asked for. */
  screenshot?: Uint8Array;
  /** The page after each press of a switch that changed it. Unset if none was looked for. */
  states?: (Pressed & { html: string })[];
}

export interface RenderWishes {
  screenshot: boolean;
  /** Asked of the page as it opened. Switches are pressed only if it says yes. */
  hasPrices?(page: Rendered): boolean;
}

/** A pool of isolated pages. The browser starts at the first `render`. */
export interface Browser {
  /** Throws `Unread` for every answer but a good one. */
  render(request: HttpRequest, wishes: RenderWishes): Promise<Rendered>;
  close(): Promise<void>;
}

/** One attempt to read an address, as a collector reports it. See the `fetches` table. */
export interface Attempt {
  url: string;
  firstUrl?: string;
  finalUrl?: string;
  attempt?: number;
  via?: "http" | "browser";
  role?: "source" | "page" | "child";
  event?: PageEvent;
  status: Status;
  detail?: string;
  httpStatus?: number;
  bytesHash?: string;
  previousBytesHash?: string;
  snapshot?: string;
  screenshot?: string;
  visual?: VisualChange;
}

/** What a collector works with while it reads one source. */
export interface Visit {
  context: Context;
  competitor: Competitor;
  source: Source;
  http: Http;
  browser: Browser;
  record(attempt: Attempt): void;
  /** Puts a body in the batch, and returns its reference. */
  store(snapshot: { id: string; url: string; kind: SnapshotKind; body: string }): string;
  /** Puts a WebP picture in the batch, and returns its reference. */
  storeScreenshot(url: string, image: Uint8Array): string;
  /** Puts other rows in the batch. */
  add(rows: Rows): void;
}

/**
 * Reads one source, records every attempt, and returns the state for its next run, fit for JSON.
 * If it throws, the stage records the failure and keeps the state as it was.
 */
export type Collector<State> = (visit: Visit, state: State | undefined) => Promise<State>;
