import {
  chosenCourse,
  coverFile,
  makeCourse,
  type KilordleCourse,
} from '../../games/kilordle/course';
import type { Cover } from '../../games/kilordle/cover';
import { loadShippedJson } from '../deck/shipped';
import { loadLists } from '../wordle/lists';

export async function loadCourse(setting: unknown): Promise<KilordleCourse> {
  const id = chosenCourse(setting);
  const [lists, cover] = await Promise.all([loadLists(), loadShippedJson<Cover>(coverFile(id))]);
  return makeCourse(id, lists, cover);
}
