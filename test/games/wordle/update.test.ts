import { expect, it } from 'vitest';
import { makeCourse } from '../../../src/games/wordle/course';
import { EVERYDAY_COURSE, idForOpener, specOf } from '../../../src/games/wordle/course-id';
import { makeLists } from '../../../src/games/wordle/lists';
import { skillOf } from '../../../src/games/wordle/play/review';
import { rowKey } from '../../../src/games/wordle/score';
import { learnedReplies } from '../../../src/games/wordle/solver/keep-replies';
import { planTree } from '../../../src/games/wordle/solver/plan-tree';
import {
  answersLost,
  EVERYDAY_FILE,
  growTree,
  nodeAt,
  parsePaths,
  treeFile,
} from '../../../src/games/wordle/tree';
import { describeCost } from '../../../src/wording/wordle/review';
import { shippedLists, shippedText } from '../../shipped';

const lists = shippedLists();
const spec = specOf(EVERYDAY_COURSE);
const before = growTree(parsePaths(shippedText(EVERYDAY_FILE)));

it('newer answers leave each learned reply that costs little, and the course always wins', () => {
  const newer = makeLists(
    [
      ...lists.answers,
      ...lists.guesses.slice(lists.answers.length).filter((_, index) => index % 40 === 0),
    ].sort(),
    lists.guesses,
  );
  const learned = learnedReplies(
    makeCourse(EVERYDAY_COURSE, lists, before).cards.map(({ id }) => id),
  );
  const [fresh, kept] = [undefined, { learned, familiar: lists.answers }].map((background) =>
    growTree(planTree(newer, spec, undefined, background)),
  );
  const staying = (root) =>
    before.children.filter(({ rows, word }) => nodeAt(root, rows)?.word === word).length;
  expect(answersLost(kept)).toEqual([]);
  expect(staying(kept)).toBeGreaterThan(staying(fresh) + 10);
  for (const { rows, word, total, answers } of kept.children.filter(
    ({ answers }) => answers.length > 2,
  )) {
    if (word === learned[rowKey(rows[0])])
      expect((total - nodeAt(fresh, rows).total) / answers.length).toBeLessThan(0.07);
    else expect(lists.answers).toContain(word);
  }
});

it('a lesson whose replies change is a new lesson, under lists that can change', () => {
  const other = growTree(parsePaths(shippedText(treeFile(false))));
  const idsOf = (root, name) =>
    makeCourse('second', lists, root, { own: name && { id: 'own', name } }).lessons[0].id;
  expect([idsOf(before, undefined), idsOf(before, 'Newer') === idsOf(other, 'Newer')]).toEqual([
    'second-1',
    false,
  ]);
});

it('salet with any words is the shipped course', () => {
  expect(idForOpener({ opener: 'salet', everyday: false, hard: true, deep: false })).toBe(
    'hard-second',
  );
});

it('a repeated guess is a blunder, though no sure win was disproven', () => {
  const [{ rows, answers, word, total }] = before.children;
  const verdict = {
    rows,
    answers,
    guess: { word: 'salet', total: total + 1, sure: false, exact: false },
    rival: { word, total, sure: true, exact: true },
  };
  expect([skillOf(verdict), describeCost(verdict)]).toEqual([
    'blunder',
    expect.stringContaining('wastes a whole turn'),
  ]);
});

it.each([
  ['stare', 8186],
  ['adieu', 8567],
])('%s in hard mode is estimated within 0.02 of its proof', (opener, proven) => {
  expect(
    Math.abs(growTree(planTree(lists, { opener, hard: true, deep: false })).total - proven) / 2309,
  ).toBeLessThan(0.02);
});
