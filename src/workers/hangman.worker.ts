import { expose } from 'comlink';
import { judge } from '../games/hangman/verdict';
import type { Guess } from '../games/hangman/verdict';
import { deadlineIn } from './time';

const api = {
  judge: (guess: Guess, milliseconds: number) => judge(guess, deadlineIn(milliseconds)),
};

export type HangmanApi = typeof api;

expose(api);
