import { describe, expect, it } from 'vitest';
import { idOf } from '../../../src/games/wordle/course-id';
import { countsOf } from '../../../src/training/schedule/counts';
import { listRows } from '../../../src/words/rows';
import { answerOn, FIRST_DAY } from '../../training/learner';
import { JOB, openNewDevice } from '../app';

const DECK = 'wordle/classic';
const answer = (app, card: string, id = card) =>
  app.save({
    type: 'entry',
    draft: answerOn(FIRST_DAY, card, 'good', { deck: DECK, id, course: 'salet-everyday-second' }),
  });

describe('opening Wordle', () => {
  it('begins a newcomer on everyday words', async () => {
    const app = await openNewDevice();
    await app.beginWithEveryday(DECK);
    const { loadCourse } = await import('../../../src/app/wordle/course');
    const { cards, lists } = await loadCourse(app.requestFor(DECK), JOB);
    expect(cards.slice(1, 6).filter((card) => !lists.answers.includes(card.answer))).toEqual([]);
  });

  it.each([
    ['answered', (app) => answer(app, 'word:=salet'), null],
    ['been taught', (app) => app.changeSetting(`lessons:${DECK}`, ['second second-1']), null],
    ['chosen', (app) => app.chooseCourse(DECK, 'deep'), 'deep'],
  ])('leaves the course of someone who has %s', async (_, act, course) => {
    const app = await openNewDevice();
    await act(app);
    await app.beginWithEveryday(DECK);
    expect(app.requestFor(DECK).course).toBe(course);
  });
});

it('gives each opener one course, which can be named and removed', async () => {
  const app = await openNewDevice();
  for (const id of ['crane-any-second', 'adieu-any-deep', 'crane-everyday-hard-deep'])
    app.learnCourse(DECK, id);
  expect(app.ownCourses(DECK).map(idOf)).toEqual(['adieu-any-deep', 'crane-everyday-hard-deep']);
  await app.changeSetting(`name:${DECK}:crane`, ' Mine ');
  expect(app.ownCourses(DECK).map((spec) => app.ownNameOf(DECK, spec))).toEqual([
    undefined,
    'Mine',
  ]);
  app.removeOpener(DECK, 'crane');
  expect([app.ownCourses(DECK).map(idOf), app.requestFor(DECK).course]).toEqual([
    ['adieu-any-deep'],
    'salet-everyday-second',
  ]);
});

it('five more answers keep the history of every card that is the same, and copy nothing', async () => {
  const app = await openNewDevice();
  const { loadCourse } = await import('../../../src/app/wordle/course');
  const knownNow = async () =>
    countsOf(app.studyOf(await loadCourse(app.requestFor(DECK), JOB))).positions.known;
  await app.beginWithEveryday(DECK);
  const before = await loadCourse(app.requestFor(DECK), JOB);
  for (const { id } of before.cards) void answer(app, id);
  const words = [...before.lists.answers, 'guano', 'snafu', 'balsa', 'kazoo', 'laser'];
  const edit = {
    id: 'new',
    deck: DECK,
    choices: { name: 'New', guesses: [] },
    rows: { removed: [], added: listRows({ words }) },
  };
  await app.flush();
  const planned = await app.planEdit(edit, () => {}, loadCourse, JOB);
  // Solved afresh, with no regard for the replies that were learned, it would keep 148.
  expect(planned.cards).toEqual({ kept: 149, dropped: 0, added: 0 });

  await app.saveList(DECK, planned.list);
  expect([app.requestFor(DECK).lists, await knownNow()]).toEqual(['new', 149]);
  await app.deleteList(DECK, planned.list);
  expect([await knownNow(), (await app.readLog()).length]).toEqual([149, 149]);
});
