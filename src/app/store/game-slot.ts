import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Course } from '../../course';
import type { SlotName } from '../../storage/local';
import { timeSpentSince } from '../clock';
import { type FinishedGame, keepGame } from '../games/judging';
import { followLocal } from './local';
import { saveLocal } from './outbox';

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
  finish: (game: Played, entry: FinishedGame) => void;
}

export async function openSlot<Played>(
  course: Course,
  name: SlotName,
  { upgrade = (game) => game, isPlayable, isOver, hasBegun }: SlotRules<Played>,
): Promise<GameSlot<Played>> {
  const key = `${name}:${course.deck}` as const;
  const stored = (await followLocal(key)) as Signal<Stored<Played> | null | undefined>;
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
  const hold = (value: Stored<Played>): Stored<Played> => {
    movedAt = performance.now();
    return (stored.value = value);
  };

  return {
    game,
    lastFinished: () => finished()[0],
    isHalfPlayed: () => !!game.value && hasBegun(game.value) && !isOver(game.value),
    begin: (next) =>
      void saveLocal(
        key,
        hold({ game: next, duration: 0, course: course.id, earlier: finished() }),
      ),
    move: (next) => void saveLocal(key, hold(afterMove(next))),
    finish(next, entry) {
      const last = afterMove(next);
      const companion = { key, value: hold({ ...last, duration: 0 }) };
      void keepGame(course, { ...entry, course: last.course, duration: last.duration }, companion);
    },
  };
}
