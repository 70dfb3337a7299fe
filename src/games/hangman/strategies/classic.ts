import { lettersOf } from '../../../words/spelling/letters';
import { makePosition, positionKey } from '../rules/position';

/**
 * The strategy of "Solving Toki Pona Hangman" (lipu pi waso lili). Each row is a pattern, the
 * letters missed on reaching it, and the letters to try in order while they miss.
 */
const ORDERS: [pattern: string, missed: string, order: string][] = [
  ['_', '', 'aeo'],

  ['__', '', 'iuao'],
  ['_i', '', 'lmn'],
  ['_u', 'i', 'mpt'],
  ['_a', 'iu', 'l'],
  ['_o', 'iua', 'j'],

  ['___', '', 'aoie'],
  ['a__', '', 'l'], // The article also lists ali, which is not among its words.
  ['_a_', '', 'wtp'],
  ['__a', '', 'u'],
  ['_o_', 'a', 'l'],
  ['__o', 'a', 'l'], // The article has "l or o" for l or j.
  ['_i_', 'ao', 'k'],
  ['_e_', 'aoi', 'k'],

  ['____', '', 'aeoi'],
  ['a___', '', 'n'],
  ['_a__', '', 'sil'],
  ['_as_', '', 'o'],
  ['_aso', '', 'lt'],
  ['_a_i', 's', 'jm'],
  ['___a', '', 'nkl'], // The article stops at k; l, and l then p at __ka, complete it.
  ['_n_a', '', 'i'],
  ['__na', '', 'po'],
  ['__ka', 'n', 'lp'],
  ['_a_a', '', 'mwkn'],
  ['_ama', '', 's'],
  ['_awa', 'm', 'l'],
  ['_e__', 'a', 'ls'],
  ['_el_', 'a', 'os'],
  ['_elo', 'a', 'jt'], // The article's third letter, l, should be s. It is never needed.
  ['___e', 'a', 'klj'],
  ['k__e', 'a', 'l'],
  ['_e_e', 'a', 'l'],
  ['_o__', 'ae', 'k'],
  ['_ok_', 'ae', 'i'],
  ['_oki', 'ae', 'p'],
  ['_o_o', 'ae', 't'],
  ['___i', 'aeo', 's'],
  ['s__i', 'aeo', 'l'],
  ['_i_i', 'aeo', 'lp'],

  ['_____', '', 'na'],
  ['____n', '', 'i'],
  ['__n__', '', 'o'],
  ['_on__', '', 't'],

  ['______', '', 'ai'],
  ['_a___a', '', 's'],
  ['_a_a_a', '', 'k'],

  ['_______', '', 'n'],
  ['______n', '', 'e'],

  ['________', '', 'k'], // The article allows any letter but m and a; only i, k and s are free.
];

/** Classic's letter at each of its positions, by position key. */
export const CLASSIC_LETTERS: ReadonlyMap<string, string> = new Map(
  ORDERS.flatMap(([pattern, missed, order]) =>
    lettersOf(order).map((letter, tried): [string, string] => [
      positionKey(makePosition(pattern, missed + order.slice(0, tried))),
      letter,
    ]),
  ),
);
