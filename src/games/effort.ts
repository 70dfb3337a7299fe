/** Says whether time has run out. The caller owns the clock, so solvers stay pure. */
export type TimeUp = () => boolean;

export const NO_LIMIT: TimeUp = () => false;

/** A true value lies from `lower` to `upper`, and play that achieves `upper` is known. */
export interface Bounds {
  lower: number;
  upper: number;
}

export function isProven({ lower, upper }: Bounds): boolean {
  return lower === upper;
}

const STEPS_BETWEEN_CLOCK_CHECKS = 20_000;
const EXHAUSTED = new Error('The search ran out of steps');

/** Stops a search when it has used its steps, or its time. Steps give repeatable results. */
export class Effort {
  spent = 0;
  private allowed = Infinity;
  private nextClockCheck = 0;
  private attempts = 0;

  constructor(public timeUp: TimeUp = NO_LIMIT) {}

  /** Outside `attempt` this never stops the search. */
  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.allowed) throw EXHAUSTED;
    if (this.spent < this.nextClockCheck || this.attempts === 0) return;
    if (this.timeUp()) throw EXHAUSTED;
    this.nextClockCheck = this.spent + STEPS_BETWEEN_CLOCK_CHECKS;
  }

  /** The search's result, or undefined if it was stopped. */
  attempt<Result>(search: () => Result, steps = Infinity): Result | undefined {
    const outer = this.allowed;
    this.allowed = Math.min(outer, this.spent + steps);
    this.attempts++;
    try {
      return search();
    } catch (error) {
      if (error === EXHAUSTED) return undefined;
      throw error;
    } finally {
      this.allowed = outer;
      this.attempts--;
    }
  }
}
