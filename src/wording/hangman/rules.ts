import type { HangmanCourse } from '../../games/hangman/course/course';
import type { HouseRules } from '../../games/hangman/rules/house-rules';
import { plural } from '../../text';
import { isJoined } from '../../words/spelling/letters';
import { nameSome } from '../lists';

/** As in "3 lives, with kapa and without kala". */
export function describeRules(rules: HouseRules): string {
  return [plural(rules.lives, 'life', 'lives'), ...wordChanges(rules)].join(', ');
}

function wordChanges({ added, removed }: HouseRules): string[] {
  return [
    ...(added.length > 0 ? [`with ${nameSome(added)}`] : []),
    ...(removed.length > 0 ? [`without ${nameSome(removed)}`] : []),
  ];
}

/** What to agree before a match, as in "6 lives · 137 words · no phrases". */
export function describeTerms({ list, lives, rules }: HangmanCourse): string {
  const words = [plural(list.words.length, 'word'), ...wordChanges(rules)].join(', ');
  const phrases = list.words.some(isJoined) ? 'only its own phrases' : 'no phrases';
  return [plural(lives, 'life', 'lives'), words, phrases].join(' · ');
}

export function describeAgreement({ list, lives }: HangmanCourse): string {
  return `Before a real game, agree on the word list. Your course is for its ${plural(list.words.length, 'word')} and ${plural(lives, 'life', 'lives')}.`;
}
