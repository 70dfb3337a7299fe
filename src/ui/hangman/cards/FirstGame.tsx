import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { judgeAtOnce } from '../../../app/hangman/solve';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { gameAfter, positionOf, resultOf, type Game } from '../../../games/hangman/play/game';
import { courseNodeAt, lettersOnCourse } from '../../../games/hangman/play/review';
import { fittingWords, mistakesOf } from '../../../games/hangman/rules/position';
import { plural } from '../../../text';
import { describeStraying } from '../../../wording/hangman/lessons';
import { Toned } from '../../components/page/Toned';
import { Feedback } from '../../components/stage/Feedback';
import type { StepProps } from '../../game';
import { GameStage } from '../parts/GameStage';
import { Glosses } from '../parts/Glosses';

/** A whole game with what the first round taught. A letter off the course costs nothing here, so it is always won. */
export function FirstGame({ course, id: word, onDone }: StepProps<HangmanCourse>): JSX.Element {
  const { lives, list } = course;
  const [game, setGame] = useState(gameAfter([], word, lives));
  const [strayed, setStrayed] = useState<string | null>(null);
  const position = positionOf(game);
  const [wanted = ''] = lettersOnCourse(course, position);

  const takes = (letter: string, now: Game): boolean => {
    const onCourse = lettersOnCourse(course, positionOf(now)).includes(letter);
    setStrayed(onCourse ? null : letter);
    return onCourse;
  };
  const words = fittingWords(list.words, position);
  const note = strayed ? (
    <Toned tone="caution">
      {describeStraying(
        strayed,
        wanted,
        judgeAtOnce({ position, words, lives, letter: strayed, rival: wanted }),
      )}
    </Toned>
  ) : (
    <p class="muted">
      {courseNodeAt(course, position)?.letter
        ? 'Follow your chain.'
        : 'Now any letter of a word that fits.'}
    </p>
  );
  const ending = (): JSX.Element => (
    <Feedback
      tone="right"
      headline={`Your first win, with ${plural(lives - mistakesOf(position), 'life', 'lives')} left`}
      onContinue={onDone}
    >
      <Glosses list={list} words={[word]} target={word} />
      <p>Play like that, and no word can beat you.</p>
    </Feedback>
  );
  return (
    <GameStage
      course={course}
      game={game}
      onMove={setGame}
      takes={takes}
      lit={strayed ? wanted : undefined}
      question={resultOf(game) ? 'You won!' : 'Now a real game'}
      note={note}
      ending={ending}
    />
  );
}
