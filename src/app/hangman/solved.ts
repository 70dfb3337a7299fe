import { isProven } from '../../games/effort';
import type { HangmanCourse } from '../../games/hangman/course/course';
import { memorizedLetters } from '../../games/hangman/course/respelled';
import { lastResortOf, type WordList } from '../../games/hangman/rules/word-list';
import type { PlanProgress } from '../../games/hangman/strategies/plan-strategy';
import {
  MAX_TAUGHT,
  type CourseId,
  type NoTree,
  type Strategy,
} from '../../games/hangman/strategies/strategy';
import type { Comparison, ComparisonSearch } from '../../games/hangman/studies/compare';
import { readDeckEntries } from '../../storage/history/log';
import { hashText, plural } from '../../text';
import { COURSE_NAMES } from '../../wording/hangman/course-names';
import { COMPARING_NOTES, describeSolving, formatBounds } from '../../wording/hangman/solving';
import { withoutFinalForms } from '../../words/spelling/letters';
import { callback } from '../../workers/call';
import { callHangmanWorker } from '../../workers/hangman';
import { cachedOrMade, solvedOnce } from '../deck/cached';
import type { CourseRequest } from '../deck/choice';
import { loadEntries } from '../store/history';
import { storedMerges } from '../store/stored';
import type { Job, Progress } from '../task';

/** Raise this when the solver would give a better course, and devices solve their lists again. */
const SOLVER_VERSION = 1;
const SOLVE_MS = 30_000;
/** The chooser waits for this search, which on most lists can only end by running out of time. */
const ONE_ORDER_MS = 8000;
/** No words has no lesser tree to fall back on, so its search goes on until it is cancelled. */
const TIME_LIMITS: Partial<Record<CourseId, number>> = {
  'one-order': ONE_ORDER_MS,
  'no-words': Infinity,
};
const QUICK_WORDS = 300;

function sourceOf(words: readonly string[], lives: number): string {
  return hashText(`${SOLVER_VERSION} ${lives} ${withoutFinalForms(words.join(' '))}`);
}

function describe(id: CourseId, { bounds, taught, steps }: PlanProgress): Progress {
  const name = COURSE_NAMES[id];
  if (bounds.length === 0)
    return { note: `${name}: trying orders, after ${plural(steps, 'step')}` };
  if (taught > 0 || bounds.every(isProven)) {
    const note = `${name}: choosing position ${taught + 1}, after ${plural(steps, 'step')}`;
    return { note, share: Math.min(1, 0.5 + taught / (2 * MAX_TAUGHT)) };
  }
  const worst = {
    lower: Math.max(...bounds.map(({ lower }) => lower)),
    upper: Math.max(...bounds.map(({ upper }) => upper)),
  };
  return {
    note: `${name}: ${describeSolving(bounds)}; the worst case is ${formatBounds(worst)}`,
    share: bounds.filter(isProven).length / (2 * bounds.length),
  };
}

/**
 * Merging final forms with their letters changed which letter wins a tie. So that nobody's cards
 * change for that, the course of a list that has such forms keeps to what its learner was asked.
 */
async function lettersAsked(deck: string, id: CourseId): Promise<Record<string, string>> {
  const entries = await loadEntries(() => readDeckEntries(deck));
  return memorizedLetters(
    entries.flatMap((entry) =>
      entry.kind === 'answer' && entry.deck === deck && entry.course === id ? entry.card : [],
    ),
  );
}

/** A course that is not shipped: solved once, in a worker, and then kept in IndexedDB. */
export async function solvedStrategy(
  { deck, rules: { lives }, unsaved, ifQuick }: CourseRequest,
  id: CourseId,
  list: WordList,
  job: Job,
): Promise<Strategy | NoTree> {
  const { words } = list;
  const resort = lastResortOf({ list, id });
  const hasFinalForms = words.some((word) => withoutFinalForms(word) !== word);
  // A merge may bring answers from an earlier version.
  const source =
    sourceOf(words, lives) +
    (resort?.order ?? '') +
    (hasFinalForms ? ` ${storedMerges.peek()}` : '');
  const solve = async (shared: Job): Promise<Strategy | NoTree> => {
    if (ifQuick && (words.length > QUICK_WORDS || id === 'no-words'))
      throw new Error('This course is slow to solve.');
    shared.report({ note: `Solving the ${COURSE_NAMES[id]} course` });
    const report = callback((progress: PlanProgress) => shared.report(describe(id, progress)));
    const options = {
      lives,
      resort,
      memorized: hasFinalForms ? await lettersAsked(deck, id) : undefined,
    };
    return callHangmanWorker<Strategy | NoTree>(
      (api) => api.plan(id, words, options, TIME_LIMITS[id] ?? SOLVE_MS, report),
      shared.signal,
    );
  };

  return solvedOnce(`solved:${deck}:${id}`, source, !!unsaved, job, solve);
}

export function comparisonOf(
  { deck, list: { words }, lives }: HangmanCourse,
  job: Job,
): Promise<Comparison> {
  return cachedOrMade(`compared:${deck}`, `${sourceOf(words, lives)} with ties`, job, (shared) => {
    const report = (search: ComparisonSearch): void =>
      shared.report({ note: COMPARING_NOTES[search] });
    shared.report({ note: 'Playing every word three ways' });
    return callHangmanWorker(
      (api) => api.compare(words, lives, SOLVE_MS / 2, callback(report)),
      shared.signal,
    );
  });
}
