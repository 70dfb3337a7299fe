import { groupBy } from '../../../collections';
import { compareText } from '../../../text';
import {
  byLength,
  isJoined,
  isJoiner,
  lettersOf,
  withoutFinalForms,
} from '../../../words/spelling/letters';

export const BLANK = '_';
export const DEFAULT_LIVES = 6;

export interface Position {
  pattern: string;
  /** Sorted, because the order of guesses does not matter. */
  missed: string;
}

/** One way in which a guess can be answered. */
export interface Reply {
  position: Position;
  hit: boolean;
  words: string[];
}

/** Spaces, hyphens and apostrophes show from the start. */
export function openingOf(answer: string): Position {
  return {
    pattern: lettersOf(answer)
      .map((sign) => (isJoiner(sign) ? sign : BLANK))
      .join(''),
    missed: '',
  };
}

/** The answers by how their games begin: single words by length, and then entries such as e-mail by shape. */
export function byOpening(answers: readonly string[]): { position: Position; words: string[] }[] {
  const plain = byLength(answers.filter((answer) => !isJoined(answer)));
  const shapes = groupBy(answers.filter(isJoined), (answer) => openingOf(answer).pattern);
  return [...plain.values(), ...shapes.values()].map((words) => ({
    position: openingOf(words[0]!),
    words,
  }));
}

export function makePosition(pattern: string, missed: Iterable<string>): Position {
  return { pattern, missed: [...new Set(missed)].sort(compareText).join('') };
}

/** The canonical spelling. Card ids are made of it, so it must never change. */
export function positionKey({ pattern, missed }: Position): string {
  return `${pattern}/${missed}`;
}

export function lengthOf({ pattern }: Position): number {
  return lettersOf(pattern).length;
}

export function mistakesOf({ missed }: Position): number {
  return lettersOf(missed).length;
}

export function hasBlank({ pattern }: Position): boolean {
  return pattern.includes(BLANK);
}

export function guessedLetters({ pattern, missed }: Position): Set<string> {
  return new Set(
    lettersOf(pattern + missed).filter((letter) => letter !== BLANK && !isJoiner(letter)),
  );
}

export function hasLetter(word: string, letter: string): boolean {
  return withoutFinalForms(word).includes(letter) && lettersOf(word).includes(letter);
}

export function fittingWords(words: readonly string[], position: Position): string[] {
  const shown = lettersOf(position.pattern);
  const guessed = guessedLetters(position);
  return words.filter((word) => {
    if (word.length < shown.length) return false;
    const letters = lettersOf(word);
    return (
      letters.length === shown.length &&
      letters.every(
        (letter, place) =>
          shown[place] === (guessed.has(letter) || isJoiner(letter) ? letter : BLANK),
      )
    );
  });
}

function reveal(shown: string[], letter: string, word: string): string {
  return lettersOf(word)
    .map((spelled, place) => (spelled === letter ? spelled : shown[place]))
    .join('');
}

function positionWith(before: Position, letter: string, pattern: string): Position {
  return pattern === before.pattern
    ? makePosition(pattern, [...lettersOf(before.missed), letter])
    : { pattern, missed: before.missed };
}

export function afterGuess(position: Position, letter: string, word: string): Position {
  return positionWith(position, letter, reveal(lettersOf(position.pattern), letter, word));
}

/** Every reply that the fitting words allow: hits with the most words first, then the miss. */
export function repliesTo(position: Position, letter: string, words: readonly string[]): Reply[] {
  const shown = lettersOf(position.pattern);
  return [
    ...groupBy(words, (word) =>
      withoutFinalForms(word).includes(letter) ? reveal(shown, letter, word) : position.pattern,
    ),
  ]
    .map(([pattern, fitting]) => ({
      position: positionWith(position, letter, pattern),
      hit: pattern !== position.pattern,
      words: fitting,
    }))
    .sort((a, b) => Number(b.hit) - Number(a.hit) || b.words.length - a.words.length);
}

export function isAllBlank({ pattern }: Position): boolean {
  return lettersOf(pattern).every((letter) => letter === BLANK);
}
