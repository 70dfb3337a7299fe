import type { TimeUp } from '../games/effort';
import { cheat, type Turn } from '../games/hangman/play/opponent';
import { analyse, type Question } from '../games/hangman/solver/analysis';
import { bestGuess, judge } from '../games/hangman/solver/verdict';
import { deadlineIn } from './time';

/** What can be asked about one position, of the page itself or of a worker. */
const QUESTIONS = {
  judge,
  analyse: (question: Question & { alphabet: string[] }, timeUp?: TimeUp) =>
    analyse(question, question.alphabet, timeUp),
  cheat: (turn: Turn, timeUp?: TimeUp) => cheat(turn, Math.random, timeUp),
  bestGuess,
};

export type QuestionName = keyof typeof QUESTIONS;
export type Input<Name extends QuestionName> = Parameters<(typeof QUESTIONS)[Name]>[0];
export type Output<Name extends QuestionName> = ReturnType<(typeof QUESTIONS)[Name]>;

/** `hurried` says that time ran out, so that more of it might give a better answer. */
export function answerQuestion<Name extends QuestionName>(
  name: Name,
  input: Input<Name>,
  milliseconds: number,
): { output: Output<Name>; hurried: boolean } {
  const ask = QUESTIONS[name] as (input: Input<Name>, timeUp: TimeUp) => Output<Name>;
  const deadline = deadlineIn(milliseconds);
  let hurried = false;
  const output = ask(input, () => (hurried ||= deadline()));
  return { output, hurried };
}
