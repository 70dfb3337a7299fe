import { attemptOf, type Attempt } from '../../../course';
import { pick, type Random } from '../../../random';
import { UNASKED } from '../../unasked';
import { rowsOf } from '../clues';
import { hardModeFault } from '../hard-mode';
import type { Lists } from '../lists';

export interface WordleGame {
  id: string;
  opponent: 'honest' | 'rehearsal' | 'elsewhere';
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

/** A game as the log holds it. */
export function wordleEntry({
  id,
  opponent,
  answer,
  guesses,
  hard,
}: WordleGame): Attempt & { id: string; card: string; setup: unknown } {
  const outcome = guesses.includes(answer) ? 'won' : 'lost';
  return { id, card: `game:${opponent}`, ...attemptOf(outcome, guesses, answer), setup: { hard } };
}

/** `assumed` says that the log lacks its mode. */
export function wordleOfEntry(
  { id, card, guesses, target, setup }: Attempt & { id: string; card: string; setup?: unknown },
  courseIsHard: boolean,
): Required<WordleGame> & { assumed: boolean } {
  const logged = (setup as { hard?: unknown } | null | undefined)?.hard;
  const opponent =
    (['rehearsal', 'elsewhere'] as const).find((name) => card === `game:${name}`) ?? 'honest';
  const game = { id, opponent, answer: target ?? '', guesses } as const;
  const assumed = typeof logged !== 'boolean';
  return { ...game, assumed, hard: assumed ? isHard(game, courseIsHard) : logged };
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
