/** Which of a source's `headers` are secret, and whether its address is. */
import { withoutSignatures } from "../core/read/address.ts";

/** How a header's value names an environment variable. */
export const VARIABLE = /\$\{(\w+)\}/g;

const CREDENTIAL_NAME = /auth|token|key|secret|sess|passw|login|jwt|(^|[^a-z])sid$/i;
const SECRET_PARAMETER =
  /(?:token|secret|pass(?:word|wd|code)?|pwd|auth|authorization|^key|(?:api|access|app|private)[_-]?key|^sid)$/i;
/** No region, currency or language is this long, and no session's id is shorter. */
const LEAST_TOKEN = 16;

/** A header is secret if it comes from the environment, or is a credential typed in full. */
export function isSecretHeader(name: string, value: string): boolean {
  if (value.search(VARIABLE) >= 0 || CREDENTIAL_NAME.test(name)) return true;
  return /^cookie$/i.test(name) && value.split(";").some((cookie) => {
    const [key, ...rest] = cookie.trim().split("=");
    return CREDENTIAL_NAME.test(key) || rest.join("=").length >= LEAST_TOKEN;
  });
}

/** Whether the address alone opens what is closed to others, as that of a member's feed does. */
export function isSecretAddress(url: string, shortest = LEAST_TOKEN): boolean {
  return withoutSignatures(url) !== url ||
    [...new URL(url).searchParams].some(([name, value]) =>
      value.length >= shortest && SECRET_PARAMETER.test(name)
    );
}
