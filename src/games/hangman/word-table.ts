import { range } from '../../collections';
import { alphabetOf, lettersOf, vowelsFirst } from '../../words/letters';
import { wordKeys } from '../set-cache';

/** Indexes into a table's words, ascending. */
export type WordSet = readonly number[];

/** Words of one length as numbers, for fast splitting. A letter is an index into `alphabet`. */
export class WordTable {
  readonly alphabet: string[];
  readonly all: WordSet;
  readonly keys: Int32Array;
  /** For each letter and word, the letter's places as bits. */
  private readonly places: Int32Array[];
  private readonly distinctLetters: number[][];

  constructor(readonly words: readonly string[]) {
    this.alphabet = alphabetOf(words).sort(vowelsFirst);
    this.all = range(words.length);
    this.keys = wordKeys(words.length);
    this.places = this.alphabet.map(() => new Int32Array(words.length));
    const indexOf = new Map(this.alphabet.map((letter, index) => [letter, index]));
    this.distinctLetters = words.map((text, word) => {
      const distinct: number[] = [];
      lettersOf(text).forEach((own, place) => {
        const letter = indexOf.get(own)!;
        const places = this.places[letter]!;
        if (places[word] === 0) distinct.push(letter);
        places[word]! |= 1 << place;
      });
      return distinct;
    });
  }

  wordsOf(set: WordSet): string[] {
    return set.map((word) => this.words[word]!);
  }

  /** How many words of the set have each letter. */
  countLetters(set: WordSet): number[] {
    const counts = new Array<number>(this.alphabet.length).fill(0);
    for (const word of set) for (const letter of this.distinctLetters[word]!) counts[letter]!++;
    return counts;
  }

  /** The letters that tell words of the set apart: commonest first, then vowels, then a to z. */
  usefulLetters(set: WordSet, counts = this.countLetters(set)): number[] {
    const useful: number[] = [];
    for (let letter = 0; letter < counts.length; letter++) {
      const count = counts[letter]!;
      if (count === 0 || (count === set.length && !this.placesDiffer(set, letter))) continue;
      let slot = useful.length;
      for (; slot > 0 && counts[useful[slot - 1]!]! < count; slot--)
        useful[slot] = useful[slot - 1]!;
      useful[slot] = letter;
    }
    return useful;
  }

  /** The words left when the letter misses. A letter that no word has is -1. */
  miss(set: WordSet, letter: number): WordSet {
    const places = this.places[letter];
    if (!places) return set;
    const left: number[] = [];
    for (const word of set) if (places[word] === 0) left.push(word);
    return left;
  }

  /** The words left by each way in which the letter can hit. */
  hits(set: WordSet, letter: number): WordSet[] {
    const places = this.places[letter];
    if (!places) return [];
    const patterns: number[] = [];
    const groups: number[][] = [];
    for (const word of set) {
      const pattern = places[word]!;
      if (pattern === 0) continue;
      const index = patterns.indexOf(pattern);
      if (index >= 0) {
        groups[index]!.push(word);
      } else {
        patterns.push(pattern);
        groups.push([word]);
      }
    }
    return groups;
  }

  /** Whether every word of the set that has `letter` has `other` too. */
  implies(set: WordSet, letter: number, other: number): boolean {
    const places = this.places[letter]!;
    const otherPlaces = this.places[other]!;
    for (const word of set) if (places[word] !== 0 && otherPlaces[word] === 0) return false;
    return true;
  }

  private placesDiffer(set: WordSet, letter: number): boolean {
    const places = this.places[letter]!;
    const first = places[set[0]!];
    return set.some((word) => places[word] !== first);
  }
}
