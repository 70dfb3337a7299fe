import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/collections';
import { EMPTY_BACKUP } from '../../../src/storage/backup/backup';
import { withoutUnwanted } from '../../../src/storage/backup/join-lists';
import { newsIn } from '../../../src/storage/backup/merge';
import { previewMerge } from '../../../src/storage/backup/preview';
import { changedList } from '../../../src/storage/lists/versions';
import { rowsOf } from '../../../src/words/gloss';
import { listOfRows, listRows, typedRow } from '../../../src/words/rows';
import { vocabularyOf } from '../../../src/words/vocabulary';

const WORDS = ['sol', 'luna', 'mar', 'año', 'constructor', 'buenos días'];

const listOf = (rows: Map<string, string>, rest = {}) => ({
  id: 'mine',
  name: 'Mine',
  ...vocabularyOf([...rows.keys()].sort(), (word) => [[word, rows.get(word)]]),
  changedAt: 1,
  deleted: false,
  ...rest,
});
const rowsIn = (list) =>
  new Map<string, string>(list.words.map((word) => [word, rowsOf(list, word)[0][1]]));
const backupOf = (list) => ({ ...EMPTY_BACKUP, lists: [list] });
const merged = (incoming, held) => newsIn(backupOf(incoming), backupOf(held)).lists[0] ?? held;

/** A null meaning removes the word. */
function edited(list, [word, meaning, changedAt]) {
  const rows = rowsIn(list);
  if (meaning === null) rows.delete(word);
  else rows.set(word, meaning);
  return changedList(list, listOf(rows, { changedAt }));
}

const START = listOf(new Map([['mar', 'sea']]));

it('keeps the word that each phone added, with its meaning', () => {
  const list = merged(edited(START, ['sol', 'sun', 5]), edited(START, ['luna', 'moon', 9]));
  expect(list).toMatchObject({
    words: ['luna', 'mar', 'sol'],
    glosses: { luna: 'moon', mar: 'sea', sol: 'sun' },
  });
});

const named = (list) =>
  listRows(list)
    .map(({ form, meaning }) => `${form} – ${meaning}`)
    .sort();
const withRows = (list, changedAt: number, ...rows: string[]) =>
  changedList(list, {
    ...START,
    ...listOfRows(rows.map((row) => typedRow(...row.split(' – ')))),
    changedAt,
  });
const deleted = (list, changedAt: number) =>
  changedList(list, listOf(new Map(), { deleted: true, changedAt }));

function everyOrder([first, ...rest]) {
  if (rest.length === 0) return [[first]];
  return everyOrder(rest).flatMap((order) =>
    range(order.length + 1).map((place) => order.toSpliced(place, 0, first)),
  );
}

const resultsOf = (...lists) => [
  ...new Set(everyOrder(lists).map((order) => named(order.reduce(merged)).join(', '))),
];

it.each([
  [['der See – lake', 'die See – sea'], ['der See – pond'], 'der See – pond, die See – sea'],
  [['das Schloss – castle'], ['das Schloss – lock'], 'das Schloss – castle, das Schloss – lock'],
  [['der See – pond'], ['der See – loch'], 'der See – loch, der See – pond'],
  [['sol – sun'], ['der See – lake', 'die See – sea'], 'die See – sea, sol – sun'],
])('joins %j and %j row by row', (here, there, rows) => {
  const start = withRows(undefined, 1, 'der See – lake');
  expect(resultsOf(start, withRows(start, 5, ...here), withRows(start, 9, ...there))).toEqual([
    rows,
  ]);
});

it('does so for the copies that a release edited, which marked whole words', () => {
  const released = (changedAt: number, ...rows: string[]) => ({
    ...withRows(undefined, changedAt, ...rows),
    replaces: undefined,
    marks: changedAt > 1 ? { 'word:see': changedAt } : undefined,
  });
  const start = released(1, 'der See – lake', 'sol – sun');
  const [added, changed] = [
    released(5, 'die See – sea', 'sol – sun'),
    released(9, 'der See – pond', 'sol – sun'),
  ];

  expect(resultsOf(start, added, changed)).toEqual(['der See – pond, die See – sea, sol – sun']);
  expect(resultsOf(start, added, released(9, 'sol – sun'))).toEqual(['sol – sun']);
});

describe('a deletion', () => {
  const [luna, pan] = [edited(START, ['luna', 'moon', 5]), edited(START, ['pan', 'bread', 9])];

  it('spares the versions that it had not seen, in every order', () => {
    expect(resultsOf(luna, deleted(START, 7), pan)).toEqual([
      'luna – moon, mar – sea, pan – bread',
    ]);
    expect(previewMerge(backupOf(deleted(START, 7)), backupOf(luna))).toMatchObject({
      keptLists: ['Mine'],
      deletedLists: [],
      newLists: [],
    });
  });

  it('takes those that it had seen, in every order', () => {
    expect(resultsOf(START, luna, deleted(luna, 7), pan)).toEqual(['mar – sea, pan – bread']);
    expect(resultsOf(START, luna, pan, deleted(merged(luna, pan), 11))).toEqual(['']);
  });
});

it('gives one list in any order, whatever three devices edit, delete and merge', () => {
  const word = fc.constantFrom(...WORDS);
  const step = fc.oneof(
    fc
      .tuple(word, fc.constantFrom(null, '', 'one', 'two'), fc.nat(9))
      .map((edit) => (list) => edited(list, edit)),
    fc.nat(9).map((time) => (list) => deleted(list, time)),
    fc.nat(2).map((other) => (list, devices) => merged(devices[other], list)),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), step)), (steps) => {
      const devices = [START, START, START];
      const backups = steps.map(([at, take]) => (devices[at] = take(devices[at], devices)));
      expect(resultsOf(...devices, backups[0] ?? START)).toHaveLength(1);

      const whole = devices.reduce(merged);
      for (const backup of backups) expect(merged(backup, whole)).toBe(whole);
    }),
    { seed: 36, numRuns: 150 },
  );
});

it('leaves no word behind in a deleted list', () => {
  const gone = changedList(edited(START, ['sol', 'sun', 5]), listOf(new Map(), { deleted: true }));
  expect(JSON.stringify(merged(START, gone))).not.toMatch(/sol|mar"/);
});

describe('two copies that were edited before marks were kept', () => {
  const [incoming, held] = ['sol', 'luna'].map((word, index) => ({
    ...listOf(rowsIn(START).set(word, 'new')),
    changedAt: 5 + index,
  }));

  it('name the words that only one has, and keep them', () => {
    expect(previewMerge(backupOf(incoming), backupOf(held)).unsureWords).toEqual([
      { id: 'mine', name: 'Mine', words: ['luna', 'sol'] },
    ]);
    expect(merged(incoming, held).words).toEqual(['luna', 'mar', 'sol']);
  });

  it.each([
    ['sol', ['luna', 'mar']],
    ['luna', ['mar', 'sol']],
  ])('drop %s for good when told to', (word, words) => {
    const [told] = withoutUnwanted([incoming], [held], [{ id: 'mine', name: '', words: [word] }]);
    const list = merged(told, held);
    expect([list.words, merged(incoming, list).words, merged(held, list).words]).toEqual([
      words,
      words,
      words,
    ]);
  });
});
