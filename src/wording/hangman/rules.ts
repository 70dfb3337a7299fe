import type { HangmanCourse } from '../../games/hangman/course/course';
import type { HouseRules } from '../../games/hangman/rules/house-rules';
import { plural } from '../../text';
import { isJoined } from '../../words/spelling/letters';
import { nameSome } from '../lists';

/** As in "3 lives, with kapa and without kala". */
export function describeRules({ lives, added, removed }: HouseRules): string {
  const words = [
    added.length > 0 && `with ${nameSome(added)}`,
    removed.length > 0 && `without ${nameSome(removed)}`,
  ];
  return [plural(lives, 'life', 'lives'), ...words].filter(Boolean).join(', ');
}

/** As in "6 lives · the 137 words · no phrases". */
export function describeTerms({ list, lives, rules }: HangmanCourse): string {
  const changes = describeRules(rules).split(', ').slice(1).join(', ');
  const words = `the ${plural(list.words.length, 'word')}${changes && `, ${changes}`}`;
  return [
    plural(lives, 'life', 'lives'),
    words,
    list.words.some(isJoined) ? 'as the list has them' : 'no phrases',
  ].join(' · ');
}

export function describeAgreement({ list, lives }: HangmanCourse): string {
  return `Before a real game, agree on the word list. Your course is for its ${plural(list.words.length, 'word')} and ${plural(lives, 'life', 'lives')}.`;
}
