import { withoutFinalForms } from '../../../words/spelling/letters';
import type { Game } from './game';
import type { Opponent } from './opponent';
import type { ReversedGame } from './reversed';

/** Games that releases stored, as today's models want them. */

/** A final form once had a key of its own, and a game that was won early was `named`. */
export function gameAsRead<Played extends Pick<Game, 'guesses'>>(
  stored: Played & { named?: boolean },
): Played {
  const { named, ...game } = stored;
  const guesses = stored.guesses.map(withoutFinalForms);
  return { ...(game as Played), guesses, ...(named && { endedEarly: 'won' }) };
}

/** It may not know how it stood one reply ago. */
export function reversedAsRead(game: ReversedGame): ReversedGame {
  const { before, denied, markings } = game;
  if (before || denied.length + markings.length === 0) return game;
  const last =
    denied.length > 0 ? { denied: denied.slice(0, -1) } : { markings: markings.slice(0, -1) };
  return { ...game, before: reversedAsRead({ ...game, ...last }) };
}

/** It may ask for weak words, which today's game now brings. */
export function opponentAsRead(stored: Opponent): Opponent {
  return { ...stored, picks: stored.picks === 'phrase' ? 'phrase' : 'any' };
}
