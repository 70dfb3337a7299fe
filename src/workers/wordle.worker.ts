import { expose } from 'comlink';
import type { CourseSpec } from '../games/wordle/course-id';
import { hashLists, type Lists } from '../games/wordle/lists';
import { Adviser, type Situation } from '../games/wordle/solver/adviser';
import type { Background } from '../games/wordle/solver/keep-replies';
import { planTree } from '../games/wordle/solver/plan-tree';
import type { TreeProgress } from '../games/wordle/solver/solve-tree';
import { formatPaths, growTree } from '../games/wordle/tree';
import { valueOfNode } from '../games/wordle/verdict';
import { deadlineIn, throttled } from './time';

/** The open lists' table, and one for a position that needs other words. */
const ADVISERS_KEPT = 2;

let advisers: { key: string; adviser: Adviser }[] = [];

function adviserFor(lists: Lists): Adviser {
  const key = hashLists(lists);
  const found = advisers.find((other) => other.key === key) ?? { key, adviser: new Adviser(lists) };
  advisers = [found, ...advisers.filter((other) => other !== found)].slice(0, ADVISERS_KEPT);
  return found.adviser;
}

const api = {
  plan: (
    lists: Lists,
    spec: CourseSpec,
    report: (progress: TreeProgress) => void,
    background?: Background,
  ) => formatPaths(planTree(lists, spec, throttled(report), background)),
  /** A whole tree for an opener, which says more in a second than a proof that is cut off. */
  valueOpener: (lists: Lists, opener: string, hard: boolean) =>
    valueOfNode(growTree(planTree(lists, { opener, hard, deep: false }))),
  prepare: (lists: Lists) => void adviserFor(lists),
  value: (lists: Lists, situation: Situation, word: string, milliseconds: number) =>
    adviserFor(lists).value(situation, word, deadlineIn(milliseconds)),
  compare: (lists: Lists, situation: Situation, word: string, milliseconds: number) =>
    adviserFor(lists).compare(situation, word, deadlineIn(milliseconds)),
  rank: (lists: Lists, situation: Situation, count: number, milliseconds: number, also: string[]) =>
    adviserFor(lists).rank(situation, count, deadlineIn(milliseconds), also),
};

export type WordleApi = typeof api;

expose(api);
