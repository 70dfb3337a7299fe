import type { Vocabulary } from '../../../words/gloss';
import type { Shape } from './shape';

/** The letters to try when no word comes to mind: the vowels, and then the consonants. */
export interface LastResort {
  vowels: string;
  consonants: string;
  /** Positions at which the shape decides, as `pattern/missed=letter`. */
  drills: string[];
  /** A game that its lesson plays to the end: a word, and the letters guessed so far. */
  example: [word: string, guessed: string];
}

/** All that it takes to play a last resort. */
export interface Resort {
  shape: Shape;
  /** Both rows. */
  order: string;
}

export interface WordList extends Vocabulary {
  name: string;
  /** Sorted, lower-case and in NFC. */
  words: string[];
  glosses: Record<string, string>;
  /** Its words have glyphs and common compounds. */
  isTokiPona?: boolean;
  /** How its words are built, if they all follow one rule. */
  shape?: Shape;
  /** By course. */
  lastResorts?: Record<string, LastResort>;
  /** Crude words and non-words. They count in every verdict, but no opponent picks one and no card asks for one. */
  unasked?: string[];
  /** Of someone's own list: the present word for each spelling that one has had. */
  respelled?: ReadonlyMap<string, string>;
  /** Where the glosses come from. */
  glossNote?: string;
}

/** The name of the word's glyph. */
export function glyphOf({ isTokiPona }: WordList, word: string): string | undefined {
  return isTokiPona ? word : undefined;
}

/** Those of the words that an opponent may pick, and a card ask for. */
export function pickable({ unasked = [] }: WordList, words: readonly string[]): string[] {
  return words.filter((word) => !unasked.includes(word));
}

/** Undefined unless the list has a shape, and the course rows of its own. */
export function lastResortOf({
  list,
  id,
}: {
  list: WordList;
  id: string;
}): (LastResort & Resort) | undefined {
  const [{ shape }, rows] = [list, list.lastResorts?.[id]];
  return shape && rows && { ...rows, shape, order: rows.vowels + rows.consonants };
}
