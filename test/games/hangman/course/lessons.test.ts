import { describe, expect, it } from 'vitest';
import {
  chainAt,
  LONG_CHAIN,
  lookAlikeOf,
  orderAt,
} from '../../../../src/games/hangman/course/chains';
import { COURSE_IDS } from '../../../../src/games/hangman/strategies/strategy';
import { mnemonicFor } from '../../../../src/wording/hangman/mnemonics';
import { shippedCourse } from '../../../shipped';

describe.each(COURSE_IDS)('the lessons of %s', (id) => {
  const course = shippedCourse(id);

  it('take under a minute each', () => {
    expect(Math.max(...course.lessons.map(({ seconds }) => seconds))).toBeLessThan(60);
  });

  it('have a mnemonic for every long chain, of listed words unless it is in English', () => {
    const chains = course.lessons.flatMap(({ walk }) => walk.map((node) => chainAt(course, node)));
    for (const chain of chains.filter(({ length }) => length >= LONG_CHAIN)) {
      const words = mnemonicFor(chain, course)
        .split(' (')[0]
        .match(/[a-z]+/g)!;
      expect(words.map((word) => word[0])).toEqual(chain);
      expect(words.every((word) => course.list.words.includes(word))).toBe(id !== 'no-words');
    }
  });
});

it('sets a e o i beside the later a o i e', () => {
  const course = shippedCourse();
  const lesson = course.lessons.find(({ id }) => id === '___/')!;
  expect(
    [lesson.walk[0], lookAlikeOf(course, lesson)!].map((node) => orderAt(node).join('')),
  ).toEqual(['aoie', 'aeoi']);
});
