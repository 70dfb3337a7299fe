import { groupBy, range, sumBy } from '../../../collections';
import { seededRandom } from '../../../random';
import { SetCache } from '../../set-cache';
import { PhraseTable } from './phrase-table';
import type { Solver } from './solver';
import type { WordSet, WordTable } from './word-table';

export interface Chance {
  share: number;
  /** If false, `share` is what the fallback rule wins. Best play wins at least that. */
  exact: boolean;
  /** There were too many phrases to try that rule on them all, so the share may be out either way. */
  sampled?: true;
}

export const CERTAIN: Chance = { share: 1, exact: true };

/** How far above an estimate the true chance is taken to lie, at most. */
const ESTIMATE_ERROR = 0.05;

/** Whether one chance is below another by more than an estimate can be out. */
export function isClearlyBelow({ share, exact }: Chance, other: Chance): boolean {
  return share + (exact ? 0 : ESTIMATE_ERROR) < other.share;
}

const MAX_PHRASES_COUNTED = 20_000;
const PHRASES_SAMPLED = 400;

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
  if (table.mostMistakes(set) <= spare) return table.size(set);
  const commonest = table.usefulLetters(set)[0]!;
  return winsAfter(table, set, commonest, spare, (next, left) => fallbackWins(table, next, left));
}

/** The share of some phrases that the fallback rule wins, after `first` if that is given. */
function sampledShare(table: PhraseTable, set: WordSet, spare: number, first?: number): number {
  const wins = (left: WordSet, phrases: WordSet[], lives: number, given?: number): number => {
    if (lives < 0) return 0;
    if (given === undefined && table.mostMistakes(left) <= lives) return phrases.length;
    const letter = given ?? table.usefulLetters(left)[0]!;
    return sumBy(
      groupBy(phrases, (phrase) => table.placesIn(phrase, letter).join()).values(),
      (group) =>
        wins(
          table.replyOf(group[0]!, left, letter),
          group,
          lives - Number(!table.placesIn(group[0]!, letter).some(Boolean)),
        ),
    );
  };
  const [random, size] = [seededRandom(1), table.size(set)];
  const sample = range(PHRASES_SAMPLED).map(() => table.phraseAt(set, Math.floor(random() * size)));
  return wins(set, sample, spare, first) / PHRASES_SAMPLED;
}

/** The share of words that best play wins, each word being equally likely. */
export class WinChances {
  private readonly counts = new SetCache();

  constructor(
    private readonly solver: Solver,
    private readonly steps = Infinity,
  ) {}

  ofPosition(set: WordSet, spare: number): Chance {
    return this.sampled(set, spare) ?? this.chance(set, (wins) => wins(set, spare));
  }

  ofLetter(set: WordSet, letter: number, spare: number): Chance {
    return (
      this.sampled(set, spare, letter) ??
      this.chance(set, (wins) => winsAfter(this.solver.table, set, letter, spare, wins))
    );
  }

  private sampled(set: WordSet, spare: number, first?: number): Chance | undefined {
    const { table } = this.solver;
    if (!(table instanceof PhraseTable) || table.size(set) <= MAX_PHRASES_COUNTED) return undefined;
    // A sample that is all won does not show that every phrase is.
    const share = Math.min(sampledShare(table, set, spare, first), 1 - 1 / PHRASES_SAMPLED);
    return { share, exact: false, sampled: true };
  }

  private chance(set: WordSet, count: (wins: Count) => number): Chance {
    const { table, effort } = this.solver;
    const estimate = count((next, left) => fallbackWins(table, next, left));
    const best =
      estimate === table.size(set)
        ? estimate
        : effort.attempt(() => count(this.bestWins), this.steps);
    return { share: (best ?? estimate) / table.size(set), exact: best !== undefined };
  }

  private readonly bestWins: Count = (set, spare) => {
    if (spare < 0) return 0;
    const { table, effort } = this.solver;
    const size = table.size(set);
    if (this.solver.canWin(set, spare)) return size;
    const key = table.keyOf(set, spare);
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
      if (counts[letter] === size || best === size - 1) break;
    }
    this.counts.set(key, best);
    return best;
  };
}
