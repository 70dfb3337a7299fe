import { readDeckEntries, readResets } from '../../storage/history/log';
import { membersOf } from '../../storage/setting-kinds';
import { isDayText } from '../../training/days';
import { type Reset, standingResets } from '../../training/log';
import { resetsToUndo } from '../../training/resets';
import { stamp } from '../clock';
import { loadEntries } from '../store/history';
import { save, saveLocal } from '../store/outbox';
import { changeSetting, setting } from '../store/settings';
import { storedSettings } from '../store/stored';
import { dropRounds } from './saved-rounds';

const MILESTONES = ['final', 'graduated'] as const;

/** Sets these settings aside under the reset's id. */
async function clear(
  { id, deck }: Reset,
  milestones: readonly (typeof MILESTONES)[number][],
  lessons: string[] = [],
): Promise<void> {
  const days = milestones.flatMap((name) => {
    const day = setting(`${name}:${deck}`);
    return day === null ? [] : [[name, day] as const];
  });
  if (days.length + lessons.length === 0) return;
  const key = `cleared:${id}` as const;
  await Promise.all([
    changeSetting(key, { lessons, ...setting(key), ...Object.fromEntries(days) }),
    ...days.map(([name]) => changeSetting(`${name}:${deck}`, null)),
  ]);
}

export async function resetDeck(deck: string): Promise<void> {
  const draft = { ...stamp(), kind: 'reset', deck } as const;
  await Promise.all([
    save({ type: 'entry', draft, companion: dropRounds(deck) }),
    clear(draft, MILESTONES, setting(`lessons:${deck}`)),
    changeSetting(`lessons:${deck}`, []),
    saveLocal(`final:${deck}`, null),
  ]);
}

/** For a reset that left a graduation standing: one from another device, or an earlier version. */
export async function clearMilestonesBeforeReset(deck: string): Promise<void> {
  if (MILESTONES.every((name) => setting(`${name}:${deck}`) === null)) return;
  const reset = await lastReset(deck);
  const isOlder = (name: string): boolean =>
    (storedSettings.value[`${name}:${deck}`]?.changedAt ?? Infinity) < reset!.time;
  if (reset) await clear(reset, MILESTONES.filter(isOlder));
}

/** Puts back the lessons and the graduation that an undone reset had cleared. */
export async function restoreCleared({ id, deck }: Reset): Promise<void> {
  const { lessons, ...days } = setting(`cleared:${id}`);
  const key = `lessons:${deck}` as const;
  await Promise.all([
    lessons && changeSetting(key, [...new Set([...membersOf(key, lessons), ...setting(key)])]),
    ...MILESTONES.flatMap((name) =>
      isDayText(days[name]) ? changeSetting(`${name}:${deck}`, days[name]) : [],
    ),
  ]);
}

/** The answers from before the last reset count again, together with those given since. */
export async function undoReset(deck: string): Promise<void> {
  const resets = resetsToUndo(await loadEntries(() => readDeckEntries(deck)), deck);
  for (const reset of resets) {
    const draft = { ...stamp(), kind: 'undo', undoes: reset.id } as const;
    await save({ type: 'entry', draft, companion: dropRounds(deck) });
    await restoreCleared(reset);
  }
}

export async function lastReset(deck: string): Promise<Reset | undefined> {
  return standingResets(await loadEntries(readResets)).find((reset) => reset.deck === deck);
}
