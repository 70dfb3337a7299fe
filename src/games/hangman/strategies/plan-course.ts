import { withKeyWords } from './key-words';
import { planNoWords } from './plan-no-words';
import { planOneOrder, planStrategy, type PlanOptions } from './plan-strategy';
import type { CourseId, NoTree, Strategy } from './strategy';

export function planCourse(
  id: CourseId,
  words: readonly string[],
  options: PlanOptions,
): Strategy | NoTree {
  const { resort } = options;
  const strategy =
    id === 'no-words'
      ? planNoWords(words, resort, options)
      : id === 'one-order'
        ? planOneOrder(words, options)
        : planStrategy(id, words, options);
  return resort && !('fault' in strategy) ? withKeyWords(strategy, words, resort) : strategy;
}
