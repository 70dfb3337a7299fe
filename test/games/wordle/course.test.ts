import { expect, test } from 'vitest';
import { flawOfRows } from '../../../src/games/wordle/clues';
import { isProvenTree, makeCourse } from '../../../src/games/wordle/course';
import { COURSES, idOf, specOf, WORDLE_DECK } from '../../../src/games/wordle/course-id';
import { makeLists } from '../../../src/games/wordle/lists';
import { wordleAsRead } from '../../../src/games/wordle/play/game';
import { parseRows } from '../../../src/games/wordle/score';
import { planTree, rareWordsIn } from '../../../src/games/wordle/solver/plan-tree';
import { ScoreTable } from '../../../src/games/wordle/solver/score-table';
import { solveTree } from '../../../src/games/wordle/solver/solve-tree';
import { answersLost, formatPaths, growTree } from '../../../src/games/wordle/tree';
import { lessonTitle, unitTitle, wordleText } from '../../../src/wording/wordle/course';
import { describeFlaw } from '../../../src/wording/wordle/flaws';
import { shippedLists, shippedTree } from '../../shipped';
import { expectSoundCourse } from '../sound-course';
import { replay } from './plain';

const lists = shippedLists();
const courseOf = (id: keyof typeof COURSES) => makeCourse(id, lists, shippedTree(COURSES[id].hard));

test.each(Object.keys(COURSES))('%s is sound, and its goals are the answers', (id) => {
  expectSoundCourse(courseOf(id), lists.answers);
});

test('the opener comes first, then each colouring, commonest first', () => {
  const { cards } = courseOf('second');
  const sizes = cards.map(({ prompt }) => prompt.answers.length);
  expect(cards.slice(0, 2).map(({ id }) => id)).toEqual(['word:=salet', 'word:salet-00000=courd']);
  expect(sizes).toHaveLength(149);
  expect(sizes).toEqual([...sizes].sort((a, b) => b - a));
  expect(
    courseOf('deep')
      .cards.slice(0, 149)
      .map(({ id }) => id),
  ).toEqual(cards.map(({ id }) => id));
});

test.each([
  ['salet-00000 courd-00000', undefined],
  ['salet-22221', 'Row 1 (salet): no word gives these colours.'],
  ['salet-20000 crimp-00000 bossy-00000', 'Row 3 (bossy): no word fits both it and row 1.'],
  ['salet-00000 courd-00000 whiny-00000', undefined],
  [
    'salet-11100 courd-11000 whiny-10000',
    'Row 3 (whiny): no word fits both it and the rows above.',
  ],
  ['salet-00000 abcde-00000', undefined],
  ['crane-22222 crane-22222', 'Row 2 (crane) comes after the game was won.'],
  [Array(7).fill('salet-00000').join(' '), 'A game has at most 6 guesses.'],
])('the rows %s', (keys, flaw) => {
  expect(describeFlaw(flawOfRows(parseRows(keys.split(' '))!))).toBe(flaw);
});

test.each([
  [{ hard: true }, false, true],
  [{ hard: false }, true, false],
  [{}, true, true],
  [{ guesses: ['salet', 'crony'] }, true, false],
])('a game saved with %j, under a course whose hard mode is %s', (saved, courseIsHard, hard) => {
  const game = { id: '', opponent: 'honest', answer: 'spicy', guesses: ['salet'], ...saved };
  expect(wordleAsRead(game, courseIsHard).hard).toBe(hard);
});

test('an id spells out its course, and the released ids stay', () => {
  for (const id of [...Object.keys(COURSES), 'crane-everyday-second', 'adieu-any-hard-deep'])
    expect(idOf(specOf(id))).toBe(id);
  expect(idOf(specOf({}))).toBe('second');
});

test.each([
  ['slate', 7951],
  ['crane', 7959],
  ['stare', 7997],
])('everyday words after %s take %i guesses, and make a sound course', (opener, total) => {
  const { paths } = solveTree(new ScoreTable(lists.answers, []), { opener, prove: true });
  expect(replay(formatPaths(paths), lists.answers, [])).toBe(total);
  const course = makeCourse(`${opener}-everyday-deep`, lists, growTree(paths), {
    deck: WORDLE_DECK,
    best: shippedTree(),
  });
  expectSoundCourse(course, lists.answers);
  expect([isProvenTree(course), course.shorter]).toEqual([false, `${opener}-everyday-second`]);
});

test('in hard mode, an everyday tree takes other words to keep its sure win', () => {
  const spec = specOf('crane-everyday-hard-second');
  const paths = planTree(lists, spec);
  expect(
    solveTree(new ScoreTable(lists.answers, []), { opener: 'crane', hard: true }),
  ).toBeUndefined();
  expect(replay(formatPaths(paths), lists.answers, lists.guesses, true)).toBeGreaterThan(8133);
  expect(rareWordsIn(growTree(paths)).length).toBeGreaterThan(0);
});

test.each(['stare', 'audio'])(
  'the quick search finds the sure win that %s has in hard mode',
  (opener) => {
    expect(answersLost(growTree(planTree(lists, specOf(`${opener}-any-hard-second`))))).toEqual([]);
  },
);

test('an opener that cannot always win still gets a course, which says what it loses', () => {
  const family = [...'bcdfghjk'].map((letter) => `${letter}atch`);
  const root = growTree(planTree(makeLists(family, []), specOf('batch-everyday-hard-deep')));
  const course = makeCourse('batch-everyday-hard-deep', makeLists(family, []), root, {
    deck: 'wordle/x',
  });
  expectSoundCourse(course, family);
  expect(wordleText(course).warning).toBe(
    'No way to always win from batch was found: 2 answers take more than 6 guesses.',
  );
});

test('lessons are named for what they teach', () => {
  const course = courseOf('second');
  expect(course.units.map(unitTitle)).toEqual([
    'All grey',
    'One yellow',
    '2+ yellows',
    'One green',
    '2+ greens',
  ]);
  expect(course.lessons.slice(0, 2).map((lesson) => lessonTitle(course, lesson))).toEqual([
    'salet, and its commonest colours',
    'Second guesses for one game in 5',
  ]);
});
