import { expect, it } from 'vitest';
import { attemptOf } from '../../../src/course';
import { mistakesIn } from '../../../src/training/history/mistakes';
import { nextReview } from '../../../src/training/schedule/reviews';
import { answerOn } from '../../training/learner';
import { openNewDevice } from '../app';

const WORDS = ['li', 'mi', 'ni', 'pi'];

/** Drills a letter card, and then the word card for `_i`. */
async function drilling() {
  const app = await openNewDevice();
  const { cards } = app.study.value.course;
  const card = cards.find(({ asks }) => asks?.includes('li'));
  app.startPractice([cards[0], card]);
  const step = () => app.showing.value.round.steps[app.showing.value.round.at];
  const passLetter = async () => {
    app.answer(app.showing.value, attemptOf('right', ['i']));
    await app.moveOn(app.showing.value);
  };
  const nameAll = async (outcome = 'known') => {
    app.answer(app.showing.value, { ...attemptOf(outcome, WORDS), named: WORDS });
    await app.moveOn(app.showing.value);
  };
  const known = () => WORDS.filter((word) => app.study.value.words.get(word).known);
  return { app, card, step, passLetter, nameAll, known };
}

it('words copied from a hint get their lessons, are not known, and are asked tomorrow', async () => {
  const { app, card, step, passLetter, nameAll, known } = await drilling();
  await app.moveOn(app.showing.value);
  app.noteShown(app.showing.value, ['li', 'mi', 'tu']);
  await passLetter();
  await nameAll();

  expect([known(), step()]).toEqual([['ni', 'pi'], { kind: 'word', id: 'li' }]);
  expect(nextReview(card, app.study.value)).toBe(app.today.value + 1);
  expect(mistakesIn(await app.loadDayTotals(app.deckId.value))).toEqual([]);
});

it('words that a lesson has shown are not known either, and need no second lesson', async () => {
  const { app, step, passLetter, nameAll, known } = await drilling();
  app.noteShown(app.showing.value, WORDS);
  await app.moveOn(app.showing.value);
  await passLetter();
  await nameAll();

  expect([known(), step()]).toEqual([[], undefined]);
});

it('an undo does not take back what was seen', async () => {
  const { app, passLetter, nameAll, known } = await drilling();
  await app.moveOn(app.showing.value);
  app.answer(app.showing.value, attemptOf('hinted', []));
  app.noteShown(app.showing.value, WORDS);
  await app.undo();
  await passLetter();
  await nameAll();

  expect(known()).toEqual([]);
});

it('a word that is known stays so', async () => {
  const { app, card, passLetter, nameAll, known } = await drilling();
  await app.save({
    type: 'entry',
    draft: answerOn(app.today.value - 9, card.id, 'good', { named: WORDS }),
  });
  await app.moveOn(app.showing.value);
  app.noteShown(app.showing.value, WORDS);
  await passLetter();
  await nameAll('right');

  expect(known()).toEqual(WORDS);
});
