/** Keeps what was read from behind a login out of a public repository. */
import type { Context } from "../../context.ts";
import { Failure } from "../../core/model/errors.ts";
import { counted, listed } from "../../core/model/words.ts";
import { privateSources } from "../private_sources.ts";

const TIMEOUT = 15_000;

/** Where git would read a remote over the web, without any login. None for a folder. */
export function anonymousAddress(remote: string): string | undefined {
  const [, scheme, host, port = "", path] =
    /^(https?|ssh):\/\/(?:[^/]*@)?([^/:]+)(:\d+)?\/(.+)$/.exec(remote) ??
      /^()[^@/]+@([^/:]+)():\/?(.+)$/.exec(remote) ?? [];
  if (!host) return undefined;
  const origin = scheme.startsWith("http") ? `${scheme}://${host}${port}` : `https://${host}`;
  return `${origin}/${path.replace(/\/$/, "")}/info/refs?service=git-upload-pack`;
}

/** Whether the remote lets anyone clone it. False if that cannot be told. */
export async function isPublicRemote({ network }: Context, remote: string): Promise<boolean> {
  const address = anonymousAddress(remote);
  if (!address) return false;
  const response = await network.fetch(address, { signal: AbortSignal.timeout(TIMEOUT) })
    .catch(() => undefined);
  await response?.body?.cancel();
  return !!response?.ok && !!response.headers.get("content-type")?.includes("git-upload-pack");
}

/** `isPublic` is asked only if there is something to hide. */
export async function refusePrivateInPublic(
  context: Context,
  isPublic: () => boolean | Promise<boolean>,
): Promise<void> {
  const sources = await privateSources(context);
  if (!sources.length || !await isPublic()) return;
  const owners = listed([...new Set(sources.map(({ competitor }) => competitor))]);
  throw new Failure(
    `This repository is public, and would show everyone what private sources read: ` +
      `${counted(sources.length, "source")} of ${owners}. Make the repository private, or list ` +
      "each such source with `public: true` if its pages are no secret.",
  );
}
