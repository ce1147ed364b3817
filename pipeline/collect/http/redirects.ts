import { Buffer } from "node:buffer";
import { Unread } from "../collector.ts";
import type { Exchange } from "./exchange.ts";

const MOST_REDIRECTS = 10;

/** Follows redirects one hop at a time, so that every hop passes through the layers below. */
export function withRedirects(next: Exchange): Exchange {
  return async (request) => {
    for (let hops = 0;; hops++) {
      const answer = await next(request);
      const { status, headers } = answer;
      if (status < 300 || (status === 304 && request.validators)) return answer;
      const refuse = (detail: string): Unread => new Unread(detail, "failing", status);
      // Header values arrive as Latin-1, and servers write addresses in UTF-8.
      const location = Buffer.from(headers.get("location") ?? "", "latin1").toString();
      const target = location ? URL.parse(location, request.url) : null;
      if (!target || !/^https?:$/.test(target.protocol) || target.username || target.password) {
        throw refuse(`HTTP ${status} leads to no web address`);
      }
      if (request.follow === false) throw refuse(`redirects to ${target.origin}${target.pathname}`);
      if (hops === MOST_REDIRECTS) throw refuse(`redirects more than ${MOST_REDIRECTS} times`);
      const keepsMethod = status === 307 || status === 308;
      request = { ...request, url: target.href, json: keepsMethod ? request.json : undefined };
    }
  };
}
