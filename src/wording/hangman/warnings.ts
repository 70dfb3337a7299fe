import {
  bestWorstCase,
  sureWinExists,
  winsForSure,
  WORDS_ONLY,
  type CourseId,
  type NoTree,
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

export function describeNoTree({ id, fault }: NoTree & { id: CourseId }, lives: number): string {
  const why = {
    'no-sure-win': ', because no strategy does',
    'no-order': ', though other strategies do',
    'no-shape': ', because your house rules add a word that breaks toki pona’s spelling',
    'out-of-time': ', as far as there was time to search',
  }[fault];
  const what = id === 'no-words' ? 'course without words' : 'order of letters';
  return `No ${what} always wins with ${plural(lives, 'life', 'lives')}${why}.`;
}
