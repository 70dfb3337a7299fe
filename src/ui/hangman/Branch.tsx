import type { JSX } from 'preact';
import { cardsUnder } from '../../games/hangman/course';
import type { HangmanCourse } from '../../games/hangman/course';
import { positionKey } from '../../games/hangman/position';
import type { TreeNode } from '../../games/hangman/tree';
import { DrillButton } from '../components/DrillButton';
import { href } from '../router';
import { Tree } from './Tree';

export function branchLink({ position }: TreeNode): string {
  return href('explore', 'branch', position.pattern, position.missed);
}

/** One lesson's tree, with links to the lessons below it. */
export function Branch({ course, root }: { course: HangmanCourse; root: TreeNode }): JSX.Element {
  const nodes = course.lessons.find(({ id }) => id === positionKey(root.position))?.nodes ?? [];
  return (
    <>
      <div class="panel">
        {root.letter === null && <p>Nothing to memorize: guess any letter of a word that fits.</p>}
        <Tree root={root} nodes={nodes} linkTo={branchLink} />
      </div>
      <DrillButton cards={cardsUnder(course, root)}>Drill this branch</DrillButton>
    </>
  );
}
