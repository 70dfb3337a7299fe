import { sumBy } from '../../collections';
import {
  bestWorstCase,
  promiseOf,
  winsForSure,
  type LengthSummary,
  type Strategy,
} from '../../games/hangman/strategies/strategy';
import { plural } from '../../text';
import { percent } from '../phrasing';
import { FALLBACK_RULE, nameLengths } from './positions';

function wordsOf(lengths: readonly LengthSummary[]): string {
  return `words of ${nameLengths(lengths.map(({ length }) => length))}`;
}

function shareWon({ lengths }: Strategy, winsOf: (summary: LengthSummary) => number): string {
  return percent(sumBy(lengths, winsOf) / sumBy(lengths, ({ words }) => words));
}

/** What best play can do with these words and lives, whatever the course. */
export function describeGame(strategy: Strategy): string {
  const { lives, lengths } = strategy;
  const worst = bestWorstCase(strategy);
  if (worst < lives)
    return `A sure win exists: best play makes at most ${plural(worst, 'mistake')}.`;

  const lost = lengths.filter(({ best }) => best.lower >= lives);
  const open = lengths.filter(({ best }) => best.lower < lives && best.upper >= lives);
  const atLeast = lengths.every(({ bestWins }) => bestWins.exact) ? '' : 'at least ';
  const withLives = `with ${plural(lives, 'life', 'lives')}`;
  return [
    lost.length > 0 && `No sure win ${withLives}: ${wordsOf(lost)} can be lost.`,
    open.length > 0 &&
      `Time ran out before a sure win ${withLives} was found for ${wordsOf(open)}.`,
    `Best play wins ${atLeast}${shareWon(strategy, ({ bestWins }) => bestWins.words)} of the words.`,
    `${worst + 1} lives would be enough.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What one course promises. */
export function describePromise(strategy: Strategy): string {
  const promise = promiseOf(strategy);
  if (promise !== null && winsForSure(strategy)) return `At most ${plural(promise, 'mistake')}`;
  // The count breaks ties in this one way, so a promise has to name it.
  if (strategy.lengths.every(({ wins, words }) => wins === words))
    return `It wins every word if, past its end, you ${FALLBACK_RULE}. In a tie, take vowels first, from a to z`;
  const won = shareWon(strategy, ({ wins }) => wins);
  return `No promise: it wins ${won} of the words if, past its end, you ${FALLBACK_RULE}`;
}

/** What to do past the last letter card. Careless play is safe only where the tree is whole. */
export function endingRule(strategy: Strategy): string {
  if (strategy.id === 'no-words') return 'go along the two rows of your last resort';
  return promiseOf(strategy) === null ? FALLBACK_RULE : 'guess any letter of a word that fits';
}

export const ORDER_RULE =
  'Go down the list, whatever the length. Skip a letter that no fitting word has. After the list, guess any letter of a word that fits.';
