import { judge } from '../../games/hangman/verdict';
import type { Guess, Verdict } from '../../games/hangman/verdict';
import { callHangmanWorker } from '../../workers/hangman';
import { deadlineIn } from '../../workers/time';
import type { Job } from '../task';

/** Small positions are tried on the page first: they take less time than starting a worker. */
const MAX_WORDS_ON_PAGE = 150;
const PAGE_MS = 80;
const VERDICT_MS = 3000;

export async function verdictOn(guess: Guess, job: Job): Promise<Verdict> {
  const quick = guess.words.length <= MAX_WORDS_ON_PAGE && judge(guess, deadlineIn(PAGE_MS));
  if (quick && !quick.estimate) return quick;
  job.report({ note: `Weighing ${guess.letter} against best play` });
  return callHangmanWorker((api) => api.judge(guess, VERDICT_MS), job.signal);
}
