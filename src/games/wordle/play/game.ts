import { attemptOf, type Attempt } from '../../../course';
import { pick, type Random } from '../../../random';
import { UNASKED } from '../../unasked';
import { rowsOf } from '../clues';
import { hardModeFlaw } from '../hard-mode';
import type { Lists } from '../lists';

export interface WordleGame {
  id: string;
  opponent: 'honest' | 'rehearsal' | 'elsewhere';
  answer: string;
  guesses: string[];
  hard: boolean;
  /** The calendar's, as YYYY-MM-DD. */
  date?: string;
}

/** A game that was stored without its mode takes the open course's, unless its own guesses rule that out. */
export function wordleAsRead(
  game: Omit<WordleGame, 'hard'> & { hard?: unknown },
  courseIsHard: boolean,
): WordleGame {
  const { hard, answer, guesses } = game;
  const obeys = (word: string, turn: number): boolean =>
    !hardModeFlaw(rowsOf(guesses.slice(0, turn), answer), word);
  return { ...game, hard: typeof hard === 'boolean' ? hard : courseIsHard && guesses.every(obeys) };
}

/** A game as the log holds it. */
export function wordleEntry({
  id,
  opponent,
  answer,
  guesses,
  hard,
  date,
}: WordleGame): Attempt & { id: string; card: string; setup: unknown } {
  const outcome = guesses.includes(answer) ? 'won' : 'lost';
  return {
    id,
    card: `game:${opponent}`,
    ...attemptOf(outcome, guesses, answer),
    setup: { hard, date },
  };
}

/** `assumed` says that the log lacks its mode. */
export function wordleOfEntry(
  { id, card, guesses, target, setup }: Attempt & { id: string; card: string; setup?: unknown },
  courseIsHard: boolean,
): WordleGame & { assumed: boolean } {
  const logged = (setup as { hard?: unknown } | null | undefined)?.hard;
  const opponent =
    (['rehearsal', 'elsewhere'] as const).find((name) => card === `game:${name}`) ?? 'honest';
  const game = wordleAsRead(
    { id, opponent, answer: target ?? '', guesses, hard: logged },
    courseIsHard,
  );
  return { ...game, assumed: typeof logged !== 'boolean' };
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
