import type { ComponentChildren, JSX } from 'preact';
import { moveInSeries } from '../../../app/hangman/series';
import type { GameSlot } from '../../../app/store/game-slot';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { resultOf } from '../../../games/hangman/play/game';
import { opponentOf, type HangmanGame } from '../../../games/hangman/play/opponent';
import { countWins, type Series } from '../../../games/hangman/play/series';
import { clueToAnswer } from '../../../games/hangman/rules/compounds';
import type { WordList } from '../../../games/hangman/rules/word-list';
import { describeResult } from '../../../wording/hangman/games';
import { Icon } from '../../components/page/Icon';
import { Feedback } from '../../components/stage/Feedback';
import { href } from '../../shell/router';
import { GameStage } from './GameStage';
import { Solution } from './Glosses';
import { Guesses } from './Guesses';
import './series.css';

export function Clue({ list, game }: { list: WordList; game: HangmanGame }): JSX.Element | null {
  if (!opponentOf(game).clue) return null;
  return (
    <p class="clue">
      <span class="muted">Clue:</span> <bdi>{clueToAnswer(list, game.word)}</bdi>
    </p>
  );
}

export function Scoreboard({ series }: { series: Series }): JSX.Element {
  return (
    <span
      class="scoreboard"
      role="img"
      aria-label={`${countWins(series)} of ${series.games.length} games won`}
    >
      {series.games.map(resultOf).map((result) => (
        <span class={result ?? undefined}>
          {result && <Icon name={result === 'won' ? 'check' : 'cross'} />}
        </span>
      ))}
    </span>
  );
}

interface ResultProps {
  course: HangmanCourse;
  game: HangmanGame;
  onContinue: () => void;
}

/** How a game ended, where the series goes on. */
export function SeriesResult({ course, game, onContinue }: ResultProps): JSX.Element {
  return (
    <Feedback
      tone={resultOf(game) === 'won' ? 'right' : 'wrong'}
      headline={describeResult(game, course.list)}
      onContinue={onContinue}
    >
      <Solution list={course.list} answer={game.word} />
      <Guesses course={course} game={game}>
        <a class="text-button why" href={href('play', 'games', game.id)}>
          Review
        </a>
      </Guesses>
    </Feedback>
  );
}

interface Props {
  course: HangmanCourse;
  slot: GameSlot<Series>;
  game: HangmanGame;
  question?: string;
  note: ComponentChildren;
  ending: () => ComponentChildren;
}

/** One game of today's, of the rehearsal or of the final. */
export function SeriesGame({ course, slot, game, note, ...stage }: Props): JSX.Element {
  const { cheats } = opponentOf(game);
  const warning = cheats && game.opponent !== 'final' && <p class="muted">This opponent cheats.</p>;
  return (
    <GameStage
      {...stage}
      key={game.id}
      course={course}
      game={game}
      cheats={cheats}
      onMove={(next) => moveInSeries(course, slot, next)}
      note={
        <div class="series-note">
          <Clue list={course.list} game={game} />
          {warning}
          {note}
        </div>
      }
    />
  );
}
