/** Empties the outbox. It brings the memory model, so it is fetched after the first screen. */

import { batch } from '@preact/signals';
import { transact } from '../../storage/database';
import { asReadToday } from '../../storage/history/as-read';
import { readDeckEntries } from '../../storage/history/log';
import { unstash, type Change } from '../../storage/stash';
import { writeTogether } from '../../storage/writes';
import { parseDay } from '../../training/days';
import { replay, type Caches } from '../../training/history/replay';
import type { Answer, LogEntry } from '../../training/log';
import { subjectOf, unsaved, writesOfType } from './queue';
import {
  reloadStored,
  revision,
  setStates,
  storageFailure,
  storedDays,
  storedLogs,
  storedStates,
} from './stored';
import { tellOtherTabs } from './tabs';

/** A list can take a second to fail, and every answer would wait behind it. */
const LIST_RETRY_MS = 15_000;

const refusedLists = new WeakMap<Change, { error: unknown; at: number }>();

export function replayAsRead(answers: readonly Answer[], start?: Caches): Caches {
  return replay(answers.map(asReadToday), start);
}

async function write(change: Change): Promise<void> {
  const settle = (): void => {
    unsaved.value = unsaved.value.filter(({ id }) => id !== change.id);
  };
  const state = await writeTogether(change.writes);
  const shared = change.writes.filter(({ type }) => type !== 'local');
  const states = state && storedStates.value.get(state.deck);

  if (state && states && shared.length === 1) {
    const { day } = writesOfType('entry', [change])[0]!.draft;
    // The usual case, and the one that someone is waiting on, needs no second read.
    batch(() => {
      setStates(state.deck, [...states.filter(({ card }) => card !== state.card), state]);
      storedDays.value = [...new Set([...storedDays.value, parseDay(day)])];
      revision.value++;
      settle();
    });
  } else {
    if (shared.length > 0) await reloadStored();
    settle();
  }

  unstash(change.id);
  if (shared.length > 0) tellOtherTabs();
  for (const { key } of writesOfType('local', [change])) tellOtherTabs({ local: key });
}

async function writeUnlessResting(change: Change): Promise<void> {
  const refusal = refusedLists.get(change);
  if (refusal && Math.abs(Date.now() - refusal.at) < LIST_RETRY_MS) throw refusal.error;
  try {
    await write(change);
  } catch (error) {
    if (writesOfType('list', [change]).length > 0)
      refusedLists.set(change, { error, at: Date.now() });
    throw error;
  }
}

/** Goes on past a change that fails, and throws the first failure at the end. */
async function writeWhatCanBe(): Promise<void> {
  const held: Change[] = [];
  const errors: unknown[] = [];
  const next = (): Change | undefined => unsaved.value.find((waiting) => !held.includes(waiting));

  for (let change = next(); change; change = next()) {
    const blocked = held.flatMap(({ writes }) => writes.map(subjectOf));
    try {
      if (change.writes.some((each) => blocked.includes(subjectOf(each)))) held.push(change);
      else await writeUnlessResting(change);
    } catch (error) {
      held.push(change);
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

/** No cache can be stepped back, so an undo that waits is shown from the log itself. */
async function loadLogsForUndo(): Promise<void> {
  const isUndoWaiting = writesOfType('entry').some(({ draft }) => draft.kind === 'undo');
  if (!isUndoWaiting && storedLogs.value.size === 0) return;

  const logs = new Map<string, LogEntry[]>();
  for (const deck of storedStates.peek().keys()) logs.set(deck, await readDeckEntries(deck));
  storedLogs.value = logs;
}

export async function writeUnsaved(): Promise<void> {
  try {
    if (storageFailure.value) await transact(['local'], 'readonly', () => Promise.resolve());
    await writeWhatCanBe();
  } catch (error) {
    await loadLogsForUndo().catch(() => {});
    throw error;
  }

  if (!storageFailure.value) return;
  storageFailure.value = null;
  storedLogs.value = new Map();
  await reloadStored();
}
