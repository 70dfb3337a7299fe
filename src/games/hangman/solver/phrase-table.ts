import { keyOf, type SetKey } from '../../set-cache';
import { WordTable, type WordSet } from './word-table';

/**
 * The words of a phrase's slots, one slot after another. A set holds some words of each slot, and
 * stands for every phrase that takes one from each: 207 words for three slots of 69, not 328,509.
 */
export class PhraseTable extends WordTable {
  /** The index of each slot's first word, and then the number of words. */
  readonly starts = [0];

  constructor(slots: readonly string[][]) {
    super(slots.flat());
    for (const { length } of slots) this.starts.push(this.starts.at(-1)! + length);
    // A word has one key in every slot, so that sets whose slots are swapped share theirs.
    const firsts = new Map(this.words.map((word, index) => [word, index]));
    this.words.forEach((word, index) =>
      this.keys.copyWithin(2 * index, 2 * firsts.get(word)!, 2 * firsts.get(word)! + 2),
    );
  }

  slotsOf(set: WordSet): WordSet[] {
    const slots: WordSet[] = [];
    for (let slot = 1, from = 0, to = 0; slot < this.starts.length; slot++, from = to) {
      while (to < set.length && set[to]! < this.starts[slot]!) to++;
      slots.push(set.slice(from, to));
    }
    return slots;
  }

  override size(set: WordSet): number {
    return this.slotsOf(set).reduce((size, { length }) => size * length, 1);
  }

  /** The phrase at this place in the set, as a set of its own. */
  phraseAt(set: WordSet, place: number): WordSet {
    return this.slotsOf(set).map((slot) => {
      const word = slot[place % slot.length]!;
      place = Math.floor(place / slot.length);
      return word;
    });
  }

  override answerAt(set: WordSet, place: number): string {
    return this.wordsOf(this.phraseAt(set, place)).join(' ');
  }

  override mostMistakes(set: WordSet): number {
    return set.length - (this.starts.length - 1);
  }

  override keyOf(set: WordSet, variant = 0): SetKey {
    const key = keyOf(this.keys, [], variant);
    for (const slot of this.slotsOf(set)) {
      // Mixed before they are added, or it would not matter which slot a word is in.
      const { low, high } = keyOf(this.keys, slot);
      key.low = (key.low + Math.imul(low ^ (high >>> 15), 0x85ebca6b)) | 0;
      key.high = (key.high + Math.imul(high ^ (low >>> 13), 0xc2b2ae35)) | 0;
    }
    return key;
  }

  /** How many phrases have each letter: all, less those that lack it in every slot. */
  override countLetters(set: WordSet): number[] {
    const lacking = this.alphabet.map(() => 1);
    for (const slot of this.slotsOf(set))
      super
        .countLetters(slot)
        .forEach((count, letter) => (lacking[letter]! *= slot.length - count));
    const size = this.size(set);
    return lacking.map((count) => size - count);
  }

  /** Letters that mirror each other in one slot need not in another. */
  override unlikeLetters(set: WordSet, counts?: number[]): number[] {
    return this.usefulLetters(set, counts);
  }

  override miss(set: WordSet, letter: number): WordSet {
    const left = super.miss(set, letter);
    return this.size(left) > 0 ? left : [];
  }

  /** Each slot shows the letter in one of its ways, or not at all, and at least one shows it. */
  override hits(set: WordSet, letter: number): WordSet[] {
    let replies: WordSet[] = [[]];
    let canMiss = true;
    for (const slot of this.slotsOf(set)) {
      const [hits, miss] = [super.hits(slot, letter), super.miss(slot, letter)];
      const ways = miss.length > 0 ? [miss, ...hits] : hits;
      canMiss &&= miss.length > 0;
      replies = replies.flatMap((before) => ways.map((way) => before.concat(way)));
    }
    return canMiss ? replies.slice(1) : replies;
  }

  /** The letter's places in each word of a phrase, as bits. */
  placesIn(phrase: WordSet, letter: number): number[] {
    return phrase.map((word) => this.places[letter]?.[word] ?? 0);
  }

  /** What is left of the set after this letter, if the answer is `phrase`. */
  replyOf(phrase: WordSet, set: WordSet, letter: number): WordSet {
    const places = this.places[letter];
    if (!places) return set;
    return this.slotsOf(set).flatMap((slot, index) =>
      slot.filter((word) => places[word] === places[phrase[index]!]),
    );
  }

  protected override placesDiffer(set: WordSet, letter: number): boolean {
    return this.slotsOf(set).some((slot) => super.placesDiffer(slot, letter));
  }
}
