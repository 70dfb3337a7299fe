import { expose } from 'comlink';
import { Adviser, type Situation } from '../games/wordle/adviser';
import type { CourseSpec } from '../games/wordle/course-id';
import type { Lists } from '../games/wordle/lists';
import { ScoreTable } from '../games/wordle/score-table';
import { solveTree, standardOpener, type TreeProgress } from '../games/wordle/solve-tree';
import { formatPaths } from '../games/wordle/tree';
import { hashText } from '../text';
import { deadlineIn, throttled } from './time';

/** The open lists' table, and one for a position that needs other words. */
const ADVISERS_KEPT = 2;

let advisers: { key: string; adviser: Adviser }[] = [];

function adviserFor(lists: Lists): Adviser {
  const key = hashText(`${lists.answers.length} ${lists.guesses.join()}`);
  const found = advisers.find((other) => other.key === key) ?? { key, adviser: new Adviser(lists) };
  advisers = [found, ...advisers.filter((other) => other !== found)].slice(0, ADVISERS_KEPT);
  return found.adviser;
}

export type Planned = { opener: string; tree: string | null; hurried: boolean };

/** A course's tree as text, or null if none always wins or none was found in time. */
function plan(
  { answers, guesses }: Lists,
  spec: CourseSpec,
  milliseconds: number,
  report: (progress: TreeProgress) => void,
): Planned {
  const table = new ScoreTable(answers, [
    ...(spec.everyday ? [] : guesses),
    ...(spec.opener ? [spec.opener] : []),
  ]);
  const opener = spec.opener ?? standardOpener(table);
  const timeUp = deadlineIn(milliseconds);
  const solution = solveTree(table, { opener, hard: spec.hard, timeUp, report: throttled(report) });
  return { opener, tree: solution ? formatPaths(solution.paths) : null, hurried: timeUp() };
}

const api = {
  plan,
  prepare: (lists: Lists) => void adviserFor(lists),
  value: (lists: Lists, situation: Situation, word: string, milliseconds: number) =>
    adviserFor(lists).value(situation, word, deadlineIn(milliseconds)),
  compare: (
    lists: Lists,
    situation: Situation,
    word: string,
    milliseconds: number,
    rival?: string,
  ) => adviserFor(lists).compare(situation, word, deadlineIn(milliseconds), rival),
  rank: (lists: Lists, situation: Situation, count: number, milliseconds: number) =>
    adviserFor(lists).rank(situation, count, deadlineIn(milliseconds)),
};

export type WordleApi = typeof api;

expose(api);
