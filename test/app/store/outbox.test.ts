import { expect, it } from 'vitest';
import { answerOn, FIRST_DAY } from '../../training/learner';
import { fill, openNewDevice, openPage } from '../app';

const entry = (card: string) => ({ type: 'entry', draft: answerOn(FIRST_DAY, card, 'good') });
const cardsIn = (log) => log.map(({ card }) => card);

it('writes changes in the order in which they were made, through a failure and a restart', async () => {
  const app = await openNewDevice();
  await app.save(entry('a'));
  const free = fill('log', ({ card }) => card === 'b');
  void app.save(entry('b'), app.localWrite('place', 1));
  void app.save(entry('c'));
  await app.save(app.localWrite('place', 2));
  expect([cardsIn(await app.readLog()), app.storageFailure.value]).toEqual([['a'], 'full']);
  expect([...app.study.value!.states.keys()]).toEqual(['a', 'b', 'c']);
  expect(await app.loadLocal('place')).toBe(2);

  free();
  const later = await openPage();
  await later.flush();
  expect(cardsIn(await later.readLog())).toEqual(['a', 'b', 'c']);
  expect([await later.loadLocal('place'), Object.keys(localStorage)]).toEqual([2, []]);
});

it('plans the day again for an answer, but not for saving a place', async () => {
  const app = await openNewDevice();
  const plan = app.plan.value;
  await app.save(app.localWrite('place', 1));
  expect(app.plan.value).toBe(plan);
  await app.save(entry('a'));
  expect(app.plan.value).not.toBe(plan);
});

it('holds nothing back for a list that is too big, and forgets it once it is deleted', async () => {
  const app = await openNewDevice();
  fill('lists', ({ words }) => words.length > 0);
  const list = { id: 'big', name: 'Big', words: ['a', 'b'], deleted: false };
  await app.saveList('hangman/big', list);
  await app.save(entry('a'));
  await app.changeSetting('retention', 0.9);
  expect(await app.readBackup()).toMatchObject({
    log: [{ card: 'a' }],
    settings: { retention: { value: 0.9 } },
    lists: [],
  });
  expect(app.storageFailure.value).toBe('full');

  await app.deleteList('hangman/big', list);
  expect([app.storageFailure.value, app.unsaved.value, Object.keys(localStorage)]).toEqual([
    null,
    [],
    [],
  ]);
});

it("makes none of an action's writes while one of them is refused", async () => {
  const app = await openNewDevice();
  fill('settings');
  await app.save(entry('a'), app.settingWrite('knowWords', true));

  expect([await app.readLog(), app.storageFailure.value]).toEqual([[], 'full']);
});

it('leaves what it has not written for the next page, but no draft that would lose its file', async () => {
  const app = await openNewDevice();
  app.unsaved.value = [
    { id: '1', writes: [app.settingWrite('knowWords', true)] },
    { id: '2', writes: [app.localWrite('draft', { content: new ArrayBuffer(1) })] },
  ];
  app.stashUnsaved();
  const later = await openPage();
  expect([later.setting('knowWords'), await later.loadLocal('draft')]).toEqual([true, undefined]);
});

it('takes up what a release left in the stash', async () => {
  await openNewDevice();
  const companion = (key: string) => ({ companion: { key, value: key } });
  const left = [
    { ...entry('a'), ...companion('round') },
    { type: 'local', ...companion('draft') },
    { type: 'setting', key: 'knowWords', value: true, time: 1 },
  ];
  left.forEach((change, queuedAt) =>
    localStorage.setItem(
      `alasa-nimi:unsaved:${queuedAt}`,
      JSON.stringify({ ...change, id: `${queuedAt}`, queuedAt }),
    ),
  );

  const app = await openPage();
  expect([cardsIn(await app.readLog()), app.setting('knowWords')]).toEqual([['a'], true]);
  expect(await Promise.all(['round', 'draft'].map(app.loadLocal))).toEqual(['round', 'draft']);
  expect(Object.keys(localStorage)).toEqual([]);
});
