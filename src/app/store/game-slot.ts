import { computed, type ReadonlySignal } from '@preact/signals';
import type { Course } from '../../course';
import { DEALT_SLOTS, type Slot } from '../../storage/local';
import type { Write } from '../../storage/writes';
import { formatDay } from '../../training/days';
import { timeSpentSince, today } from '../clock';
import { type FinishedGame, keepGame } from '../games/judging';
import { followLocal, localWrite } from './local';
import { save } from './outbox';
import { settingWrite } from './settings';

interface Stored<Played> {
  game: Played | null;
  duration: number;
  /** The course under which the game began. */
  course?: string;
  /** The finished game from before this one, if any. */
  earlier?: Played[];
}

export interface SlotRules<Played> {
  /** Brings a game that an earlier release saved up to date. */
  upgrade?: (stored: Played) => Played;
  /** False drops a saved game that no longer makes sense, as after a change of words. */
  isPlayable: (game: Played) => boolean;
  isOver: (game: Played) => boolean;
  hasBegun: (game: Played) => boolean;
  /** Whether it is a rehearsal, whose end counts for the match. */
  isRehearsal?: (game: Played) => boolean;
}

/** A place for one game, which outlives the app. */
export interface GameSlot<Played> {
  game: ReadonlySignal<Played | null>;
  /** A new game leaves its review alone. */
  lastFinished: () => Played | undefined;
  isHalfPlayed: () => boolean;
  /** Starts a new game, or clears the slot. */
  begin: (game: Played | null) => void;
  move: (game: Played) => void;
  /** The last move, with what goes into the log. */
  finish: (game: Played, entry: FinishedGame, ...others: Write[]) => void;
  isRehearsing: () => boolean;
}

export async function openSlot<Played>(
  course: Course,
  name: Slot,
  { upgrade = (game) => game, isPlayable, isOver, hasBegun, isRehearsal }: SlotRules<Played>,
): Promise<GameSlot<Played>> {
  const key = `${name}:${course.deck}` as const;
  const local = (await followLocal(key)) as ReadonlySignal<Stored<Played> | null | undefined>;
  const isDealt = DEALT_SLOTS.some((dealt) => dealt === name);
  const stored = computed(() =>
    isDealt && (local.value?.course ?? course.id) !== course.id ? null : local.value,
  );

  const read = (saved: Played | null | undefined): Played | null => {
    try {
      const upgraded = saved ? upgrade(saved) : null;
      return upgraded && isPlayable(upgraded) ? upgraded : null;
    } catch {
      // A damaged game is as good as none.
      return null;
    }
  };
  const game = computed(() => read(stored.value?.game));
  const finished = (): Played[] => {
    if (game.value && isOver(game.value)) return [game.value];
    const earlier = stored.value?.earlier;
    return Array.isArray(earlier) ? earlier.map(read).filter((each) => each !== null) : [];
  };
  let movedAt = performance.now();
  const afterMove = (next: Played): Stored<Played> => ({
    course: course.id,
    ...stored.value,
    game: next,
    duration: (Number(stored.value?.duration) || 0) + timeSpentSince(movedAt),
  });
  const writeOf = (value: Stored<Played>): Write => {
    movedAt = performance.now();
    return localWrite(key, value);
  };

  return {
    game,
    lastFinished: () => finished()[0],
    isHalfPlayed: () => !!game.value && hasBegun(game.value) && !isOver(game.value),
    isRehearsing: () => !!game.value && !!isRehearsal?.(game.value) && !isOver(game.value),
    begin: (next) =>
      void save(writeOf({ game: next, duration: 0, course: course.id, earlier: finished() })),
    move: (next) => void save(writeOf(afterMove(next))),
    finish(next, entry, ...others) {
      const last = afterMove(next);
      if (isRehearsal?.(next) && isOver(next))
        others.push(settingWrite(`rehearsed:${course.deck}`, formatDay(today.value)));
      void keepGame(
        course,
        { ...entry, course: last.course, duration: last.duration },
        writeOf({ ...last, duration: 0 }),
        ...others,
      );
    },
  };
}
