import { flawOfRows, type RowsFlaw } from '../../games/wordle/clues';
import type { HardModeFlaw } from '../../games/wordle/hard-mode';
import { WORD_LENGTH, type Lists, type WordFlaw } from '../../games/wordle/lists';
import { MAX_GUESSES, type Row } from '../../games/wordle/score';
import { plural } from '../../text';

export function describeFlaw(
  found: WordFlaw | HardModeFlaw | RowsFlaw | undefined,
): string | undefined {
  switch (found?.flaw) {
    case undefined:
      return undefined;
    case 'too-short':
      return `“${found.word}” is too short: words have ${WORD_LENGTH} letters.`;
    case 'too-long':
      return `“${found.word}” is too long: words have ${WORD_LENGTH} letters.`;
    case 'not-letters':
      return `“${found.word}” must have only the letters a to z.`;
    case 'unlisted':
      return `“${found.word}” is not in the word list.`;
    case 'green-moved':
      return `Hard mode: letter ${found.place + 1} must be ${found.letter}.`;
    case 'letter-unused':
      return `Hard mode: the word must have ${found.another ? 'another ' : ''}${found.letter}.`;
    case 'too-many-rows':
      return `A game has at most ${MAX_GUESSES} guesses.`;
    case 'bad-word':
      return `Row ${found.index + 1}: ${describeFlaw(found.cause)}`;
    case 'after-win':
      return `Row ${found.index + 1} (${found.word}) comes after the game was won.`;
    case 'impossible-row':
      return `Row ${found.index + 1} (${found.word}): no word gives these colours.`;
    case 'clash':
      return `Row ${found.index + 1} (${found.word}): no word fits both it and ${found.earlier < 0 ? 'the rows above' : `row ${found.earlier + 1}`}.`;
  }
}

/** Why rows lead nowhere: they contradict each other, or none of the known words is `fitting`. */
export function describeDeadEnd(
  rows: readonly Row[],
  fitting: readonly string[],
): string | undefined {
  const flaw = describeFlaw(flawOfRows(rows));
  if (flaw || fitting.length > 0) return flaw;
  return 'These colours are possible, but no word that the app knows gives them. Check them, or load newer lists.';
}

export function describeWidening({ answers }: Lists, answer?: string): string {
  const listed = `the ${plural(answers.length, 'listed answer')}`;
  return `${answer ? `“${answer}” is not among ${listed}` : `None of ${listed} fits`}, so every allowed word counts as a possible answer here.`;
}

export function describeUnlisted({ guesses }: Lists, word: string): string | undefined {
  return guesses.includes(word)
    ? undefined
    : `“${word}” is not in the app's word list, but counts as a guess.`;
}
