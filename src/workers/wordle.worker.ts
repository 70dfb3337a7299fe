import { expose } from 'comlink';
import { Adviser } from '../games/wordle/adviser';
import type { Situation } from '../games/wordle/adviser';
import type { Lists } from '../games/wordle/lists';
import { deadlineIn } from './time';

// The lists only change with the app, so the first that arrive serve for the worker's life.
let adviser: Adviser | undefined;

function adviserFor(lists: Lists): Adviser {
  return (adviser ??= new Adviser(lists));
}

const api = {
  prepare: (lists: Lists) => void adviserFor(lists),
  value: (lists: Lists, situation: Situation, word: string, milliseconds: number) =>
    adviserFor(lists).value(situation, word, deadlineIn(milliseconds)),
  compare: (lists: Lists, situation: Situation, word: string, milliseconds: number) =>
    adviserFor(lists).compare(situation, word, deadlineIn(milliseconds)),
  rank: (lists: Lists, situation: Situation, count: number, milliseconds: number) =>
    adviserFor(lists).rank(situation, count, deadlineIn(milliseconds)),
};

export type WordleApi = typeof api;

expose(api);
