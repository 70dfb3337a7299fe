import { sumBy } from '../../../collections';
import { keyOf, SetCache } from '../../set-cache';
import type { Solver } from './solver';
import type { WordSet, WordTable } from './word-table';

export interface Chance {
  share: number;
  /** If false, `share` is what the fallback rule wins. Best play wins at least that. */
  exact: boolean;
}

export const CERTAIN: Chance = { share: 1, exact: true };

/** How far above an estimate the true chance is taken to lie, at most. */
const ESTIMATE_ERROR = 0.05;

/** Whether one chance is below another by more than an estimate can be out. */
export function isClearlyBelow({ share, exact }: Chance, other: Chance): boolean {
  return share + (exact ? 0 : ESTIMATE_ERROR) < other.share;
}

type Count = (set: WordSet, spare: number) => number;

function winsAfter(
  table: WordTable,
  set: WordSet,
  letter: number,
  spare: number,
  wins: Count,
): number {
  return (
    sumBy(table.hits(set, letter), (hit) => wins(hit, spare)) +
    wins(table.miss(set, letter), spare - 1)
  );
}

/** How many words the fallback rule wins with `spare` mistakes still allowed. */
export function fallbackWins(table: WordTable, set: WordSet, spare: number): number {
  if (spare < 0) return 0;
  if (set.length - 1 <= spare) return set.length;
  const commonest = table.usefulLetters(set)[0]!;
  return winsAfter(table, set, commonest, spare, (next, left) => fallbackWins(table, next, left));
}

/** The share of words that best play wins, each word being equally likely. */
export class WinChances {
  private readonly counts = new SetCache();

  constructor(
    private readonly solver: Solver,
    private readonly steps = Infinity,
  ) {}

  ofPosition(set: WordSet, spare: number): Chance {
    return this.chance(set, (wins) => wins(set, spare));
  }

  ofLetter(set: WordSet, letter: number, spare: number): Chance {
    return this.chance(set, (wins) => winsAfter(this.solver.table, set, letter, spare, wins));
  }

  private chance(set: WordSet, count: (wins: Count) => number): Chance {
    const { table, effort } = this.solver;
    const estimate = count((next, left) => fallbackWins(table, next, left));
    const best =
      estimate === set.length ? estimate : effort.attempt(() => count(this.bestWins), this.steps);
    return { share: (best ?? estimate) / set.length, exact: best !== undefined };
  }

  private readonly bestWins: Count = (set, spare) => {
    if (spare < 0) return 0;
    const { table, effort } = this.solver;
    if (this.solver.canWin(set, spare)) return set.length;
    const key = keyOf(table.keys, set, spare);
    const known = this.counts.get(key);
    if (known !== undefined) return known;

    effort.spend(set.length);
    const counts = table.countLetters(set);
    let best = 0;
    for (const letter of table.unlikeLetters(set, counts)) {
      // On the last life a letter wins only words that have it, and later letters are rarer.
      if (spare === 0 && counts[letter]! <= best) break;
      best = Math.max(best, winsAfter(table, set, letter, spare, this.bestWins));
      // A letter that every word has is free; and all but one word is the most that can be won.
      if (counts[letter] === set.length || best === set.length - 1) break;
    }
    this.counts.set(key, best);
    return best;
  };
}
