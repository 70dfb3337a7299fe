import { makeCourse } from '../../games/hangman/course';
import type { HangmanCourse } from '../../games/hangman/course';
import { COURSE_NAMES, isCourseId } from '../../games/hangman/strategy';
import type { Strategy } from '../../games/hangman/strategy';
import type { WordList } from '../../games/hangman/word-list';
import type { CourseRequest } from '../deck';
import { loadShipped, loadShippedJson } from '../shipped';

export async function loadCourse({ deck, course }: CourseRequest): Promise<HangmanCourse> {
  const id = isCourseId(course) ? course : 'classic';
  const [list, strategy] = await Promise.all([
    loadShippedJson<WordList>('toki-pona.json'),
    loadShippedJson<Strategy>(`toki-pona.${id}.json`),
  ]);
  return makeCourse(deck, list, strategy);
}

export async function cacheTokiPonaTrees(): Promise<void> {
  await Promise.all(Object.keys(COURSE_NAMES).map((id) => loadShipped(`toki-pona.${id}.json`)));
}
