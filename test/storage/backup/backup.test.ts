import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { EMPTY_BACKUP, MAX_BACKUP_BYTES, readBackup } from '../../../src/storage/backup/backup';
import { parseBackup, readBackupFile } from '../../../src/storage/backup/backup-format';
import { readCardStates } from '../../../src/storage/history/caches';
import { mergeBackup } from '../../../src/storage/backup/merge';
import { previewMerge, withUndos } from '../../../src/storage/backup/preview';
import { answerOn, FIRST_DAY } from '../../training/learner';
import { append, expectCachesToEqualReplay, freshDatabase, writeSetting } from '../database';

// Few ids, cards and times, so that they collide often.
const id = fc.integer({ min: 0, max: 24 }).map(String);
const time = fc.integer({ min: 0, max: 9 });
const deck = fc.constantFrom('one', 'two');
const stamp = { id, time, day: fc.constant('2027-03-01') };

const answer = fc
  .tuple(
    fc.integer({ min: FIRST_DAY, max: FIRST_DAY + 3 }),
    fc.constantFrom('a', 'b', '__proto__'),
    fc.constantFrom('good', 'again'),
    fc.record({
      id,
      time,
      deck,
      mode: fc.constantFrom('scheduled', 'practice', 'play'),
      target: fc.constantFrom(null, 'li', 'mi'),
    }),
  )
  .map((parts) => answerOn(...parts));

const draft = fc.oneof(
  { weight: 12, arbitrary: answer },
  { weight: 6, arbitrary: fc.record({ ...stamp, kind: fc.constant('undo'), undoes: id }) },
  { weight: 1, arbitrary: fc.record({ ...stamp, kind: fc.constant('reset'), deck }) },
);

const backup = fc
  .record({
    log: fc.array(
      fc
        .tuple(
          fc.oneof(
            { weight: 9, arbitrary: draft },
            { weight: 1, arbitrary: fc.record({ ...stamp, kind: fc.constant('later') }) },
          ),
          time,
        )
        .map(([entry, order]) => ({ ...entry, order })),
    ),
    settings: fc.dictionary(
      fc.constantFrom('a', 'b'),
      fc.record({ value: fc.jsonValue({ maxDepth: 1 }), changedAt: time }),
    ),
    lists: fc.array(
      fc.record({
        id: deck,
        name: fc.string(),
        words: fc.constant(['a']),
        changedAt: time,
        deleted: fc.boolean(),
      }),
      { maxLength: 2 },
    ),
    later: fc.nat(3),
  })
  .map((parts) => parseBackup(JSON.stringify({ ...EMPTY_BACKUP, ...parts })));

async function merged(backups) {
  freshDatabase();
  for (const incoming of backups) await mergeBackup(incoming);
  return readBackup();
}

beforeEach(freshDatabase);

describe('merging', () => {
  it('gives the same result in any order, and twice as once', async () => {
    await fc.assert(
      fc.asyncProperty(backup, backup, backup, async (a, b, c) => {
        const once = await merged([a, b, c]);
        expect(await merged([c, a, b, a, c])).toEqual(once);
        expect(await merged([await merged([b, c]), a])).toEqual(once);
        expect(await merged([once, once])).toEqual(once);
      }),
      { seed: 10, numRuns: 40 },
    );
  });

  it('keeps unknown kinds and fields, and the latest change', async () => {
    const entry = { id: 'x', kind: 'later', order: 1, time: 1, day: '2027-03-01', more: [1] };
    const list = { id: 'l', name: 'n', words: ['a'], changedAt: 2, deleted: true, colour: 'red' };
    const newer = {
      ...EMPTY_BACKUP,
      log: [entry],
      settings: { a: { value: 1, changedAt: 2, by: 'me' } },
      lists: [list],
      extra: true,
    };
    const older = {
      ...EMPTY_BACKUP,
      settings: { a: { value: 9, changedAt: 1 } },
      lists: [{ ...list, changedAt: 1, deleted: false }],
    };
    expect(await merged([parseBackup(JSON.stringify(newer)), older])).toEqual(newer);
  });
});

it('the caches equal a replay after any mix of answers, undos, resets and merges', async () => {
  const step = fc.oneof({ weight: 9, arbitrary: draft }, { weight: 1, arbitrary: backup });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
      freshDatabase();
      for (const step of steps) {
        await ('format' in step ? mergeBackup(step) : append(step));
        await expectCachesToEqualReplay();
      }
    }),
    { seed: 11, numRuns: 120 },
  );
});

describe('a reset in a merge', () => {
  const DECK = 'hangman/toki-pona';
  const logOf = (...entries) => ({
    ...EMPTY_BACKUP,
    log: entries.map((entry) => ({ ...entry, order: entry.time })),
  });
  const [a, b, c, late] = [0, 1, 2, 9].map((day) =>
    answerOn(FIRST_DAY + day, `card ${day}`, 'good'),
  );
  const reset = { id: 'reset', kind: 'reset', deck: DECK, time: c.time + 1, day: c.day };
  const undoOf = ({ id }) => ({
    id: `undo ${id}`,
    kind: 'undo',
    undoes: id,
    time: c.time + 2,
    day: c.day,
  });

  it('is put to the user whichever side has it, with what will count either way', () => {
    const [plain, wasReset] = [logOf(a, b), logOf(c, reset, late)];
    expect(previewMerge(plain, wasReset)).toMatchObject({
      answers: 2,
      resets: [reset],
      setAside: 2,
      withResets: { gained: 0, lost: 0, total: 1 },
      withoutResets: { gained: 3, lost: 0, total: 4 },
    });
    expect(previewMerge(wasReset, plain)).toMatchObject({
      answers: 1,
      setAside: 2,
      withResets: { gained: 1, lost: 2, total: 1 },
    });
  });

  it('is not asked about where it sets nothing aside that counted', () => {
    const both = logOf(a, reset);
    expect(previewMerge(logOf(a, reset, late), both).resets).toEqual([]);
    expect(previewMerge(logOf(a, undoOf(a)), logOf(reset))).toMatchObject({
      answers: 0,
      resets: [],
    });
  });

  it('can be undone by the backup from before it, for good', async () => {
    const held = await merged([logOf(a, b, reset)]);
    await mergeBackup(withUndos(logOf(a, b), held, [undoOf(reset)]));
    await mergeBackup(held);
    expect(await readCardStates(DECK)).toHaveLength(2);
  });

  it('can be undone on the device', async () => {
    for (const entry of [a, reset, late, undoOf(reset)]) await append(entry);
    await expectCachesToEqualReplay();
    expect(await readCardStates(DECK)).toHaveLength(2);
  });
});

it('rebuilds the caches after a merge that was committed half-way', async () => {
  const [older, newer] = [0, 1].map((day) => answerOn(FIRST_DAY + day, `card ${day}`, 'good'));
  await append(newer);
  const abort = vi.spyOn(IDBTransaction.prototype, 'abort').mockImplementation(() => {});
  const cutOff = () => {
    throw new DOMException('Ended', 'QuotaExceededError');
  };
  await expect(
    mergeBackup({ ...EMPTY_BACKUP, log: [{ ...older, order: 1 }] }, cutOff),
  ).rejects.toThrow();
  abort.mockRestore();
  expect(await readCardStates(newer.deck)).toHaveLength(2);
});

describe('every backup that the app writes is accepted', () => {
  it.each([8.64e15, 2 ** 53])('after restoring an order and a change at %i', async (highest) => {
    const log = [{ ...answerOn(FIRST_DAY, 'a', 'good'), order: highest }];
    const settings = { a: { value: 1, changedAt: highest } };
    await mergeBackup(parseBackup(JSON.stringify({ ...EMPTY_BACKUP, log, settings })));
    await append(answerOn(FIRST_DAY, 'b', 'good'));
    await writeSetting('a', 2, 0);
    const written = await readBackup();
    expect(parseBackup(JSON.stringify(written))).toEqual(written);
  });

  it('however large it is', async () => {
    const file = new Blob([JSON.stringify(EMPTY_BACKUP)]);
    Object.defineProperty(file, 'size', { value: MAX_BACKUP_BYTES + 1 });
    file.slice = (...range) => new Blob([JSON.stringify(EMPTY_BACKUP).slice(...range)]);
    expect(await readBackupFile(file)).toEqual(EMPTY_BACKUP);
  });
});

describe('a bad backup', () => {
  const good = { ...EMPTY_BACKUP, log: [{ ...answerOn(FIRST_DAY, 'a', 'good'), order: 1 }] };
  const withEntry = (change) =>
    JSON.stringify({ ...good, log: [good.log[0], { ...good.log[0], ...change }] });

  it.each([
    ['', 'is empty'],
    ['li\nmi', 'it is not JSON'],
    ['{"words":[]}', 'JSON, but not an alasa nimi backup'],
    ['null', 'JSON, but not an alasa nimi backup'],
    [JSON.stringify({ ...good, version: 2, log: 'other' }), 'newer format (2)'],
    [JSON.stringify({ ...good, lists: undefined }), 'the file has a missing or invalid "lists"'],
    [JSON.stringify({ ...good, settings: { a: 1 } }), 'the setting "a" is not a record'],
    [withEntry({ day: '2027-02-30' }), 'log entry 2 has a missing or invalid "day"'],
    [withEntry({ rating: 'fine' }), 'log entry 2 has a missing or invalid "rating"'],
    [withEntry({ order: 1e300 }), '"order"'],
  ])('names the cause (%#)', (text, reason) => {
    expect(() => parseBackup(text)).toThrow(reason);
  });

  it('is called cut short wherever it is cut', () => {
    const text = JSON.stringify(good);
    for (let length = 1; length < text.length; length++) {
      expect(() => parseBackup(text.slice(0, length))).toThrow('cut short');
    }
  });
});

it('refuses a file of over 100 MB that does not end as a backup does', async () => {
  const file = new Blob([JSON.stringify(EMPTY_BACKUP), new Uint8Array(1)]);
  Object.defineProperty(file, 'size', { value: MAX_BACKUP_BYTES + 1 });
  await expect(readBackupFile(file)).rejects.toThrow('over 100 MB');
});
