import { pick, type Random } from '../../../random';
import { UNASKED } from '../../unasked';
import { rowsOf } from '../clues';
import { hardModeFault } from '../hard-mode';
import type { Lists } from '../lists';

export interface WordleGame {
  id: string;
  opponent: 'honest' | 'rehearsal';
  answer: string;
  guesses: string[];
  /** Absent from games saved in format 1. */
  hard?: boolean;
}

/** A game that does not say takes the open course's mode, unless its own guesses rule that out. */
export function isHard({ hard, answer, guesses }: WordleGame, courseIsHard: boolean): boolean {
  const obeys = (word: string, turn: number): boolean =>
    !hardModeFault(rowsOf(guesses.slice(0, turn), answer), word);
  return hard ?? (courseIsHard && guesses.every(obeys));
}

/** One of the `preferred` answers, if there are any. */
export function pickAnswer(
  { answers }: Lists,
  preferred: readonly string[],
  random: Random,
): string {
  const pools = [preferred, answers].map((words) => words.filter((word) => !UNASKED.has(word)));
  return pick(pools.find(({ length }) => length > 0) ?? answers, random);
}
