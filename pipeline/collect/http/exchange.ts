/** What the layers of the HTTP client pass between them. */
import { type HttpAnswer, type HttpRequest, Unread } from "../collector.ts";

export interface Outgoing extends HttpRequest {
  /** Keeps the start of a body that is over its limit, instead of refusing it. */
  truncate?: boolean;
}

/** Gives a 2xx or 3xx answer, and throws `Unread` for any other. */
export type Exchange = (request: Outgoing) => Promise<HttpAnswer>;

/** A failure that may pass, and so is worth a retry. */
export class Setback extends Unread {
  /** The milliseconds that the server asked to be left alone. */
  retryAfter?: number;
}
