import { readFileSync } from 'node:fs';
import { makeCourse } from '../src/games/hangman/course';
import type { Strategy } from '../src/games/hangman/strategy';
import type { WordList } from '../src/games/hangman/word-list';

export function shipped(name: string) {
  return JSON.parse(readFileSync(new URL(`../public/data/${name}.json`, import.meta.url), 'utf8'));
}

export function shippedList(list = 'toki-pona'): WordList {
  return shipped(list);
}

export function shippedStrategy(list: string, course: string): Strategy {
  return shipped(`${list}.${course}`);
}

export function shippedCourse(course = 'classic', list = 'toki-pona') {
  return makeCourse(`hangman/${list}`, shippedList(list), shippedStrategy(list, course));
}
