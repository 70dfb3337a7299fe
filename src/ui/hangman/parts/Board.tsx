import type { JSX } from 'preact';
import { range } from '../../../collections';
import {
  BLANK,
  guessedLetters,
  isAllBlank,
  mistakesOf,
} from '../../../games/hangman/rules/position';
import type { Position } from '../../../games/hangman/rules/position';
import { plural } from '../../../text';
import { describeMisses, speakPattern } from '../../../wording/hangman/positions';
import { lettersOf } from '../../../words/letters';
import type { KeyState } from '../../components/stage/Keyboard';
import { deckHref } from '../../shell/router';
import './board.css';

/** Longer words wrap, so that their letters stay readable. */
const MAX_TILES_IN_ROW = 15;

export function tileStyle(count: number): Record<string, number> {
  return { '--tiles': Math.ceil(count / Math.ceil(count / MAX_TILES_IN_ROW)) };
}

export function Lives({ position, lives }: { position: Position; lives: number }): JSX.Element {
  const mistakes = mistakesOf(position);
  return (
    <>
      <div
        class="lives"
        role="img"
        aria-label={`${Math.max(0, lives - mistakes)} of ${plural(lives, 'life', 'lives')} left`}
      >
        {range(lives).map((life) => (
          <span class={life < mistakes ? 'lost' : undefined} />
        ))}
      </div>
      <p class="missed">
        {mistakes === 0 ? (
          'no mistakes yet'
        ) : (
          <>
            missed: <b>{lettersOf(position.missed).join(' ')}</b>
          </>
        )}
      </p>
    </>
  );
}

export function Board({ position, lives }: { position: Position; lives: number }): JSX.Element {
  const letters = lettersOf(position.pattern);
  return (
    <div id="board" class="board">
      <div
        class="tiles"
        role="img"
        aria-label={speakPattern(position)}
        style={tileStyle(letters.length)}
      >
        {letters.map((letter) =>
          letter === BLANK ? <span /> : <span class="shown">{letter}</span>,
        )}
      </div>
      {letters.length > 5 && isAllBlank(position) && (
        <p class="missed" aria-hidden="true">
          {letters.length} letters
        </p>
      )}
      <Lives position={position} lives={lives} />
    </div>
  );
}

/** A pattern within a line of text. */
export function Pattern({ position }: { position: Position }): JSX.Element {
  return (
    <span class="pattern" role="img" aria-label={speakPattern(position)}>
      {position.pattern}
    </span>
  );
}

export function Letter({ children }: { children: string }): JSX.Element {
  return <b class="letter">{children}</b>;
}

export function keyStates(position: Position): Map<string, KeyState> {
  const missed = lettersOf(position.missed);
  return new Map(
    [...guessedLetters(position)].map((letter) => [
      letter,
      missed.includes(letter) ? 'miss' : 'hit',
    ]),
  );
}

/** A whole position within a line of text. */
export function Place({ position }: { position: Position }): JSX.Element {
  return (
    <span>
      <Pattern position={position} /> <span class="muted">{describeMisses(position)}</span>
    </span>
  );
}

export function positionLink(deck: string, { pattern, missed }: Position): string {
  return deckHref(deck, 'explore', 'position', pattern, missed);
}
