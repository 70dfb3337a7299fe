import { signal } from '@preact/signals';
import type { Signal } from '@preact/signals';
import type { Attempt, Course } from '../course';
import { stamp, timeSpentSince } from './clock';
import { loadLocal, save, saveLocal } from './outbox';

interface Stored<Game> {
  game: Game;
  duration: number;
}

/** A place for one game, which outlives the app. */
export interface GameSlot<Game> {
  game: Signal<Game | null>;
  /** Starts a new game, or clears the slot. */
  begin: (game: Game | null) => void;
  move: (game: Game) => void;
  /** The last move. The game goes into the log under its own id, so it can never count twice. */
  finish: (game: Game & { id: string }, card: string, attempt: Attempt) => void;
}

/** `isPlayable` drops a saved game that no longer makes sense, as after a change of words. */
export async function openSlot<Game>(
  course: Course,
  name: string,
  isPlayable: (game: Game) => boolean,
): Promise<GameSlot<Game>> {
  const key = `${name}:${course.deck}`;
  const stored = (await loadLocal(key)) as Stored<Game> | null | undefined;
  const game = signal<Game | null>(null);
  try {
    if (stored?.game && isPlayable(stored.game)) game.value = stored.game;
  } catch {
    // A damaged game is as good as none.
  }
  let duration = Number(stored?.duration) || 0;
  let movedAt = performance.now();

  const update = (next: Game | null): Stored<Game | null> => {
    duration += timeSpentSince(movedAt);
    movedAt = performance.now();
    game.value = next;
    return { game: next, duration };
  };

  return {
    game,
    begin(next) {
      [duration, movedAt] = [0, performance.now()];
      void saveLocal(key, update(next));
    },
    move: (next) => void saveLocal(key, update(next)),
    finish(next, card, attempt) {
      const companion = { key, value: update(next) };
      const { deck, id } = course;
      const entry = { ...stamp(), id: next.id, deck, card, course: id, round: next.id, duration };
      void save({
        type: 'entry',
        draft: { ...entry, ...attempt, kind: 'answer', mode: 'play' },
        companion,
      });
    },
  };
}
