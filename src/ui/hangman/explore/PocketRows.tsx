import type { JSX } from 'preact';
import { orderAt } from '../../../games/hangman/course/chains';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { runOfMisses, subtree, type TreeNode } from '../../../games/hangman/course/tree';
import { lengthOf } from '../../../games/hangman/rules/position';
import type { WordList } from '../../../games/hangman/rules/word-list';
import { plural } from '../../../text';
import { nameSize } from '../../../wording/hangman/positions';
import { rowsOf } from '../../../words/gloss';
import { spelledAs } from '../../../words/spelling/accents';
import { isJoined } from '../../../words/spelling/letters';
import { Pattern } from '../parts/Board';

interface Props {
  course: HangmanCourse;
  withWords: boolean;
  /** The letters are left to be filled in. */
  blank: boolean;
}

export function Letters({
  letters,
  blank,
}: {
  letters: readonly string[];
  blank: boolean;
}): JSX.Element {
  return blank ? (
    <span class="to-fill" role="img" aria-label={`${plural(letters.length, 'letter')} to fill in`}>
      {letters.map(() => (
        <span />
      ))}
    </span>
  ) : (
    <b class="letters">{letters.join(' ')}</b>
  );
}

/** The words on which the chain that starts here ends. */
function wordsAfter(start: TreeNode, list: WordList): string {
  const endings =
    start.letter === null ? [start] : runOfMisses(start).flatMap(({ children }) => children);
  return endings
    .filter(({ letter }) => letter === null)
    .map(({ words }) =>
      words.map((word) => spelledAs(list, word)).join(words.some(isJoined) ? ', ' : ' '),
    )
    .join(' · ');
}

/** Each pattern with its chain. With the words, a length that has no chain has a row too. */
export function PocketRows({ course: { roots, list }, withWords, blank }: Props): JSX.Element {
  const starts = roots
    .flatMap(subtree)
    .filter(({ hit, letter, parent }) => hit && (letter !== null || (withWords && !parent)));
  const longest = Math.max(
    0,
    ...starts.map(({ letter, position }) => (letter ? lengthOf(position) : 0)),
  );
  return (
    <ul class="pocket-rows" style={{ '--longest': longest }}>
      {starts.map((start) => (
        <li>
          {start.letter ? <Pattern position={start.position} /> : nameSize(start.position)}{' '}
          <Letters letters={orderAt(start)} blank={blank} />
          {withWords && <span class="muted">{wordsAfter(start, list)}</span>}
        </li>
      ))}
    </ul>
  );
}

export function Meanings({ list }: { list: WordList }): JSX.Element {
  return (
    <dl class="pocket-words">
      {list.words
        .flatMap((word) => rowsOf(list, word))
        .map(([form, meaning]) => (
          <div>
            <dt>
              <bdi>{form}</bdi>
            </dt>{' '}
            <dd>
              <bdi>{meaning}</bdi>
            </dd>
          </div>
        ))}
    </dl>
  );
}
