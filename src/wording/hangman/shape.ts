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
  return `A syllable is a consonant, a vowel and perhaps ${coda}. Only the first may lack its consonant, and there is no ${joinList(banned, 'or')}.`;
}

export const RESORT_RULE = 'Go along these rows, and skip what has been guessed or cannot stand.';
