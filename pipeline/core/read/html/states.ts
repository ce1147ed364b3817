/**
 * What a page shows once its switches are pressed. A stored body holds each such state after the
 * page as it opened, in a `template` of its own, and only the plan reader is given them.
 */
import { hash } from "../../model/hash.ts";
import type { Digest } from "./digest.ts";

/** The labels of what was pressed to reach a state. */
export interface Pressed {
  product: string;
  billing: string;
}

export interface StoredState extends Pressed {
  body: string;
}

/** Follows a page whose switches were looked for, so that finding none differs from never looking. */
const PRESSED = `\n<template data-pressed=""></template>`;
const STATE = /\n<template data-product="([^"]*)" data-billing="([^"]*)">/;
const END = "</template>";
export const MOST_STATES = 12;

function opening({ product, billing }: Pressed): string {
  const safe = (label: string): string => label.replace(/["<>]/g, "");
  return `\n<template data-product="${safe(product)}" data-billing="${safe(billing)}">`;
}

/** A state with the words of an earlier one, as where a switch only hides and shows, is left out. */
export function withStates(page: Digest, all: (Pressed & { digest: Digest })[]): Digest {
  const texts = new Set([page.textHash]);
  const states = all.filter(({ digest }) =>
    !texts.has(digest.textHash) && texts.add(digest.textHash)
  );
  const hashOf = (key: "contentHash" | "textHash"): string =>
    hash(page[key], ...states.flatMap((state) => [opening(state), state.digest[key]]));
  return {
    ...page,
    contentHash: hashOf("contentHash"),
    textHash: states.length > 0 ? hashOf("textHash") : page.textHash,
    body: page.body + PRESSED +
      states.map((state) => opening(state) + state.digest.body + END).join(""),
  };
}

/** There are no `states` in a body whose switches were never looked for. */
export function splitStates(stored: string): { body: string; states?: StoredState[] } {
  const at = stored.indexOf(PRESSED);
  if (at < 0) return { body: stored };
  const [, ...parts] = stored.slice(at).split(STATE, 1 + 3 * MOST_STATES);
  const states = Array.from({ length: parts.length / 3 }, (_, nth) => {
    const [product, billing, body] = parts.slice(3 * nth);
    return { product, billing, body: body.slice(0, -END.length) };
  });
  return { body: stored.slice(0, at), states };
}
