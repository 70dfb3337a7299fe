/** Writes public/data, deterministically, from the word lists and the project's own solvers. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { planStrategy } from '../games/hangman/plan-strategy';
import { DEFAULT_LIVES } from '../games/hangman/position';
import type { CourseId } from '../games/hangman/strategy';
import { TOKI_PONA } from '../games/hangman/toki-pona';
import type { WordList } from '../games/hangman/word-list';
import { print } from './output';
import { everydayEnglish, everydayEnglishNotice, websterA } from './source-lists';

const FOLDER = new URL('../../public/data/', import.meta.url);

function* hangmanFiles(
  id: string,
  list: WordList,
  courses: CourseId[],
): Generator<[string, unknown]> {
  yield [`${id}.json`, list];
  for (const course of courses) {
    yield [`${id}.${course}.json`, planStrategy(course, list.words, { lives: DEFAULT_LIVES })];
  }
}

const files: [string, unknown][] = [
  ...hangmanFiles('toki-pona', TOKI_PONA, ['classic', 'optimal', 'essentials']),
  ...hangmanFiles('everyday-english', everydayEnglish(), ['optimal', 'essentials']),
  ['everyday-english.notice.txt', everydayEnglishNotice()],
  ...hangmanFiles('webster-a', websterA(), ['optimal', 'essentials']),
];

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const [name, content] of files) {
  writeFileSync(
    new URL(name, FOLDER),
    typeof content === 'string' ? content : `${JSON.stringify(content)}\n`,
  );
  print(`public/data/${name}`);
}
