import { makeCourse, TOKI_PONA_DECK, type HangmanCourse } from '../../games/hangman/course/course';
import { applyRules, isStandard } from '../../games/hangman/rules/house-rules';
import type { WordList } from '../../games/hangman/rules/word-list';
import {
  WORDS_ONLY,
  type CourseId,
  type NoTree,
  type Strategy,
} from '../../games/hangman/strategies/strategy';
import type { ListContent } from '../../words/list-content';
import { listIdOf, type CourseRequest } from '../deck/choice';
import { isShipped, loadShippedJson } from '../deck/shipped';
import type { Job } from '../task';

/** The first is the default. */
export function coursesOf(deck: string): [CourseId, ...CourseId[]] {
  return deck === TOKI_PONA_DECK
    ? ['classic', 'no-words', 'one-order', 'optimal', 'essentials']
    : ['optimal', 'essentials', 'one-order'];
}

export function chosenCourse({ deck, course }: CourseRequest): CourseId {
  const offered = coursesOf(deck);
  return offered.find((id) => id === course) ?? offered[0];
}

/** A deck's words before house rules. */
export async function loadList(deck: string, unsaved?: ListContent): Promise<WordList> {
  const id = listIdOf(deck);
  return (await loadShippedList(id)) ?? (await import('./user-list')).loadUserWords(id, unsaved);
}

async function makeRequested(request: CourseRequest, job: Job): Promise<HangmanCourse> {
  const { deck, rules } = request;
  const id = chosenCourse(request);
  const file = `${listIdOf(deck)}.${id}.json`;
  const [base, shipped] = await Promise.all([
    loadList(deck, request.unsaved),
    isStandard(rules) && isShipped(file) ? loadShippedJson<Strategy | NoTree>(file) : undefined,
  ]);
  const list = applyRules(base, rules);
  const wordsOnly =
    request.course === WORDS_ONLY &&
    deck !== TOKI_PONA_DECK &&
    (await import('./user-list')).wordsOnlyCourse(deck, list, rules);
  if (wordsOnly) return wordsOnly;
  const strategy =
    shipped ?? (await (await import('./solved')).solvedStrategy(request, id, list, job));
  // House rules can do away with One order or No words, and its learner still needs a course.
  if ('fault' in strategy)
    return {
      ...(await makeRequested({ ...request, course: 'essentials' }, job)),
      standsInFor: { id, ...strategy },
    };
  return makeCourse(deck, list, strategy, request);
}

export async function loadCourse(request: CourseRequest, job: Job): Promise<HangmanCourse> {
  const course = await makeRequested(request, job);
  return course.list.respelled?.size
    ? (await import('./user-list')).keepingHistory(course)
    : course;
}

/** Undefined for anything but a word list that every copy of the app has. */
export async function loadShippedList(id: string): Promise<WordList | undefined> {
  return /^[\w-]+$/.test(id) && isShipped(`${id}.json`)
    ? loadShippedJson<WordList>(`${id}.json`)
    : undefined;
}
