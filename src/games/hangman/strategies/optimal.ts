import { compareScores } from '../../../collections';
import { keyOf } from '../../set-cache';
import type { Solver } from '../solver/solver';
import type { WordSet } from '../solver/word-table';

interface Choice {
  letter: number;
  /** Summed over every word of the set. */
  mistakes: number;
  positions: number;
}

const SOLVED: Choice = { letter: -1, mistakes: 0, positions: 0 };

/** Of the best letters, picks by fewest total mistakes, fewest positions, vowels, then a to z. */
export class OptimalSearch {
  private readonly choices = new Map<string, Choice>();

  constructor(private readonly solver: Solver) {}

  letterFor(set: WordSet): string {
    return this.solver.table.alphabet[this.choose(set).letter]!;
  }

  /** A family's words can only be ruled out in turn, so they cost 0, 1, 2… mistakes. */
  private fewestMistakes(set: WordSet): number {
    const most = this.solver.families.lowerBound(set);
    return (most * (most + 1)) / 2;
  }

  private choose(set: WordSet): Choice {
    if (set.length <= 1) return SOLVED;
    const { solver } = this;
    const { table } = solver;
    const { low, high } = keyOf(table.keys, set);
    const key = `${low} ${high}`;
    const known = this.choices.get(key);
    if (known) return known;

    solver.effort.spend(set.length);
    const worstCase = solver.worstCase(set);
    let best: Choice = { letter: -1, mistakes: Infinity, positions: Infinity };
    for (const letter of table.unlikeLetters(set)) {
      const miss = table.miss(set, letter);
      // Each word without the letter costs a mistake at once, and later letters are rarer.
      if (miss.length > best.mistakes) break;
      if (miss.length + this.fewestMistakes(miss) > best.mistakes) continue;
      if (!solver.holds(set, letter, worstCase)) continue;

      const choice = { letter, mistakes: miss.length, positions: 1 };
      for (const next of [...table.hits(set, letter), miss]) {
        if (choice.mistakes > best.mistakes) break;
        const rest = this.choose(next);
        choice.mistakes += rest.mistakes;
        choice.positions += rest.positions;
      }
      if (compareScores(rank(choice), rank(best)) < 0) best = choice;
    }
    this.choices.set(key, best);
    return best;
  }
}

// The table's alphabet already has the vowels first.
function rank({ mistakes, positions, letter }: Choice): number[] {
  return [mistakes, positions, letter];
}
