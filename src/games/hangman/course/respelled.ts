import { lettersOf, withoutFinalForms } from '../../../words/spelling/letters';
import { makePosition, positionKey } from '../rules/position';
import { parseCardId } from './card-ids';

/** An earlier release gave Greek's and Hebrew's final forms keys of their own, and so had them in card ids. */
export function mayBeRespelled(id: string): boolean {
  return /^(letter|finish):.*[\u0370-\u03ff\u05d0-\u05ea]/.test(id);
}

export function presentCardId(id: string): string {
  return withoutFinalForms(id).replace(
    /(?<=\/)[^=+]+/,
    (missed) => makePosition('', lettersOf(missed)).missed,
  );
}

/** The letter that each position's card last asked for, from ids in the order of their answers. */
export function memorizedLetters(ids: readonly string[]): Record<string, string> {
  const cards = ids.map(parseCardId).filter(({ kind }) => kind === 'letter');
  return Object.fromEntries(
    cards.map(({ position, answers }) => [positionKey(position), answers.join()]),
  );
}
