import { chosenCourse, COURSES, makeCourse } from '../../games/wordle/course';
import type { WordleCourse } from '../../games/wordle/course';
import { growTree, parsePaths, treeFile } from '../../games/wordle/tree';
import { loadShipped } from '../deck/shipped';
import { loadLists } from './lists';

export async function loadCourse(setting: unknown): Promise<WordleCourse> {
  const id = chosenCourse(setting);
  const [lists, tree] = await Promise.all([loadLists(), loadShipped(treeFile(COURSES[id].hard))]);
  return makeCourse(id, lists, growTree(parsePaths(tree)));
}
