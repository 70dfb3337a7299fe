import { ownNameOf } from '../../app/wordle/own-courses';
import { playableLists } from '../../app/wordle/user-lists';
import type { WordleCourse } from '../../games/wordle/course';
import { specOf } from '../../games/wordle/course-id';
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
export { ProgressLead } from './panels';
export { Play } from './play/Play';
export { WordCard as Card } from './WordCard';

export function text(course: WordleCourse): CourseText {
  return wordleText(course, ownNameOf(course.deck, specOf(course.id)));
}

export const lists: ListKind = {
  game: 'wordle',
  addTitle: 'Add newer Wordle lists',
  note: 'An update of its answers and guesses. Your games and progress stay.',
  defaultName: 'Newer',
  wordsLabel: 'Answers',
  guesses: { label: 'Allowed guesses', help: "Leave it empty to allow the app's own guesses." },
  usable: { test: isPlayable, lack: 'not five letters from a to z' },
  deletion:
    'Its words are removed for good. Your games and progress stay, and without it Wordle goes by the app’s own lists.',
  check: playableLists,
};
