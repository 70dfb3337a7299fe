import { maxBy } from '../../../collections';
import { compareText } from '../../../text';
import { compareLetters, isJoiner, lettersOf } from '../../../words/spelling/letters';
import { Effort, isProven, type TimeUp } from '../../effort';
import { lengthOf, mistakesOf } from '../rules/position';
import { bestLetter, branchesAfter, openingBranches, type Branch } from '../solver/branch';
import { solveOpenings } from '../solver/lengths';
import { fallbackWorstCase } from '../strategies/fallback';
import { fewestWordsLeft, type Remainder } from './fewest-words';

const HARDEST_SHOWN = 8;
const MAX_WORDS_FOR_TIES = 300;

export type Player = 'fixedOrder' | 'greedy' | 'best';
export type ComparisonSearch = 'best' | 'fewest';

export interface Performance {
  worstCase: number;
  winRate: number;
  hardest: { word: string; mistakes: number }[];
}

export interface Comparison {
  lives: number;
  /** The list's letters, by the number of words that have each. */
  order: { letter: string; words: number }[];
  players: Record<Player, Performance>;
  /** The greedy rule's worst case however its ties fall. A large list has too many of them to try. */
  anyTie?: number;
  /** Whether best play's worst case is known to be the lowest possible. */
  proven: boolean;
  /** The rest is about one word length. */
  length: number;
  /** The words left as the greedy rule misses again and again. */
  greedyMisses: { letter: string; words: number }[];
  fewestWords: Remainder[];
  fewestProven: boolean;
}

export interface CompareOptions {
  lives: number;
  /** One that some word has. By default, the one with the highest worst case. */
  length?: number;
  /** Time limits for the two searches, which are asked for as each one starts. */
  timeFor?: (search: ComparisonSearch) => TimeUp;
  report?: (search: ComparisonSearch) => void;
}

/** Ties go to the later letter, as r beats e in the article that this repeats. */
function byCount(a: [string, number], b: [string, number]): number {
  return b[1] - a[1] || compareLetters(b[0], a[0]);
}

function guessesFor(word: string): string[] {
  return [...new Set(lettersOf(word))].filter((sign) => !isJoiner(sign));
}

export function letterOrder(words: readonly string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (const letter of guessesFor(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return [...counts].sort(byCount);
}

function greedyLetter({ solver: { table }, set }: Branch): string {
  const counts = table.countLetters(set);
  return table
    .usefulLetters(set, counts)
    .map((letter): [string, number] => [table.alphabet[letter]!, counts[letter]!])
    .sort(byCount)[0]![0];
}

/** The mistakes that a way of choosing letters makes on each word. */
function playAll(
  openings: readonly Branch[],
  choose: (branch: Branch) => string,
): [string, number][] {
  const costs: [string, number][] = [];
  const play = (branch: Branch): void => {
    if (branch.set.length > 1) branchesAfter(branch, choose(branch)).forEach(play);
    else costs.push([branch.solver.table.wordsOf(branch.set)[0]!, mistakesOf(branch.position)]);
  };
  openings.forEach(play);
  return costs;
}

/** It never looks at the pattern: it goes down the order until the word is spelled out. */
function playFixedOrder(words: readonly string[], order: readonly string[]): [string, number][] {
  return words.map((word) => {
    const ranks = guessesFor(word).map((letter) => order.indexOf(letter));
    return [word, Math.max(...ranks) + 1 - ranks.length];
  });
}

function performanceOf(costs: [string, number][], lives: number): Performance {
  costs.sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
  return {
    worstCase: costs[0]![1],
    winRate: costs.filter(([, mistakes]) => mistakes < lives).length / costs.length,
    hardest: costs.slice(0, HARDEST_SHOWN).map(([word, mistakes]) => ({ word, mistakes })),
  };
}

function greedyMisses(branch: Branch): Comparison['greedyMisses'] {
  if (branch.set.length === 1) return [];
  const letter = greedyLetter(branch);
  const miss = branchesAfter(branch, letter).find(({ cost }) => cost > 0);
  return miss ? [{ letter, words: miss.set.length }, ...greedyMisses(miss)] : [];
}

export function compare(
  words: readonly string[],
  { lives, length, timeFor, report }: CompareOptions,
): Comparison {
  const effort = new Effort();
  const openings = openingBranches(words, effort);
  const order = letterOrder(words);
  const fixedOrder = performanceOf(
    playFixedOrder(
      words,
      order.map(([letter]) => letter),
    ),
    lives,
  );
  const greedy = performanceOf(playAll(openings, greedyLetter), lives);

  report?.('best');
  effort.timeUp = timeFor?.('best') ?? effort.timeUp;
  const bounds = solveOpenings(openings);
  const best = performanceOf(playAll(openings, bestLetter), lives);
  const focus = maxBy(openings.entries(), ([index, { position, set }]) =>
    length === undefined
      ? bounds[index]!.upper + set.length / words.length
      : Number(lengthOf(position) === length),
  )![1];

  report?.('fewest');
  const fewest = fewestWordsLeft(focus.solver.table, new Effort(timeFor?.('fewest')));
  return {
    lives,
    order: order.map(([letter, count]) => ({ letter, words: count })),
    players: { fixedOrder, greedy, best },
    anyTie:
      words.length > MAX_WORDS_FOR_TIES
        ? undefined
        : Math.max(...openings.map(({ solver, set }) => fallbackWorstCase(solver.table, set))),
    proven: isProven({
      lower: Math.max(...bounds.map(({ lower }) => lower)),
      upper: best.worstCase,
    }),
    length: lengthOf(focus.position),
    greedyMisses: greedyMisses(focus),
    fewestWords: fewest.rows,
    fewestProven: fewest.proven,
  };
}
