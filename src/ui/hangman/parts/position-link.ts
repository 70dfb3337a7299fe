import { listIdOf } from '../../../app/deck/choice';
import { isShipped } from '../../../app/deck/shipped';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { queryOfRules } from '../../../games/hangman/rules/link-rules';
import type { Position } from '../../../games/hangman/rules/position';
import type { WordList } from '../../../games/hangman/rules/word-list';
import { hashText } from '../../../text';
import { deckHref } from '../../shell/router';

const versions = new WeakMap<WordList, string>();

/** Tells whether two devices have the same words. */
export function versionOf(list: WordList): string {
  if (!versions.has(list)) versions.set(list, hashText(list.words.join()).slice(0, 6));
  return versions.get(list)!;
}

/** It carries the rules, since a position's verdicts depend on them, and the version of a user's own list. */
export function positionLink(
  { deck, list, rules, lives }: HangmanCourse,
  { pattern, missed }: Position,
): string {
  const version = isShipped(`${listIdOf(deck)}.json`) ? '' : `&list=${versionOf(list)}`;
  return `${deckHref(deck, 'explore', 'position', pattern, missed)}${version}&${queryOfRules({ ...rules, lives })}`;
}
