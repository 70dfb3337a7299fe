import { range } from '../../../collections';
import { Effort } from '../../effort';
import { byOpening, lengthOf } from '../rules/position';
import type { Resort } from '../rules/word-list';
import { openingBranches } from '../solver/branch';
import { solveOpenings } from '../solver/lengths';
import { NoWordsSearch, Spots } from './no-words';
import type { PlanOptions } from './plan-strategy';
import { unsafeWords } from './safety';
import type { LengthSummary, NoTree, Step, Strategy } from './strategy';

/** The smallest tree for these rows, or why there is none. */
export function planNoWords(
  words: readonly string[],
  resort: Resort | undefined,
  { lives, timeUp, report }: PlanOptions,
): Strategy | NoTree {
  if (!resort) return { fault: 'no-shape' };
  const bounds = solveOpenings(openingBranches(words));
  if (bounds.some(({ upper }) => upper >= lives)) return { fault: 'no-sure-win' };

  const steps: Step[] = [];
  const effort: Effort = new Effort(() => {
    report?.({ bounds, taught: steps.length, steps: effort.spent });
    return timeUp?.() ?? false;
  });
  const lengths = effort.attempt(() =>
    byOpening(words).map(({ position, words: alike }, index): LengthSummary => {
      const search = new NoWordsSearch(new Spots(alike, resort.shape, lives, effort), resort.order);
      search.cost();
      steps.push(...search.steps());
      const promise = range(lives).find(
        (most) => unsafeWords(alike, { steps, lives: most + 1 }, resort).length === 0,
      )!;
      const { length: all } = alike;
      return {
        length: lengthOf(position),
        words: all,
        best: bounds[index]!,
        bestWins: { words: all, exact: true },
        promise,
        wins: all,
      };
    }),
  );
  return lengths
    ? { id: 'no-words', lives, steps, lengths, exact: true }
    : { fault: 'out-of-time' };
}
