import { beforeEach, expect, it } from 'vitest';
import { readFile, writeFile } from '../../src/storage/files';
import { purgeDeletedLists, readStoredList, readStoredLists } from '../../src/storage/lists/lists';
import { idOfVersion } from '../../src/storage/lists/versions';
import { readLocal } from '../../src/storage/local';
import { writeLocal } from '../../src/storage/local-store';
import { hashText } from '../../src/text';
import { freshDatabase, writeList } from './database';

const list = { id: 'ab', name: 'Fruit', words: ['fig'], changedAt: 100, deleted: false };

beforeEach(freshDatabase);

it('an edit keeps unknown fields, and counts as later even when the clock went back', async () => {
  await writeList({ ...list, later: 1 } as typeof list);
  await writeList({ ...list, words: ['plum'], changedAt: 5 }, { key: 'draft', value: 'saved' });
  expect(await readStoredList('ab')).toEqual({
    ...list,
    words: ['plum'],
    changedAt: 101,
    marks: { [`row:${hashText('fig\nfig\n')}`]: 101, [`row:${hashText('plum\nplum\n')}`]: 101 },
    replaces: [idOfVersion({ ...list, replaces: [] })],
    later: 1,
  });
  expect(await readLocal('draft')).toBe('saved');
});

it("a purge takes only a deleted list's files and games, and leaves its marker", async () => {
  const lists = [
    { ...list, deleted: true },
    { ...list, id: 'abc' },
  ];
  const gone = ['round:hangman/ab', 'hangman/ab:optimal'];
  const kept = ['round:hangman/abc', 'hangman/abc:optimal', 'round:hangman/cab', 'merges'];
  for (const each of lists) await writeList(each);
  for (const key of [...gone, ...kept])
    await Promise.all([writeLocal(key, 'x'), writeFile(key, 'v1', 'x')]);
  await purgeDeletedLists();
  for (const key of [...gone, ...kept]) {
    const left = kept.includes(key) ? 'x' : undefined;
    expect([await readLocal(key), await readFile(key, 'v1')], key).toEqual([left, left]);
  }
  expect(await readStoredLists()).toMatchObject(lists);
});
