import { expect, it } from 'vitest';
import { makeCourse } from '../../../src/games/wordle/course';
import { seededRandom } from '../../../src/random';
import { planDay } from '../../../src/training/schedule/plan';
import { shippedLists, shippedTree } from '../../shipped';
import { Learner } from '../learner';

const course = makeCourse('second', shippedLists(), shippedTree());

it.each([1, 0.9, 0.7])(
  'the last day of new cards holds steady for someone right %d of the time',
  (share) => {
    const learner = new Learner(course);
    const random = seededRandom(7);
    const foretold = [];
    for (let left; (left = planDay(learner.study).daysOfNewCards) > 0; learner.wait()) {
      foretold.push(foretold.length + left);
      learner.doDay((_, first) => (first && random() > share ? 'again' : 'good'));
    }
    expect(foretold.filter((end) => Math.abs(end - foretold.length) > 1)).toEqual([]);
    expect(foretold.length).toBeGreaterThan(20);
  },
);

it('gives fewer new cards on a day with reviews', () => {
  const learner = new Learner(course);
  const first = planDay(learner.study);
  learner.doDay();
  learner.wait();
  const second = planDay(learner.study);

  expect(second.fresh.length).toBeLessThan(first.fresh.length);
});
