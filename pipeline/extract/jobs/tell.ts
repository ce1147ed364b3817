import type { Teller } from "../judgement.ts";

export const tellJobs: Teller = () => [];
