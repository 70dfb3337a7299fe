import { compareScores } from '../../../collections';
import { keyOf, SetCache } from '../../set-cache';
import { positionKey } from '../rules/position';
import { branchesAfter, type Branch } from '../solver/branch';
import type { Careless } from '../solver/careless';
import type { Solver } from '../solver/solver';
import type { WordSet } from '../solver/word-table';

interface Choice {
  letter: string;
  /** Summed over the subtree: disagreements with the familiar course, then letters not best. */
  faults: [number, number];
}

/** Finds the fewest positions to memorize, such that careless play past them still wins. */
export class EssentialsSearch {
  private readonly sizes = new SetCache();
  private readonly choices = new Map<string, Choice>();

  constructor(
    private readonly solver: Solver,
    private readonly careless: Careless,
    /** The letters of a course that people may already know, by position key. */
    private readonly familiar: ReadonlyMap<string, string>,
  ) {}

  /** The branch must be winnable within `spare` mistakes, but not by careless play. */
  letterFor(branch: Branch, spare: number): string {
    return this.choose(branch, spare).letter;
  }

  /** The fewest positions. The set must be winnable within `spare` mistakes. */
  size(set: WordSet, spare: number): number {
    if (this.careless.staysWithin(set, spare)) return 0;
    const { table, effort } = this.solver;
    const key = keyOf(table.keys, set, spare);
    const known = this.sizes.get(key);
    if (known !== undefined) return known;

    effort.spend(set.length);
    let best = Infinity;
    for (const letter of table.unlikeLetters(set)) {
      best = Math.min(best, this.sizeWith(set, letter, spare, best));
      if (best === 1) break;
    }
    this.sizes.set(key, best);
    return best;
  }

  /** The size with this letter first, or Infinity if that is not below `limit`. */
  private sizeWith(set: WordSet, letter: number, spare: number, limit: number): number {
    const { table } = this.solver;
    if (!this.solver.holds(set, letter, spare)) return Infinity;
    const parts = table.hits(set, letter).map((hit): [WordSet, number] => [hit, spare]);
    parts.push([table.miss(set, letter), spare - 1]);
    // Each part that careless play can lose needs at least one position.
    const open = parts.filter(([part, left]) => !this.careless.staysWithin(part, left));
    let size = 1 + open.length;
    for (const [part, left] of open) {
      if (size >= limit) break;
      size += this.size(part, left) - 1;
    }
    return size < limit ? size : Infinity;
  }

  /** Breaks the ties among the smallest trees. These depend on the position, not only its words. */
  private choose(branch: Branch, spare: number): Choice {
    const { solver } = this;
    const { set } = branch;
    const key = positionKey(branch.position);
    const known = this.choices.get(key);
    if (known) return known;

    const size = this.size(set, spare);
    const familiar = this.familiar.get(key);
    let best: Choice | undefined;
    for (const index of solver.table.usefulLetters(set).sort((a, b) => a - b)) {
      if (this.sizeWith(set, index, spare, size + 1) !== size) continue;
      const letter = solver.table.alphabet[index]!;
      let disagreements = Number(familiar !== undefined && familiar !== letter);
      let notBest = Number(!solver.holds(set, index, solver.worstCase(set)));
      for (const next of branchesAfter(branch, letter)) {
        if (this.careless.staysWithin(next.set, spare - next.cost)) continue;
        const { faults } = this.choose(next, spare - next.cost);
        disagreements += faults[0];
        notBest += faults[1];
      }
      const faults: Choice['faults'] = [disagreements, notBest];
      if (!best || compareScores(faults, best.faults) < 0) best = { letter, faults };
    }
    this.choices.set(key, best!);
    return best!;
  }
}
