import { deleteDB, openDB } from 'idb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { onOutdated, pauseUntil, transact } from '../../src/storage/database';
import { explainFailure } from '../../src/storage/explain-failure';
import { readFile, writeFile } from '../../src/storage/files';
import { readLocal } from '../../src/storage/local';
import { writeLocal } from '../../src/storage/local-store';
import { DATABASE_NAME, FORMAT } from '../../src/storage/schema';
import { freshDatabase } from './database';

const failureOf = (work: Promise<unknown>) => work.then(() => 'no failure', explainFailure);

beforeEach(freshDatabase);
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

it('tries a failure once more, on a new connection', async () => {
  const open = vi.spyOn(indexedDB, 'open');
  const work = vi.fn().mockRejectedValueOnce(new Error('lost')).mockResolvedValue('done');
  expect(await transact(['local'], 'readwrite', work)).toBe('done');
  expect(open).toHaveBeenCalledTimes(2);
});

it('holds no store while its page is away, and does its work once on coming back', async () => {
  let comeBack;
  const work = vi.fn(async (transaction) => {
    const store = transaction.objectStore('local');
    await store.put(((await store.get('count')) ?? 0) + 1, 'count');
    if (!comeBack) pauseUntil(new Promise((done) => (comeBack = done)));
  });
  const writing = transact(['local'], 'readwrite', work);
  await vi.waitFor(() => expect(comeBack).toBeDefined());

  const nextVisit = await openDB(DATABASE_NAME);
  expect(await nextVisit.get('local', 'count')).toBeUndefined();
  expect(work).toHaveBeenCalledTimes(1);
  comeBack();
  await writing;
  expect(await nextVisit.get('local', 'count')).toBe(1);
  nextVisit.close();
});

it.each([
  [new Error('lost'), 2, 'Storage failed'],
  [null, 2, 'Storage failed'],
  [new DOMException('', 'QuotaExceededError'), 1, 'Storage is full'],
])('after %s, gives up at try %i and keeps nothing', async (error, tries, explanation) => {
  const work = vi.fn(async (transaction) => {
    await transaction.objectStore('local').put(1, 'key');
    throw error;
  });
  expect(await failureOf(transact(['local'], 'readwrite', work))).toBe(
    `${explanation}. Nothing was changed.`,
  );
  expect(work).toHaveBeenCalledTimes(tries);
  expect(await readLocal('key')).toBeUndefined();
});

it('asks for a write to be on the disk before it counts as done', async () => {
  expect(await transact(['log'], 'readwrite', async ({ durability }) => durability)).toBe('strict');
});

it("makes way for a newer version's upgrade, and then writes no more", async () => {
  const outdated = vi.fn();
  onOutdated(outdated);
  await writeLocal('key', 1);
  (await openDB(DATABASE_NAME, FORMAT + 1)).close();
  expect(outdated).toHaveBeenCalledOnce();
  await expect(writeLocal('key', 2)).rejects.toMatchObject({ failure: 'newer' });
});

it('starts afresh if the database is deleted, which is no upgrade', async () => {
  const outdated = vi.fn();
  onOutdated(outdated);
  await writeLocal('key', 1);
  await deleteDB(DATABASE_NAME);
  await writeLocal('key', 2);
  expect(await readLocal('key')).toBe(2);
  expect(outdated).not.toHaveBeenCalled();
});

it('reports blocked storage for a write, but not for a cache', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  await expect(writeLocal('key', 1)).rejects.toMatchObject({ failure: 'unavailable' });
  await writeFile('tree', 'v1', 'text');
  expect([await readFile('tree', 'v1'), await readLocal('key')]).toEqual([undefined, undefined]);
});

it('does not wait for ever for the database to open', async () => {
  vi.useFakeTimers();
  vi.spyOn(indexedDB, 'open').mockReturnValue(new IDBOpenDBRequest());
  const failure = failureOf(writeLocal('key', 1));
  await vi.runAllTimersAsync();
  expect(await failure).toContain('blocks storage');
});
