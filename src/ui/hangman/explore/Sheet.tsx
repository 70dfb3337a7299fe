import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { orderAt } from '../../../games/hangman/course/chains';
import { type HangmanCourse, TOKI_PONA_DECK } from '../../../games/hangman/course/course';
import { runOfMisses, subtree, type TreeNode } from '../../../games/hangman/course/tree';
import { lastResortOf, type WordList } from '../../../games/hangman/rules/word-list';
import { WORDS_ONLY } from '../../../games/hangman/strategies/strategy';
import { plural } from '../../../text';
import { hangmanText } from '../../../wording/hangman/course';
import { FALLBACK_RULE, nameSize } from '../../../wording/hangman/positions';
import { describePromise, endingRule, ORDER_RULE } from '../../../wording/hangman/promises';
import { describeShape, RESORT_RULE } from '../../../wording/hangman/shape';
import { spelledAs } from '../../../words/spelling/accents';
import { glossOf, rowsOf } from '../../../words/gloss';
import { isJoined } from '../../../words/spelling/letters';
import { Toggle } from '../../components/forms/Fields';
import { Page } from '../../components/page/Page';
import { href } from '../../shell/router';
import { Place } from '../parts/Board';
import { Chain, Mnemonic } from '../parts/Chain';
import './sheet.css';

/** More words than this would not fit on the page. */
const MAX_WORDS = 200;
const MAX_GLOSSED = 2000;

function Row({ node, list }: { node: TreeNode; list: WordList }): JSX.Element {
  const endings =
    node.letter === null ? [node] : runOfMisses(node).flatMap(({ children }) => children);
  const words = endings
    .filter(({ letter }) => letter === null)
    .map((ending) =>
      ending.words
        .map((word) => spelledAs(list, word))
        .join(ending.words.some(isJoined) ? ', ' : ' '),
    );
  return (
    <tr>
      <td>
        <Place position={node.position} />
        <b>{orderAt(node).join(', ') || 'any'}</b>
        {list.words.length <= MAX_WORDS && <span class="muted endings">{words.join(' · ')}</span>}
      </td>
    </tr>
  );
}

function Meanings({ list }: { list: WordList }): JSX.Element {
  return (
    <dl class="sheet-words">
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

export function Sheet({ course }: { course: HangmanCourse }): JSX.Element {
  const {
    list,
    roots,
    strategy: { order },
  } = course;
  const { deckName, name } = hangmanText(course);
  const resort = lastResortOf(course);
  const hasMeanings =
    list.words.length <= MAX_GLOSSED && list.words.some((word) => glossOf(list, word));
  // Those who play toki pona hangman speak it, and their sheet fits one page without them.
  const [withMeanings, setWithMeanings] = useState(course.deck !== TOKI_PONA_DECK);
  if (course.id === WORDS_ONLY) {
    return (
      <Page title={list.name} back={href('explore')}>
        <button class="button primary" onClick={() => print()}>
          Print
        </button>
        <Meanings list={list} />
      </Page>
    );
  }
  return (
    <Page
      title={deckName}
      back={href('explore')}
      subtitle={`${name} course · ${plural(course.lives, 'life', 'lives')} · ${describePromise(course.strategy)}`}
    >
      <button class="button primary" onClick={() => print()}>
        Print
      </button>
      {hasMeanings && (
        <div class="panel unprinted">
          <Toggle
            label="With the words' meanings"
            checked={withMeanings}
            onChange={setWithMeanings}
          />
        </div>
      )}
      {hasMeanings && withMeanings && (
        <>
          <h2>The words</h2>
          <Meanings list={list} />
          <h2>How to guess them</h2>
        </>
      )}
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
        {roots.some(({ letter }) => letter === null) &&
          ' A row marked "any" has no letters to learn: the sheet ends there.'}
      </p>
      <div class="sheet">
        {roots.map((root) => (
          // A table's head is printed again wherever its rows go on in another column.
          <table role="presentation">
            <thead>
              <tr>
                <td>
                  <h2>{nameSize(root.position)}</h2>
                </td>
              </tr>
            </thead>
            <tbody>
              {subtree(root)
                .filter((node) => node === root || (node.hit && node.letter !== null))
                .map((node) => (
                  <Row node={node} list={list} />
                ))}
            </tbody>
          </table>
        ))}
      </div>
      <p>
        <b>Mind gone blank?</b> List the words that fit, and {FALLBACK_RULE}.{' '}
        {resort && [
          `If no word comes: ${describeShape(resort.shape)} ${RESORT_RULE} `,
          <b>
            {resort.vowels} · {resort.consonants}
          </b>,
        ]}
      </p>
    </Page>
  );
}
