import { compareText } from '../../text';
import { lettersOf } from '../../words/spelling/letters';

/** A letter in a place, counted from 1: `3:a`. */
export type Pair = string;

export function makePair(place: number, letter: string): Pair {
  return `${place}:${letter}`;
}

export function pairsOf(word: string): Pair[] {
  return lettersOf(word).map((letter, index) => makePair(index + 1, letter));
}

export function pairsIn(words: readonly string[]): Set<Pair> {
  return new Set(words.flatMap(pairsOf));
}

export function uncovered(pairs: readonly Pair[], words: readonly string[]): Pair[] {
  const covered = pairsIn(words);
  return pairs.filter((pair) => !covered.has(pair));
}

/** The pairs that some answer has and none of the words has, sorted. */
export function missingPairs(answers: readonly string[], words: readonly string[] = []): Pair[] {
  return uncovered([...pairsIn(answers)], words).sort(compareText);
}

/** For each word in turn, the wanted pairs that no earlier word has. */
export function newPairs(wanted: Iterable<Pair>, words: readonly string[]): Pair[][] {
  const open = new Set(wanted);
  return words.map((word) => pairsOf(word).filter((pair) => open.delete(pair)));
}
