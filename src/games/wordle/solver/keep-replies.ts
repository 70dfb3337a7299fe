import { maxBy } from '../../../collections';
import { rowsOf } from '../clues';
import { rowKey } from '../score';
import { IMPOSSIBLE } from './search';
import type { TreeOptions } from './solve-tree';

/** Past this many guesses a game at its position, a learned reply is worth relearning. */
const MOST_COST = 0.05;
const CANDIDATES = 40;

/** What a learner brings to a course for newer lists. */
export interface Background {
  /** Their replies, by the rows that come before each, as in a card's id. */
  learned: Record<string, string>;
  /** The words that count as everyday, where newer answers include rare ones. */
  familiar?: string[];
}

/** The reply that each position's card last asked for, from ids in the order of their answers. */
export function learnedReplies(ids: readonly string[]): Background['learned'] {
  return Object.fromEntries(
    ids.flatMap((id) => (id.startsWith('word:') ? [id.slice('word:'.length).split('=')] : [])) as [
      string,
      string,
    ][],
  );
}

export function preferenceFor({ learned, familiar }: Background): TreeOptions['prefer'] {
  const everyday = familiar && new Set(familiar);
  return (search, spot, before) => {
    const { words } = search.table;
    const key = rowsOf(before, words[spot.set[0]!]!).map(rowKey).join();
    const known = learned[key] ? words.indexOf(learned[key]) : -1;
    const isFamiliar = (guess: number): boolean => everyday?.has(words[guess]!) ?? true;
    const most = search.cost(spot) + MOST_COST * spot.set.length;
    if (
      known >= 0 &&
      spot.allowed.guesses().includes(known) &&
      search.costWith(spot, known) <= most
    )
      return known;
    if (isFamiliar(search.choice(spot)) || spot.set.length === 1) return undefined;

    const others =
      spot.set.length === 2
        ? spot.set
        : search.candidates(spot, IMPOSSIBLE, CANDIDATES).map(({ guess }) => guess);
    const best = maxBy(others.filter(isFamiliar), (guess) => -search.costWith(spot, guess));
    return best !== undefined && search.costWith(spot, best) < IMPOSSIBLE ? best : undefined;
  };
}
