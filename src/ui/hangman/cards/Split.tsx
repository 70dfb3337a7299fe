import type { JSX } from 'preact';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { missOf, type TreeNode } from '../../../games/hangman/course/tree';
import { hasLetter } from '../../../games/hangman/rules/position';
import { glyphOf, pickable, type WordList } from '../../../games/hangman/rules/word-list';
import { formatNumber, plural } from '../../../text';
import { lettersOf, spellingOf } from '../../../words/spelling/letters';
import { Glyph } from '../../components/drawings/Glyph';
import { useShown } from '../../components/page/shown-words';
import { SMALL_ALPHABET } from '../../components/stage/Keyboard';
import './split.css';

/** In pixels, on the narrowest phone: a row, and a word in it with and without its sign. */
const WIDTHS = { row: 304, letter: 8.5, word: 20, glyph: 22 };

interface SideProps {
  list: WordList;
  words: string[];
  letter: string;
  rows: number;
}

/** As many as fit in so many rows, and how many more there are. */
function Some({ list, words, letter, rows }: SideProps): JSX.Element {
  const glyph = glyphOf(list, words[0]!) ? WIDTHS.glyph : 0;
  const width = WIDTHS.word + glyph + WIDTHS.letter * lettersOf(words[0]!).length;
  const room = Math.max(2, rows * Math.floor(WIDTHS.row / width));
  const shown = pickable(list, words).slice(0, words.length > room ? room - 1 : room);
  useShown(shown);
  return (
    <ul class="words">
      {shown.map((word) => (
        <li>
          <Glyph glyph={glyphOf(list, word)} />{' '}
          <bdi>
            {spellingOf(word).map((sign, place) =>
              lettersOf(word)[place] === letter ? <b>{sign}</b> : sign,
            )}
          </bdi>
        </li>
      ))}
      {shown.length < words.length && (
        <li class="others">+{formatNumber(words.length - shown.length)}</li>
      )}
    </ul>
  );
}

/** What a position's letter does: the words that it hits, and those that are left. */
export function Split({
  course: { list, alphabet },
  node,
}: {
  course: HangmanCourse;
  node: TreeNode;
}): JSX.Element {
  const letter = node.letter!;
  const missed = missOf(node);
  const hit = node.words.filter((word) => hasLetter(word, letter));
  const side = { list, letter, rows: alphabet.length > SMALL_ALPHABET ? 1 : 2 };
  return (
    <div class="split scrolling" tabIndex={0} role="group" aria-label={`What ${letter} does`}>
      <section class="panel right">
        <h2>
          {letter} hits: {plural(hit.length, 'word')}
        </h2>
        <Some {...side} words={hit} />
      </section>
      {missed && (
        <section class="panel">
          <h2>
            {letter} misses: {formatNumber(missed.words.length)} left
            {missed.letter && `, then ${missed.letter}`}
          </h2>
          <Some {...side} words={missed.words} />
        </section>
      )}
    </div>
  );
}
