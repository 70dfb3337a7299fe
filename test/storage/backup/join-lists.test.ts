import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EMPTY_BACKUP } from '../../../src/storage/backup/backup';
import { unsureWords, withoutUnwanted } from '../../../src/storage/backup/join-lists';
import { newsIn } from '../../../src/storage/backup/merge';
import { previewMerge } from '../../../src/storage/backup/preview';
import { changedList } from '../../../src/storage/list-members';
import { rowsOf } from '../../../src/words/gloss';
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

it('gives one list in either order, and loses no word that nobody removed', () => {
  const word = fc.constantFrom(...WORDS);
  const edits = fc.array(
    fc.tuple(word, fc.constantFrom(null, '', 'one', 'two'), fc.integer({ min: 0, max: 9 })),
  );
  fc.assert(
    fc.property(fc.uniqueArray(word), edits, edits, (words, here, there) => {
      const start = listOf(new Map(words.map((each) => [each, 'first'])));
      const [a, b] = [here, there].map((some) => some.reduce(edited, start));
      const list = merged(a, b);
      expect(merged(b, a)).toEqual(list);
      for (const side of [a, b, list]) expect(rowsIn(merged(side, list))).toEqual(rowsIn(list));
      const removed = [...here, ...there]
        .filter(([, meaning]) => meaning === null)
        .map(([gone]) => gone);
      const wanted = [...a.words, ...b.words].filter((each) => !removed.includes(each));
      expect(list.words).toEqual(expect.arrayContaining(wanted));
      for (const each of WORDS.filter((other) => !there.some(([touched]) => touched === other)))
        expect(rowsIn(list).get(each)).toBe(rowsIn(a).get(each));
      expect(unsureWords([a], [b])).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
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
