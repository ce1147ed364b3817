import type { Judge } from "../judgement.ts";

export const judgeFeed: Judge = () => ({ accept: 0, changes: [] });
