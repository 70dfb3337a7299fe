import { expect, it, vi } from 'vitest';
import { judge } from '../../../src/app/wordle/solve';
import { rowsOf } from '../../../src/games/wordle/clues';
import { makeCourse } from '../../../src/games/wordle/course';
import { specOf } from '../../../src/games/wordle/course-id';
import { planTree } from '../../../src/games/wordle/solver/plan-tree';
import { answersLost, growTree, nodeAt } from '../../../src/games/wordle/tree';
import { shippedLists, shippedTree } from '../../shipped';

// As on a slow phone, the search has no time past its first pass.
vi.mock('../../../src/workers/wordle', async () => {
  const { Adviser } = await import('../../../src/games/wordle/solver/adviser');
  const { valueOfNode } = await import('../../../src/games/wordle/verdict');
  const api = {
    valueOpener: (lists, opener, hard) =>
      valueOfNode(growTree(planTree(lists, { opener, hard, deep: false }))),
    value: (lists, situation, word) => new Adviser(lists).value(situation, word, () => true),
    compare: (lists, situation, word) => new Adviser(lists).compare(situation, word, () => true),
  };
  return { callWordleWorker: async (call) => call(api) };
});

it("never doubts a sure win that the course's own tree holds", async () => {
  const [id, lists] = ['stare-everyday-hard-second', shippedLists()];
  const root = growTree(planTree(lists, specOf(id)));
  const course = makeCourse(id, lists, root, { deck: 'wordle/classic', best: shippedTree(true) });
  const job = { signal: new AbortController().signal, report: () => {} };
  for (const node of [root, nodeAt(root, rowsOf(['stare'], 'start'))!]) {
    const { guess } = await judge(course, node.rows, node.answers, node.word, job);
    expect([answersLost(node), guess.sure, guess.total <= node.total]).toEqual([[], true, true]);
  }
});
