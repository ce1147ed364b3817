/** Takes secrets out of what a site sends back, before anything reads, stores or prints it. */
import { Buffer } from "node:buffer";
import { escapeUTF8 } from "entities";
import {
  CREDENTIAL_ITSELF,
  credentialsIn,
  isSecretHeader,
  VARIABLE,
} from "../../../config/secrets.ts";
import type { Effects } from "../../../context.ts";
import { withoutSignatures } from "../../../core/read/address.ts";
import { type HttpRequest, Unread } from "../collector.ts";
import type { Exchange } from "./exchange.ts";
import { secretNamed } from "./headers.ts";

/** Plain letters, so that it reads the same in markup, JSON and an address. */
const MASK = "REDACTED";
/** Anything shorter may be a part of an ordinary word or price, or a setting such as a region. */
const LONG = 8;
/** What a cookie such as `auth=1` holds is no secret, and pages are full of it. */
const FLAG = /^(?:.{0,3}|true|false|none|null)$/i;

export type Mask = (text: string) => string;

/** The value, and the parts that a site may repeat alone: a bearer's token, a session's id. */
function partsOf(value: string): string[] {
  return [value, value.replace(/^\w+ +/, ""), ...credentialsIn("cookie", value)];
}

function secretsIn(name: string, template: string, env: Effects["env"]): string[] {
  const valueOf = (variable: string): string => secretNamed(variable, env) ?? "";
  const variables = [...template.matchAll(VARIABLE)].map(([, variable]) => valueOf(variable));
  const sent = template.replace(VARIABLE, (_, variable) => valueOf(variable));
  return [
    ...(variables.length ? variables : [sent]).flatMap(partsOf).concat(credentialsIn(name, sent))
      .filter(({ length }) => length >= LONG),
    ...credentialsIn(name, sent, CREDENTIAL_ITSELF).filter((credential) => !FLAG.test(credential)),
  ];
}

function spellingsOf(secret: string): string[] {
  const quoted = JSON.stringify(secret).slice(1, -1);
  const encoded = encodeURIComponent(secret.toWellFormed());
  const inAddress = [encoded, encoded.replaceAll("%20", "+"), encoded.replaceAll("%2F", "/")];
  return [secret, escapeUTF8(secret), quoted, quoted.replaceAll("/", "\\/"), ...inAddress];
}

/** A short one counts only as a word of its own, also after an escape such as `%3D`. */
function patternOf(secret: string): string {
  const exact = RegExp.escape(secret);
  return secret.length >= LONG
    ? exact
    : `(?<=^|[^A-Za-z\\d]|%[\\dA-Fa-f]{2})${exact}(?![A-Za-z\\d])`;
}

/** What hides the source's secrets in a text. None if it sends none. */
export function maskOf({ headers }: HttpRequest["source"], env: Effects["env"]): Mask | undefined {
  const secrets = Object.entries(headers).filter(([name, value]) => isSecretHeader(name, value))
    .flatMap(([name, value]) => secretsIn(name, value, env)).flatMap(spellingsOf)
    .sort((a, b) => b.length - a.length);
  if (!secrets.length) return undefined;
  const pattern = new RegExp([...new Set(secrets)].map(patternOf).join("|"), "g");
  return (text) => text.replace(pattern, MASK);
}

/** Where a request arrived, fit to be stored. What the user typed stays as it is. */
export function arrivedAt(url: string, { source }: HttpRequest, mask?: Mask): string {
  return url === source.url ? url : withoutSignatures(mask?.(url) ?? url);
}

/** Throws the error again. Its message may quote an address that a redirect named. */
export function rethrowMasked(error: unknown, mask?: Mask): never {
  if (mask && error instanceof Unread) error.message = mask(error.message);
  throw error;
}

export function withoutSecrets(next: Exchange, env: Effects["env"]): Exchange {
  return async (request) => {
    const mask = maskOf(request.source, env);
    const answer = await next(request).catch((error) => rethrowMasked(error, mask));
    const url = arrivedAt(answer.url, request, mask);
    // Validators are stored, and so is the address that they are for.
    const stored = JSON.stringify(answer.validators) ?? "";
    const isClean = url === answer.url && (mask?.(stored) ?? stored) === stored;
    const clean = { ...answer, url, validators: isClean ? answer.validators : undefined };
    if (!mask) return clean;
    // Latin-1 keeps every byte as it is, whatever the page's own encoding.
    const bytes = Buffer.from(mask(Buffer.from(answer.bytes).toString("latin1")), "latin1");
    return { ...clean, bytes };
  };
}
