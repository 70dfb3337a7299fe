import type { JSX } from 'preact';
import { useContext, useEffect, useMemo } from 'preact/hooks';
import { setting } from '../../../app/store/settings';
import { range } from '../../../collections';
import { fillBlanks } from '../../../games/hangman/course/fill';
import {
  BLANK,
  guessedLetters,
  lengthOf,
  type Position,
} from '../../../games/hangman/rules/position';
import { plural } from '../../../text';
import { describeMisses, nameSize, speakPattern } from '../../../wording/hangman/positions';
import { isJoiner, lettersOf } from '../../../words/spelling/letters';
import { asWritten } from '../../../words/spelling/script';
import { Figure } from '../../components/drawings/Figure';
import { Spellings } from '../../components/page/lexicon';
import { SmallTiles } from '../../components/page/SmallTiles';
import type { KeyState } from '../../components/stage/Keyboard';
import './board.css';

const BUZZ_MS = 40;
/** Longer words wrap, so that their letters stay readable. */
const MAX_TILES_IN_ROW = 15;

/** A longer phrase wraps between its words. */
const MAX_TILES_IN_PHRASE_ROW = 10;

function tileStyle(count: number): Record<string, number> {
  return { '--tiles': Math.ceil(count / Math.ceil(count / MAX_TILES_IN_ROW)) };
}

/** Short words leave room for the figure beside them. */
const MAX_TILES_BESIDE_FIGURE = 6;

export function Misses({
  letters,
  landed,
}: {
  letters: readonly string[];
  landed?: string;
}): JSX.Element {
  return (
    <p class="misses">
      <span class="spoken">{letters.length > 0 ? 'missed: ' : 'no mistakes yet'}</span>
      {letters.length > 0 && <span class="muted no" aria-hidden="true" />}
      {letters.map((letter) => (
        <s key={letter} class={letter === landed ? 'landed' : undefined}>
          {letter}
        </s>
      ))}
    </p>
  );
}

interface TilesProps {
  position: Position;
  /** The letter that has just been played, which lands in its places. */
  landed?: string;
}

/** `typed` are letters in its blanks that have yet to be judged. */
export function Tiles({ position, landed, typed }: TilesProps & { typed?: string[] }): JSX.Element {
  const shown = lettersOf(position.pattern);
  const letters = fillBlanks(position, typed ?? []);
  const label = typed ? `Typed: ${typed.join(' ') || 'nothing yet'}` : speakPattern(position);
  const tiles = asWritten(letters, useContext(Spellings)).map((letter, place) => {
    if (letter === BLANK) return <span />;
    const landing = [landed, BLANK].includes(shown[place]) ? 'landed' : undefined;
    return <span class={isJoiner(letter) ? 'joiner' : landing}>{letter}</span>;
  });
  const gaps = range(letters.length).filter((place) => letters[place] === ' ');
  const words = [-1, ...gaps].map((gap, index) => tiles.slice(gap + 1, gaps[index]));
  const style = tileStyle(
    Math.max(
      ...words.map(({ length }) => length),
      gaps.length > 0 ? Math.min(letters.length, MAX_TILES_IN_PHRASE_ROW) : 0,
    ),
  );
  return gaps.length > 0 ? (
    <div class="phrase" role="img" aria-label={label} style={style}>
      {words.map((word) => (
        <div class="tiles">{word}</div>
      ))}
    </div>
  ) : (
    <div class="tiles" role="img" aria-label={label} style={style}>
      {tiles}
    </div>
  );
}

interface BoardProps extends TilesProps {
  lives: number;
  /** In the order in which they were played. By default, that of the alphabet. */
  missed?: readonly string[];
  mood?: 'hopping' | 'fallen';
}

export function Board({
  position,
  lives,
  landed,
  missed = lettersOf(position.missed),
  mood,
}: BoardProps): JSX.Element {
  const length = lengthOf(position);
  const popping = landed !== undefined && missed.at(-1) === landed ? 'popping' : undefined;
  useEffect(
    () => void (popping && setting('vibrate') && navigator.vibrate?.(BUZZ_MS)),
    [popping, landed],
  );
  const figure = useMemo(
    () => <Figure lives={lives} lost={missed.length} mood={mood ?? popping} />,
    [lives, missed.length, mood, popping],
  );
  return (
    <div id="board" class={length > MAX_TILES_BESIDE_FIGURE ? 'board' : 'board beside'}>
      {figure}
      <div class="word-side">
        <Tiles position={position} landed={landed} />
        <Misses letters={missed} landed={landed} />
        <p class="muted">
          {length > 5 && <span aria-hidden="true">{nameSize(position)} · </span>}
          {Math.max(0, lives - missed.length)} of {plural(lives, 'life', 'lives')} left
        </p>
      </div>
    </div>
  );
}

/** A pattern within a line of text. */
export function Pattern({ position }: { position: Position }): JSX.Element {
  return <SmallTiles letters={lettersOf(position.pattern)} label={speakPattern(position)} />;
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
