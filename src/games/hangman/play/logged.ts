import type { Attempt } from '../../../course';
import type { HangmanCourse } from '../course/course';
import { type HouseRules, readRules } from '../rules/house-rules';
import { versionOf } from '../rules/version';
import { gameAsRead } from './as-read';
import { missesOf } from './game';
import { type HangmanGame, type Opponent, type OpponentId, OPPONENTS } from './opponent';

/** What a game's entry in the log holds besides its word and its guesses. */
export interface Setup
  extends HouseRules, Pick<HangmanGame, 'given' | 'replays' | 'chosen' | 'unlisted' | 'date'> {
  /** The version of the list, with the house rules applied. */
  list: string;
}

export function setupOf(
  { rules, list }: Pick<HangmanCourse, 'rules' | 'list'>,
  { lives, given, replays, chosen, unlisted, date }: HangmanGame,
): Setup {
  return {
    lives,
    added: rules.added,
    removed: rules.removed,
    list: versionOf(list),
    given,
    replays,
    chosen,
    unlisted,
    date,
  };
}

export interface LoggedGame extends HangmanGame {
  /** Absent for a game from before rules were logged. Its lives are then assumed. */
  setup?: Setup;
}

/** A backup can bring any setup, so each field is checked. */
function readSetup(stored: Partial<Record<keyof Setup, unknown>>): Setup {
  const { list, given, replays, chosen } = stored;
  return {
    ...readRules(stored),
    list: String(list),
    unlisted: stored.unlisted === true || undefined,
    given: typeof given === 'number' ? given : undefined,
    replays: typeof replays === 'string' ? replays : undefined,
    chosen: ['any', 'phrase'].includes((chosen as Opponent | null)?.picks ?? '')
      ? (chosen as Opponent)
      : undefined,
  };
}

/** `lives` are those to assume, unless the game's result rules them out. */
export function gameOfEntry(
  {
    id,
    card,
    outcome,
    guesses,
    target,
    setup: stored,
  }: Attempt & { id: string; card: string; setup?: unknown },
  lives: number,
): LoggedGame {
  const setup = stored ? readSetup(stored) : undefined;
  const played = gameAsRead({ word: target ?? '', guesses });
  const misses = missesOf(played).length;
  const isLostEarly = outcome === 'lost' && misses < (setup?.lives ?? 0);
  const opponent = card.replace('game:', '');
  return {
    ...played,
    id,
    setup,
    given: setup?.given,
    replays: setup?.replays,
    chosen: setup?.chosen,
    opponent: Object.hasOwn(OPPONENTS, opponent) ? (opponent as OpponentId) : 'honest',
    unlisted: setup?.unlisted,
    endedEarly: outcome === 'won' ? outcome : isLostEarly ? 'lost' : undefined,
    lives:
      outcome === 'lost' && !isLostEarly ? misses : Math.max(setup?.lives ?? lives, misses + 1),
  };
}
