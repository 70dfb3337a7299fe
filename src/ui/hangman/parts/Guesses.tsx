import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { judgeGame } from '../../../app/hangman/review';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { opponentOf, type HangmanGame } from '../../../games/hangman/play/opponent';
import { checkGuesses, wantedAt } from '../../../games/hangman/play/review';
import { hasLetter } from '../../../games/hangman/rules/position';
import { isFault } from '../../../games/hangman/solver/verdict';
import { describeMisses } from '../../../wording/hangman/positions';
import { useTask } from '../../components/hooks';
import { Toned, type Tone } from '../../components/page/Toned';
import { Pattern } from './Board';
import { headlineOf, toneOf } from './Explanation';
import './guesses.css';

const MARKS: Record<Tone, string> = {
  right: 'sound',
  unsure: 'unsure',
  caution: 'costly',
  wrong: 'wrong',
};

interface Props {
  course: HangmanCourse;
  game: HangmanGame;
  /** Stands beside the legend. */
  children?: ComponentChildren;
}

/** A finished game's guesses, each with a mark, and the first place where it went astray. */
export function Guesses({ course, game, children }: Props): JSX.Element {
  const { clue } = opponentOf(game);
  const checked = useMemo(() => checkGuesses(course, game), [game.id]);
  const state = useTask(
    async (job) => (clue ? [] : judgeGame(course.list, game, job, checked)),
    [game.id],
  ).state.value;
  const turns = state.status === 'done' ? state.value : [];
  const own = [...checked.entries()].slice(game.given);
  const toneAt = (turn: number): Tone | undefined => {
    const guess = checked[turn]!;
    // Whoever has a clue knows more than the course and the solver do.
    if (clue) return hasLetter(game.word, guess.letter) ? 'right' : 'wrong';
    if (wantedAt(course, guess)) return 'wrong';
    return guess.follows ? 'right' : turns[turn] && toneOf(turns[turn].verdict);
  };
  const [, left] = own.find(([, guess]) => wantedAt(course, guess)) ?? [];
  const fault = turns.slice(game.given).find(({ verdict }) => isFault(verdict));
  const hasCards = own.some(([, { expected, follows }]) => expected ?? follows);
  return (
    <>
      <ol class="guesses" aria-label="Your guesses">
        {own.map(([turn, { letter }]) => {
          const tone = toneAt(turn);
          return (
            <li>
              <b>{letter}</b>
              {tone && (
                <Toned tone={tone}>
                  <span class="spoken">{MARKS[tone]}</span>
                </Toned>
              )}
            </li>
          );
        })}
      </ol>
      {!clue &&
        (left ? (
          <p>
            You left your {left.expected ? 'course' : 'last resort'} at{' '}
            <Pattern position={left.position} />
            {left.position.missed && ` with ${describeMisses(left.position)}`}. It plays{' '}
            <b>{wantedAt(course, left)}</b>, not {left.letter}.
          </p>
        ) : (
          <p class="kept-to">
            {hasCards && 'You kept to your course. '}
            {fault && `${hasCards ? 'Past its end: ' : ''}${headlineOf(fault.verdict)}.`}
          </p>
        ))}
      <div class="marks">
        {children}
        <span aria-hidden="true">
          {[...new Set(own.flatMap(([turn]) => toneAt(turn) ?? []))].map((tone) => (
            <Toned tone={tone}>{MARKS[tone]}</Toned>
          ))}
        </span>
      </div>
    </>
  );
}
