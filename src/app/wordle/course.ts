import { makeCourse, type Origin, type WordleCourse } from '../../games/wordle/course';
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
import { standingAnswers } from '../../training/log';
import { callback } from '../../workers/call';
import { callWordleWorker } from '../../workers/wordle';
import { solvedOnce } from '../deck/cached';
import { requestFor, type CourseRequest } from '../deck/choice';
import { loadShipped } from '../deck/shipped';
import { loadEntries } from '../store/history';
import { loadUserList } from '../store/lists';
import type { Job } from '../task';
import { adoptListDecks } from './as-read';
import { loadLists } from './lists';
import { playableLists } from './user-lists';

type WordleRequest = Pick<CourseRequest, 'course' | 'lists' | 'unsaved'>;

/** What the learner brings to a course for lists other than the shipped ones. */
async function backgroundOf(spec: CourseSpec): Promise<Background> {
  const treeOf = (course: CourseSpec): string => idOf({ ...course, deep: false });
  const answers = standingAnswers(await loadEntries(() => readDeckEntries(WORDLE_DECK)));
  const ids = answers.flatMap((answer) =>
    answer.deck === WORDLE_DECK && treeOf(specOf(answer.course)) === treeOf(spec)
      ? answer.card
      : [],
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
  lists: Lists,
  own: Origin['own'],
  spec: CourseSpec,
  unsaved: boolean,
  job: Job,
): Promise<TreeNode> {
  const name = `solved:${folderOf(own)}:${idOf({ ...spec, deep: false })}`;
  const source = hashLists(lists);
  const tree = await solvedOnce(name, source, unsaved, job, async (shared) => {
    const note = `Solving the course${spec.opener ? ` for ${spec.opener}` : ''}`;
    shared.report({ note });
    const report = callback(({ done }: TreeProgress) =>
      shared.report({ note, share: done / lists.answers.length }),
    );
    const background = own && (await backgroundOf(spec));
    return callWordleWorker((api) => api.plan(lists, spec, report, background), shared.signal);
  });
  return growTree(parsePaths(tree));
}

/** What is made from a user's list is named after it, and so goes when that is deleted. */
export function folderOf(own: Origin['own']): string {
  return own ? `wordle/${own.id}` : WORDLE_DECK;
}

/** With the shipped lists in place of any that have been deleted. */
export async function loadCourse(request: WordleRequest, job: Job): Promise<WordleCourse> {
  await adoptListDecks();
  job.signal.throwIfAborted();
  const { course, lists: id, unsaved } = request;
  const spec = specOf(course);
  const list = id === null ? undefined : (unsaved ?? (await loadUserList(id)));
  const own = list && { id: id!, name: list.name };
  const [lists, best] = await Promise.all([
    list ? playableLists(list) : loadLists(),
    list ? undefined : shippedTree(treeFile(spec.hard)),
  ]);
  const isShipped = best && !spec.hard && isStockEveryday(spec);
  const root =
    best && !spec.opener
      ? best
      : await (isShipped
          ? shippedTree(EVERYDAY_FILE)
          : solvedTree(lists, own, spec, !!unsaved, job));
  return makeCourse(idOf(spec), lists, root, { own, best });
}

/** Another course for the lists in use. */
export function courseWithId(course: string, job: Job): Promise<WordleCourse> {
  return loadCourse({ ...requestFor(WORDLE_DECK), course }, job);
}

/** The same course, under the rules of a game's own mode. */
export async function inMode(course: WordleCourse, hard: boolean): Promise<WordleCourse> {
  if (hard === course.hard) return course;
  return { ...course, hard, best: course.best && (await shippedTree(treeFile(hard))) };
}
