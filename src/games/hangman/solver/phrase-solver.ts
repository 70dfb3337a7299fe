import type { Bounds, Effort } from '../../effort';
import { PhraseTable } from './phrase-table';
import { Solver } from './solver';
import type { WordSet } from './word-table';

/** The same search as for one word, with bounds that never list the phrases. */
export class PhraseSolver extends Solver {
  private readonly slotSolvers: Solver[];

  constructor(
    slots: readonly string[][],
    effort?: Effort,
    override readonly table = new PhraseTable(slots),
  ) {
    // A family forces no mistake here, because its letters may hit in another word.
    super([], effort, table, { lowerBound: () => 0 });
    this.slotSolvers = slots.map((words) => new Solver(words));
  }

  override canWin(set: WordSet, mistakes: number): boolean {
    return this.slotBySlot(set) <= mistakes || super.canWin(set, mistakes);
  }

  override quickBounds(set: WordSet): Bounds {
    const { lower, upper } = this.known(set);
    return { lower, upper: Math.min(upper, this.slotBySlot(set)) };
  }

  /** Solving one word after another is a way to play, and a letter that misses the phrase misses that word. */
  private slotBySlot(set: WordSet): number {
    let mistakes = 0;
    this.table.slotsOf(set).forEach((slot, index) => {
      const start = this.table.starts[index]!;
      if (slot.length > 1)
        mistakes += this.slotSolvers[index]!.quickBounds(slot.map((word) => word - start)).upper;
    });
    return Math.min(mistakes, this.table.alphabet.length);
  }
}
