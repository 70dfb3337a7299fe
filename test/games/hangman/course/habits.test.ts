import { expect, it } from 'vitest';
import { cardIn } from '../../../../src/course';
import { looksLike } from '../../../../src/games/hangman/course/chains';
import { chainCards, confusedWith, sideBySide } from '../../../../src/games/hangman/course/habits';
import { habitFinder } from '../../../../src/games/hangman/course/habits';
import { shippedCourse } from '../../../shipped';

const course = shippedCourse();
const cardOf = (id: string) => cardIn(course, id)!;
const FOUR = 'letter:____/a=e';
const THREE = 'letter:___/a=o';

it.each([
  ['letter:__/=i', { guess: 'w' }, 'dead-letter'],
  ['rescue:_a__/eo', { guess: 'j' }, undefined],
  ['rescue:_i/lmn', { guess: 'j' }, 'cannot-stand'],
  ['rescue:_i/lmn', { guess: 's' }, 'dead-letter'],
  ['finish:_a__/', { guess: 'q' }, 'dead-letter'],
  [FOUR, { guess: 'o' }, 'mix-up'],
  [THREE, { guess: 'e' }, 'mix-up'],
  [FOUR, { guess: 'o', day: 4 }, 'skipping'],
  ['letter:_a__/=s', { guess: 'm' }, 'mix-up'],
  ['letter:_a_a/=m', { guess: 's' }, 'mix-up'],
  [FOUR, { guess: 'i' }, 'skipping'],
  [FOUR, { guess: 'n' }, undefined],
  [FOUR, { outcome: 'hinted' }, undefined],
  ['words:_o_o=soko,tomo', { outcome: 'hinted', wanted: 'soko' }, 'forgetting'],
  ['meaning:mama', { outcome: 'hinted', wanted: 'mama' }, 'forgetting'],
  ['words:_o_o=soko,tomo', { outcome: 'new', wanted: 'soko' }, undefined],
  ['words:_o_o=soko,tomo', { outcome: 'wrong-word', guess: 'poko' }, 'misfit'],
  ['meaning:mama', { outcome: 'wrong-word', guess: 'mije' }, undefined],
])('at %s, %j is %s, with every card met on day 5', (card, slip, habit) => {
  expect(habitFinder(course, () => 5)({ card, outcome: 'costly', day: 5, ...slip })).toBe(habit);
});

it('drills two chains in turn, and one chain from its start', () => {
  const letters = (cards) => cards.map(({ answer }) => answer).join('');
  expect(letters(sideBySide(course, cardOf(FOUR), cardOf(THREE)))).toBe('aaeooiie');
  expect(letters(chainCards(course, cardOf(FOUR)))).toBe('aeoi');
});

it('finds the card that a wrong answer is right for', () => {
  expect(confusedWith(course, cardOf(FOUR), 'o', () => true)!.id).toBe(THREE);

  expect(confusedWith(course, cardOf(FOUR), 'o', () => false)).toBeUndefined();
});

it.each([
  ['_a__', '_a_a', true],
  ['_a__', '__a_', true],
  ['___', '____', true],
  ['_a__', 'a_a_', false],
  ['_ai_', '_ia_', false],
  ['__', '____', false],
  ['_a__', '_a__', false],
])('%s looks like %s: %s', (one, other, alike) => {
  expect(looksLike({ pattern: one, missed: '' }, { pattern: other, missed: '' })).toBe(alike);
});
