import { signal, type ReadonlySignal } from '@preact/signals';
import type { Attempt, Course } from '../../course';
import { stamp, timeSpentSince } from '../clock';
import { save, saveLocal } from './outbox';
import { loadLocal } from './pending';

const FINISHED_KEPT = 5;

interface Stored<Played> {
  game: Played | null;
  duration: number;
  /** The course under which the game began. */
  course?: string;
  /** Finished games from before this one, latest first. */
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
  /** The last few finished games, latest first. A new game leaves their reviews alone. */
  finished: () => Played[];
  isHalfPlayed: () => boolean;
  /** Starts a new game, or clears the slot. */
  begin: (game: Played | null) => void;
  move: (game: Played) => void;
  /** The last move. The game goes into the log under its own id, so it can never count twice. */
  finish: (game: Played, id: string, card: string, attempt: Attempt) => void;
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

  const finished = (): Played[] =>
    game.value && isOver(game.value) ? [game.value, ...earlier] : earlier;
  const update = (next: Played | null): Stored<Played> => {
    duration += timeSpentSince(movedAt);
    movedAt = performance.now();
    game.value = next;
    return { game: next, duration, course: begunIn, earlier };
  };

  return {
    game,
    finished,
    isHalfPlayed: () => !!game.value && hasBegun(game.value) && !isOver(game.value),
    begin(next) {
      earlier = finished().slice(0, FINISHED_KEPT);
      [begunIn, duration, movedAt] = [course.id, 0, performance.now()];
      void saveLocal(key, update(next));
    },
    move: (next) => void saveLocal(key, update(next)),
    finish(next, id, card, attempt) {
      const companion = { key, value: update(next) };
      const { deck } = course;
      const entry = {
        ...stamp(),
        id,
        deck,
        card,
        course: begunIn,
        round: id,
        duration,
      };
      void save({
        type: 'entry',
        draft: { ...entry, ...attempt, kind: 'answer', mode: 'play' },
        companion,
      });
      duration = 0;
    },
  };
}
