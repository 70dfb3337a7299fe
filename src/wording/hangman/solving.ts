import { isProven, type Bounds } from '../../games/effort';
import type { ComparisonSearch, Player } from '../../games/hangman/studies/compare';
import { plural } from '../../text';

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
