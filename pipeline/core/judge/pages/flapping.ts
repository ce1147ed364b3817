/** Holds back text that comes and goes, or changes in every run, until it lasts. */
import { amountChanged, amountsIn } from "../blocks/amounts.ts";
import type { Difference } from "../blocks/differences.ts";
import { withoutVolatile } from "../blocks/volatile.ts";
import { type Block, sectionOf, shapeOf } from "../../read/html/block.ts";
import { DAY } from "../../model/time.ts";
import type { PageKind, Verdict } from "../../model/vocabulary.ts";
import { announcementIn } from "../../read/announcement.ts";
import { newest, type PageMemory, shortHash, type TextRecord } from "./memory.ts";

/** After this many runs, a state has lasted. */
export const LASTING = 3;
/** A text that is known to come and go must stay this long to be believed. */
const LASTING_ROTATION = 6;
/** A place goes quiet at this many changes on end. */
const RESTLESS = { number: 3, words: 4, row: 6 };
const LONGEST_COUNTER = 80;
const FORGOTTEN_AFTER_DAYS = 120;
const MOST_TEXTS = 600;
const NOT_AGREED = "not every fetch showed it";

export interface Circumstances {
  /** Every fetch of the run showed it. */
  agreed: boolean;
  /** A part of the page seems not to have loaded, so what is missing may not be gone. */
  partial: boolean;
  /** It mentions one of the user's keywords. */
  wanted: boolean;
  /** The id of what stood in its place in the last run, if that went untold. */
  shown?: string;
}

export interface Ruling {
  verdict: Verdict;
  reason: string;
  /** It undoes an earlier change. */
  reversal?: boolean;
  /** It may be only a variant that the page takes turns with. */
  doubted?: boolean;
  /** It is a first return, and waits only for a sign that the page was really edited. */
  returning?: boolean;
  /** The id of the text whose record follows it. */
  id: string;
}

/** The same for a text whatever its clocks and counters show. */
export function idOf(block: Block, kind: PageKind): string {
  const { key, days } = withoutVolatile(block, kind);
  return `t${shortHash(key, days, key.length < 24 ? sectionOf(block) ?? "" : "")}`;
}

/** Whether a recent change makes it worth counting the runs that follow. */
export function isRecent(texts: Record<string, TextRecord>, run: number): boolean {
  return Object.values(texts).some((record) => run - record.run < LASTING - 1);
}

function patience(before: Block, after: Block): number {
  if (announcementIn({ title: after.text })) return Infinity;
  if (after.role === "row") return RESTLESS.row;
  const counts = after.text.length <= LONGEST_COUNTER && shapeOf(before) === shapeOf(after);
  return counts ? RESTLESS.number : RESTLESS.words;
}

export class Flapping {
  readonly #past: Map<string, TextRecord>;
  readonly #touched = new Map<string, TextRecord>();
  readonly #day: number;

  constructor(
    private readonly memory: PageMemory,
    private readonly run: number,
    private readonly kind: PageKind,
    at: Date,
  ) {
    this.#day = Math.floor(at.getTime() / DAY);
    this.#past = new Map(
      Object.entries(memory.texts).filter(([, { day }]) => this.#day - day < FORGOTTEN_AFTER_DAYS),
    );
  }

  /** Notes that a text is there, or is not, where the last told version has it otherwise. */
  #note(id: string, present: boolean, agreed: boolean): TextRecord {
    const touched = this.#touched.get(id);
    if (touched) return touched;
    const past = this.#past.get(id) ?? { flips: 0, splits: 0, streak: 0, held: 0 };
    const still = "present" in past && past.present === present;
    const record = {
      present,
      run: still ? past.run : this.run,
      day: this.#day,
      held: agreed ? (still ? past.held : 0) + 1 : 0,
      flips: past.flips + (still ? 0 : 1),
      splits: past.splits + (agreed ? 0 : 1),
      streak: past.streak,
    };
    this.#touched.set(id, record);
    return record;
  }

  #streak(id: string, before: Block, shown = idOf(before, this.kind)): number {
    const last = this.#past.get(shown);
    if (shown === id) return last?.streak ?? 1;
    const running = last?.present && (last.run === this.run - 1 || last.streak >= RESTLESS.number);
    return running && this.run - last.run <= LASTING ? last.streak + 1 : 1;
  }

  /** Notes that a text went, so that its return is known as one. */
  lose(block: Block): void {
    this.#note(idOf(block, this.kind), false, true);
  }

  /** For a difference that only a confirming fetch showed. */
  glimpse({ before, after }: Difference): Ruling {
    const id = idOf(after ?? before!, this.kind);
    this.#note(id, after === undefined, false);
    return { verdict: "unconfirmed", reason: NOT_AGREED, doubted: true, id };
  }

  rule(difference: Difference, seen: Circumstances): Ruling {
    const { before, after } = difference;
    const id = idOf(after ?? before!, this.kind);
    const past = this.#past.get(id);
    const record = this.#note(id, after !== undefined, seen.agreed);
    record.streak = before && after ? this.#streak(id, before, seen.shown) : 1;
    const ruling = (verdict: Verdict, reason: string): Ruling => (
      { verdict, reason, doubted: verdict === "unconfirmed", id }
    );
    if (!seen.agreed) return ruling("unconfirmed", NOT_AGREED);

    const price = before
      ? amountChanged(before.text, after?.text)
      : after!.region === "content" && amountsIn(after!.text).length > 0;
    // No streak may quiet a change to a contract.
    const restless = this.kind !== "legal" && before && after &&
      record.streak >= patience(before, after);
    const firstReturn = record.flips === 2 && past !== undefined;
    // Parts come and go by themselves, but a wording that is taken back was edited.
    const reworded = before && after?.region === "content" && record.splits === 0;
    const undone = firstReturn && (reworded || this.run - past.run >= LASTING);
    if (seen.wanted) {
      return this.#tell(difference, ruling("signal", "it mentions a keyword"), record);
    }
    if (price) {
      return this.#tell(
        difference,
        ruling("signal", before ? "an amount changed" : "an amount was added"),
        record,
      );
    }
    const swings = record.splits >= 2 || record.flips >= (reworded ? 3 : 4);
    if (swings && record.held < LASTING_ROTATION) {
      return { ...ruling("noise", "it swings between known variants"), doubted: true };
    }
    if (restless && record.held < LASTING) return ruling("noise", "it changes in every run");
    if (seen.partial && !after) return ruling("unconfirmed", "the page may have come only in part");
    if (record.flips >= 2 && !undone && record.held < LASTING) {
      const reason = `it has been so before, and is told if it lasts ${LASTING} runs`;
      return {
        ...ruling("unconfirmed", reason),
        returning: firstReturn && record.splits === 0,
      };
    }
    const reason = !before ? "text was added" : after ? "the text changed" : "text was removed";
    return this.#tell(difference, ruling("signal", reason), record);
  }

  /** Tells a return that came with other news. */
  release(difference: Difference, { id }: Ruling): Ruling {
    return this.#tell(
      difference,
      { verdict: "signal", reason: "", id },
      this.#touched.get(id)!,
    );
  }

  #tell({ before, after }: Difference, ruling: Ruling, record: TextRecord): Ruling {
    if (before && after) this.lose(before);
    if (record.held >= LASTING) record.streak = 0;
    const reversal = record.flips >= 2 && record.flips % 2 === 0 && record.splits === 0;
    return reversal ? { ...ruling, reason: "an earlier change was undone", reversal } : ruling;
  }

  /** What to remember. An untold difference that was not seen again has swung back. */
  get texts(): Record<string, TextRecord> {
    for (const { id } of this.memory.untold) {
      const past = this.#past.get(id);
      if (past) this.#note(id, !past.present, true);
    }
    const untouched = [...this.#past].filter(([id]) => !this.#touched.has(id));
    return newest([...untouched, ...this.#touched], MOST_TEXTS);
  }
}
