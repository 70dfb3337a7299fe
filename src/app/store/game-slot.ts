import { signal, type ReadonlySignal } from '@preact/signals';
import type { Course } from '../../course';
import { timeSpentSince } from '../clock';
import { keepGame, type FinishedGame } from '../games/judging';
import { saveLocal } from './outbox';
import { loadLocal } from './pending';

interface Stored<Played> {
  game: Played | null;
  duration: number;
  /** The course under which the game began. */
  course?: string;
  /** The finished game from before this one, if any. */
  earlier?: Played[];
}

export interface SlotRules<Played> {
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
  name: string,
  { isPlayable, isOver, hasBegun }: SlotRules<Played>,
): Promise<GameSlot<Played>> {
  const key = `${name}:${course.deck}`;
  const stored = (await loadLocal(key)) as Stored<Played> | null | undefined;
  const isSound = (game: Played): boolean => {
    try {
      return isPlayable(game);
    } catch {
      // A damaged game is as good as none.
      return false;
    }
  };
  const game = signal<Played | null>(stored?.game && isSound(stored.game) ? stored.game : null);
  let earlier = Array.isArray(stored?.earlier) ? stored.earlier.filter(isSound) : [];
  let begunIn = stored?.course ?? course.id;
  let duration = Number(stored?.duration) || 0;
  let movedAt = performance.now();

  const finished = (): Played[] => (game.value && isOver(game.value) ? [game.value] : earlier);
  const update = (next: Played | null): Stored<Played> => {
    duration += timeSpentSince(movedAt);
    movedAt = performance.now();
    game.value = next;
    return { game: next, duration, course: begunIn, earlier };
  };

  return {
    game,
    lastFinished: () => finished()[0],
    isHalfPlayed: () => !!game.value && hasBegun(game.value) && !isOver(game.value),
    begin(next) {
      earlier = finished();
      [begunIn, duration, movedAt] = [course.id, 0, performance.now()];
      void saveLocal(key, update(next));
    },
    move: (next) => void saveLocal(key, update(next)),
    finish(next, entry) {
      const companion = { key, value: update(next) };
      void keepGame(course, { ...entry, course: begunIn, duration }, companion);
      duration = 0;
    },
  };
}
