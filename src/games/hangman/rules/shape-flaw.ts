import { range } from '../../../collections';
import { isJoined } from '../../../words/spelling/letters';
import { canStand } from './can-stand';
import { BLANK, type Position } from './position';
import type { Shape } from './shape';

/** The rule that keeps a letter out of every blank. */
export type ShapeFlaw =
  | { flaw: 'beside-vowel' | 'taking-turns' | 'ending'; coda: string }
  | { flaw: 'banned'; pairs: string[] };

/** Undefined if the letter can stand, and in a phrase, of which the rule claims nothing. */
export function flawOfShape(
  shape: Shape | undefined,
  position: Position,
  letter: string,
): ShapeFlaw | undefined {
  const { pattern } = position;
  if (!shape || isJoined(pattern) || !(shape.vowels + shape.consonants).includes(letter))
    return undefined;
  const standsUnder = (banned: string[]): boolean =>
    canStand({ ...shape, banned }, position).includes(letter);
  if (standsUnder(shape.banned)) return undefined;
  if (standsUnder([])) {
    const pairs = shape.banned.filter((pair) =>
      standsUnder(shape.banned.filter((other) => other !== pair)),
    );
    return { flaw: 'banned', pairs: pairs.length > 0 ? pairs : shape.banned };
  }
  const { coda, vowels } = shape;
  const blanks = range(pattern.length).filter((place) => pattern[place] === BLANK);
  const isBesideVowel = (place: number): boolean =>
    [place - 1, place + 1].some((side) => vowels.includes(pattern[side] ?? BLANK));
  if (vowels.includes(letter))
    return { flaw: blanks.every(isBesideVowel) ? 'beside-vowel' : 'taking-turns', coda };
  return {
    flaw: blanks[0] === pattern.length - 1 && letter !== coda ? 'ending' : 'taking-turns',
    coda,
  };
}
