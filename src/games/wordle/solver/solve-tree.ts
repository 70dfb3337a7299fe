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
  /** A guess to make in place of the search's own, after these words. It must win in time. */
  prefer?: (search: Search, spot: Spot, before: Path) => number | undefined;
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

/** Empty if the search finds no way to win in time. */
function pathsFrom(
  search: Search,
  spot: Spot,
  before: Path,
  prefer: TreeOptions['prefer'],
): Path[] {
  if (search.cost(spot) >= IMPOSSIBLE) return [];
  const guess = prefer?.(search, spot, before) ?? search.choice(spot);
  const path = [...before, search.table.words[guess]!];
  const onward = spotsAfter(search, spot, guess).map((next) =>
    pathsFrom(search, next, path, prefer),
  );
  if (onward.some(({ length }) => length === 0)) return [];
  return [...(spot.set.includes(guess) ? [path] : []), ...onward.flat()];
}

export function totalOf(paths: readonly Path[]): number {
  return sumBy(paths, ({ length }) => length);
}

/** One colouring of the opener, with the best paths so far. They are empty until a sure win is found. */
interface Branch extends Solution {
  spot: Spot;
}

/** The passes, each trying more guesses than the last. A deadline wants some tree early. */
function widthsFor({ timeUp, prove, fallback }: TreeOptions): number[] {
  return [
    ...(timeUp ? [1] : []),
    ...(prove && !timeUp ? [] : [DEFAULT_WIDTH]),
    ...(fallback?.steps ? [WIDER_WIDTH] : []),
    Infinity,
  ];
}

/** Searches a branch again. False ends the whole search: time is up, or the branch cannot be won. */
function improve(
  branch: Branch,
  search: Search,
  { opener, fallback, prefer }: TreeOptions,
): boolean {
  const { spot } = branch;
  const isFull = search.width === Infinity;
  const found = search.effort.attempt(
    () => pathsFrom(search, spot, [opener], prefer),
    isFull ? fallback?.steps : undefined,
  );
  if (found?.length) {
    if (branch.paths.length === 0 || totalOf(found) <= totalOf(branch.paths)) branch.paths = found;
    branch.proven = isFull;
  } else if (isFull && fallback) {
    branch.paths = fallback.pathsFor(spot.set.map((answer) => search.table.words[answer]!));
  } else {
    return !isFull && found !== undefined;
  }
  return true;
}

function runPasses(table: ScoreTable, branches: Branch[], options: TreeOptions): void {
  const { prove, timeUp, report } = options;
  let [width, done] = [1, 0];
  const effort: Effort = new Effort(() => {
    report?.({ width, done, steps: effort.spent });
    return width > 1 && !!timeUp?.();
  });
  for (width of widthsFor(options)) {
    const search = new Search(table, width, effort);
    done = 0;
    for (const branch of branches) {
      // Even with no proof asked for: the promising guesses may all overrun six, where another would not.
      const isWanted = width <= DEFAULT_WIDTH || prove || branch.paths.length === 0;
      if (isWanted && !improve(branch, search, options)) return;
      done += branch.spot.set.length;
    }
  }
}

/**
 * The tree with the fewest total guesses from an opener, among those that win within six. Undefined
 * if there is none, or if time ran out before one was found.
 */
export function solveTree(table: ScoreTable, options: TreeOptions): Solution | undefined {
  const { opener, hard = false, depth = MAX_GUESSES } = options;
  const first = table.words.indexOf(opener);
  const spots = spotsAfter(new Search(table, 1), { ...startOfGame(table, hard), depth }, first);
  const branches = spots.map((spot): Branch => ({ spot, paths: [], proven: false }));
  runPasses(table, branches, options);
  if (branches.some(({ paths }) => paths.length === 0)) return undefined;
  const paths = [
    ...(first < table.answerCount ? [[opener]] : []),
    ...branches.flatMap((branch) => branch.paths),
  ];
  return {
    paths: paths.sort((a, b) => compareText(a.at(-1)!, b.at(-1)!)),
    proven: branches.every(({ proven }) => proven),
  };
}
