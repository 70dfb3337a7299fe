import type { JSX } from 'preact';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { canStand, nextResort } from '../../../games/hangman/rules/can-stand';
import type { Position } from '../../../games/hangman/rules/position';
import { lastResortOf } from '../../../games/hangman/rules/word-list';
import { lettersOf } from '../../../words/spelling/letters';
import './chain.css';

/** The two rows. At a position, the letters to skip are spent and the next is lit. */
export function ResortRows({
  course,
  position,
}: {
  course: HangmanCourse;
  position?: Position;
}): JSX.Element {
  const { vowels, consonants, order, shape } = lastResortOf(course)!;
  const standing = position ? canStand(shape, position) : lettersOf(order);
  const next = position && nextResort(order, position, shape);
  const classOf = (letter: string): string | undefined =>
    letter === next ? 'next' : standing.includes(letter) ? undefined : 'spent';
  return (
    <span
      class="resort"
      role="img"
      aria-label={lettersOf(order)
        .filter((letter) => standing.includes(letter))
        .join(', ')}
    >
      {[vowels, consonants].map((row) => (
        <span class="chain">
          {lettersOf(row).map((letter) => (
            <b class={classOf(letter)}>{letter}</b>
          ))}
        </span>
      ))}
    </span>
  );
}
