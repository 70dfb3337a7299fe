import type { Outcome } from '../../course';
import type { Row } from './score';
import { answersLost, type TreeNode } from './tree';

/** What a guess leads to with best play after it. */
export interface Value {
  word: string;
  /** Guesses from here on, this one included, summed over the answers left. */
  total: number;
  /** Whether a way to find every answer within six is known. If not, `total` counts on past six. */
  sure: boolean;
  /** In the last two guesses, how many of the answers are found in time. */
  wins?: number;
  /** Otherwise `total` can be achieved, but a lower one may exist. */
  exact: boolean;
}

export interface Verdict {
  rows: Row[];
  /** The answers that fit the rows. */
  answers: string[];
  guess: Value;
  /** The best word, or on a card the course's. */
  rival: Value;
}

/** What a tree achieves from one of its positions. */
export function valueOfNode(node: TreeNode, exact = false): Value {
  return { word: node.word, total: node.total, sure: answersLost(node).length === 0, exact };
}

/** A search that is short of time can miss what the course's own tree shows to be possible. */
export function withTree(found: Value, node: TreeNode | undefined): Value {
  const known = node?.word === found.word && valueOfNode(node);
  return known && known.sure && (!found.sure || known.total < found.total)
    ? { ...found, ...known }
    : found;
}

/** What a search did not find is not disproven: only a whole search, or a count, shows a loss. */
export function canLose({ sure, exact, wins }: Value): boolean {
  return !sure && (exact || wins !== undefined);
}

export function kindOf({ guess, rival }: Verdict): 'best' | 'costly' | 'losing' | 'unproven' {
  if (guess.wins === 0) return 'losing';
  if (rival.sure && !guess.sure) return canLose(guess) ? 'losing' : 'unproven';
  // Once the sure win is gone, the chance to win is all that matters.
  if (!rival.sure && guess.sure) return 'best';
  if (!rival.sure && guess.wins !== undefined && rival.wins !== undefined)
    return guess.wins < rival.wins ? 'costly' : 'best';
  return guess.total <= rival.total ? 'best' : 'costly';
}

/** With no sure win and over two guesses left, the total only stands in for the chance to win. */
export function isProvenBest({ exact, sure, wins }: Value): boolean {
  return sure ? exact : exact && wins !== undefined;
}

/** Matching a proven best is a proof too, because a total is always one that can be achieved. */
export function isEstimate(verdict: Verdict): boolean {
  // A rival's total can be achieved, so falling short of it needs no proof that it is the best.
  if (verdict.rival.sure && kindOf(verdict) !== 'best') return !verdict.guess.exact;

  return !isProvenBest(verdict.rival) || (!verdict.guess.exact && kindOf(verdict) !== 'best');
}

/** The guesses that it costs in the average game, against its rival. */
export function lossOf({ guess, rival, answers }: Verdict): number {
  return Math.max(0, guess.total - rival.total) / answers.length;
}

/** One guess in fifty games, which nobody could notice. */
export const HAIRS_BREADTH = 0.02;

/** For a word other than the course's. */
export function outcomeOf(verdict: Verdict): Outcome {
  const kind = kindOf(verdict);
  if (kind === 'best' || (verdict.guess.sure && lossOf(verdict) <= HAIRS_BREADTH))
    return 'off-course';
  return kind === 'unproven' ? 'costly' : kind;
}

/** Best first. */
export function byMerit(a: Value, b: Value): number {
  return Number(b.sure) - Number(a.sure) || (b.wins ?? 0) - (a.wins ?? 0) || a.total - b.total;
}
