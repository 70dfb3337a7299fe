import type { JSX } from 'preact';
import { range } from '../../collections';
import { makePair, pairsIn, uncovered, type Pair } from '../../games/kilordle/pairs';
import { ALPHABET, WORD_LENGTH } from '../../games/wordle/lists';
import { joinList } from '../../text';
import '../word-games/tiles.css';
import './kilordle.css';

/** Every place and letter that some answer has, filled where one of the words has it too. */
export function Grid({
  pairs,
  words,
}: {
  pairs: readonly Pair[];
  words: readonly string[];
}): JSX.Element {
  const needed = new Set(pairs);
  const covered = pairsIn(words);
  const earlier = pairsIn(words.slice(0, -1));
  const stateOf = (pair: string): string =>
    !needed.has(pair)
      ? 'unused'
      : earlier.has(pair)
        ? 'in-place'
        : covered.has(pair)
          ? 'elsewhere'
          : 'missing';
  const missing = uncovered(pairs, words).length;
  return (
    <section class="panel">
      <h2 aria-live="polite">
        {missing === 0
          ? `All ${needed.size} pairs are covered`
          : `${missing} of ${needed.size} pairs missing`}
      </h2>
      {range(WORD_LENGTH).map((index) => {
        const states = ALPHABET.map((letter) => stateOf(makePair(index + 1, letter)));
        const open = ALPHABET.filter((_, at) => states[at] === 'missing');
        return (
          <div
            class="place"
            role="img"
            aria-label={`Place ${index + 1}: ${open.length > 0 ? `missing ${joinList(open)}` : 'covered'}`}
          >
            <b>{index + 1}</b>
            {ALPHABET.map((letter, at) => (
              <span class={`tile ${states[at]}`}>{states[at] !== 'unused' && letter}</span>
            ))}
          </div>
        );
      })}
      <p class="muted">
        Filled letters are covered, and round ones by the latest word. A gap is a letter that no
        answer has in that place.
      </p>
    </section>
  );
}
