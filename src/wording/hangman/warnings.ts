import type { NoOrder } from '../../games/hangman/strategies/one-order';
import {
  bestWorstCase,
  sureWinExists,
  winsForSure,
  WORDS_ONLY,
  type Strategy,
} from '../../games/hangman/strategies/strategy';
import { plural } from '../../text';
import { COURSE_NAMES } from './course-names';

/** What someone who is learning this course should know, if it cannot promise a win. */
export function warningAbout(strategy: Strategy): string | undefined {
  if (winsForSure(strategy) || strategy.id === WORDS_ONLY) return undefined;
  if (strategy.id === 'classic')
    return `${COURSE_NAMES.classic} no longer holds under your house rules.`;
  if (sureWinExists(strategy))
    return 'This course teaches only the commonest positions. Past them, you must count letters.';
  const verb = strategy.lengths.some(({ best }) => best.lower >= strategy.lives)
    ? 'exists'
    : 'is known';
  return `No sure win ${verb} with ${plural(strategy.lives, 'life', 'lives')}; ${bestWorstCase(strategy) + 1} would be enough.`;
}

export function describeNoOrder({ fault }: NoOrder, lives: number): string {
  const withLives = `with ${plural(lives, 'life', 'lives')}`;
  return {
    'no-sure-win': `No order of letters always wins ${withLives}, because no strategy does.`,
    'no-order': `No single order of letters always wins ${withLives}, though other strategies do.`,
    'out-of-time': `No order of letters that always wins ${withLives} was found in time.`,
  }[fault];
}
