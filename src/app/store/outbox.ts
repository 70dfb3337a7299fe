import { batch, effect, signal } from '@preact/signals';
import { onOutdated, transact } from '../../storage/database';
import { type Companion, type LocalKey, type LocalValue, writeLocal } from '../../storage/local';
import type { UserList } from '../../storage/schema';
import { writeSetting } from '../../storage/settings';
import { readStash, stash, unstash } from '../../storage/stash';
import { parseDay } from '../../training/days';
import type { LogDraft } from '../../training/log';
import { randomId } from '../clock';
import {
  noteFailure,
  reloadStored,
  revision,
  setStates,
  storageFailure,
  storedDays,
  storedLogs,
  storedStates,
} from './stored';
import { tellOtherTabs } from './tabs';

export type Change =
  | { type: 'entry'; draft: LogDraft; companion?: Companion }
  | { type: 'setting'; key: string; value: unknown; time: number }
  | { type: 'list'; list: UserList; companion?: Companion }
  | { type: 'local'; companion: Companion };

type Queued = Change & { id: string; queuedAt: number };

const RETRY_MS = 3000;
/** A list can take a second to fail, and every answer would wait behind it. */
const LIST_RETRY_MS = 15_000;

/** Changes on their way to the database, oldest first. The app shows them as already made. */
export const unsaved = signal<readonly Queued[]>([]);

export const logWriter = signal<typeof import('./log-writer') | null>(null);

export async function loadLogWriter(): Promise<typeof import('./log-writer')> {
  return (logWriter.value ??= await import('./log-writer'));
}

let flushing = Promise.resolve();
const refusedLists = new WeakMap<Queued, { error: unknown; at: number }>();

function queued(change: Change, id: string): Queued {
  const queuedAt = Math.max(Date.now(), (unsaved.value.at(-1)?.queuedAt ?? 0) + 1);
  return { ...change, id, queuedAt };
}

export function companionOfChange(change: Change): Companion | undefined {
  return change.type === 'setting' ? undefined : change.companion;
}

/** What a change writes. Changes with a subject in common keep their order; no others need to. */
function subjectsOf(change: Change): string[] {
  if (change.type === 'setting') return [`setting ${change.key}`];
  const local = change.companion ? [`local ${change.companion.key}`] : [];
  if (change.type === 'list') return [`list ${change.list.id}`, ...local];
  return change.type === 'entry' ? ['log', ...local] : local;
}

/** Outside the log, only the latest value matters. */
function isReplacedBy(earlier: Change, later: Change): boolean {
  const [written] = subjectsOf(earlier);
  return earlier.type !== 'entry' && subjectsOf(later).includes(written!);
}

/** Resolves once the change is on the disk, or has failed and is being kept for a retry. */
export function save(change: Change, id = randomId()): Promise<void> {
  const outdated = unsaved.value.filter((earlier) => isReplacedBy(earlier, change));
  for (const earlier of outdated) unstash(earlier.id);
  unsaved.value = [
    ...unsaved.value.filter((other) => !outdated.includes(other)),
    queued(change, id),
  ];
  return flush();
}

/** Leaves a change for the next page to save, unless this one saves another under its id. */
export function stashForNextPage(change: Change, id: string): void {
  stash(id, queued(change, id));
}

/** Saves device state, such as a round or a game. */
export function saveLocal<Key extends LocalKey>(key: Key, value: LocalValue<Key>): Promise<void> {
  return save({ type: 'local', companion: { key, value } });
}

export function flush(): Promise<void> {
  return (flushing = flushing.then(writeAll));
}

async function writeAll(): Promise<void> {
  try {
    if (unsaved.value.some(({ type }) => type === 'entry')) await loadLogWriter();
    if (storageFailure.value) await transact(['local'], 'readonly', () => Promise.resolve());
    await writeWhatCanBe();
    if (storageFailure.value) {
      storageFailure.value = null;
      storedLogs.value = new Map();
      await reloadStored();
    }
  } catch (error) {
    noteFailure(error);
    stashUnsaved();
    const isUndo = (change: Change): boolean =>
      change.type === 'entry' && change.draft.kind === 'undo';
    if (storedLogs.value.size > 0 || unsaved.value.some(isUndo))
      await logWriter.value?.loadLogs().catch(() => {});
  }
}

/** For a write that has failed, and for a page that is left before its writes are done. */
export function stashUnsaved(): void {
  // The stash is small, so answers go in before anything that might fill it.
  const isEntry = ({ type }: Queued): number => Number(type === 'entry');
  for (const change of [...unsaved.value].sort((a, b) => isEntry(b) - isEntry(a)))
    stash(change.id, change);
}

/** Goes on past a change that fails, and throws the first failure at the end. */
async function writeWhatCanBe(): Promise<void> {
  const held: Queued[] = [];
  const errors: unknown[] = [];
  const next = (): Queued | undefined => unsaved.value.find((waiting) => !held.includes(waiting));
  for (let change = next(); change; change = next()) {
    const blocked = held.flatMap(subjectsOf);
    if (subjectsOf(change).some((subject) => blocked.includes(subject))) {
      held.push(change);
      continue;
    }
    const refusal = refusedLists.get(change);
    const resting = refusal && Math.abs(Date.now() - refusal.at) < LIST_RETRY_MS;
    try {
      if (resting) throw refusal.error;
      await write(change);
      unstash(change.id);
      if (change.type !== 'local') tellOtherTabs();
      const companion = companionOfChange(change);
      if (companion) tellOtherTabs({ local: companion.key });
    } catch (error) {
      if (change.type === 'list' && !resting) refusedLists.set(change, { error, at: Date.now() });
      held.push(change);
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

async function write(change: Queued): Promise<void> {
  const settle = (): void => {
    unsaved.value = unsaved.value.filter((other) => other !== change);
  };
  if (change.type === 'local') {
    await writeLocal(change.companion.key, change.companion.value);
    return settle();
  }
  if (change.type === 'setting') {
    await writeSetting(change.key, change.value, change.time);
  } else if (change.type === 'list') {
    await (await loadLogWriter()).writeList(change.list, change.companion);
  } else {
    const { draft, companion } = change;
    const state = await (await loadLogWriter()).append(draft, companion);
    const states = state && storedStates.value.get(state.deck);
    if (state && states) {
      // The usual case, and the one that someone is waiting on, needs no second read.
      return batch(() => {
        setStates(state.deck, [...states.filter(({ card }) => card !== state.card), state]);
        storedDays.value = [...new Set([...storedDays.value, parseDay(draft.day)])];
        revision.value++;
        settle();
      });
    }
  }
  await reloadStored();
  settle();
}

/** Takes up what an earlier page could not save, and keeps retrying while storage fails. */
export function openOutbox(): void {
  const stashed = (readStash() as Queued[]).filter((change) => change?.id && change.type);
  unsaved.value = stashed.sort((a, b) => a.queuedAt - b.queuedAt);
  if (stashed.length > 0) void flush();

  onOutdated(() => (storageFailure.value = 'newer'));
  effect(() => {
    if (storageFailure.value === null || storageFailure.value === 'newer') return;
    const timer = setInterval(() => void flush(), RETRY_MS);
    return () => clearInterval(timer);
  });
}
