import type { Course } from '../../course';
import type { Shape } from '../../games/hangman/rules/shape';
import type { ShapeFlaw } from '../../games/hangman/rules/shape-flaw';
import { joinList } from '../../text';

export function describeShapeFlaw(found: ShapeFlaw): string {
  if (found.flaw === 'banned') return `No word has ${joinList(found.pairs, 'or')} in it.`;
  return {
    'beside-vowel': 'Beside a vowel, a blank is always a consonant.',
    'taking-turns': `Vowels and consonants take turns, but for an ${found.coda} that ends a syllable.`,
    ending: `A word ends in a vowel or ${found.coda}.`,
  }[found.flaw];
}

export function describeShape({ coda, banned }: Shape): string {
  return `Two vowels never touch, and two consonants only after a vowel and ${coda}. A word ends in a vowel or ${coda}, and never has ${joinList(banned, 'or')}.`;
}

/** When the last resort is played. */
export function nameResortTime({ teachesWords }: Course): string {
  return teachesWords ? 'When no word comes to mind' : 'When the chains end';
}

export const RESORT_RULE =
  'Go along these rows, and skip any letter that has been guessed or cannot stand in a blank.';
