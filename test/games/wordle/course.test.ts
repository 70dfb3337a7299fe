import { expect, test } from 'vitest';
import { faultOfRows } from '../../../src/games/wordle/clues';
import { COURSES, makeCourse } from '../../../src/games/wordle/course';
import { isHard } from '../../../src/games/wordle/game';
import { parseRows } from '../../../src/games/wordle/score';
import { describeFault } from '../../../src/wording/wordle/faults';
import { shippedLists, shippedTree } from '../../shipped';
import { expectSoundCourse } from '../sound-course';

const lists = shippedLists();
const courseOf = (id: keyof typeof COURSES) => makeCourse(id, lists, shippedTree(COURSES[id].hard));

test.each(Object.keys(COURSES))('%s is sound, and its goals are the answers', (id) => {
  expectSoundCourse(courseOf(id), lists.answers);
});

test('the opener comes first, then each colouring, commonest first', () => {
  const { cards } = courseOf('second');
  const sizes = cards.map(({ prompt }) => prompt.answers.length);
  expect(cards.slice(0, 2).map(({ id }) => id)).toEqual(['word:=salet', 'word:salet-00000=courd']);
  expect(sizes).toHaveLength(149);
  expect(sizes).toEqual([...sizes].sort((a, b) => b - a));
  expect(
    courseOf('deep')
      .cards.slice(0, 149)
      .map(({ id }) => id),
  ).toEqual(cards.map(({ id }) => id));
});

test.each([
  ['salet-00000 courd-00000', undefined],
  ['salet-22221', 'Row 1 (salet): no answer gives these colours.'],
  ['salet-20000 crimp-00000 bossy-00000', 'Row 3 (bossy): no answer fits both it and row 1.'],
  [
    'salet-00000 courd-00000 whiny-00000',
    'Row 3 (whiny): no answer fits both it and the rows above.',
  ],
  ['salet-00000 abcde-00000', 'Row 2: “abcde” is not in the word list.'],
  ['crane-22222 crane-22222', 'Row 2 (crane) comes after the game was won.'],
  [Array(7).fill('salet-00000').join(' '), 'A game has at most 6 guesses.'],
])('the rows %s', (keys, fault) => {
  expect(describeFault(faultOfRows(lists, parseRows(keys.split(' '))!))).toBe(fault);
});

test.each([
  [{ hard: true }, false, true],
  [{ hard: false }, true, false],
  [{}, true, true],
  [{ guesses: ['salet', 'crony'] }, true, false],
])('a game saved with %j, under a course whose hard mode is %s', (saved, courseIsHard, hard) => {
  const game = { id: '', opponent: 'honest', answer: 'spicy', guesses: ['salet'], ...saved };
  expect(isHard(game, courseIsHard)).toBe(hard);
});
