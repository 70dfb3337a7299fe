import { hashText } from '../../text';
import { lettersOf } from '../../words/spelling/letters';

/** Of the shipped lists. The solvers take words of any length. */
export const WORD_LENGTH = 5;
export const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];

export interface Lists {
  answers: string[];
  /** Every word that may be guessed, the answers first. */
  guesses: string[];
}

/** The files of public/data. Kilordle has the same words. */
export const LIST_FILES = { answers: 'wordle.answers.txt', others: 'wordle.guesses.txt' };

export function makeLists(answers: string[], others: readonly string[]): Lists {
  return { answers, guesses: [...new Set([...answers, ...others])] };
}

export function parseLists(answers: string, others: string): Lists {
  return makeLists(answers.trim().split('\n'), others.trim().split('\n'));
}

export interface WordFlaw {
  flaw: 'too-short' | 'too-long' | 'not-letters' | 'unlisted';
  word: string;
}

export function flawOfWord({ guesses }: Lists, word: string): WordFlaw | undefined {
  return flawOfSpelling(word) ?? (guesses.includes(word) ? undefined : { flaw: 'unlisted', word });
}

export function flawOfWords(lists: Lists, words: readonly string[]): WordFlaw | undefined {
  return words.map((word) => flawOfWord(lists, word)).find(Boolean);
}

/** Words as people type or paste them. */
export function splitWords(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
}

/** The app's keyboard has these letters, and its board this length. */
export function isPlayable(word: string): boolean {
  return /^[a-z]{5}$/.test(word);
}

/** As `flawOfWord`, for a game whose own list may allow any word. */
export function flawOfSpelling(word: string): WordFlaw | undefined {
  const { length } = lettersOf(word);
  if (length !== WORD_LENGTH)
    return { flaw: length < WORD_LENGTH ? 'too-short' : 'too-long', word };
  return isPlayable(word) ? undefined : { flaw: 'not-letters', word };
}

/**
 * The lists that a solver needs for a position with these answers left, after these words. Where
 * the usual ones will do they are returned themselves, as their score table is ready.
 */
export function listsFor(lists: Lists, left: string[], words: readonly string[]): Lists {
  const answers = new Set(lists.answers);
  const usual = left.every((word) => answers.has(word)) && !flawOfWords(lists, words);
  return usual ? lists : makeLists(left, [...lists.guesses, ...words]);
}

/** Identifies a pair of lists, for whatever is made from them and kept. */
export function hashLists({ answers, guesses }: Lists): string {
  return hashText(`${answers.length} ${guesses.join()}`);
}
