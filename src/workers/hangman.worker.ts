import { expose } from 'comlink';
import { compare } from '../games/hangman/compare';
import { planStrategy } from '../games/hangman/plan-strategy';
import type { PlanProgress } from '../games/hangman/plan-strategy';
import { prove } from '../games/hangman/proof';
import type { CourseId } from '../games/hangman/strategy';
import { answerQuestion } from './hangman-questions';
import { deadlineIn, throttled } from './time';

const api = {
  answerQuestion,
  prove,
  compare: (words: string[], lives: number, milliseconds: number, report: (note: string) => void) =>
    compare(words, { lives, timeFor: () => deadlineIn(milliseconds), report }),
  plan: (
    id: CourseId,
    words: string[],
    lives: number,
    milliseconds: number,
    report: (progress: PlanProgress) => void,
  ) =>
    planStrategy(id, words, { lives, timeUp: deadlineIn(milliseconds), report: throttled(report) }),
};

export type HangmanApi = typeof api;

expose(api);
