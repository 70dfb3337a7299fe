import type { CourseSpec } from '../course-id';
import type { Lists } from '../lists';
import { MAX_GUESSES } from '../score';
import { nodesUnder, type Path, type TreeNode } from '../tree';
import { preferenceFor, type Background } from './keep-replies';
import { ScoreTable } from './score-table';
import { solveTree, standardOpener, type TreeOptions } from './solve-tree';

/** For a full search of one colouring. Steps, unlike time, give every device the same tree. */
const FULL_SEARCH_STEPS = 300_000;

/**
 * A course's tree, from a quick search. Where that finds no sure win after some colouring, as often
 * in hard mode, an everyday tree turns to the other allowed words, and then any tree runs past six.
 */
export function planTree(
  { answers, guesses }: Lists,
  { opener: chosen, hard, everyday }: CourseSpec,
  report?: TreeOptions['report'],
  background?: Background,
): Path[] {
  const allowed = chosen ? [...guesses, chosen] : guesses;
  const known = Object.values(background?.learned ?? {}).filter((word) => allowed.includes(word));
  const prefer = background && preferenceFor(background);
  const whole = new ScoreTable(answers, everyday ? [chosen!, ...known] : allowed);
  const opener = chosen ?? standardOpener(whole);
  const solve = (table: ScoreTable, restricted: boolean, depth: number): Path[] => {
    const pathsFor = (stuck: string[]): Path[] =>
      solve(new ScoreTable(stuck, allowed), false, restricted ? depth : depth + 1);
    const fallback = { steps: restricted ? 0 : FULL_SEARCH_STEPS, pathsFor };
    return solveTree(table, {
      opener,
      hard,
      depth,
      fallback,
      prefer,
      report: table === whole ? report : undefined,
    })!.paths;
  };
  return solve(whole, !!everyday, MAX_GUESSES);
}

/** The words after the opener that cannot be answers. */
export function rareWordsIn(root: TreeNode): string[] {
  const answers = new Set(root.answers);
  return [...new Set(root.children.flatMap(nodesUnder).map(({ word }) => word))].filter(
    (word) => !answers.has(word),
  );
}
