/** Web addresses: how they are typed, when two are the same, and what in them is secret. */
import normalizeUrl from "normalize-url";
import { remembered } from "../model/remembered.ts";

/** Source ids are derived without these parameters, so this list never changes. */
const FIRST_TRACKING =
  /^(utm_\w+|mc_[ce]id|_hs\w+|hsa_\w+|_ga|_gl|gclid|gbraid|wbraid|fbclid|msclkid|mkt_tok|ref|ref_src)$/i;
const TRACKING = [FIRST_TRACKING, /^(srsltid|gad_source|[dy]clid|t[tw]clid|li_fat_id|igshid)$/i];

/** Parameters by which an address alone opens what is otherwise closed, for a while or for good. */
const CREDENTIALS = "x-(?:amz|goog)-(?:signature|credential|security-token)|signature|sig|hmac|" +
  "(?:(?:access|id|refresh|auth|session)[_-]?)?token|api[_-]?key|jwt|[a-z]*sess(?:ion)?_?id";
/** A short value is a job's number or a sample in a manual, and opens nothing. */
const SIGNATURE = new RegExp(
  String.raw`(?<=[?&#;]|\\u0026)((?:${CREDENTIALS})=)[\w%.~+/=-]{16,}`,
  "gi",
);

/** The text, or one address, with the value of every signature and token in an address emptied. */
export function withoutSignatures(text: string): string {
  return text.replace(SIGNATURE, "$1");
}

/** An address as typed, made fetchable: trimmed, and given a scheme if it has none. */
export function webAddress(typed: string): string | undefined {
  const text = typed.trim().replace(/^["'“”‘’<]+|["'“”‘’>]+$/g, "").trim();
  if (/^\S*\s/.test(text.replace(/^\w+:\/\//, "").split("/")[0])) return undefined;
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(text);
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])([:/]|$)/i.test(text);
  const scheme = hasScheme ? "" : isLocal ? "http://" : "https://";
  const url = URL.parse(scheme + text.replace(/^\/\//, ""));
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  return hasScheme || isLocal || url.hostname.includes(".") ? url.href : undefined;
}

/**
 * One identity per page, whatever its scheme, `www`, host case, trailing slash, index file,
 * fragment, tracking parameters or query order. For comparing only: fetch addresses as written.
 * A fragment that is a script's route (`#/pricing`, `#!/pricing`) names a page, and is kept.
 */
export function pageIdentity(address: string): string {
  return address.includes("?") ? identityWithout(TRACKING, address) : sourceIdentity(address);
}

/** The same, for telling where a redirect led: whatever its query or route. */
export function pathIdentity(address: string): string {
  return pageIdentity(address).replace(/\/?[?#].*/, "");
}

/** A site may serve one page as `/x` and as `/x.html`. Stored ids tell the two apart, so identities do. */
export function withoutHtml(address: string): string {
  return address.replace(/\.html$/, "");
}

/** What a source's id is derived from. Workspaces hold those ids, so its results never change. */
export const sourceIdentity = remembered((address) => identityWithout([FIRST_TRACKING], address));

/**
 * What a feed entry's id is derived from, and so as fixed. It takes any text, as a guid may be, and
 * keeps the fragment, which tells a changelog's entries apart.
 */
export function entryIdentity(link = ""): string {
  return link.replace(/^https?:\/\/(www\.)?|[?&]utm_\w+=[^&#]*/g, "").replace(/\/$/, "");
}

function identityWithout(parameters: RegExp[], address: string): string {
  return normalizeUrl(address, {
    stripProtocol: true,
    stripHash: !/#!?\/./.test(address),
    removeDirectoryIndex: [/^(index|default)\.(html?|php|aspx?)$/i],
    removeQueryParameters: parameters,
  });
}
