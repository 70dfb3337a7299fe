import type { HangmanCourse } from '../../games/hangman/course/course';
import { plural } from '../../text';

export function describeAgreement({ list, lives }: HangmanCourse): string {
  return `Before a real game, agree on the word list. Your course is for its ${plural(list.words.length, 'word')} and ${plural(lives, 'life', 'lives')}.`;
}
