import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  markedPosition,
  type Marking,
  type ReversedGame,
} from '../../../games/hangman/play/reversed';
import { BLANK } from '../../../games/hangman/rules/position';
import { isJoiner, lettersOf } from '../../../words/spelling/letters';
import { Question, Stage } from '../../components/stage/Stage';
import { Board, Letter } from '../parts/Board';
import '../../components/stage/keyboard.css';
import './marker.css';

interface Props {
  game: ReversedGame;
  lives: number;
  marking: Marking;
  /** A changed reply may take a place from another letter. */
  changing?: boolean;
  onMark: (marking: Marking) => void;
}

/** Asks where one letter falls in the user's word. */
export function Marker({ game, lives, marking, changing, onMark }: Props): JSX.Element {
  const { letter } = marking;
  const places = useSignal(marking.places);
  const position = markedPosition({
    ...game,
    markings: game.markings.filter((other) => other.letter !== letter),
  });
  const toggle = (place: number): void => {
    const others = places.value.filter((other) => other !== place);
    places.value =
      others.length < places.value.length ? others : [...others, place].sort((a, b) => a - b);
  };
  const prompt = [
    <Question>
      {changing ? 'Where is' : 'I guess'} <Letter>{letter}</Letter>
    </Question>,
    <p>Tap every place where it falls.</p>,
    <Board position={position} lives={lives} />,
  ];
  return (
    <Stage prompt={prompt}>
      <div class="keyboard small places">
        {lettersOf(position.pattern).map((shown, place) => {
          if (isJoiner(shown))
            return <span class={shown === ' ' ? 'next-word' : undefined}>{shown}</span>;
          const marked = places.value.includes(place);
          const text = marked ? letter : shown === BLANK ? '' : shown;
          return (
            <button
              class={marked ? 'key hit' : 'key'}
              aria-label={`Place ${place + 1}${text && `: ${text}`}`}
              aria-pressed={marked}
              disabled={shown !== BLANK && !changing}
              onClick={() => toggle(place)}
            >
              {text}
            </button>
          );
        })}
      </div>
      <button class="button primary large" onClick={() => onMark({ letter, places: places.value })}>
        {places.value.length > 0
          ? `That is every ${letter}`
          : `No ${letter} in my ${position.pattern.includes(' ') ? 'phrase' : 'word'}`}
      </button>
    </Stage>
  );
}
