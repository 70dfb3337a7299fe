import {
  chosenCourse,
  coverFile,
  type KilordleCourse,
  makeCourse,
} from '../../games/kilordle/course';
import type { Cover } from '../../games/kilordle/cover';
import type { CourseRequest } from '../deck/choice';
import { loadShippedJson } from '../deck/shipped';
import { loadLists } from '../wordle/lists';

export async function loadCourse({
  course,
}: Pick<CourseRequest, 'course'>): Promise<KilordleCourse> {
  const id = chosenCourse(course);
  const [lists, cover] = await Promise.all([loadLists(), loadShippedJson<Cover>(coverFile(id))]);
  return makeCourse(id, lists, cover);
}
