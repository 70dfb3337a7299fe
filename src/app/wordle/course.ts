import { makeCourse, type WordleCourse } from '../../games/wordle/course';
import {
  type CourseSpec,
  idOf,
  isStockEveryday,
  specOf,
  WORDLE_DECK,
} from '../../games/wordle/course-id';
import { hashLists, type Lists } from '../../games/wordle/lists';
import { learnedReplies, type Background } from '../../games/wordle/solver/keep-replies';
import type { TreeProgress } from '../../games/wordle/solver/solve-tree';
import {
  EVERYDAY_FILE,
  growTree,
  parsePaths,
  treeFile,
  type TreeNode,
} from '../../games/wordle/tree';
import { readDeckEntries } from '../../storage/history/log';
import { standingAnswers, type Answer } from '../../training/log';
import { callback } from '../../workers/call';
import { callWordleWorker } from '../../workers/wordle';
import { solvedOnce } from '../deck/cached';
import type { CourseRequest } from '../deck/choice';
import { loadShipped } from '../deck/shipped';
import { loadEntries } from '../store/history';
import type { Job } from '../task';
import { loadLists } from './lists';
import { loadUserWordle } from './user-lists';

type WordleRequest = Pick<CourseRequest, 'deck' | 'course' | 'unsaved' | 'follows'>;

/** The shipped lists never change, so only other lists have learned replies to keep. */
async function backgroundOf(
  { deck, follows = deck }: WordleRequest,
  spec: CourseSpec,
): Promise<Background | undefined> {
  if (deck === WORDLE_DECK) return undefined;
  const treeOf = (course: CourseSpec): string => idOf({ ...course, deep: false });
  const answers = standingAnswers(await loadEntries(() => readDeckEntries(follows)));
  const ids = answers.flatMap((answer) =>
    answer.deck === follows && treeOf(specOf(answer.course)) === treeOf(spec) ? answer.card : [],
  );
  return {
    learned: learnedReplies(ids),
    familiar: spec.everyday ? (await loadLists()).answers : undefined,
  };
}

async function shippedTree(file: string): Promise<TreeNode> {
  return growTree(parsePaths(await loadShipped(file)));
}

/**
 * Solved once, in a worker, and then kept in IndexedDB. The search is deterministic, so another
 * device that restores a backup gets the same cards.
 */
async function solvedTree(
  request: WordleRequest,
  lists: Lists,
  spec: CourseSpec,
  job: Job,
): Promise<TreeNode> {
  const { deck, unsaved } = request;
  const name = `solved:${deck}:${idOf({ ...spec, deep: false })}`;
  const source = hashLists(lists);
  const tree = await solvedOnce(name, source, !!unsaved, job, async (shared) => {
    const note = `Solving the course${spec.opener ? ` for ${spec.opener}` : ''}`;
    shared.report({ note });
    const report = callback(({ done }: TreeProgress) =>
      shared.report({ note, share: done / lists.answers.length }),
    );
    const background = await backgroundOf(request, spec);
    return callWordleWorker((api) => api.plan(lists, spec, report, background), shared.signal);
  });
  return growTree(parsePaths(tree));
}

export async function loadCourse(request: WordleRequest, job: Job): Promise<WordleCourse> {
  const { deck, course, unsaved } = request;
  const spec = specOf(course);
  const [{ lists, listName }, best] = await Promise.all([
    deck === WORDLE_DECK
      ? loadLists().then((lists) => ({ lists, listName: undefined }))
      : loadUserWordle(deck, unsaved),
    deck === WORDLE_DECK ? shippedTree(treeFile(spec.hard)) : undefined,
  ]);
  const isShipped = best && !spec.hard && isStockEveryday(spec);
  const root =
    best && !spec.opener
      ? best
      : await (isShipped ? shippedTree(EVERYDAY_FILE) : solvedTree(request, lists, spec, job));
  return makeCourse(idOf(spec), lists, root, { deck, listName, best });
}

/** The same course, under the rules of a game that was played in the other mode. */
export async function inOtherMode(course: WordleCourse): Promise<WordleCourse> {
  const hard = !course.hard;
  return { ...course, hard, best: course.best && (await shippedTree(treeFile(hard))) };
}

/** A game is judged in its own mode, and by the lists that it was kept under, while those are there. */
export async function courseOfGame(
  open: WordleCourse,
  { deck, course }: Answer,
  hard: boolean,
  job: Job,
): Promise<WordleCourse> {
  const own = deck === open.deck ? open : await loadCourse({ deck, course }, job).catch(() => open);
  return own.hard === hard ? own : inOtherMode(own);
}
