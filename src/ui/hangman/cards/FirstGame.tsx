import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { judgeAtOnce } from '../../../app/hangman/solve';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { missesOf, positionsOf } from '../../../games/hangman/play/opponent';
import { courseNodeAt } from '../../../games/hangman/play/review';
import {
  afterGuess,
  fittingWords,
  guessedLetters,
  hasBlank,
  hasLetter,
  mistakesOf,
} from '../../../games/hangman/rules/position';
import type { Position } from '../../../games/hangman/rules/position';
import { plural } from '../../../text';
import { describeStraying } from '../../../wording/hangman/lessons';
import { speakPattern } from '../../../wording/hangman/positions';
import { alphabetOf } from '../../../words/letters';
import { Toned } from '../../components/page/Toned';
import { Feedback } from '../../components/stage/Feedback';
import { Keyboard } from '../../components/stage/Keyboard';
import { Question, Stage } from '../../components/stage/Stage';
import type { FirstGameProps } from '../../game';
import { announce } from '../../shell/announce';
import { Board, keyStates } from '../parts/Board';
import { Glosses } from '../parts/Glosses';
import './cards.css';

/** The letters that keep to the course: its own, or in an ending any that a fitting word has. */
function lettersOnCourse(course: HangmanCourse, position: Position): string[] {
  const taught = courseNodeAt(course, position)?.letter;
  const guessed = guessedLetters(position);
  return taught
    ? [taught]
    : alphabetOf(fittingWords(course.list.words, position)).filter(
        (letter) => !guessed.has(letter),
      );
}

/** A whole game with what the first round taught. A letter off the course costs nothing here, so it is always won. */
export function FirstGame({ course, word, onDone }: FirstGameProps<HangmanCourse>): JSX.Element {
  const guesses = useSignal<string[]>([]);
  const strayed = useSignal<string | null>(null);
  const game = { word, guesses: guesses.value };
  const position = positionsOf(game).at(-1)!;
  const won = !hasBlank(position);
  const wanted = lettersOnCourse(course, position);
  const guess = (letter: string): void => {
    if (won) return;
    strayed.value = wanted.includes(letter) ? null : letter;
    if (strayed.value) return;
    guesses.value = [...guesses.value, letter];
    announce(
      hasLetter(word, letter) ? speakPattern(afterGuess(position, letter, word)) : `No ${letter}`,
    );
  };

  const keys = keyStates(position);
  if (strayed.value) keys.set(wanted[0]!, 'lit');
  const advice = courseNodeAt(course, position)?.letter
    ? 'Follow your chain.'
    : 'Now any letter of a word that fits.';
  const prompt = [
    <Question>{won ? 'You won!' : 'Now a real game'}</Question>,
    <Board
      position={position}
      lives={course.lives}
      missed={missesOf(game)}
      landed={guesses.value.at(-1)}
      mood={won ? 'hopping' : undefined}
    />,
    <div class="note fixed" aria-live="polite">
      {strayed.value ? (
        <Toned tone="caution">
          {describeStraying(
            strayed.value,
            wanted[0]!,
            judgeAtOnce({
              position,
              words: fittingWords(course.list.words, position),
              lives: course.lives,
              letter: strayed.value,
              rival: wanted[0],
            }),
          )}
        </Toned>
      ) : (
        <p class="muted">{advice}</p>
      )}
    </div>,
  ];
  const cover = won && (
    <Feedback
      tone="right"
      headline={`Your first win, with ${plural(course.lives - mistakesOf(position), 'life', 'lives')} left`}
      onContinue={onDone}
    >
      <Glosses list={course.list} words={[word]} target={word} />
      <p>Play like that, and no word can beat you.</p>
    </Feedback>
  );
  return (
    <Stage phase={won} cover={cover} prompt={prompt}>
      <Keyboard alphabet={course.alphabet} states={keys} onLetter={guess} />
    </Stage>
  );
}
