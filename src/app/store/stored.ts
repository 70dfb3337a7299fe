import { signal } from '@preact/signals';
import { type StorageFailure, StorageError } from '../../storage/database';
import { readCardStates, readPractisedDays } from '../../storage/history/caches';
import { MERGES_KEY, readLocal } from '../../storage/local';
import { readSettings, type Settings } from '../../storage/settings';
import type { Day } from '../../training/days';
import type { LogEntry } from '../../training/log';
import type { CardState } from '../../training/schedule/cards/card-state';
import { reloadLocals } from './local';

// What was last read from the database. The outbox holds what has yet to reach it.

export const storedSettings = signal<Settings>({});
/** By deck, for the decks opened so far. */
export const storedStates = signal<ReadonlyMap<string, CardState[]>>(new Map());
export const storedDays = signal<readonly Day[]>([]);
export const storedMerges = signal(0);
/** Rises with every change to the database, so that screens know to read it again. */
export const revision = signal(0);
export const storageFailure = signal<StorageFailure | null>(null);

export function noteFailure(error: unknown): void {
  storageFailure.value = error instanceof StorageError ? error.failure : 'failed';
}

/** Reads if it can. Without storage the app goes on from memory, and says so. */
export async function readOr<Value>(reading: Promise<Value>, otherwise: Value): Promise<Value> {
  try {
    return await reading;
  } catch (error) {
    noteFailure(error);
    return otherwise;
  }
}

export function setStates(deck: string, states: CardState[]): void {
  storedStates.value = new Map(storedStates.peek()).set(deck, states);
}

export async function loadStates(deck: string): Promise<void> {
  setStates(deck, await readOr(readCardStates(deck), storedStates.peek().get(deck) ?? []));
}

export async function loadSettings(): Promise<void> {
  const [settings, merges] = await Promise.all([
    readOr(readSettings(), storedSettings.peek()),
    readLocal(MERGES_KEY),
  ]);
  if (merges !== undefined && merges !== storedMerges.peek()) await reloadLocals();
  storedSettings.value = settings;
  if (typeof merges === 'number') storedMerges.value = merges;
}

export async function loadDays(): Promise<void> {
  storedDays.value = await readOr(readPractisedDays(), storedDays.peek());
}

export async function reloadStored(): Promise<void> {
  await Promise.all([loadSettings(), ...[...storedStates.peek().keys()].map(loadStates)]);
  await loadDays();
  revision.value++;
}

/** By deck. They are read only while an undo cannot be saved, since no cache can be stepped back. */
export const storedLogs = signal<ReadonlyMap<string, LogEntry[]>>(new Map());
