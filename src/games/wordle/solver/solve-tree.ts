import { maxBy, range, sumBy } from '../../../collections';
import { compareText } from '../../../text';
import { Effort, type TimeUp } from '../../effort';
import { allowedAtStart } from '../hard-mode';
import { MAX_GUESSES } from '../score';
import { OPENER, type Path } from '../tree';
import type { ScoreTable } from './score-table';
import { IMPOSSIBLE, Search, type Spot } from './search';

/** How many guesses are tried at each spot when no proof is asked for. */
export const DEFAULT_WIDTH = 16;

/** Finds most of the sure wins that the default misses, in far less time than trying every guess. */
const WIDER_WIDTH = 48;

export interface TreeOptions {
  /** One of the table's words. */
  opener: string;
  hard?: boolean;
  prove?: boolean;
  /** Once it says so, the best tree so far is returned. The first, greedy one is always finished. */
  timeUp?: TimeUp;
  /** The guesses that a game may take. */
  depth?: number;
  /** For a colouring whose answers cannot always be won, or not within so many steps of a full search. */
  fallback?: { steps: number; pathsFor: (answers: string[]) => Path[] };
  /** Called many times a second. */
  report?: (progress: TreeProgress) => void;
}

export interface TreeProgress {
  /** How many guesses this pass tries at each spot. */
  width: number;
  /** The answers that this pass has dealt with. */
  done: number;
  steps: number;
}

export interface Solution {
  paths: Path[];
  proven: boolean;
}

export function startOfGame(table: ScoreTable, hard: boolean): Spot {
  return {
    set: range(table.answerCount),
    depth: MAX_GUESSES,
    allowed: allowedAtStart(table, hard),
  };
}

/** salet, or where the lists lack it, the word of highest entropy. */
export function standardOpener(table: ScoreTable): string {
  if (table.words.includes(OPENER)) return OPENER;
  return table.words[maxBy(table.words.keys(), (guess) => table.entropy(guess))!]!;
}

function spotsAfter({ splitter }: Search, { set, depth, allowed }: Spot, guess: number): Spot[] {
  return splitter.buckets(set, guess).map(({ score, set: bucket }) => ({
    set: bucket,
    depth: depth - 1,
    allowed: allowed.after(guess, score),
  }));
}

/** Null if the search finds no way to win in time. */
function pathsFrom(search: Search, spot: Spot, before: Path): Path[] | null {
  if (search.cost(spot) >= IMPOSSIBLE) return null;
  const guess = search.choice(spot);
  const path = [...before, search.table.words[guess]!];
  const onward = spotsAfter(search, spot, guess).map((next) => pathsFrom(search, next, path));
  if (onward.includes(null)) return null;
  return [...(spot.set.includes(guess) ? [path] : []), ...(onward as Path[][]).flat()];
}

export function totalOf(paths: readonly Path[]): number {
  return sumBy(paths, ({ length }) => length);
}

/**
 * The tree with the fewest total guesses from an opener, among those that win within six. Undefined
 * if there is none, or if time ran out before one was found.
 */
export function solveTree(
  table: ScoreTable,
  {
    opener,
    hard = false,
    prove = false,
    timeUp,
    depth = MAX_GUESSES,
    fallback,
    report,
  }: TreeOptions,
): Solution | undefined {
  const progress = { width: 1, done: 0 };
  const effort: Effort = new Effort(() => {
    report?.({ ...progress, steps: effort.spent });
    return progress.width > 1 && !!timeUp?.();
  });
  const first = table.words.indexOf(opener);
  const branches = spotsAfter(
    new Search(table, 1),
    { ...startOfGame(table, hard), depth },
    first,
  ).map((spot) => ({ spot, paths: null as Path[] | null, proven: false }));
  const widths = [
    ...(timeUp ? [1] : []),
    ...(prove && !timeUp ? [] : [DEFAULT_WIDTH]),
    ...(fallback?.steps ? [WIDER_WIDTH] : []),
    Infinity,
  ];

  passes: for (const width of widths) {
    const search = new Search(table, width, effort);
    Object.assign(progress, { width, done: 0 });
    for (const branch of branches) {
      // Even with no proof asked for: the promising guesses may all overrun six, where another would not.
      if (width <= DEFAULT_WIDTH || prove || !branch.paths) {
        const last = width === Infinity;
        const paths = effort.attempt(
          () => pathsFrom(search, branch.spot, [opener]),
          last ? fallback?.steps : undefined,
        );
        if (last && !paths && fallback)
          branch.paths = fallback.pathsFor(branch.spot.set.map((answer) => table.words[answer]!));
        else if (paths === undefined) break passes;
        else if (last && !paths) return undefined;
        else branch.proven = last;
        if (paths && !(branch.paths && totalOf(branch.paths) < totalOf(paths)))
          branch.paths = paths;
      }
      progress.done += branch.spot.set.length;
    }
  }
  if (branches.some(({ paths }) => !paths)) return undefined;
  const paths = [
    ...(first < table.answerCount ? [[opener]] : []),
    ...branches.flatMap((branch) => branch.paths!),
  ];
  return {
    paths: paths.sort((a, b) => compareText(a.at(-1)!, b.at(-1)!)),
    proven: branches.every(({ proven }) => proven),
  };
}
