import { lettersOf } from '../../../words/spelling/letters';
import type { WordSet } from './word-table';

/**
 * A family is words that differ in one place only, by letters that they have nowhere else:
 * gain, lain, main. A guess rules out at most one of them, so k of them cost k - 1 mistakes.
 */
export class Families {
  private readonly ofWord: number[][];
  private readonly sizes: Int32Array;

  constructor(words: readonly string[]) {
    this.ofWord = words.map(() => []);
    const spelled = words.map(lettersOf);
    let count = 0;
    for (let place = 0; place < (spelled[0]?.length ?? 0); place++) {
      const members = new Map<string, number[]>();
      spelled.forEach((letters, word) => {
        const letter = letters[place]!;
        if (letters.indexOf(letter) !== letters.lastIndexOf(letter)) return;
        letters[place] = '';
        const rest = letters.join('');
        letters[place] = letter;
        if (!members.get(rest)?.push(word)) members.set(rest, [word]);
      });
      for (const family of members.values()) {
        if (family.length < 2) continue;
        for (const word of family) this.ofWord[word]!.push(count);
        count++;
      }
    }
    this.sizes = new Int32Array(count);
  }

  /** The mistakes that the set's largest family forces. */
  lowerBound(set: WordSet): number {
    const { ofWord, sizes } = this;
    let largest = 1;
    for (const word of set) {
      for (const family of ofWord[word]!) if (++sizes[family]! > largest) largest++;
    }
    for (const word of set) for (const family of ofWord[word]!) sizes[family] = 0;
    return largest - 1;
  }
}
