import { isProven, type Bounds } from '../../games/effort';
import type { Fits } from '../../games/hangman/rules/phrase';
import { countFits } from '../../games/hangman/rules/phrase-answers';
import type { Chance } from '../../games/hangman/solver/win-chance';
import type { ComparisonSearch, Player } from '../../games/hangman/studies/compare';
import { plural } from '../../text';
import { percent } from '../phrasing';

export function formatBounds({ lower, upper }: Bounds): string {
  return lower === upper ? `${upper}` : `${lower} to ${upper}`;
}

export function describeSolving(bounds: readonly Bounds[]): string {
  return `${bounds.filter(isProven).length} of ${plural(bounds.length, 'word length')} proven`;
}

export const PLAYER_NAMES: Record<Player, string> = {
  fixedOrder: 'Fixed order',
  greedy: 'Most words',
  best: 'Best play',
};

export const COMPARING_NOTES: Record<ComparisonSearch, string> = {
  best: 'Solving best play',
  fewest: 'Finding the fewest words that misses can leave',
};

/** As in "38%", "at least 38%" or "about 38%". */
export function formatChance({ share, exact, sampled }: Chance): string {
  return `${exact ? '' : sampled ? 'about ' : 'at least '}${percent(share)}`;
}

export function describeFits(fits: Fits): string {
  const noun = fits.slots ? 'phrase' : 'word';
  return plural(countFits(fits), `${noun} fits`, `${noun}s fit`);
}
