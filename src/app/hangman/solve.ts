import type { HangmanCourse } from '../../games/hangman/course/course';
import { positionOf, resultOf, type Game } from '../../games/hangman/play/game';
import { countFits, fitsInGame } from '../../games/hangman/rules/phrase-answers';
import { lastResortOf } from '../../games/hangman/rules/word-list';
import type { Verdict } from '../../games/hangman/solver/verdict';
import type { PairTable } from '../../games/hangman/studies/pairs';
import type { Proof } from '../../games/hangman/studies/proof';
import type { ResortFigures } from '../../games/hangman/studies/resort-figures';
import { callHangmanWorker } from '../../workers/hangman';
import {
  answerQuestion,
  type Input,
  type Output,
  type QuestionName,
} from '../../workers/hangman-questions';
import type { Job } from '../task';

/** Small positions are tried on the page first: they take less time than starting a worker. */
const MAX_WORDS_ON_PAGE = 150;
const PAGE_MS = 100;

const WORK: Record<QuestionName, { note: string; milliseconds: number }> = {
  judge: { note: 'Weighing the guess against best play', milliseconds: 2000 },
  analyse: { note: 'Solving every letter', milliseconds: 5000 },
  cheat: { note: 'The cheater is thinking', milliseconds: 1500 },
  bestGuess: { note: 'Thinking', milliseconds: 1500 },
};

function answerOnPage<Name extends QuestionName>(
  name: Name,
  input: Input<Name>,
): Output<Name> | undefined {
  if (countFits(input) > MAX_WORDS_ON_PAGE) return undefined;
  const { output, hurried } = answerQuestion(name, input, PAGE_MS);
  return hurried ? undefined : output;
}

export async function ask<Name extends QuestionName>(
  name: Name,
  input: Input<Name>,
  job: Job,
): Promise<Output<Name>> {
  const quick = answerOnPage(name, input);
  if (quick !== undefined) return quick;
  const { note, milliseconds } = WORK[name];
  job.report({ note });
  const { output } = await callHangmanWorker(
    (api) => api.answerQuestion(name, input, milliseconds),
    job.signal,
  );
  return output as Output<Name>;
}

/** A verdict, if the position is small enough to solve at once and in full. */
export function judgeAtOnce(input: Input<'judge'>): Verdict | undefined {
  return answerOnPage('judge', input);
}

export function proofFor(words: string[], job: Job): Promise<Proof> {
  job.report({ note: 'Solving every position on this device' });
  return callHangmanWorker((api) => api.prove(words), job.signal);
}

export function pairTableFor(words: string[], job: Job): Promise<PairTable> {
  job.report({ note: 'Solving every pair of words on this device' });
  return callHangmanWorker((api) => api.pairTable(words), job.signal);
}

export function resortFiguresOf(course: HangmanCourse, job: Job): Promise<ResortFigures> {
  job.report({ note: 'Playing every word as if it were forgotten' });
  const { list, strategy } = course;
  return callHangmanWorker(
    (api) => api.resortFigures(list.words, strategy, lastResortOf(course)!),
    job.signal,
  );
}

/** Best play's guesses against one word, to the end of the game. */
export async function playBest(list: readonly string[], start: Game, job: Job): Promise<Game> {
  const game = { ...start, guesses: [] as string[] };
  while (resultOf(game) === null) {
    const position = positionOf(game);
    game.guesses.push(
      await ask(
        'bestGuess',
        { position, ...fitsInGame(list, game.word, position), lives: game.lives },
        job,
      ),
    );
  }
  return game;
}
