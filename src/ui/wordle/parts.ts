import { ownNameOf } from '../../app/wordle/own-courses';
import { playableLists } from '../../app/wordle/user-lists';
import type { WordleCourse } from '../../games/wordle/course';
import { specOf, WORDLE_DECK } from '../../games/wordle/course-id';
import { isPlayable } from '../../games/wordle/lists';
import type { CourseText } from '../../wording/course-text';
import { wordleText } from '../../wording/wordle/course';
import type { ListKind } from '../list-kind';

export { loadCourse } from '../../app/wordle/course';
export { findFaults } from '../../app/wordle/faults';
export { beginWithEveryday as beforeOpening } from '../../app/wordle/own-courses';
export { wordleText as cardText } from '../../wording/wordle/course';
export { Explore } from './Explore';
export { Lesson } from './Lesson';
export { TodayLead } from './Losses';
export { Options } from './Options';
export { ProgressPanel } from './panels';
export { Play } from './play/Play';
export { WordCard as Card } from './WordCard';

export function text(course: WordleCourse): CourseText {
  return wordleText(course, ownNameOf(course.deck, specOf(course.id)));
}

export const lists: ListKind = {
  game: 'wordle',
  addTitle: 'Add newer Wordle lists',
  note: 'An update of its answers and guesses. Your games and progress come along.',
  defaultName: 'Newer',
  wordsLabel: 'Answers',
  guesses: { label: 'Allowed guesses', help: "Leave it empty to allow the app's own guesses." },
  usable: { test: isPlayable, lack: 'not five letters from a to z' },
  follows: (open) => (open.startsWith('wordle/') ? open : WORDLE_DECK),
  check: playableLists,
};
