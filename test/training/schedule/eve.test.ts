import { describe, expect, it } from 'vitest';
import { COURSE_IDS } from '../../../src/games/hangman/strategies/strategy';
import { recallOn } from '../../../src/training/schedule/cards/card-state';
import { restOnMatchDay } from '../../../src/training/schedule/rests';
import { cardIds, stepsOfRound } from '../../../src/training/schedule/rounds/round';
import { shippedCourse } from '../../shipped';
import { FIRST_DAY, Learner } from '../learner';
import { simulated } from '../simulated';

/** Someone who has practised every day, on the morning of the eve. */
function onEve(course: string, days: number, seed?: number, wordsKnown?: number) {
  const person = simulated(course, seed, wordsKnown, { matchDay: FIRST_DAY + days + 1 });
  for (let day = 0; day < days; day++) {
    person.doDay();
    person.learner.wait();
  }
  return person;
}

describe.each(COURSE_IDS)('the eve of %s', (course) => {
  it.each([
    ['a fluent speaker', 5, undefined, 137],
    ['someone with 80 words', 6, 1, 80],
    ['someone with none', 7, 2, 0],
    ['someone who began weeks ago', 20, 3, 80],
  ])('is one round of at most eight minutes for %s', (_, days, seed, wordsKnown) => {
    const person = onEve(course, days, seed, wordsKnown);
    const rounds = new Set();
    person.learner.onStep = ({ at, steps }) => at === 0 && rounds.add(steps);
    const before = person.minutes();
    person.doDay();
    expect(person.minutes() - before).toBeLessThanOrEqual(8);
    expect(rounds.size).toBe(1);
  });
});

it('asks the sheet, both rows, and then the key words that are least sure, with no game', () => {
  const { learner } = onEve('classic', 14, 1);
  const { course, states } = learner.study;
  const key = course.cards.filter(({ asks, forMatch }) => asks && forMatch);
  learner.wait(-1);
  learner.answer(key.at(-1)!.id, 'again');
  learner.wait();
  const steps = stepsOfRound('scheduled', learner.toDo, learner.study);
  expect(steps.slice(0, 45)).toEqual(
    course.sheet!.map((id) => ({ kind: 'card', id, sheet: true })),
  );
  expect(steps.slice(45, 47).map(({ id }) => id)).toEqual(course.lastResort);

  const [asked, left] = [true, false].map((wanted) =>
    key.filter(({ id }) => cardIds(steps).includes(id) === wanted),
  );
  const recalls = (cards) =>
    cards.map(({ id }) =>
      states.get(id)!.right ? recallOn(learner.study.today, states.get(id)!) : 0,
    );
  expect(steps).toHaveLength(47 + asked.length);
  expect(asked).toContain(key.at(-1));
  expect(Math.max(...recalls(asked))).toBeLessThanOrEqual(Math.min(...recalls(left)));
});

it('costs one position for one wrong letter, which comes back as its card after the sheet', () => {
  const { learner } = onEve('classic', 5);
  const slip = 'letter:____/a=e';
  const steps = learner.doDay((card, firstToday) =>
    card.id === slip && firstToday ? 'again' : 'good',
  );
  expect(steps[45]).toEqual({ kind: 'card', id: slip });
  expect(learner.counts[0]).toBe(44);
  learner.wait();
  expect(learner.toDo.filter(({ isPosition }) => isPosition).map(({ id }) => id)).toContain(slip);
});

it('puts other reviews off until after the match, and is held on the day if the eve was missed', () => {
  const { learner } = onEve('classic', 14, 1);
  const eve = learner.toDo;
  learner.wait();
  expect(learner.toDo).toEqual(eve);
  learner.doDay();
  learner.wait();
  expect(learner.toDo.some(({ forMatch }) => !forMatch)).toBe(true);
});

it.each([
  [2, null],
  [1, 1],
  [0, 0],
  [-1, -1],
])('a match %i days off does not break the streak', (days, rest) => {
  const { study } = new Learner(shippedCourse(), { matchDay: FIRST_DAY + days });
  expect(restOnMatchDay(study)).toEqual(
    rest === null ? null : { first: FIRST_DAY + rest, last: FIRST_DAY + rest },
  );
});
