import { expect, it } from 'vitest';
import { range } from '../../../../src/collections';
import { puzzleOn } from '../../../../src/games/hangman/play/puzzle';
import { findPuzzles } from '../../../../src/games/hangman/studies/puzzles';
import { parseDay } from '../../../../src/training/days';
import { shipped, shippedList } from '../../../shipped';
import * as plain from '../plain-solver';

const { words } = shippedList();
const puzzles = shipped('toki-pona.puzzles');

/** With no code from src. */
function wordsAt({ pattern, missed }) {
  const shape = new RegExp(`^${pattern.replaceAll('_', `[^_${pattern}${missed}]`)}$`);
  return words.filter((word) => shape.test(word));
}

it('has exactly one letter that keeps the sure win, in each of 589 puzzles', () => {
  expect(puzzles).toHaveLength(589);
  for (const puzzle of puzzles) {
    const fitting = wordsAt(puzzle);
    const open = [...'aeijklmnopstuw'].filter(
      (letter) => !(puzzle.pattern + puzzle.missed).includes(letter),
    );
    const keeping = open.filter(
      (letter) => puzzle.missed.length + plain.letterWorstCase(fitting, letter) < 6,
    );
    expect([keeping, fitting.length >= 3 && fitting.length <= 8]).toEqual([[puzzle.letter], true]);
  }
});

it('brings no set of words back within 589 days', () => {
  const sets = range(589).map((day) =>
    wordsAt(puzzleOn(puzzles, parseDay('2026-12-27') + day)).join(),
  );
  expect(new Set(sets).size).toBe(589);
});

it('ships what the command line finds', () => {
  expect(findPuzzles(words)).toEqual(puzzles);
});
