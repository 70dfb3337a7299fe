import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/collections';
import { COURSE_IDS } from '../../../src/games/hangman/strategies/strategy';
import { countsOf, isFull } from '../../../src/training/schedule/counts';
import { daysUntilRecall, recallAfter } from '../../../src/training/schedule/cards/forgetting';
import { makeRound } from '../../../src/training/schedule/rounds/make-round';
import { MAX_REVIEWS_IN_ROUND, planDay } from '../../../src/training/schedule/plan';
import { nextRoundIn, restAfterLastRound } from '../../../src/training/schedule/rests';
import { cardIds, minutesFor, resume } from '../../../src/training/schedule/rounds/round';
import { afterAnswer, shareDone } from '../../../src/training/schedule/rounds/round-moves';
import { secretsOf } from '../../../src/training/secrets/secrets';
import { shippedCourse } from '../../shipped';
import { FIRST_DAY, fluent, Learner, missesFirstTry } from '../learner';

const course = shippedCourse();
const DAY_ONE = 23;
const OPENING = 'letter:__/=i';

function afterDays(days: number, learner = new Learner(course)) {
  for (let day = 0; day < days; day++) {
    learner.doDay();
    learner.wait();
  }
  return learner;
}

describe.each(COURSE_IDS)('day by day on %s', (id) => {
  it('someone always right reaches full counts, and keeps them for a year', () => {
    const learner = new Learner(shippedCourse(id));
    let days = Infinity;
    for (let day = 1; day <= 365; day++) {
      learner.doDay(fluent);
      if (learner.states.size === learner.study.course.cards.length) days = Math.min(days, day);
      if (day >= days) expect(isFull(countsOf(learner.study))).toBe(true);
      learner.wait();
    }
    expect(days).toBe({ classic: 7, optimal: 6, essentials: 5, 'one-order': 5, 'no-words': 3 }[id]);
  });

  it('someone who misses every first try has none', () => {
    const learner = new Learner(shippedCourse(id));
    for (let day = 1; day <= 30; day++) {
      learner.doDay(missesFirstTry);
      expect(learner.counts[0]).toBe(0);
      learner.wait();
    }
  });

  it('day one is a lesson, a letter card, the last resort, and at its end a game on a safe word', () => {
    const learner = new Learner(shippedCourse(id));
    const steps = learner.doDay();
    expect(steps.slice(0, 2)).toMatchObject([
      { kind: 'lesson' },
      { id: expect.stringMatching(/^letter:__\//) },
    ]);
    expect(steps.at(-1)!.kind).toBe('game');
    expect(steps.filter(({ kind }) => kind === 'lesson')[1].id).toBe('last-resort');
    const secrets = secretsOf(learner.study);
    expect(secrets.length).toBeGreaterThan(9);
    expect(
      secrets.filter(
        (word) =>
          learner.study.course.keyWords.includes(word) && !learner.knownWords.includes(word),
      ),
    ).toEqual([]);
  });

  it('every day of new cards ends where a lesson or an ending does, within six minutes', () => {
    const learner = new Learner(shippedCourse(id));
    for (; planDay(learner.study).daysOfNewCards > 0; learner.wait()) {
      const last = planDay(learner.study).fresh.at(-1)!;
      const { cards } = learner.study.course;
      expect(last.selfTaught || cards[cards.indexOf(last) + 1]?.lesson !== last.lesson).toBe(true);
      expect(minutesFor(learner.doDay(fluent), learner.study.course)).toBeLessThanOrEqual(6);
    }
    expect(learner.knownWords).toHaveLength(id === 'no-words' ? 0 : 137);
  });
});

describe('a day', () => {
  it('shows each lesson once, and each letter card after its lesson and its parent', () => {
    const learner = new Learner(course);
    const seen = new Set<string | null>([null]);
    for (let day = 0; day < 14; day++, learner.wait()) {
      for (const { kind, id } of learner.doDay()) {
        const card = course.cards.find((other) => other.id === id)!;
        if (kind === 'lesson') expect(seen).not.toContain(id);
        if (kind === 'card') expect(seen).toContain(card.parent);
        if (kind === 'card' && !card.selfTaught) expect(seen).toContain(card.lesson);
        seen.add(id);
      }
    }
    expect(learner.states.size).toBe(course.cards.length);
  });

  it('ends even for someone who is never right, and leaves each card for tomorrow', () => {
    const learner = new Learner(course);
    const steps = learner.doDay(() => 'again');
    expect(steps.filter(({ id }) => id === OPENING).map(({ kind }) => kind)).toEqual([
      'card',
      'card',
      'card',
      'recap',
    ]);
    learner.wait();
    // Misses made the day long, so it took in no more lessons.
    expect([planDay(learner.study).due.length, learner.states.size]).toEqual([10, 10]);
  });

  it('lets a word card that was known at first sight rest, and keeps learned words overnight', () => {
    const learner = afterDays(2);
    learner.doDay(fluent);
    const { knownWords } = learner;
    expect(knownWords).not.toEqual([]);
    learner.wait();
    expect(planDay(learner.study).due.filter(({ selfTaught }) => selfTaught)).toEqual([]);
    learner.wait(300);
    expect(learner.knownWords).toEqual(knownWords);
  });

  it('honours a stored number of new cards', () => {
    expect(new Learner(course, { newPerDay: 4 }).toDo).toHaveLength(4);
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

  it('counts all that is left, not only the next round, and lets well-known words wait', () => {
    const learner = afterDays(14);
    learner.wait(60);
    for (const { id } of planDay(learner.study).due) learner.answer(id, 'good');
    expect(planDay(learner.study).left).toHaveLength(45 + 5 - MAX_REVIEWS_IN_ROUND);

    const later = range(12).flatMap(() => (learner.wait(), cardIds(learner.doDay())));
    expect(later).toEqual(
      expect.arrayContaining(course.cards.flatMap(({ id, asks }) => (asks ? id : []))),
    );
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
    expect(learner.states.get(OPENING)).toEqual({
      ...first,
      right: false,
      rightDays: 0,
      missedDays: 1,
      instead: 'a',
    });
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

  it("has the library's own forgetting curve", () => {
    const library = fsrs();
    for (const [days, stability] of [
      [0, 1],
      [3, 0.2],
      [40, 25],
    ])
      expect(recallAfter(days, stability)).toBeCloseTo(
        library.forgetting_curve(days, stability),
        7,
      );
    for (const recall of [0.75, 0.9, 0.98])
      expect(daysUntilRecall(recall, 1)).toBeCloseTo(
        library.calculate_interval_modifier(recall),
        6,
      );
  });

  it('is capped after a long break, most forgotten first, with no new cards', () => {
    const learner = afterDays(6);
    const { counts } = learner;
    learner.wait(60);
    const { due, fresh, backlog } = planDay(learner.study);
    expect([due.length, fresh.length, backlog]).toEqual([
      MAX_REVIEWS_IN_ROUND,
      0,
      45 + 5 - MAX_REVIEWS_IN_ROUND,
    ]);
    const stability = (asked: boolean) =>
      [...learner.states.values()]
        .filter(({ card }) => !card.startsWith('words:') && !card.startsWith('meaning:'))
        .filter(({ card }) => due.some(({ id }) => id === card) === asked)
        .map((state) => state.stability);
    expect(Math.max(...stability(true))).toBeLessThanOrEqual(Math.min(...stability(false)));
    expect(learner.counts).toEqual(counts);
  });

  it('leaves out word cards for someone who knows their words', () => {
    const learner = afterDays(
      4,
      new Learner(shippedCourse('classic', 'toki-pona', { knowWords: true })),
    );
    learner.doDay();
    expect(learner.states.size).toBe(45 + 5);
    learner.doDay();
    expect(countsOf(learner.study)).toEqual({
      positions: { known: 45, total: 45 },
      words: { known: 0, total: 0 },
    });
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
    expect(afterDays(12, learner).states.size).toBe(course.cards.length);
  });

  it('hides nothing when it is set back, and never counts negative days', () => {
    const learner = afterDays(1);
    const before = learner.states.get(OPENING)!.stability;
    learner.wait(-30);
    expect(planDay(learner.study).due).toHaveLength(DAY_ONE);
    learner.doDay();
    expect(learner.states.get(OPENING)!.stability).toBe(before);
  });
});

describe('a round', () => {
  it('brings a missed card back after four others, and a lesson between them', () => {
    const learner = new Learner(course);
    const round = afterAnswer(
      { ...makeRound('id', 'scheduled', learner.toDo, learner.study), at: 1 },
      'again',
      learner.study,
    );
    expect(round.steps.flatMap(({ id }, index) => (id === OPENING ? index : []))).toEqual([1, 7]);
    expect(shareDone(round)).toEqual({ done: 0, total: DAY_ONE + 1 });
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
