import type { Effort } from '../../effort';
import type { WordSet, WordTable } from '../solver/word-table';

export interface Remainder {
  letters: string[];
  words: number;
}

/** The letters that can miss, commonest first. */
function missable(table: WordTable, set: WordSet, counts: number[]): number[] {
  return table.usefulLetters(set, counts).filter((letter) => counts[letter]! < set.length);
}

/**
 * For 1, 2, 3… missed letters, the fewest words that can still fit, until one word is left.
 * If the effort runs out, these are the fewest that were found.
 */
export function fewestWordsLeft(
  table: WordTable,
  effort: Effort,
): { rows: Remainder[]; proven: boolean } {
  const best: Remainder[] = [];
  const chosen: number[] = [];
  const barred = new Set<number>();
  const limitAt = (misses: number): number => {
    const fewer = best.slice(0, misses).at(-1)?.words ?? Infinity;
    return misses > best.length && fewer > 1 ? Infinity : fewer;
  };

  const search = (set: WordSet): void => {
    effort.spend(set.length);
    const counts = table.countLetters(set);
    const letters = missable(table, set, counts).filter((letter) => !barred.has(letter));
    let tried = 0;
    for (; tried < letters.length; tried++) {
      // No letters remove more words than their counts add up to, and later letters are rarer.
      let left = set.length;
      const promising = letters.slice(tried).some((letter, index) => {
        left -= counts[letter]!;
        return Math.max(1, left) < limitAt(chosen.length + index + 1);
      });
      if (!promising) break;

      const letter = letters[tried]!;
      const miss = table.miss(set, letter);
      chosen.push(letter);
      if (miss.length < limitAt(chosen.length)) {
        best[chosen.length - 1] = {
          letters: chosen.map((letter) => table.alphabet[letter]!).sort(),
          words: miss.length,
        };
        if (miss.length === 1) best.length = chosen.length;
      }
      search(miss);
      chosen.pop();
      // Every choice with this letter in it has now been seen.
      barred.add(letter);
    }
    for (const letter of letters.slice(0, tried)) barred.delete(letter);
  };

  const proven = effort.attempt(() => (search(table.all), true)) ?? false;
  return {
    rows: best.filter((row, index) => index === 0 || row.words < best[index - 1]!.words),
    proven,
  };
}
