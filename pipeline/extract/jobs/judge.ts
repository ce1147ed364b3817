import type { Judge } from "../judgement.ts";

export const judgeJobs: Judge = () => ({ accept: 0, changes: [] });
