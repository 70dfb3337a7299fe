import type { Resort } from '../rules/word-list';
import type { Strategy } from '../strategies/strategy';
import { StuckGames, taughtPart } from '../strategies/stuck-games';
import { letterOrder } from './compare';

/** The games that a course's cards win on a forgotten word, by what is played when no word comes. */
export interface ResortFigures {
  commonest: number;
  /** The commonest letters, less those that cannot stand. */
  skipping: number;
  rows: number;
}

export function resortFigures(
  words: readonly string[],
  strategy: Strategy,
  { shape, order }: Resort,
): ResortFigures {
  const commonest = letterOrder(words)
    .map(([letter]) => letter)
    .join('');
  const skipping = new StuckGames(words, taughtPart(strategy), shape);
  return {
    commonest: new StuckGames(words, taughtPart(strategy)).winChance(commonest),
    skipping: skipping.winChance(commonest),
    rows: skipping.winChance(order),
  };
}
