import { range } from '../../collections';
import { compareText } from '../../text';
import { allowedAtStart } from './hard-mode';
import { MAX_GUESSES } from './score';
import type { ScoreTable } from './score-table';
import { IMPOSSIBLE, Search } from './search';
import type { Spot } from './search';
import type { Path } from './tree';

/** How many guesses are tried at each spot when no proof is asked for. */
export const DEFAULT_WIDTH = 16;

export interface TreeOptions {
  /** One of the table's words. */
  opener: string;
  hard?: boolean;
  prove?: boolean;
  /** Hears how many answers have their path. */
  report?: (done: number) => void;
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

function pathsFrom(
  search: Search,
  start: Spot,
  opener: number,
  report?: (done: number) => void,
): Path[] | undefined {
  const paths: Path[] = [];
  const walk = ({ set, depth, allowed }: Spot, guess: number, before: string[]): boolean => {
    const path = [...before, search.table.words[guess]!];
    if (set.includes(guess)) paths.push(path);
    return search.splitter.buckets(set, guess).every(({ score: score, set: bucket }) => {
      const spot = { set: bucket, depth: depth - 1, allowed: allowed.after(guess, score) };
      report?.(paths.length);
      return search.cost(spot) < IMPOSSIBLE && walk(spot, search.choice(spot), path);
    });
  };
  return walk(start, opener, []) ? paths : undefined;
}

/** The tree with the fewest total guesses from an opener, among those that win within six, if any does. */
export function solveTree(
  table: ScoreTable,
  { opener, hard = false, prove = false, report }: TreeOptions,
): Solution | undefined {
  const first = table.words.indexOf(opener);
  const start = startOfGame(table, hard);
  // The promising guesses may all overrun six, where another would not.
  for (const width of prove ? [Infinity] : [DEFAULT_WIDTH, Infinity]) {
    const paths = pathsFrom(new Search(table, width), start, first, report);
    if (paths)
      return {
        paths: paths.sort((a, b) => compareText(a.at(-1)!, b.at(-1)!)),
        proven: width === Infinity,
      };
  }
  return undefined;
}
