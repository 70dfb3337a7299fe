import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { saveMove } from '../../../app/hangman/games';
import type { GameSlot } from '../../../app/store/game-slot';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { positionOf, resultOf } from '../../../games/hangman/play/game';
import { opponentOf, type HangmanGame } from '../../../games/hangman/play/opponent';
import { courseNodeAt } from '../../../games/hangman/play/review';
import { lastResortOf } from '../../../games/hangman/rules/word-list';
import { describeResult, OPPONENT_NAMES } from '../../../wording/hangman/games';
import { isJoined } from '../../../words/spelling/letters';
import { GameFrame, GameOver } from '../../components/play/GameFrame';
import { Letter } from '../parts/Board';
import { GameStage } from '../parts/GameStage';
import { Solution } from '../parts/Glosses';
import { Guesses } from '../parts/Guesses';
import { ResortRows } from '../parts/ResortRows';
import { Clue } from '../parts/SeriesGame';

interface Props {
  course: HangmanCourse;
  slot: GameSlot<HangmanGame>;
  game: HangmanGame;
  onAgain: () => void;
}

export function GameScreen({ course, slot, game, onAgain }: Props): JSX.Element {
  const { cheats } = opponentOf(game);
  const [hinted, setHinted] = useState(false);
  const expected = courseNodeAt(course, positionOf(game))?.letter;
  const hint =
    lastResortOf(course) &&
    !isJoined(game.word) &&
    (hinted ? (
      expected ? (
        <p class="rule">
          Your course plays <Letter>{expected}</Letter>
        </p>
      ) : (
        <ResortRows course={course} position={positionOf(game)} />
      )
    ) : (
      <button class="text-button" onClick={() => setHinted(true)}>
        <u>Hint: {course.teachesWords ? 'no word comes to mind' : 'the next letter'}</u>
      </button>
    ));
  const ending = (): JSX.Element => (
    <GameOver
      won={resultOf(game) === 'won'}
      headline={describeResult(game, course.list)}
      onAgain={onAgain}
    >
      <Solution list={course.list} answer={game.word} />
      <Guesses course={course} game={game} />
    </GameOver>
  );
  return (
    <GameFrame title={OPPONENT_NAMES[game.opponent]}>
      <GameStage
        course={course}
        game={game}
        onMove={(next) => saveMove(course, slot, next)}
        cheats={cheats}
        ending={ending}
        note={
          opponentOf(game).clue ? (
            <Clue list={course.list} game={game} />
          ) : (
            <div class="resort-hint">{hint}</div>
          )
        }
      />
    </GameFrame>
  );
}
