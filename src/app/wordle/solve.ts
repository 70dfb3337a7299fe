import { isProvenTree, type WordleCourse } from '../../games/wordle/course';
import { specOf } from '../../games/wordle/course-id';
import { hashLists, isPlayable, listsFor } from '../../games/wordle/lists';
import type { Row } from '../../games/wordle/score';
import { nodeAt, OPENER, type TreeNode } from '../../games/wordle/tree';
import {
  byMerit,
  valueOfNode,
  withTree,
  type Value,
  type Verdict,
} from '../../games/wordle/verdict';
import { callWordleWorker } from '../../workers/wordle';
import { cachedOrMade } from '../deck/cached';
import type { Job } from '../task';

/** Leaves room, within a second, for messages and painting. */
const VERDICT_MS = 600;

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

/** It is kept, as most people open with the same word every day. */
function valueOfOpener({ lists, hard }: WordleCourse, word: string, job: Job): Promise<Value> {
  job.report({ note: `Searching the tree of ${word}` });
  const source = hashLists(lists);
  return cachedOrMade(`opener:${word}:${hard}:${source}`, source, job, (shared) =>
    call((api) => api.valueOpener(lists, word, hard), shared.signal),
  );
}

/** The slowest grade of a review, which can be found while the rest of the game is typed. */
export async function prepareOpener(
  course: WordleCourse,
  word: string | undefined,
  job: Job,
): Promise<void> {
  if (word && isPlayable(word) && word !== course.best?.word)
    await valueOfOpener(course, word, job);
}

/** A word against a tree's own, whose total is known. */
async function judgeAgainst(
  course: WordleCourse,
  node: TreeNode,
  exact: boolean,
  word: string,
  job: Job,
): Promise<Verdict> {
  const [{ lists, hard }, { rows, answers }] = [course, node];
  const rival = valueOfNode(node, exact);
  if (word === rival.word) return { rows, answers, guess: rival, rival };
  if (rows.length === 0)
    return { rows, answers, guess: await valueOfOpener(course, word, job), rival };
  const needed = listsFor(lists, answers, [...rows.map((row) => row.word), word]);

  const guess = await call(
    (api) => api.value(needed, { rows, hard }, word, VERDICT_MS),
    job.signal,
  );
  return { rows, answers, guess, rival };
}

/** On a card, the rival is the course's word. */
export function judgeAtNode(
  course: WordleCourse,
  node: TreeNode,
  word: string,
  job: Job,
): Promise<Verdict> {
  return judgeAgainst(course, node, isProvenTree(course), word, job);
}

/** The course's own position after these rows, if it was solved for this mode and these answers. */
function ownNode(
  { id, hard, root }: WordleCourse,
  rows: Row[],
  answers: string[],
): TreeNode | undefined {
  const node = nodeAt(root, rows);
  // Whatever hard mode allows, normal mode does too.
  return node?.answers.length === answers.length && (specOf(id).hard || !hard) ? node : undefined;
}

/** A word against the best one for these answers. */
export async function judge(
  course: WordleCourse,
  rows: Row[],
  answers: string[],
  word: string,
  job: Job,
): Promise<Verdict> {
  const found = await search(course, rows, answers, word, job);
  const node = ownNode(course, rows, answers);
  const [guess, rival] = [withTree(found.guess, node), withTree(found.rival, node)];
  return { ...found, guess, rival: rival.word === word ? guess : rival };
}

/** On the proven tree, the best word is known already. */
async function search(
  course: WordleCourse,
  rows: Row[],
  answers: string[],
  word: string,
  job: Job,
): Promise<Verdict> {
  const { lists, hard, best: proven } = course;
  const node = proven && nodeAt(proven, rows);
  if (node?.answers.length === answers.length) return judgeAgainst(course, node, true, word, job);
  // Nobody could wait for the best of all openers, so the shipped lists' stands in for it.
  if (rows.length === 0) {
    const [guess, rival] = [
      await valueOfOpener(course, word, job),
      await valueOfOpener(course, OPENER, job),
    ];
    return { rows, answers, guess, rival };
  }
  const needed = listsFor(lists, answers, [...rows.map((row) => row.word), word]);
  const { guess, best } = await call(
    (api) => api.compare(needed, { rows, hard }, word, VERDICT_MS),
    job.signal,
  );
  return { rows, answers, guess, rival: best };
}

export async function bestGuesses(
  course: WordleCourse,
  rows: Row[],
  answers: string[],
  job: Job,
): Promise<Value[]> {
  const { lists, hard, root } = course;
  job.report({ note: 'Searching for the best guesses' });
  const needed = listsFor(
    lists,
    answers,
    rows.map(({ word }) => word),
  );
  const taught = [nodeAt(root, rows)?.word ?? []].flat();
  const found = await call(
    (api) => api.rank(needed, { rows, hard }, RANKED_WORDS, RANKING_MS, taught),
    job.signal,
  );
  const values = found
    .map((value) => withTree(value, ownNode(course, rows, answers)))
    .sort(byMerit);
  // A word that risks the game is no suggestion, while another cannot lose.
  return values.filter(({ sure }) => sure || !values[0]!.sure);
}
