import type { Context } from "../context.ts";
import type { Brief } from "../report/brief.ts";

export function summariseBrief(
  _context: Context,
  _brief: Brief,
): Promise<{ text: string; by: string } | undefined> {
  return Promise.resolve(undefined);
}
