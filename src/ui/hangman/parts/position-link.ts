import { listIdOf } from '../../../app/deck/choice';
import { isShipped } from '../../../app/deck/shipped';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { queryOfRules } from '../../../games/hangman/rules/link-rules';
import { typedPattern } from '../../../games/hangman/rules/parse-position';
import type { Position } from '../../../games/hangman/rules/position';
import { versionOf } from '../../../games/hangman/rules/version';
import { deckHref } from '../../shell/router';

/** It carries the rules, since a position's verdicts depend on them, and the version of a user's own list. */
export function positionLink(
  { deck, list, rules, lives }: HangmanCourse,
  { pattern, missed }: Position,
): string {
  const version = isShipped(`${listIdOf(deck)}.json`) ? '' : `&list=${versionOf(list)}`;
  return `${deckHref(deck, 'explore', 'position', typedPattern({ pattern, missed }), missed)}${version}&${queryOfRules({ ...rules, lives })}`;
}
