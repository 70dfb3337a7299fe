import { groupBy, range } from '../../../collections';
import { alphabetOf, lettersOf, vowelsFirst } from '../../../words/spelling/letters';
import { keyOf, wordKeys, type SetKey } from '../../set-cache';

/** The frame of a word that no other word shares. */
const UNSHARED = -1;

/** Indexes into a table's words, ascending. */
export type WordSet = readonly number[];

/** Words of one length as numbers, for fast splitting. A letter is an index into `alphabet`. */
export class WordTable {
  readonly alphabet: string[];
  readonly all: WordSet;
  readonly keys: Int32Array;
  /** For each letter and word, the letter's places as bits. */
  protected readonly places: Int32Array[];
  private readonly distinctLetters: number[][];
  private frames?: Int32Array[];

  constructor(readonly words: readonly string[]) {
    this.alphabet = alphabetOf(words).sort(vowelsFirst);
    this.all = range(words.length);
    this.keys = wordKeys(words.length);
    this.places = this.alphabet.map(() => new Int32Array(words.length));
    const indexOf = new Map(this.alphabet.map((letter, index) => [letter, index]));
    this.distinctLetters = words.map((text, word) => {
      const distinct: number[] = [];
      lettersOf(text).forEach((shown, place) => {
        const letter = indexOf.get(shown);
        if (letter === undefined) return;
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

  /** How many answers the set holds. */
  size(set: WordSet): number {
    return set.length;
  }

  /** The answer at this place in the set, from 0 up to its size. */
  answerAt(set: WordSet, place: number): string {
    return this.words[set[place]!]!;
  }

  /** The most mistakes that play can make, as a fitting word's letter misses only by ruling that word out. */
  mostMistakes(set: WordSet): number {
    return set.length - 1;
  }

  keyOf(set: WordSet, variant?: number): SetKey {
    return keyOf(this.keys, set, variant);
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
    const size = this.size(set);
    for (let letter = 0; letter < counts.length; letter++) {
      const count = counts[letter]!;
      if (count === 0 || (count === size && !this.placesDiffer(set, letter))) continue;
      let slot = useful.length;
      for (; slot > 0 && counts[useful[slot - 1]!]! < count; slot--)
        useful[slot] = useful[slot - 1]!;
      useful[slot] = letter;
    }
    return useful;
  }

  /**
   * The useful letters, less any that mirrors an earlier one, as d does b among bill, dill and fill.
   * Swapping two such letters leaves the set as it was, so a search need try only one of them.
   */
  unlikeLetters(set: WordSet, counts = this.countLetters(set)): number[] {
    const frames = (this.frames ??= this.findFrames());
    const seen = new Set<number | string>();
    return this.usefulLetters(set, counts).filter((letter) => {
      const held: number[] = [];
      for (const word of set) {
        const frame = frames[letter]![word]!;
        if (frame === UNSHARED) return true;
        if (frame !== 0) held.push(frame);
      }
      const before = seen.size;
      return seen.add(held.length === 1 ? held[0]! : held.sort().join()).size > before;
    });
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

  /** For each letter and word, a number for the word with that letter blanked, as in _ill. */
  private findFrames(): Int32Array[] {
    const frames = this.alphabet.map(() => new Int32Array(this.words.length));
    const uses = this.distinctLetters.flatMap((letters, word) =>
      letters.map((letter) => ({ letter, word })),
    );
    const alike = groupBy(uses, ({ letter, word }) =>
      lettersOf(this.words[word]!)
        .map((shown) => (shown === this.alphabet[letter] ? '_' : shown))
        .join(''),
    );
    [...alike.values()].forEach((group, index) => {
      for (const { letter, word } of group)
        frames[letter]![word] = group.length > 1 ? index + 1 : UNSHARED;
    });
    return frames;
  }

  protected placesDiffer(set: WordSet, letter: number): boolean {
    const places = this.places[letter]!;
    const first = places[set[0]!];
    return set.some((word) => places[word] !== first);
  }
}
