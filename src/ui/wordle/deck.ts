import { ownNameOf } from '../../app/wordle/own-courses';
import type { WordleCourse } from '../../games/wordle/course';
import { specOf } from '../../games/wordle/course-id';
import type { CourseText } from '../../wording/course-text';
import { wordleText } from '../../wording/wordle/course';

export { loadCourse } from '../../app/wordle/course';
export { beginWithEveryday } from '../../app/wordle/own-courses';

export function text(course: WordleCourse): CourseText<WordleCourse> {
  return wordleText(course, ownNameOf(course.deck, specOf(course.id)));
}
