import { expose } from 'comlink';
import { planCourse } from '../games/hangman/strategies/plan-course';
import type { PlanOptions, PlanProgress } from '../games/hangman/strategies/plan-strategy';
import type { CourseId } from '../games/hangman/strategies/strategy';
import { hardestPicks } from '../games/hangman/studies/casual-friend';
import { compare, type ComparisonSearch } from '../games/hangman/studies/compare';
import { pairTable } from '../games/hangman/studies/pairs';
import { prove } from '../games/hangman/studies/proof';
import { resortFigures } from '../games/hangman/studies/resort-figures';
import { answerQuestion } from './hangman-questions';
import { deadlineIn, throttled } from './time';

const api = {
  answerQuestion,
  prove,
  hardestPicks,
  pairTable,
  resortFigures,
  compare: (
    words: string[],
    lives: number,
    milliseconds: number,
    report: (search: ComparisonSearch) => void,
  ) => compare(words, { lives, timeFor: () => deadlineIn(milliseconds), report }),
  plan: (
    id: CourseId,
    words: string[],
    options: Pick<PlanOptions, 'lives' | 'memorized' | 'resort'>,
    milliseconds: number,
    report: (progress: PlanProgress) => void,
  ) =>
    planCourse(id, words, {
      ...options,
      timeUp: deadlineIn(milliseconds),
      report: throttled(report),
    }),
};

export type HangmanApi = typeof api;

expose(api);
