import { readFileSync } from 'node:fs';
import { makeCourse } from '../src/games/hangman/course/course';
import type { WordList } from '../src/games/hangman/rules/word-list';
import type { Strategy } from '../src/games/hangman/strategies/strategy';
import { LIST_FILES, parseLists } from '../src/games/wordle/lists';
import { growTree, parsePaths, treeFile } from '../src/games/wordle/tree';

export function shipped(name: string) {
  return JSON.parse(shippedText(`${name}.json`));
}

export function shippedList(list = 'toki-pona'): WordList {
  return shipped(list);
}

export function shippedStrategy(list: string, course: string): Strategy {
  return shipped(`${list}.${course}`);
}

export function shippedCourse(course = 'classic', list = 'toki-pona', options = {}) {
  return makeCourse(`hangman/${list}`, shippedList(list), shippedStrategy(list, course), options);
}

export function shippedText(name: string) {
  return readFileSync(new URL(`../public/data/${name}`, import.meta.url), 'utf8');
}

export function shippedLists() {
  return parseLists(shippedText(LIST_FILES.answers), shippedText(LIST_FILES.others));
}

export function shippedTree(hard = false) {
  return growTree(parsePaths(shippedText(treeFile(hard))));
}

/** The lists in these files, or else the shipped ones. */
export function listsAt(answers?: string, guesses?: string) {
  const read = (path: string) => readFileSync(path, 'utf8');
  return answers && guesses ? parseLists(read(answers), read(guesses)) : shippedLists();
}
