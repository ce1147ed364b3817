import type { Teller } from "../judgement.ts";

export const tellFeeds: Teller = () => [];
