import { BLANK, isAllBlank, lengthOf, type Position } from '../../games/hangman/rules/position';
import { joinList, plural } from '../../text';
import { lettersOf } from '../../words/letters';

export const FALLBACK_RULE = 'guess the letter that most fitting words have';

export function describeMisses({ missed }: Position): string {
  return missed ? `no ${lettersOf(missed).join(', ')}` : '';
}

/** "4 letters" while nothing shows, else the pattern. */
export function namePattern(position: Position): string {
  return isAllBlank(position) ? plural(lengthOf(position), 'letter') : position.pattern;
}

export function nameLengths(lengths: readonly number[], conjunction?: 'or'): string {
  return `${joinList(lengths.map(String), conjunction)} ${lengths.join() === '1' ? 'letter' : 'letters'}`;
}

/** For screen readers, which skip or mangle underscores. */
export function speakPattern(position: Position): string {
  const size = plural(lengthOf(position), 'letter');
  if (isAllBlank(position)) return `${size}, none shown`;
  const places = lettersOf(position.pattern).map((letter) => (letter === BLANK ? 'blank' : letter));
  return `${size}: ${places.join(', ')}`;
}

/** For plain text, where underscores would run together. */
export function spellOut(position: Position): string {
  return [lettersOf(position.pattern).join(' '), describeMisses(position)]
    .filter(Boolean)
    .join(', ');
}
