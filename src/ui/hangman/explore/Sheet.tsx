import type { JSX } from 'preact';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { orderAt, runOfMisses, subtree, type TreeNode } from '../../../games/hangman/course/tree';
import { plural } from '../../../text';
import { hangmanText } from '../../../wording/hangman/course';
import { FALLBACK_RULE, namePattern } from '../../../wording/hangman/positions';
import { describePromise, endingRule, ORDER_RULE } from '../../../wording/hangman/promises';
import { Page } from '../../components/page/Page';
import { href } from '../../shell/router';
import { Place } from '../parts/Board';
import { Chain, Mnemonic } from '../parts/Chain';
import './sheet.css';

/** More words than this would not fit on the page. */
const MAX_WORDS = 200;

function Row({ node, withWords }: { node: TreeNode; withWords: boolean }): JSX.Element {
  const endings =
    node.letter === null ? [node] : runOfMisses(node).flatMap(({ children }) => children);
  const words = endings
    .filter(({ letter }) => letter === null)
    .map((ending) => ending.words.join(' '));
  return (
    <li>
      <Place position={node.position} />
      <b>{orderAt(node).join(', ') || 'any'}</b>
      {withWords && <span class="muted endings">{words.join(' · ')}</span>}
    </li>
  );
}

export function Sheet({ course }: { course: HangmanCourse }): JSX.Element {
  const { order } = course.strategy;
  const withWords = course.list.words.length <= MAX_WORDS;
  return (
    <Page
      title={`${hangmanText(course).name} course`}
      back={href('explore')}
      subtitle={`${hangmanText(course).deckName} · ${plural(course.lives, 'life', 'lives')} · ${describePromise(course.strategy)}`}
    >
      <button class="button primary" onClick={() => print()}>
        Print
      </button>
      {order && (
        <>
          <p>
            <Chain letters={order} />
          </p>
          <p>
            {ORDER_RULE} The rows below are where that matters, and the words that each leads to.
          </p>
          <Mnemonic course={course} chain={order} />
        </>
      )}
      <p>
        Find the row for your pattern and try its letters in order until one hits. Then find the new
        pattern's row. Where the sheet ends, {endingRule(course.strategy)}.
      </p>
      <div class="sheet">
        {course.roots.map((root) => (
          <section>
            <h2>{namePattern(root.position)}</h2>
            <ul>
              {subtree(root)
                .filter((node) => node === root || (node.hit && node.letter !== null))
                .map((node) => (
                  <Row node={node} withWords={withWords} />
                ))}
            </ul>
          </section>
        ))}
      </div>
      <p>
        <b>Mind gone blank?</b> List the words that fit, and {FALLBACK_RULE}.
      </p>
    </Page>
  );
}
