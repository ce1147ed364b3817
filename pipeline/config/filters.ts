/** `select` and `ignore`: CSS selectors, and text patterns between slashes. */
import { compile } from "css-select";
import { z } from "zod";
import { messageOf } from "../errors.ts";
import { text } from "./fields.ts";

/** The pattern of an `ignore` rule written as `/…/`; none for a selector. Case never counts. */
export function patternOf(rule: string): RegExp | undefined {
  const source = /^\/(.+)\/[gimsu]*$/s.exec(rule)?.[1];
  return source === undefined ? undefined : new RegExp(source, "gi");
}

function checked(check: (typed: string) => unknown, expected: string): z.ZodType<string> {
  return text.superRefine((typed, context) => {
    try {
      check(typed);
    } catch (error) {
      context.addIssue(`"${typed}" is not ${expected} (${messageOf(error)})`);
    }
  });
}

export const selector = checked(compile, "a CSS selector");

export const ignoreRule = checked(
  (rule) => patternOf(rule) ?? compile(rule),
  "a CSS selector or a /pattern/",
);
