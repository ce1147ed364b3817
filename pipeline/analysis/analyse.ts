import type { Context } from "../context.ts";
import { providerName } from "./choice.ts";

export function analyse(context: Context): Promise<void> {
  providerName(context.env);
  return Promise.resolve();
}
