import { compareText } from '../../../text';
import { isVowel } from '../../../words/spelling/letters';
import { neighboursOf } from '../rules/neighbours';
import { branchesAfter, openingBranches, type Branch } from '../solver/branch';
import { nextInOrder } from '../strategies/one-order';
import { letterOrder } from './compare';

export interface HardWord {
  word: string;
  /** The letters that an ordinary guesser tries in vain, in turn. */
  misses: string[];
  /** The words that differ from it in one place, which can only be ruled out one at a time. */
  neighbours: string[];
}

/**
 * An ordinary guesser knows the words but no strategy: vowels first, then the other letters, each
 * commonest first, and never a letter that no fitting word has.
 */
export function hardestPicks(words: readonly string[], count: number): HardWord[] {
  const order = letterOrder(words)
    .map(([letter]) => letter)
    .sort((a, b) => Number(isVowel(b)) - Number(isVowel(a)));
  const costs: { word: string; misses: string[] }[] = [];
  const play = (branch: Branch, misses: string[]): void => {
    const { solver, set } = branch;
    if (set.length === 1) return void costs.push({ word: solver.table.wordsOf(set)[0]!, misses });
    const letter = nextInOrder(order, branch)!;
    for (const next of branchesAfter(branch, letter))
      play(next, next.cost > 0 ? [...misses, letter] : misses);
  };
  for (const opening of openingBranches(words)) play(opening, []);
  return costs
    .sort((a, b) => b.misses.length - a.misses.length || compareText(a.word, b.word))
    .slice(0, count)
    .map((cost) => ({
      ...cost,
      neighbours: neighboursOf(cost.word, words),
    }));
}
