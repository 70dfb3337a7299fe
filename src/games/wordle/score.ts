import { lettersOf } from '../../words/spelling/letters';

export const MAX_GUESSES = 6;

export const ABSENT = '0';
export const ELSEWHERE = '1';
export const IN_PLACE = '2';

/** A guess with its colouring: one of the three digits above for each letter. */
export interface Row {
  word: string;
  colours: string;
}

/** Greens are matched first. Each copy left in the answer then makes one yellow, from the left. */
export function score(guess: string, answer: string): string {
  const letters = lettersOf(guess);
  const hidden = lettersOf(answer);
  const unmatched = hidden.filter((letter, place) => letter !== letters[place]);
  let colours = '';
  for (const [place, letter] of letters.entries()) {
    const copy = letter === hidden[place] ? null : unmatched.indexOf(letter);
    if (copy !== null && copy >= 0) unmatched.splice(copy, 1);
    colours += copy === null ? IN_PLACE : copy >= 0 ? ELSEWHERE : ABSENT;
  }
  return colours;
}

export function isWin({ colours }: Row): boolean {
  return [...colours].every((colour) => colour === IN_PLACE);
}

export function answersLeft(answers: readonly string[], rows: readonly Row[]): string[] {
  return answers.filter((answer) =>
    rows.every(({ word, colours }) => score(word, answer) === colours),
  );
}

/** The canonical spelling. Card ids are made of it, so it must never change. */
export function rowKey({ word, colours }: Row): string {
  return `${word}-${colours}`;
}

/** Undefined if any key is malformed. */
export function parseRows(keys: readonly string[]): Row[] | undefined {
  if (!keys.every((key) => /^[a-z]{5}-[012]{5}$/.test(key))) return undefined;
  return keys.map((key) => ({ word: key.slice(0, 5), colours: key.slice(6) }));
}
