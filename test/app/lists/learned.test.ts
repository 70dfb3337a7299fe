import { expect, it } from 'vitest';
import { EMPTY_BACKUP } from '../../../src/storage/backup/backup';
import { describeLeftOut } from '../../../src/wording/counts';
import { keyOfRow, typedRow } from '../../../src/words/rows';
import { answerOn } from '../../training/learner';
import { JOB, openNewDevice, restoreBackup } from '../app';

const DECK = 'hangman/mine';
const ROWS = ['el año – year', 'el banco – bank', 'el café – coffee', 'recieve – get', 'sol – sun'];
const rowOf = (text: string) => typedRow(...text.split(' – '));

async function edit(app, rows = {}, choices = {}) {
  const changes = { id: 'mine', deck: DECK, choices, rows: { added: [], removed: [], ...rows } };
  const planned = await app.planEdit(changes, () => {}, app.loadCourse, JOB);
  await app.saveList(DECK, planned.list);
  await app.settle();
  return planned;
}

const retype = (app, old: string, row: string) =>
  edit(app, { removed: [keyOfRow(rowOf(old))], added: [{ ...rowOf(row), was: rowOf(old).word }] });

async function withAllKnown(course = 'words-only') {
  const app = await openNewDevice();
  await edit(app, { added: ROWS.map(rowOf) }, { name: 'Mine' });
  await app.chooseCourse(DECK, course);
  await app.chooseDeck(DECK);
  await app.settle();
  for (const { id, asks } of app.study.value.course.cards)
    await app.save({
      type: 'entry',
      draft: answerOn(app.today.value, id, 'good', { deck: DECK, named: asks }),
    });
  return app;
}

/** The known words, and the cards for words that would be asked as new. */
const standing = ({ counts, study: { value: study } }) => [
  counts.value.words.known,
  study.course.cards.filter(({ id }) => id.startsWith('meaning') && !study.states.has(id)).length,
];

it.each(['words-only', 'optimal'])(
  '%s keeps its words through Fold accents and back',
  async (course) => {
    const app = await withAllKnown(course);
    for (const plainLetters of [true, false]) {
      await edit(app, {}, { plainLetters });
      expect(standing(app)).toEqual([5, 0]);
    }
  },
);

it.each([
  ['el banco – bank', 'la banca – bank', [5, 0]],
  ['el banco – bank', 'la banca – bench', [5, 0]],
  ['recieve – get', 'receive – get', [5, 0]],
  ['el banco – bank', 'la caja – bank', [4, 1]],
  ['sol – sun', 'mar – sea', [4, 1]],
])('%s, retyped as %s, leaves %j', async (old, row, expected) => {
  const app = await withAllKnown();
  const planned = await retype(app, old, row);
  expect([standing(app), app.needsConsent(planned)]).toEqual([expected, expected[1] > 0]);
});

it('keeps a word through two corrections and a fold, under its first card', async () => {
  const app = await withAllKnown();
  await retype(app, 'el banco – bank', 'el bancó – bank');
  await retype(app, 'el bancó – bank', 'el bancón – bank');
  await edit(app, {}, { plainLetters: true });

  expect(standing(app)).toEqual([5, 0]);
  expect(app.study.value.course.cards.find(({ asks }) => asks[0] === 'bancon').id).toBe(
    'meaning:banco',
  );
});

it('takes a pasted list that corrects a word as a correction, and another near word as new', async () => {
  const app = await withAllKnown();
  const rows = [...ROWS.slice(0, 3), 'receive – get', 'sal – salt'];
  await edit(app, { cleared: true, added: rows.map(rowOf) });
  expect(standing(app)).toEqual([4, 1]);
});

it('goes on folding a list that a release stored folded', async () => {
  const app = await openNewDevice();
  const list = {
    id: 'mine',
    name: 'Mine',
    words: ['ano'],
    foldAccents: true,
    changedAt: 1,
    deleted: false,
  };
  await restoreBackup(app, { ...EMPTY_BACKUP, lists: [list] });
  await edit(app, { added: [rowOf('café – coffee')] });

  expect((await app.loadList(DECK)).words).toEqual(['ano', 'cafe']);
});

it('says which words Words only leaves out', async () => {
  const app = await withAllKnown();
  await edit(app, { added: [rowOf('el hotel – hotel'), rowOf('pan – ')] });
  const { course } = app.study.value;

  expect(describeLeftOut(course, course.list.words)).toBe(
    'Not counted: hotel and pan, with no meaning to ask by.',
  );
});

it("leaves none of a deleted list's words in a backup, even after an older one is restored", async () => {
  const app = await openNewDevice();
  await edit(app, { added: ROWS.map(rowOf) }, { name: 'Mine' });
  await retype(app, 'el banco – bank', 'la banca – bank');
  for (const deck of [DECK, 'hangman/toki-pona'])
    await app.changeSetting(`hook:${deck}:sol`, 'mine');
  await app.setRules(DECK, { lives: 6, added: ['luna'], removed: ['café'] });
  const before = await app.readBackup();
  await app.deleteList(DECK, await app.loadUserList('mine'));
  const after = await app.readBackup();
  await restoreBackup(app, before);

  const other = await openNewDevice();
  for (const backup of [before, after]) await restoreBackup(other, backup);
  for (const backup of [after, await other.readBackup()])
    expect(JSON.stringify(backup).match(/[\w/-]*:?(sol|luna|café|banc)/g)).toEqual([
      'hangman/toki-pona:sol',
    ]);
});
