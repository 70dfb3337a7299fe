import type { Resort } from '../rules/word-list';
import { unsafeWords } from './safety';
import type { Strategy } from './strategy';
import { StuckGames, taughtPart } from './stuck-games';

/** Adds the words that must be known, because the last resort cannot be trusted with them. */
export function withKeyWords(
  strategy: Strategy,
  words: readonly string[],
  resort: Resort,
): Strategy {
  const lossOn = (word: string): number => {
    const games = new StuckGames(words, taughtPart(strategy), resort.shape, [word]);
    return Math.round(100 * (1 - games.winChance(resort.order)));
  };
  const keyWords = unsafeWords(words, strategy, resort).sort();
  return {
    ...strategy,
    keyWords: Object.fromEntries(keyWords.map((word) => [word, lossOn(word)])),
  };
}
