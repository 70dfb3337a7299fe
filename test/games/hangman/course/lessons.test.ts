import { describe, expect, it } from 'vitest';
import { lookAlikeOf, orderAt } from '../../../../src/games/hangman/course/chains';
import { COURSE_IDS } from '../../../../src/games/hangman/strategies/strategy';
import { shippedCourse } from '../../../shipped';

describe.each(COURSE_IDS)('the lessons of %s', (id) => {
  const course = shippedCourse(id);

  it('take under a minute each', () => {
    expect(Math.max(...course.lessons.map(({ seconds }) => seconds))).toBeLessThan(60);
  });
});

it('sets a e o i beside the later a o i e', () => {
  const course = shippedCourse();
  const lesson = course.lessons.find(({ id }) => id === '___/')!;
  expect(
    [lesson.walk[0], lookAlikeOf(course, lesson)!].map((node) => orderAt(node).join('')),
  ).toEqual(['aoie', 'aeoi']);
});
