import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { describe, expect, it } from 'vitest';
import { MAX_REVIEWS_IN_ROUND, nextRoundIn, planDay } from '../../../src/training/schedule/plan';
import { restAfterLastRound } from '../../../src/training/schedule/rests';
import { afterAnswer, makeRound, resume, scoreOf } from '../../../src/training/schedule/round';
import { shippedCourse } from '../../shipped';
import { FIRST_DAY, Learner, missesFirstTry } from '../learner';

const course = shippedCourse();
const OPENING = 'letter:__/=i';

function afterDays(days: number, learner = new Learner(course)) {
  for (let day = 0; day < days; day++) {
    learner.doDay();
    learner.wait();
  }
  return learner;
}

describe.each(['classic', 'optimal', 'essentials'])('day by day on %s', (id) => {
  it('someone always right reaches 137 secure words, and keeps them for a year', () => {
    const learner = new Learner(shippedCourse(id));
    const days = planDay(learner.study).daysOfNewCards;
    for (let day = 1; day <= 365; day++) {
      learner.doDay();
      expect(learner.secure === 137).toBe(day >= days);
      learner.wait();
    }
    expect(days).toBe(id === 'essentials' ? 4 : 8);
  });

  it('someone who misses every first try has none', () => {
    const learner = new Learner(shippedCourse(id));
    for (let day = 1; day <= 30; day++) {
      learner.doDay(missesFirstTry);
      expect(learner.secure).toBe(0);
      learner.wait();
    }
  });

  it('day one begins with a letter card and opens every length', () => {
    const { toDo } = new Learner(shippedCourse(id), { newPerDay: 4 });
    expect(toDo[0].id).toBe(OPENING);
    expect(
      toDo.map(({ prompt }) => prompt.node.position.pattern.length).sort((a, b) => a - b),
    ).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 15]);
  });
});

describe('a day', () => {
  it('teaches each card, after its parent, before it tests it', () => {
    const learner = new Learner(course);
    const seen = new Set<string | null>([null]);
    for (let day = 0; day < 8; day++, learner.wait()) {
      const taught = new Set();
      for (const { kind, id } of learner.doDay()) {
        const card = course.cards.find((other) => other.id === id)!;
        if (kind === 'lesson') taught.add(id);
        else if (!seen.has(id))
          expect([taught.has(card.lesson), seen.has(card.parent)]).toEqual([true, true]);
        seen.add(id);
      }
    }
    expect(learner.states.size).toBe(course.cards.length);
  });

  it('stays finished, even after a miss in practice', () => {
    const learner = afterDays(12);
    learner.doDay(missesFirstTry);
    for (const { id } of course.cards) learner.answer(id, 'again', { mode: 'practice' });
    expect(learner.toDo).toEqual([]);
    expect(nextRoundIn(learner.study)).toBe(1);
  });

  it('keeps a missed card due until it is put right', () => {
    const learner = new Learner(course);
    learner.answer(OPENING, 'again');
    expect(planDay(learner.study).due.map(({ id }) => id)).toEqual([OPENING]);
    learner.answer(OPENING, 'good');
    expect(planDay(learner.study).due).toEqual([]);
  });

  it('keeps a due card due when it is missed in a drill', () => {
    const learner = afterDays(1);
    learner.answer(OPENING, 'again', { mode: 'practice', due: true });
    expect(planDay(learner.study).due.map(({ id }) => id)).toContain(OPENING);
  });

  it('counts all that is left, not only the next round', () => {
    const learner = afterDays(8);
    learner.wait(60);
    for (const { id } of planDay(learner.study).due) learner.answer(id, 'good');
    expect(planDay(learner.study).left).toHaveLength(course.cards.length - MAX_REVIEWS_IN_ROUND);
  });

  it('is followed by a rest exactly as long as it says', () => {
    const learner = afterDays(40);
    while (learner.doDay().length === 0 || nextRoundIn(learner.study)! < 4) learner.wait();
    const { today } = learner.study;
    const rest = { first: today + 1, last: today + nextRoundIn(learner.study)! - 1 };
    expect(restAfterLastRound(learner.study)).toEqual(rest);
    learner.wait(rest.last - today);
    expect(learner.toDo).toEqual([]);
    learner.wait();
    expect(learner.toDo).not.toEqual([]);
    learner.wait(9);
    expect(restAfterLastRound(learner.study)).toEqual(rest);
    expect(restAfterLastRound(afterDays(2).study)).toBeNull();
  });

  it('feeds only the first answer to FSRS, and never a game', () => {
    const learner = new Learner(course);
    learner.answer(OPENING, 'good', { mode: 'practice' });
    const first = learner.states.get(OPENING);
    learner.answer(OPENING, 'again');
    learner.wait();
    learner.answer(OPENING, 'again', { mode: 'play' });
    expect(learner.states.get(OPENING)).toEqual(first);
  });

  it("gives the memory that the library's own scheduler gives on whole days", () => {
    const learner = new Learner(course);
    const scheduler = fsrs({ enable_short_term: false });
    let card = createEmptyCard(new Date(FIRST_DAY * 86_400_000));
    for (const [gap, rating] of [
      [0, 'good'],
      [1, 'good'],
      [4, 'again'],
      [1, 'good'],
      [30, 'good'],
    ] as const) {
      learner.wait(gap);
      learner.answer(OPENING, rating);
      card = scheduler.next(
        card,
        new Date(learner.study.today * 86_400_000),
        rating === 'good' ? Rating.Good : Rating.Again,
      ).card;
      expect(learner.states.get(OPENING)).toMatchObject({
        stability: card.stability,
        difficulty: card.difficulty,
      });
    }
  });

  it('is capped after a long break, most forgotten first, with no new cards', () => {
    const learner = afterDays(6);
    learner.wait(60);
    const { due, fresh, backlog } = planDay(learner.study);
    expect([due.length, fresh.length, backlog]).toEqual([
      MAX_REVIEWS_IN_ROUND,
      0,
      72 - MAX_REVIEWS_IN_ROUND,
    ]);
    const stability = (asked: boolean) =>
      [...learner.states.values()]
        .filter(({ card }) => due.some(({ id }) => id === card) === asked)
        .map((state) => state.stability);
    expect(Math.max(...stability(true))).toBeLessThanOrEqual(Math.min(...stability(false)));
    expect(learner.secure).toBe(0);
  });

  it('leaves out finish cards for someone who knows their words', () => {
    const learner = afterDays(4, new Learner(course, { knowWords: true }));
    expect(learner.states.size).toBe(45);
    learner.doDay();
    expect(learner.secure).toBe(137);
  });
});

describe('a wrong clock', () => {
  it('hides nothing after a visit to next year', () => {
    const learner = afterDays(3);
    learner.wait(365);
    const asked = learner.doDay().filter(({ kind }) => kind === 'card').length;
    learner.wait(-365);
    const { due, backlog } = planDay(learner.study);
    expect(due.length + backlog).toBe(asked);
    learner.doDay();
    expect(afterDays(8, learner).states.size).toBe(course.cards.length);
  });

  it('hides nothing when it is set back, and never counts negative days', () => {
    const learner = afterDays(1);
    const before = learner.states.get(OPENING)!.stability;
    learner.wait(-30);
    expect(planDay(learner.study).due).toHaveLength(12);
    learner.doDay();
    expect(learner.states.get(OPENING)!.stability).toBe(before);
  });
});

describe('a round', () => {
  it('brings a missed card back after four others', () => {
    const learner = new Learner(course);
    const round = afterAnswer(
      { ...makeRound('id', 'scheduled', learner.toDo, learner.study), at: 1 },
      'again',
    );
    expect(round.steps.flatMap(({ id }, index) => (id === OPENING ? index : []))).toEqual([1, 6]);
    expect(scoreOf(round)).toEqual({ cards: 12, firstTry: 11 });
  });

  it('resumes on the same day, less what another tab has settled', () => {
    const learner = new Learner(course);
    const round = makeRound('id', 'scheduled', learner.toDo, learner.study);
    learner.answer(OPENING, 'good');
    expect(resume(round, learner.study)!.steps).toEqual(
      round.steps.filter(({ id }) => id !== OPENING),
    );
    expect(resume(round, { ...learner.study, course: shippedCourse('optimal') })).toBeNull();
    learner.wait();
    expect(resume(round, learner.study)).toBeNull();
  });
});
