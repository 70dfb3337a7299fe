import { FSRSAlgorithm, Rating as Grade } from 'ts-fsrs';
import type { Rating } from '../../../course';

export interface Memory {
  stability: number;
  difficulty: number;
}

// Only the memory model is used. The library's own scheduler counts UTC dates, not local days.
const fsrs = new FSRSAlgorithm({ enable_fuzz: false, enable_short_term: false });

export function nextMemory(
  before: Memory | undefined,
  days: number,
  rating: Rating | 'easy',
): Memory {
  const grade = { again: Grade.Again, good: Grade.Good, easy: Grade.Easy }[rating];
  return fsrs.next_state(before ?? null, Math.max(0, days), grade);
}
