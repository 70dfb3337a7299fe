import { Effort, isProven, type Bounds } from '../../effort';
import { SetCache, type SetKey } from '../../set-cache';
import { Families } from './families';
import { WordTable, type WordSet } from './word-table';

const UNKNOWN_UPPER = 255;
const FIRST_STEPS = 100_000;

/**
 * Exact worst cases for words of one length. A position's worst case depends only on the words
 * that fit it, and a subset is never harder than its set. Every shortcut here rests on that.
 */
export class Solver {
  private readonly bounds = new SetCache();

  constructor(
    words: readonly string[],
    readonly effort = new Effort(),
    readonly table = new WordTable(words),
    readonly families: Pick<Families, 'lowerBound'> = new Families(words),
  ) {}

  /** Whether some play makes at most `mistakes` more, whichever word of the set it is. */
  canWin(set: WordSet, mistakes: number): boolean {
    if (this.table.mostMistakes(set) <= mistakes) return true;
    if (mistakes < 0) return false;

    const key = this.table.keyOf(set);
    const known = this.known(set, key);
    if (mistakes < known.lower) return false;
    if (mistakes >= known.upper) return true;

    this.effort.spend(set.length);
    const won = this.search(set, mistakes);
    if (won) this.remember(key, known.lower, mistakes);
    else this.remember(key, mistakes + 1, known.upper);
    return won;
  }

  worstCase(set: WordSet): number {
    if (set.length <= 1) return 0;
    let mistakes = this.known(set).lower;
    while (!this.canWin(set, mistakes)) mistakes++;
    return mistakes;
  }

  /**
   * Whether the letter, guessed first, holds the set to `mistakes`, given that some letter does.
   * Its hits leave subsets, so only its miss can fail. Any other letter costs exactly one more.
   */
  holds(set: WordSet, letter: number, mistakes: number): boolean {
    const miss = this.table.miss(set, letter);
    return miss.length === 0 || (mistakes > 0 && this.canWin(miss, mistakes - 1));
  }

  /** What is known at once: the largest family below, and play by the commonest letter above. */
  quickBounds(set: WordSet): Bounds {
    if (set.length <= 1) return { lower: 0, upper: 0 };
    const key = this.table.keyOf(set);
    const known = this.known(set, key);
    if (known.upper !== UNKNOWN_UPPER) return known;

    const letter = this.table.usefulLetters(set)[0]!;
    const miss = this.table.miss(set, letter);
    let upper = miss.length > 0 ? 1 + this.quickBounds(miss).upper : 0;
    for (const hit of this.table.hits(set, letter)) {
      if (hit.length - 1 > upper) upper = Math.max(upper, this.quickBounds(hit).upper);
    }
    this.remember(key, known.lower, upper);
    return { lower: known.lower, upper };
  }

  /** Tries to move each bound, for at most `steps` steps on each side. */
  narrow(set: WordSet, { lower, upper }: Bounds, steps: number): Bounds {
    const ask = (mistakes: number): boolean => {
      const won = this.effort.attempt(() => this.canWin(set, mistakes), steps);
      if (won === true) upper = mistakes;
      if (won === false) lower = mistakes + 1;
      return won !== undefined;
    };
    while (lower < upper && ask(upper - 1));
    while (lower < upper - 1 && ask(lower));
    return { lower, upper };
  }

  /** Narrows the bounds until they meet or time runs out. */
  solve(set: WordSet): Bounds {
    let bounds = this.quickBounds(set);
    for (let steps = FIRST_STEPS; !isProven(bounds) && !this.effort.timeUp(); steps *= 2) {
      bounds = this.narrow(set, bounds, steps);
    }
    return bounds;
  }

  private search(set: WordSet, mistakes: number): boolean {
    const { table } = this;
    const counts = table.countLetters(set);
    const letters = table.usefulLetters(set, counts);
    const commonest = letters[0]!;
    // A letter that every word has costs nothing, so it may as well come first.
    if (counts[commonest] === table.size(set)) return this.hitsWin(set, commonest, mistakes);
    if (mistakes === 0) return false;

    const tried: number[] = [];
    for (const letter of letters) {
      // Its miss would leave all the words that an earlier letter's miss already failed on.
      if (tried.some((other) => table.implies(set, letter, other))) continue;
      // A hit that fails refutes the whole set, so the first miss that wins settles it.
      if (this.canWin(table.miss(set, letter), mistakes - 1)) {
        return this.hitsWin(set, letter, mistakes);
      }
      // For the same reason, look for a quick refutation before trying every other letter.
      if (letter === commonest && !this.hitsWin(set, letter, mistakes)) return false;
      tried.push(letter);
    }
    return false;
  }

  private hitsWin(set: WordSet, letter: number, mistakes: number): boolean {
    return this.table.hits(set, letter).every((hit) => this.canWin(hit, mistakes));
  }

  protected known(set: WordSet, key = this.table.keyOf(set)): Bounds {
    const packed = this.bounds.get(key);
    return packed === undefined
      ? { lower: this.families.lowerBound(set), upper: UNKNOWN_UPPER }
      : { lower: packed >> 8, upper: packed & 0xff };
  }

  private remember(key: SetKey, lower: number, upper: number): void {
    this.bounds.set(key, (lower << 8) | upper);
  }
}
