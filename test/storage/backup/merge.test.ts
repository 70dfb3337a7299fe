import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { range } from '../../../src/collections';
import { EMPTY_BACKUP, MAX_BACKUP_BYTES, readBackup } from '../../../src/storage/backup/backup';
import { parseBackup, readBackupFile } from '../../../src/storage/backup/backup-format';
import { transact } from '../../../src/storage/database';
import { MERGES_KEY, readLocal } from '../../../src/storage/local';
import { mergeBackup, newsIn } from '../../../src/storage/backup/merge';
import { previewMerge, withUndos } from '../../../src/storage/backup/preview';
import { changed } from '../../../src/storage/settings';
import { answerOn, FIRST_DAY } from '../../training/learner';
import { freshDatabase } from '../database';

const backupOf = (parts: object) => ({ ...EMPTY_BACKUP, ...parts });
const stamp = { time: 1, day: '2027-03-01' };
const list = (id: string, changedAt = 1, rest = {}) => ({
  id,
  name: id,
  words: ['fig'],
  changedAt,
  deleted: false,
  ...rest,
});
const answer = (order: number, day = 0, deck = 'one') => ({
  ...answerOn(FIRST_DAY + day, 'a', 'good', { id: `answer ${order}`, deck }),
  order,
});
const reset = (order: number, deck: string) => ({ ...stamp, id: deck, kind: 'reset', deck, order });
const setting = (value: unknown, changedAt = 1) => ({ value, changedAt });

beforeEach(freshDatabase);
afterEach(() => vi.restoreAllMocks());

describe('a merge', () => {
  it('takes the later version of a list or a setting, whatever it holds', () => {
    const [earlier, later] = [
      backupOf({ lists: [list('a', 9, { name: 'z' })], settings: { deck: setting('z', 9) } }),
      backupOf({ lists: [list('a', 10)], settings: { deck: setting('a', 10) } }),
    ];
    expect(newsIn(later, earlier)).toMatchObject({
      lists: later.lists,
      settings: Object.entries(later.settings),
    });
    expect(newsIn(earlier, later)).toMatchObject({ lists: [], settings: [] });
  });

  it('takes the lives that were set last, and the words of both sides', () => {
    const three = changed(undefined, 'rules:a', { lives: 3 }, 1);
    const [earlier, later] = [
      changed(undefined, 'rules:a', { lives: 4, removed: ['mi'] }, 2),
      changed(three, 'rules:a', { lives: 3, added: ['li'] }, 3),
    ].map((rules) => backupOf({ settings: { 'rules:a': rules } }));
    for (const news of [newsIn(earlier, later), newsIn(later, earlier)])
      expect(news.settings[0][1].value).toEqual({ lives: 4, added: ['li'], removed: ['mi'] });
  });

  it('finds no news in a set that it already has, marked or not', () => {
    const held = backupOf({
      settings: {
        'lessons:a': setting(['b', 'a']),
        'lessons:b': { ...setting(['b', 'c', 'a'], 3), marks: { b: 1, c: 3, a: 2 } },
      },
    });
    expect(newsIn(held, held).settings).toEqual([]);
  });

  it('finds no news in the same data with its fields in another order', () => {
    const [one, other] = [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ].map((rest) => backupOf({ lists: [list('a', 1, rest)], settings: { x: setting(rest) } }));
    for (const news of [newsIn(one, other), newsIn(other, one)])
      expect(news).toEqual({ log: [], settings: [], lists: [], extras: [] });
  });

  it('is counted only if it changed something', async () => {
    const parts = [{ log: [answer(1)] }, { settings: { x: setting(1) } }, { lists: [list('a')] }];
    for (const [index, part] of parts.entries()) {
      for (let times = 0; times < 2; times++) {
        await mergeBackup(backupOf(part));
        expect(await readLocal(MERGES_KEY)).toBe(index + 1);
      }
    }
    expect(await readBackup()).toEqual(backupOf(Object.assign({}, ...parts)));
  });

  it('writes every entry of a long log, and reports its progress', async () => {
    const log = range(1250).map((order) => ({ ...stamp, id: `${order}`, kind: 'later', order }));
    const shares: number[] = [];
    await mergeBackup(backupOf({ log }), (share) => shares.push(share));
    expect((await readBackup()).log).toEqual(log);
    expect(shares).toEqual([0.8, 1]);
  });
});

it('a backup has each entry once, when the log takes more than one read', async () => {
  const log = range(5001).map((order) => ({ id: `${order}`, order }));
  await transact(['log'], 'readwrite', (transaction) =>
    Promise.all(log.map((entry) => transaction.objectStore('log').put(entry as never))),
  );
  const progress: number[] = [];
  const backup = await readBackup((entries) => progress.push(entries));
  expect(JSON.stringify(backup.log) === JSON.stringify(log)).toBe(true);
  expect(progress).toEqual([5000]);
  expect((await readBackup()).log.length).toBe(5001);
});

describe('a preview', () => {
  it('tells what the backup holds, and what of it is new', () => {
    const incoming = backupOf({
      log: [answer(1, 2), answer(7, 0), answer(3, 4), answer(4, 1)],
      settings: {
        deck: setting('a'),
        later: setting(1),
        qwerty: setting(false),
        'rest:2027-03-01': setting('2027-03-02'),
        'cleared:id': setting({}),
      },
      lists: [list('held'), list('new'), list('gone', 2, { deleted: true })],
      extra: 1,
    });
    const held = backupOf({ log: [answer(1, 2)], lists: [list('held'), list('gone')] });
    expect(previewMerge(incoming, held)).toMatchObject({
      answers: 4,
      span: ['2027-03-01', '2027-03-05'],

      newEntries: 3,
      newSettings: 4,
      newLists: ['new'],
      deletedLists: ['gone'],
      withResets: { gained: 3, lost: 0, total: 4 },
    });
    expect(previewMerge(EMPTY_BACKUP, held).span).toBeNull();
  });

  it('counts only the answers that a reset of their own deck comes after', () => {
    const resets = [reset(5, 'two'), reset(4, 'one')];
    const held = [answer(1), answer(2, 0, 'two'), answer(3, 0, 'three'), answer(6)];
    expect(previewMerge(backupOf({ log: resets }), backupOf({ log: held }))).toMatchObject({
      resets,
      setAside: 2,
      withResets: { gained: 0, lost: 2, total: 2 },
      withoutResets: { gained: 0, lost: 0, total: 4 },
    });
  });

  it('puts the undo of a reset after every entry of either side', () => {
    const [early, late] = [1, 9].map((order) => backupOf({ log: [answer(order)] }));
    const undo = { ...stamp, id: 'undo', kind: 'undo', undoes: 'one' } as const;
    expect(withUndos(early, late, [undo]).log).toEqual([answer(1), { ...undo, order: 10 }]);
    expect(withUndos(late, early, [undo]).log).toEqual([answer(9), { ...undo, order: 10 }]);
  });
});

describe('a file is refused', () => {
  it.each([
    [{ log: [{ ...stamp, id: 'a', order: 1, kind: 'undo' }] }, 'invalid "undoes"'],
    [{ log: [{ ...stamp, id: 'a', order: 1, kind: 'reset' }] }, 'invalid "deck"'],
    [{ settings: null }, 'invalid "settings"'],
    [{ settings: [] }, 'invalid "settings"'],
    [{ settings: 1 }, 'invalid "settings"'],
    [{ settings: { deck: { value: 1 } } }, 'invalid "changedAt"'],
    [{ lists: [list('a'), list('b', 1, { words: 'fig' })] }, 'list 2 has a missing or invalid'],
    [{ version: '2' }, 'invalid "version"'],
  ])('with %j', (parts, reason) => {
    expect(() => parseBackup(JSON.stringify(backupOf(parts)))).toThrow(reason);
  });

  it.each([
    [' \n', 'is empty'],
    ['{\n  "format": "alasa', 'cut short'],
  ])('that holds only %j', (text, reason) => {
    expect(() => parseBackup(text)).toThrow(reason);
  });

  it.each([
    [MAX_BACKUP_BYTES, 'not JSON'],
    [MAX_BACKUP_BYTES + 1, 'over 100 MB'],
  ])('that has %i bytes of something else', async (size, reason) => {
    const file = Object.defineProperty(new Blob(['film']), 'size', { value: size });
    await expect(readBackupFile(file)).rejects.toThrow(reason);
  });

  it('that was moved after it was picked', async () => {
    const file = new Blob([]);
    vi.spyOn(file, 'text').mockRejectedValue(new DOMException('', 'NotReadableError'));
    await expect(readBackupFile(file)).rejects.toThrow('Pick it again');
  });
});
