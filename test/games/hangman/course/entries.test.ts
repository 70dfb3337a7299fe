import { expect, it } from 'vitest';
import { makeCourse } from '../../../../src/games/hangman/course/course';
import { flawOfFill } from '../../../../src/games/hangman/course/fill';
import {
  meaningQuestion,
  startWordCard,
  typeLetter,
} from '../../../../src/games/hangman/course/word-card';
import { dealFinal } from '../../../../src/games/hangman/play/series';
import { removeWord } from '../../../../src/games/hangman/rules/edit-rules';
import { readRules, STANDARD_RULES } from '../../../../src/games/hangman/rules/house-rules';
import { openingOf } from '../../../../src/games/hangman/rules/position';
import { planStrategy } from '../../../../src/games/hangman/strategies/plan-strategy';
import { countPositions } from '../../../../src/games/hangman/studies/all-positions';
import { letterOrder } from '../../../../src/games/hangman/studies/compare';
import { seededRandom } from '../../../../src/random';

const words = ['a-b', 'abc', 'abd', 'buenos días', 'e-mail', 'e-post', 'sol', "x'y"];
const list = {
  name: 'Class',
  words,
  glosses: { 'buenos días': 'Buenos días: good morning', 'e-mail': 'a letter' },
};
const course = makeCourse('hangman/own', list, planStrategy('optimal', words, { lives: 6 }));

it('each shape of entry begins a game of its own, after the plain lengths', () => {
  expect(course.roots.map(({ position, words }) => [position.pattern, words.length])).toEqual([
    ['___', 3],
    ['_-_', 1],
    ['______ ____', 1],
    ['_-____', 2],
    ["_'_", 1],
  ]);
  expect(course.strategy.lengths.map(({ words }) => words)).toEqual([3, 1, 1, 2, 1]);
  expect(course.units.map(({ id }) => id)).toEqual(['3', 'phrases']);
  expect(course.goals.flatMap((goal) => goal.words).sort()).toEqual(words);
});

it('an entry is typed without its joiners, from a clue that does not hold it', () => {
  const question = meaningQuestion(list, 'buenos días');
  expect(question.meaning).toBe('…: good morning');
  const end = [...'buenosdías'].reduce(
    (state, letter) => typeLetter(state, letter, question, list)[0],
    startWordCard(question, list, null),
  );
  expect(end).toMatchObject({ found: ['buenos días'], spoiled: false });
  expect(flawOfFill('e-post', openingOf('e-mail'), words)).toBeUndefined();
});

it('no study counts a joiner as a letter', () => {
  expect(letterOrder(['a-b', 'a b'])).toEqual(
    [
      ['a', 2],
      ['b', 2],
    ].reverse(),
  );
  expect(countPositions(['a-b'], 6)).toEqual(countPositions(['ab'], 6));
});

it('house rules can remove an entry, and the final is dealt from every shape', () => {
  expect(readRules(removeWord(STANDARD_RULES, list, 'E-Mail')).removed).toEqual(['e-mail']);
  const phrases = ['a b', 'c-d'];
  const only = makeCourse(
    'hangman/own',
    { ...list, words: phrases },
    planStrategy('optimal', phrases, { lives: 6 }),
  );
  expect(new Set(dealFinal(only, [], 'id', seededRandom(1)).games.map(({ word }) => word))).toEqual(
    new Set(phrases),
  );
});
