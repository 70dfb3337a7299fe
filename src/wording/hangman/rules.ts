import type { HangmanCourse } from '../../games/hangman/course/course';
import type { HouseRules } from '../../games/hangman/rules/house-rules';
import { plural } from '../../text';
import { nameSome } from '../lists';

/** As in "3 lives, with kapa and without kala". */
export function describeRules({ lives, added, removed }: HouseRules): string {
  const words = [
    added.length > 0 && `with ${nameSome(added)}`,
    removed.length > 0 && `without ${nameSome(removed)}`,
  ];
  return [plural(lives, 'life', 'lives'), ...words].filter(Boolean).join(', ');
}

export function describeAgreement({ list, lives }: HangmanCourse): string {
  return `Before a real game, agree on the word list. Your course is for its ${plural(list.words.length, 'word')} and ${plural(lives, 'life', 'lives')}.`;
}
