/** Evaluates a workflow's `${{ }}` with GitHub's own library. */
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { truthy } from "@actions/expressions/result";

export interface Scope {
  /** What `success()` and `failure()` answer. Nothing is ever cancelled. */
  status: { success: boolean; failure: boolean };
  contexts: Record<string, unknown>;
}

const EXPRESSION = /\$\{\{(.*?)\}\}/g;

function evaluate(text: string, { status, contexts }: Scope) {
  const functions = Object.entries({ ...status, always: true, cancelled: false }).map((
    [name, value],
  ) => ({ name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(value) }));
  const tree = new Parser(new Lexer(text).lex().tokens, Object.keys(contexts), functions).parse();
  const values = JSON.parse(JSON.stringify(contexts), data.reviver);
  return new Evaluator(tree, values, new Map(functions.map((one) => [one.name, one]))).evaluate();
}

/** Whether a job or step with that `if` runs. One that asks about no status needs success. */
export function holds(condition = "true", scope: Scope) {
  const text = condition.replace(EXPRESSION, "$1");
  const asksStatus = /\b(success|failure|always|cancelled)\(/.test(text);
  return truthy(evaluate(asksStatus ? text : `success() && (${text})`, scope));
}

export function filled(template: unknown, scope: Scope) {
  return String(template).replace(EXPRESSION, (_, text) => evaluate(text, scope).coerceString());
}

export function allFilled(templates: object = {}, scope: Scope): Record<string, string> {
  return Object.fromEntries(
    Object.entries(templates).map(([name, template]) => [name, filled(template, scope)]),
  );
}

/** The value of a text that is one expression, such as a matrix's list. */
export function valueOf(template: string, scope: Scope) {
  const value = evaluate(template.replace(EXPRESSION, "$1"), scope);
  return JSON.parse(JSON.stringify(value, data.replacer));
}
