import { WORDLE_DECK } from '../../games/wordle/course-id';
import { readDeckEntries, readResets } from '../../storage/history/log';
import { deckAsRead } from '../../storage/history/wordle-decks';
import { DEALT_SLOTS, SLOTS, type Slot } from '../../storage/local';
import { membersOf } from '../../storage/setting-kinds';
import { isDayText } from '../../training/days';
import { standingResets, type Reset } from '../../training/log';
import { resetsToUndo } from '../../training/resets';
import { stamp } from '../clock';
import { loadEntries, undoOf } from '../store/history';
import { localWrite } from '../store/local';
import { save, type Write } from '../store/outbox';
import { setting, settingWrite } from '../store/settings';
import { storedSettings } from '../store/stored';

const MILESTONES = ['final', 'graduated', 'rehearsed'] as const;

/** Sets these settings aside under the reset's id. */
function clearing(
  { id, deck }: Reset,
  milestones: readonly (typeof MILESTONES)[number][],
  lessons: string[] = [],
): Write[] {
  const days = milestones.flatMap((name) => {
    const day = setting(`${name}:${deck}`);
    return day === null ? [] : [[name, day] as const];
  });
  if (days.length + lessons.length === 0) return [];

  const key = `cleared:${id}` as const;
  return [
    settingWrite(key, { lessons, ...setting(key), ...Object.fromEntries(days) }),
    ...days.map(([name]) => settingWrite(`${name}:${deck}`, null)),
  ];
}

function emptying(slots: readonly Slot[], deck: string): Write[] {
  return slots.map((slot) => localWrite(`${slot}:${deck}`, undefined));
}

export function resetDeck(deck: string): Promise<void> {
  const draft: Reset = {
    ...stamp(),
    kind: 'reset',
    deck,
    ...(deck === WORDLE_DECK && { everyList: true }),
  };
  return save(
    { type: 'entry', draft },
    ...clearing(draft, MILESTONES, setting(`lessons:${deck}`)),
    settingWrite(`lessons:${deck}`, []),
    ...emptying(SLOTS, deck),
  );
}

/** For a reset that left a graduation standing: one from another device, or an earlier version. */
export async function clearMilestonesBeforeReset(deck: string): Promise<void> {
  if (MILESTONES.every((name) => setting(`${name}:${deck}`) === null)) return;
  const reset = await lastReset(deck);
  const isOlder = (name: string): boolean =>
    (storedSettings.value[`${name}:${deck}`]?.changedAt ?? Infinity) < reset!.time;
  if (reset) await save(...clearing(reset, MILESTONES.filter(isOlder)));
}

/** Puts back the lessons and the milestones that these resets of one deck had cleared. */
export function clearedSettingsOf(...resets: Reset[]): Write[] {
  const deck = resets[0]?.deck;
  const key = `lessons:${deck}` as const;
  const cleared = resets.map(({ id }) => setting(`cleared:${id}`));
  const lessons = cleared.flatMap((each) => membersOf(key, each.lessons));
  return [
    ...(lessons.length > 0 ? [settingWrite(key, [...new Set([...lessons, ...setting(key)])])] : []),
    ...MILESTONES.flatMap((name) => {
      const day = cleared.map((each) => each[name]).findLast(isDayText);
      return day ? settingWrite(`${name}:${deck}`, day) : [];
    }),
  ];
}

/** The answers from before the last reset count again, together with those given since. */
export async function undoReset(deck: string): Promise<void> {
  const resets = resetsToUndo(await loadEntries(() => readDeckEntries(deck)), deck);
  if (resets.length === 0) return;
  await save(
    ...resets.map(({ id }) => undoOf(id)),
    ...clearedSettingsOf(...resets),
    ...emptying(DEALT_SLOTS, deck),
  );
}

export async function lastReset(deck: string): Promise<Reset | undefined> {
  return standingResets(await loadEntries(readResets)).find(
    (reset) => deckAsRead(reset.deck) === deck,
  );
}
