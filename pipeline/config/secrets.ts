/** Which of a source's `headers` are secret, and whether its address is. */
import { withoutSignatures } from "../core/read/address.ts";

/** How a header's value names an environment variable. */
export const VARIABLE = /\$\{(\w+)\}/g;

const CREDENTIAL_NAME = /auth|token|key|secret|sess|passw|login|jwt|(^|[^a-z])sid$/i;
/** Names the credential itself, where `session_currency` only goes with one. */
export const CREDENTIAL_ITSELF =
  /(?:auth(?:orization)?|token|key|secret|sess(?:ion)?(?:[_-]?id)?|passw(?:or)?d|jwt|sid)$/i;
const SECRET_PARAMETER =
  /(?:token|secret|pass(?:word|wd|code)?|pwd|auth|authorization|^key|(?:api|access|app|private)[_-]?key|^sid)$/i;
/** No region, currency or language is this long, and no session's id is shorter. */
const LEAST_TOKEN = 16;

function cookiesIn(name: string, value: string): [key: string, value: string][] {
  if (!/^cookie$/i.test(name)) return [];
  return value.split(";").map((cookie) => {
    const [key, ...rest] = cookie.trim().split("=");
    return [key, rest.join("=")];
  });
}

/** What a header sends as a credential, by its name or a cookie's, or by a cookie's length. */
export function credentialsIn(name: string, value: string, named = CREDENTIAL_NAME): string[] {
  if (named.test(name)) return [value, value.replace(/^\w+ +/, "")];
  return cookiesIn(name, value)
    .filter(([key, sent]) => named.test(key) || sent.length >= LEAST_TOKEN)
    .map(([, sent]) => sent);
}

/** A header is secret if it comes from the environment, or is a credential typed in full. */
export function isSecretHeader(name: string, value: string): boolean {
  return value.search(VARIABLE) >= 0 || credentialsIn(name, value).length > 0;
}

/** Whether the address alone opens what is closed to others, as that of a member's feed does. */
export function isSecretAddress(url: string, shortest = LEAST_TOKEN): boolean {
  return withoutSignatures(url) !== url ||
    [...new URL(url).searchParams].some(([name, value]) =>
      value.length >= shortest && SECRET_PARAMETER.test(name)
    );
}
