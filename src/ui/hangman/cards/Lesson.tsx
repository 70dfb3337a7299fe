import type { JSX } from 'preact';
import { groupBy } from '../../../collections';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { orderAt } from '../../../games/hangman/course/tree';
import type { TreeNode } from '../../../games/hangman/course/tree';
import { isAllBlank, lengthOf } from '../../../games/hangman/rules/position';
import {
  describeMisses,
  FALLBACK_RULE,
  nameLengths,
  namePattern,
} from '../../../wording/hangman/positions';
import { endingRule } from '../../../wording/hangman/promises';
import { Words } from '../../components/page/Words';
import type { LessonProps } from '../../game';
import { Letter, Pattern } from '../parts/Board';
import { Tree } from '../parts/Tree';
import './cards.css';

/** A length with no letter card is taught by its words, if it has no more than this. */
const FEW_WORDS = 4;

export function Fallback(): JSX.Element {
  return (
    <p>
      <b>Mind gone blank?</b> List the words that fit, and {FALLBACK_RULE}.
    </p>
  );
}

function lengthsOf(roots: readonly TreeNode[]): string {
  return nameLengths(
    roots.map(({ position }) => lengthOf(position)),
    'or',
  );
}

export function Openings({ course }: { course: HangmanCourse }): JSX.Element {
  const byLetter = groupBy(course.roots, ({ letter }) => letter);
  const unlettered = byLetter.get(null) ?? [];
  const examples = unlettered.flatMap(({ words }) => (words.length <= FEW_WORDS ? words : []));
  return (
    <ul class="panel openings">
      {[...byLetter].map(
        ([letter, roots]) =>
          letter !== null && (
            <li>
              <span>{lengthsOf(roots)}</span>
              <Letter>{letter}</Letter>
            </li>
          ),
      )}
      {unlettered.length > 0 && (
        <li>
          <span>{lengthsOf(unlettered)}</span>
          <span class="muted">any letter of a word that fits</span>
          <Words words={examples} />
        </li>
      )}
    </ul>
  );
}

export function Lesson({ course, lesson }: LessonProps<HangmanCourse>): JSX.Element {
  const root = lesson.nodes[0];
  if (!root) {
    return (
      <>
        <h1>First guesses</h1>
        <p>Count the blanks. That alone decides your first letter.</p>
        <Openings course={course} />
        <Fallback />
      </>
    );
  }
  const { position } = root;
  const order = orderAt(root);
  return (
    <>
      <h1>
        {isAllBlank(position) ? namePattern(position) : <Pattern position={position} />}:{' '}
        {order.join(', ')}
      </h1>
      <p>
        {position.missed && `You get here with ${describeMisses(position)}. `}
        {order.length > 1 && 'Go down the list until a letter hits. '}
        Where only words are left, {endingRule(course.strategy)}.
      </p>
      <div class="panel">
        <Tree root={root} nodes={lesson.nodes} />
      </div>
    </>
  );
}
