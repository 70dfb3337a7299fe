import { BLANK, isAllBlank, type Position } from '../../games/hangman/rules/position';
import { joinList, plural } from '../../text';
import { isJoiner, lettersOf } from '../../words/spelling/letters';

export const FALLBACK_RULE = 'guess the letter that most fitting words have';

export function describeMisses({ missed }: Position): string {
  return missed ? `no ${lettersOf(missed).join(', ')}` : '';
}

/** "4 letters" while nothing shows, else the pattern. */
export function namePattern(position: Position): string {
  return /^[_ ]*$/.test(position.pattern) ? nameSize(position) : position.pattern;
}

export function nameLengths(lengths: readonly number[], conjunction?: 'or'): string {
  return `${joinList(lengths.map(String), conjunction)} ${lengths.join() === '1' ? 'letter' : 'letters'}`;
}

/** As in "4 letters", or "3 + 4 letters" for two words. */
export function nameSize({ pattern }: Position): string {
  const lengths = pattern
    .split(' ')
    .map((word) => lettersOf(word).filter((sign) => !isJoiner(sign)).length);
  return lengths.length > 1 ? `${lengths.join(' + ')} letters` : plural(lengths[0]!, 'letter');
}

const SPOKEN: Record<string, string> = {
  [BLANK]: 'blank',
  ' ': 'space',
  '-': 'hyphen',
  "'": 'apostrophe',
};

/** For screen readers, which skip or mangle underscores. */
export function speakPattern(position: Position): string {
  if (isAllBlank(position)) return `${nameSize(position)}, none shown`;
  return `${nameSize(position)}: ${lettersOf(position.pattern)
    .map((sign) => SPOKEN[sign] ?? sign)
    .join(', ')}`;
}

/** For plain text, where underscores would run together. */
export function spellOut(position: Position): string {
  return [lettersOf(position.pattern).join(' '), describeMisses(position)]
    .filter(Boolean)
    .join(', ');
}
