/** Writes public/data, deterministically, from the word lists and the project's own solvers. */
import loadHighs from 'highs';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { DEFAULT_LIVES } from '../../games/hangman/rules/position';
import { TOKI_PONA } from '../../games/hangman/rules/toki-pona';
import type { WordList } from '../../games/hangman/rules/word-list';
import { findLastResort } from '../../games/hangman/strategies/last-resort';
import { planCourse } from '../../games/hangman/strategies/plan-strategy';
import { COURSE_IDS, type CourseId } from '../../games/hangman/strategies/strategy';
import { findPuzzles } from '../../games/hangman/studies/puzzles';
import { allowedIn, coverFile } from '../../games/kilordle/course';
import { solveCover } from '../../games/kilordle/cover';
import { missingPairs } from '../../games/kilordle/pairs';
import type { Highs } from '../../games/kilordle/programs';
import { EVERYDAY_COURSE, specOf } from '../../games/wordle/course-id';
import { LIST_FILES, makeLists, type Lists } from '../../games/wordle/lists';
import { planTree } from '../../games/wordle/solver/plan-tree';
import { ScoreTable } from '../../games/wordle/solver/score-table';
import { solveTree } from '../../games/wordle/solver/solve-tree';
import { EVERYDAY_FILE, formatPaths, OPENER, treeFile } from '../../games/wordle/tree';
import { print } from '../terminal/output';
import { licences } from './licences';
import { everydayEnglish, everydayEnglishNotice, websterA, wordleWords } from './source-lists';

const FOLDER = new URL('../../../public/data/', import.meta.url);

type File = [name: string, content: unknown];

function* hangmanFiles(id: string, list: WordList, courses: CourseId[]): Generator<File> {
  const plans = courses.map((course) => planCourse(course, list.words, { lives: DEFAULT_LIVES }));
  const { words, shape } = list;
  const resorts =
    shape &&
    plans.flatMap((plan) =>
      'fault' in plan ? [] : [[plan.id, findLastResort(words, plan, shape)] as const],
    );
  yield [`${id}.json`, { ...list, lastResorts: resorts && Object.fromEntries(resorts) }];
  for (const [index, course] of courses.entries()) yield [`${id}.${course}.json`, plans[index]];
}

function* wordleFiles({ answers, guesses }: Lists): Generator<File> {
  yield [LIST_FILES.answers, `${answers.join('\n')}\n`];
  yield [LIST_FILES.others, `${guesses.slice(answers.length).join('\n')}\n`];
  const table = new ScoreTable(answers, guesses);
  for (const hard of [false, true]) {
    const { paths } = solveTree(table, { opener: OPENER, hard, prove: true })!;
    yield [treeFile(hard), `${formatPaths(paths)}\n`];
  }
  yield [
    EVERYDAY_FILE,
    `${formatPaths(planTree({ answers, guesses }, specOf(EVERYDAY_COURSE)))}\n`,
  ];
}

function* kilordleFiles(lists: Lists, highs: Highs): Generator<File> {
  for (const id of ['shortest', 'familiar'] as const) {
    yield [coverFile(id), solveCover(missingPairs(lists.answers), allowedIn(id, lists), { highs })];
  }
}

const wordle = makeLists(wordleWords('wordles'), wordleWords('nonwordles'));
const files: File[] = [
  ...hangmanFiles('toki-pona', TOKI_PONA, [...COURSE_IDS]),
  ['toki-pona.puzzles.json', findPuzzles(TOKI_PONA.words)],
  ...hangmanFiles('everyday-english', everydayEnglish(), ['optimal', 'essentials', 'one-order']),
  ['everyday-english.notice.txt', everydayEnglishNotice()],
  ...hangmanFiles('webster-a', websterA(), ['optimal', 'essentials', 'one-order']),
  ...wordleFiles(wordle),
  ...kilordleFiles(wordle, await loadHighs()),

  ['licences.txt', licences()],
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
