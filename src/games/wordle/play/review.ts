import { groupBy, sumBy } from '../../../collections';
import type { Pool } from '../clues';
import type { Lists } from '../lists';
import { answersLeft, isWin, score, type Row } from '../score';
import { HAIRS_BREADTH, isEstimate, kindOf, lossOf, type Verdict } from '../verdict';

/** A search among more words than this cannot give even an estimate in good time. */
const MAX_WIDENED = 400;

export type Skill = 'best' | 'close' | 'good' | 'loose' | 'mistake' | 'blunder';

/** Each grade with the most that it may cost, in guesses a game. */
const SKILLS: [Skill, number][] = [
  ['close', HAIRS_BREADTH],
  ['good', 0.1],
  ['loose', 0.25],
  ['mistake', 0.5],
];

/** Whether every answer left would give the same colours, none of them a win. */
export function tellsNothing({ guess: { word }, answers }: Verdict): boolean {
  return (
    !answers.includes(word) && new Set(answers.map((answer) => score(word, answer))).size === 1
  );
}

/** The guesses that a whole game's choices cost. */
export function lossOfGame(verdicts: readonly Verdict[]): { loss: number; isEstimate: boolean } {
  const counted = verdicts.filter((verdict) => kindOf(verdict) !== 'best');
  return { loss: sumBy(counted, lossOf), isEstimate: counted.some(isEstimate) };
}

/** A guess after which no sure win was found is graded by its average all the same. */
export function skillOf(verdict: Verdict): Skill {
  const kind = kindOf(verdict);
  if (kind === 'losing' || tellsNothing(verdict)) return 'blunder';
  if (kind === 'best') return kind;
  const { guess, rival, answers } = verdict;
  // With no sure win left, the cost is the share of games thrown away.
  const cost =
    guess.sure || guess.wins === undefined
      ? lossOf(verdict)
      : (rival.wins! - guess.wins) / answers.length;
  return SKILLS.find(([, most]) => cost <= most)?.[0] ?? 'blunder';
}

/** Whether another answer would have left another number of words. */
export function wasChancy({ more, fewer }: Luck): boolean {
  return more + fewer > 0;
}

export interface Luck {
  before: number;
  /** The words still to tell apart: none after a win. */
  left: number;
  /** The shares of the words that could have been the answer that would have left more, and fewer. */
  more: number;
  fewer: number;
  /** The share of those words that would have left more, with ties as half. 0.5 is par. */
  rank: number;
}

/** How kind a row's colours were, among the words that were possible before it. */
export function luckOf(possible: readonly string[], row: Row): Luck {
  const groups = groupBy(possible, (word) => score(row.word, word));
  const leftBy = (colours: string): number =>
    isWin({ ...row, colours }) ? 0 : groups.get(colours)!.length;
  const mean = (valueOf: (left: number) => number): number =>
    sumBy(groups, ([colours, { length }]) => length * valueOf(leftBy(colours))) / possible.length;
  const left = leftBy(row.colours);
  return {
    before: possible.length,
    left,
    more: mean((other) => Number(other > left)),
    fewer: mean((other) => Number(other < left)),
    rank: mean((other) => (Math.sign(other - left) + 1) / 2),
  };
}

/**
 * The words among which a guess after these rows is judged. For the opener, and while a widened pool
 * is too large to search, they are the listed answers.
 */
export function judgedAmong({ answers }: Lists, pool: Pool, before: readonly Row[]): string[] {
  const possible = answersLeft(pool.words, before);
  if (!pool.widened || (before.length > 0 && possible.length <= MAX_WIDENED)) return possible;
  const listed = answersLeft(answers, before);
  return listed.length > 0 ? listed : possible.slice(0, MAX_WIDENED);
}
