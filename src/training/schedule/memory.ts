import { FSRSAlgorithm, Rating as Grade } from 'ts-fsrs';
import type { Rating } from '../../course';

export interface Memory {
  stability: number;
  difficulty: number;
}

// Only the memory model is used. The library's own scheduler counts UTC dates, not local days.
const fsrs = new FSRSAlgorithm({ enable_fuzz: false, enable_short_term: false });

export function nextMemory(before: Memory | undefined, days: number, rating: Rating): Memory {
  const grade = rating === 'good' ? Grade.Good : Grade.Again;
  return fsrs.next_state(before ?? null, Math.max(0, days), grade);
}

/** The chance of remembering, this many days after the last answer. */
export function recallAfter(days: number, stability: number): number {
  return fsrs.forgetting_curve(Math.max(0, days), stability);
}

/** The days, with their fraction, that recall takes to fall to `recall`. */
export function daysUntilRecall(recall: number, stability: number): number {
  return stability * fsrs.calculate_interval_modifier(recall);
}
