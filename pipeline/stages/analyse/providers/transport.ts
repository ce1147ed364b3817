/** What the providers' requests have in common. */
import { z } from "zod";
import { messageOf } from "../../../core/model/errors.ts";
import { type Connection, ProviderError } from "./provider.ts";

/** A `fetch` with a deadline, which follows no redirect: that would hand the key to another host. */
export function guarded(send: typeof fetch, seconds: number): typeof fetch {
  return async (input, init) => {
    const signal = AbortSignal.timeout(seconds * 1000);
    try {
      const response = await send(input, { ...init, redirect: "manual", signal });
      return new Response(await response.text() || null, response);
    } catch (error) {
      if (signal.aborted) throw new ProviderError(`no answer within ${seconds} s`, "halt");
      const cause = error instanceof Error && error.cause || error;
      throw new ProviderError(`no connection (${messageOf(cause)})`, "unreachable");
    }
  };
}

export function jsonIfAny(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function postJson(
  { url, key, fetch }: Connection,
  path: string,
  body: unknown,
): Promise<{ response: Response; json: unknown }> {
  const response = await fetch(url + path, {
    method: "POST",
    headers: { "content-type": "application/json", ...key && { authorization: `Bearer ${key}` } },
    body: JSON.stringify(body),
  });
  return { response, json: jsonIfAny(await response.text()) };
}

/** A successful answer of another shape comes from something that is not this provider. */
export function expectShape<T>(shape: z.ZodType<T>, json: unknown): T {
  const parsed = shape.safeParse(json);
  if (parsed.success) return parsed.data;
  throw new ProviderError("the address does not answer as this provider does", "halt");
}

export const tokenCount = z.int32().min(0).catch(0);
