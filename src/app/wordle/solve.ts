import type { WordleCourse } from '../../games/wordle/course';
import { answersLeft } from '../../games/wordle/score';
import type { Row } from '../../games/wordle/score';
import { nodeAt } from '../../games/wordle/tree';
import type { TreeNode } from '../../games/wordle/tree';
import type { Value, Verdict } from '../../games/wordle/verdict';
import { callWordleWorker } from '../../workers/wordle';
import type { Job } from '../task';

/** Leaves room, within a second, for messages and painting. */
const VERDICT_MS = 600;
/** A whole tree has to be searched to value an opener. */
const OPENER_MS = 2000;
const RANKING_MS = 1500;
const RANKED_WORDS = 5;

let preparing: Promise<unknown> | undefined;

/** Builds the score table while the user is still typing. */
export function prepareSolver({ lists }: WordleCourse): void {
  preparing ??= callWordleWorker((api) => api.prepare(lists), new AbortController().signal)
    // The next question will try again, and say what is wrong.
    .catch(() => {})
    .finally(() => (preparing = undefined));
}

/** Waits for the prepared worker, as a second one would build the table again. */
const call: typeof callWordleWorker = async (work, signal) => {
  await preparing;
  return callWordleWorker(work, signal);
};

/** A word against the course's own, whose total was proven when the tree was made. */
export async function judgeAtNode(
  { lists, hard }: WordleCourse,
  node: TreeNode,
  word: string,
  job: Job,
): Promise<Verdict> {
  const { rows, answers, total } = node;
  const rival = { word: node.word, total, sure: true, exact: true };
  if (word === rival.word) return { rows, answers, guess: rival, rival };
  if (rows.length === 0) job.report({ note: `Searching the tree of ${word}` });
  const milliseconds = rows.length === 0 ? OPENER_MS : VERDICT_MS;
  const guess = await call(
    (api) => api.value(lists, { rows, hard }, word, milliseconds),
    job.signal,
  );
  return { rows, answers, guess, rival };
}

/** A word against the best one. On the course's tree, that is known already. */
export async function judge(
  course: WordleCourse,
  rows: Row[],
  word: string,
  job: Job,
): Promise<Verdict> {
  const { lists, hard, root } = course;
  const node = nodeAt(root, rows);
  if (node) return judgeAtNode(course, node, word, job);
  const { guess, best } = await call(
    (api) => api.compare(lists, { rows, hard }, word, VERDICT_MS),
    job.signal,
  );
  return { rows, answers: answersLeft(lists.answers, rows), guess, rival: best };
}

export function bestGuesses(
  { lists, hard }: WordleCourse,
  rows: Row[],
  job: Job,
): Promise<Value[]> {
  job.report({ note: 'Searching for the best guesses' });
  return call((api) => api.rank(lists, { rows, hard }, RANKED_WORDS, RANKING_MS), job.signal);
}
