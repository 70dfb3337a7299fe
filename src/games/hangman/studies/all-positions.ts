import { range, sumBy } from '../../../collections';
import { alphabetOf } from '../../../words/spelling/letters';
import { Effort, type TimeUp } from '../../effort';
import { keyOf } from '../../set-cache';
import { openingBranches } from '../solver/branch';
import type { Solver } from '../solver/solver';
import type { WordSet } from '../solver/word-table';

/** Against a cheater. */
export interface PositionCount {
  won: number;
  lost: number;
}

/** Bounds the memory, at the price of counting some things twice. */
const MAX_REMEMBERED = 2_000_000;

function choose(from: number, count: number): number {
  return range(count).reduce((ways, index) => (ways * (from - index)) / (index + 1), 1);
}

/** Decides for each letter in turn whether it has been guessed, so no position is met twice. */
function countLength(solver: Solver, alphabet: readonly string[], lives: number): PositionCount {
  const { table, effort } = solver;
  const letters = alphabet.map((letter) => table.alphabet.indexOf(letter));
  const known = new Map<string, PositionCount>();

  const count = (next: number, set: WordSet, spare: number): PositionCount => {
    if (set.length === 0 || spare < 0) return { won: 0, lost: 0 };
    const letter = letters[next];
    if (letter === undefined)
      return solver.canWin(set, spare) ? { won: 1, lost: 0 } : { won: 0, lost: 1 };
    const { low, high } = keyOf(table.keys, set, next * lives + spare);
    const key = `${low} ${high}`;
    let total = known.get(key);
    if (total) return total;

    effort.spend(set.length);
    const parts = [
      count(next + 1, set, spare),
      count(next + 1, table.miss(set, letter), spare - 1),
      ...table.hits(set, letter).map((hit) => count(next + 1, hit, spare)),
    ];
    total = { won: sumBy(parts, ({ won }) => won), lost: sumBy(parts, ({ lost }) => lost) };
    if (known.size >= MAX_REMEMBERED) known.clear();
    known.set(key, total);
    return total;
  };
  return count(0, table.all, lives - 1);
}

/**
 * Every position of a game in progress: any letters guessed, a blank left, a word that fits and a
 * life left. Undefined if time runs out.
 */
export function countPositions(
  words: readonly string[],
  lives: number,
  timeUp?: TimeUp,
): PositionCount | undefined {
  const alphabet = alphabetOf(words);
  const effort = new Effort(timeUp);
  const counts = effort.attempt(() =>
    openingBranches(words, effort).map(({ solver }) => countLength(solver, alphabet, lives)),
  );
  if (!counts) return undefined;
  // The counts include each word spelled out in full, with any misses: games that are over.
  const finished = sumBy(words, (word) => {
    const absent = alphabet.length - alphabetOf([word]).length;
    return sumBy(range(lives), (misses) => choose(absent, misses));
  });
  return {
    won: sumBy(counts, ({ won }) => won) - finished,
    lost: sumBy(counts, ({ lost }) => lost),
  };
}
