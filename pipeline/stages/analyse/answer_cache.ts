/** A model's recent answers. One that is still asked for is landed again before it would lapse. */
import type { Clock } from "../../context.ts";
import { DAY } from "../../core/model/time.ts";
import { batchTime } from "../../store/landing/batch.ts";
import { modelAnswers } from "../../store/landing/tables/analysis.ts";
import type { Journal } from "./journal.ts";

/** Twice the gap between monthly runs, and a little more. */
const LIFE = 70 * DAY;

export class AnswerCache {
  #answers = new Map<string, { answer: unknown; at: Date }>();
  #isRead = false;

  constructor(private readonly clock: Clock, private readonly journal: Journal) {}

  /** Null where the model gave no valid answer, and undefined where it has not been asked. */
  async get(key: string): Promise<unknown> {
    const now = +this.clock.now();
    if (!this.#isRead) {
      for (const row of await this.journal.read(modelAnswers, new Date(now - LIFE))) {
        this.#answers.set(row.key, { answer: row.answer, at: batchTime({ id: row.batch }) });
      }
      this.#isRead = true;
    }
    const found = this.#answers.get(key);
    if (found && now - +found.at > LIFE / 2) this.set(key, found.answer);
    return found?.answer;
  }

  set(key: string, answer: unknown): void {
    this.#answers.set(key, { answer, at: this.clock.now() });
    this.journal.add(modelAnswers, [{ key, answer }]);
  }
}
