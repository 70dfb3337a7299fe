/**
 * The forgetting curve of FSRS 6, with its default decay. ts-fsrs has it too, but the first screen
 * needs nothing else of that library, which would take a tenth of its budget.
 */
const DECAY = -0.1542;

/** Stability is the number of days after which recall has fallen to 90%. */
const FACTOR = 0.9 ** (1 / DECAY) - 1;

/** The chance of remembering, this many days after the last answer. */
export function recallAfter(days: number, stability: number): number {
  return (1 + (FACTOR * Math.max(0, days)) / stability) ** DECAY;
}

/** The days, with their fraction, that recall takes to fall to `recall`. */
export function daysUntilRecall(recall: number, stability: number): number {
  return (stability * (recall ** (1 / DECAY) - 1)) / FACTOR;
}
