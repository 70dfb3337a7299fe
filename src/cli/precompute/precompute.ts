/** Writes public/data, deterministically, from the word lists and the project's own solvers. */
import loadHighs from 'highs';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { DEFAULT_LIVES } from '../../games/hangman/rules/position';
import { TOKI_PONA } from '../../games/hangman/rules/toki-pona';
import type { LastResort, Resort, WordList } from '../../games/hangman/rules/word-list';
import { withKeyWords } from '../../games/hangman/strategies/key-words';
import { findLastResort, taughtWith } from '../../games/hangman/strategies/last-resort';
import { planCourse } from '../../games/hangman/strategies/plan-course';
import { COURSE_IDS, type CourseId, type Strategy } from '../../games/hangman/strategies/strategy';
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
import NO_WORDS_ROWS from '../../games/hangman/strategies/no-words-rows.json';
import { print } from '../terminal/output';
import { licences } from './licences';
import { everydayEnglish, everydayEnglishNotice, websterA, wordleWords } from './source-lists';

const FOLDER = new URL('../../../public/data/', import.meta.url);

type File = [name: string, content: unknown];

function* hangmanFiles(id: string, list: WordList, courses: CourseId[]): Generator<File> {
  yield [`${id}.json`, list];
  for (const course of courses)
    yield [`${id}.${course}.json`, planCourse(course, list.words, { lives: DEFAULT_LIVES })];
}

/** No words is solved for the rows that `npm run rows` found. The other courses' rows are found for their trees. */
function* tokiPonaFiles(): Generator<File> {
  const { words } = TOKI_PONA;
  const shape = TOKI_PONA.shape!;
  const resortOf = (rows: typeof NO_WORDS_ROWS): Resort => ({
    shape,
    order: rows.vowels + rows.consonants,
  });
  const lastResorts: Record<string, LastResort> = {};

  for (const id of COURSE_IDS) {
    const resort = id === 'no-words' ? resortOf(NO_WORDS_ROWS) : undefined;
    const strategy = planCourse(id, words, { lives: DEFAULT_LIVES, resort }) as Strategy;
    lastResorts[id] = resort
      ? taughtWith(NO_WORDS_ROWS, words, strategy, shape)
      : findLastResort(words, strategy, shape);
    yield [`toki-pona.${id}.json`, withKeyWords(strategy, words, resortOf(lastResorts[id]))];
  }
  yield ['toki-pona.json', { ...TOKI_PONA, lastResorts }];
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
  ...tokiPonaFiles(),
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
