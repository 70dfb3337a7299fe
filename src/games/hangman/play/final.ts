import { range } from '../../../collections';
import { pick, shuffled, type Random } from '../../../random';
import type { HangmanCourse } from '../course/course';
import { byOpening, isAllBlank, lengthOf } from '../rules/position';
import { pickable } from '../rules/word-list';
import { resultOf } from './game';
import type { HangmanGame } from './opponent';

export const FINAL_GAMES = 10;
const [SHORTEST, LONGEST] = [2, 6];

/** Ten games against the cheater. It ends at the first that is lost. */
export interface Final {
  games: HangmanGame[];
  /** The index of the game on screen. */
  at: number;
}

/**
 * One game of each length against the cruellest replies. In the rest the cheater steers for a weak
 * word, since the cruellest replies alone would lead down the same few branches every time.
 */
export function dealFinal(
  { list, lives }: HangmanCourse,
  weak: readonly string[],
  id: string,
  random: Random,
): Final {
  const openings = byOpening(pickable(list, list.words));
  const usual = openings.filter(
    ({ position }) =>
      isAllBlank(position) && lengthOf(position) >= SHORTEST && lengthOf(position) <= LONGEST,
  );
  const groups = (usual.length > 0 ? usual : openings.slice(0, FINAL_GAMES)).map(
    ({ words }) => words,
  );
  const pool = new Set(groups.flat());
  const aims = [
    ...new Set([
      ...shuffled(
        weak.filter((word) => pool.has(word)),
        random,
      ),
      ...shuffled([...pool], random),
    ]),
  ];
  const starts = range(FINAL_GAMES).map((index) => {
    const group = groups[index];
    return group
      ? { word: pick(group, random) }
      : { word: aims[(index - groups.length) % aims.length]!, patient: true };
  });
  const games = shuffled(starts, random).map((start, index): HangmanGame => ({
    ...start,
    id: `${id}-${index}`,
    opponent: 'final',
    lives,
    guesses: [],
  }));
  return { games, at: 0 };
}

export function resultOfFinal({ games }: Final): 'passed' | 'failed' | null {
  const results = games.map(resultOf);
  if (results.includes('lost')) return 'failed';
  return results.every((result) => result === 'won') ? 'passed' : null;
}

export function withGame(final: Final, game: HangmanGame): Final {
  return { ...final, games: final.games.map((other) => (other.id === game.id ? game : other)) };
}
