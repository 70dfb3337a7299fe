import { sumBy } from '../../../collections';
import { Effort, isProven, type Bounds, type TimeUp } from '../../effort';
import { lengthOf, mistakesOf, positionKey } from '../rules/position';
import type { Resort } from '../rules/word-list';
import { branchesAfter, openingBranches, type Branch } from '../solver/branch';
import { solveOpenings } from '../solver/lengths';
import { fallbackWins, WinChances } from '../solver/win-chance';
import { findOneOrder } from './one-order';
import { makePolicy, type Policy } from './policies';
import {
  MAX_TAUGHT,
  type CourseId,
  type LengthSummary,
  type NoTree,
  type Step,
  type Strategy,
} from './strategy';

/** Shared out by the size of the list: enough to be exact on a few hundred words. */
const TIE_BREAK_STEPS = 400_000_000;
const MIN_TIE_BREAK_STEPS = 20_000;

export interface PlanOptions {
  lives: number;
  /** Go on to the end of a tree of any size, not only to the positions that are taught. */
  whole?: boolean;
  /** Letters that someone has learned, by position. Each stays if it is as good as the course's. */
  memorized?: Record<string, string>;
  /** The course's last resort, if its list has one. */
  resort?: Resort;
  timeUp?: TimeUp;
  report?: (progress: PlanProgress) => void;
}

export interface PlanProgress {
  bounds: Bounds[];
  taught: number;
  /** Search steps so far. It rises even while one position takes long. */
  steps: number;
}

interface Node extends Branch {
  policy: Policy;
  step?: Step;
  children: Node[];
  /** It would be taught, but for the limit on a course's size or the end of the lives. */
  cut?: boolean;
}

/** One order's tree, or why there is none. */
export function planOneOrder(words: readonly string[], options: PlanOptions): Strategy | NoTree {
  const { lives, timeUp, report } = options;
  const effort: Effort = new Effort(() => {
    report?.({ bounds: [], taught: 0, steps: effort.spent });
    return timeUp?.() ?? false;
  });
  const found = findOneOrder(openingBranches(words, effort), lives);
  if ('fault' in found) return found;
  const strategy = plan('one-order', words, options, found.letters);
  return { ...strategy, order: found.letters, exact: strategy.exact && found.exact };
}

export function planStrategy(
  id: Exclude<CourseId, 'one-order' | 'no-words'>,
  words: readonly string[],
  options: PlanOptions,
): Strategy {
  return plan(id, words, options);
}

function plan(
  id: CourseId,
  words: readonly string[],
  options: PlanOptions,
  order?: string[],
): Strategy {
  const { lives, whole = false, memorized, timeUp, report } = options;
  let bounds: Bounds[] = [];
  let taught = 0;
  const tell = (): void => report?.({ bounds, taught, steps: effort.spent });
  // A search looks at the clock often, which makes that the place to show that it is alive.
  const effort: Effort = new Effort(() => (tell(), timeUp?.() ?? false));
  const openings = openingBranches(words, effort);
  bounds = solveOpenings(openings, (known) => (bounds = known));
  const steps = Math.max(MIN_TIE_BREAK_STEPS, TIE_BREAK_STEPS / words.length);
  const roots = openings.map((branch, index): Node => {
    const allowance = Math.max(lives - 1, bounds[index]!.upper);
    return {
      ...branch,
      policy: makePolicy(id, branch.solver, { allowance, steps, order }),
      children: [],
    };
  });
  let exact = bounds.every(isProven);

  const expand = (node: Node, taught: boolean): boolean => {
    const kept = taught && !order && memorized?.[positionKey(node.position)];
    const choice =
      kept && node.policy.allows(node, kept)
        ? { letter: kept, exact: false }
        : node.set.length > 1 && node.policy.choose(node);
    if (!choice) return false;
    exact &&= choice.exact;
    node.step = { ...node.position, letter: choice.letter, taught };
    node.children = branchesAfter(node, choice.letter).map((branch) => ({
      ...branch,
      policy: node.policy,
      children: [],
    }));
    return true;
  };

  // The openings are taught first, and then the positions that the most words pass through.
  const weight = (node: Node): number =>
    node.set.length + (roots.includes(node) ? words.length : 0);
  const waiting = [...roots];
  const untaught: Node[] = [];
  let overflowed = false;
  while (waiting.length > 0) {
    const node = waiting.sort((a, b) => weight(b) - weight(a)).shift()!;
    const needed = node.set.length > 1 && !node.policy.isEnding(node);
    const alive = mistakesOf(node.position) < lives;
    if (needed && alive && taught < MAX_TAUGHT) {
      if (expand(node, true)) taught++;
      tell();
      waiting.push(...node.children);
    } else {
      node.cut = needed;
      overflowed ||= needed && alive;
      untaught.push(node);
    }
  }
  if (whole || !overflowed) {
    for (const node of untaught) if (expand(node, false)) untaught.push(...node.children);
  }

  return {
    id,
    lives,
    steps: roots.flatMap(stepsOf),
    lengths: roots.map((root, index) => summarize(root, bounds[index]!, lives, steps)),
    exact,
  };
}

function stepsOf({ step, children }: Node): Step[] {
  return step ? [step, ...children.flatMap(stepsOf)] : [];
}

function endingsOf(node: Node): Node[] {
  return node.step?.taught ? node.children.flatMap(endingsOf) : [node];
}

function summarize(root: Node, best: Bounds, lives: number, steps: number): LengthSummary {
  const endings = endingsOf(root);
  const words = root.set.length;
  const wins = sumBy(endings, ({ solver, set, position }) =>
    fallbackWins(solver.table, set, lives - 1 - mistakesOf(position)),
  );
  const { share, exact } = new WinChances(root.solver, steps).ofPosition(root.set, lives - 1);
  const costOf = (node: Node): number => mistakesOf(node.position) + node.policy.endingCost(node);
  return {
    length: lengthOf(root.position),
    words,
    best,
    bestWins: { words: Math.max(wins, Math.round(share * words)), exact },
    promise: endings.some(({ cut }) => cut) ? null : Math.max(...endings.map(costOf)),
    wins,
  };
}
