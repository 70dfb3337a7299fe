import type { JSX } from 'preact';
import { ask } from '../../../app/hangman/solve';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { positionsOf, resultOf } from '../../../games/hangman/play/game';
import { opponentOf, type HangmanGame } from '../../../games/hangman/play/opponent';
import {
  cardsToDrill,
  courseNodeAt,
  decisiveTurn,
  taughtGuesses,
} from '../../../games/hangman/play/review';
import { fittingWords, type Position } from '../../../games/hangman/rules/position';
import { isFault, type Verdict } from '../../../games/hangman/solver/verdict';
import { describeResult } from '../../../wording/hangman/games';
import { withoutFinalForms } from '../../../words/letters';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Toned } from '../../components/page/Toned';
import { Await } from '../../components/tasks/TaskStatus';
import { DrillButton } from '../../screens/round/DrillButton';
import { href } from '../../shell/router';
import { Place } from '../parts/Board';
import { Explanation, headlineOf, toneOf } from '../parts/Explanation';
import { positionLink } from '../parts/position-link';
import '../../components/play/review.css';

interface Props {
  course: HangmanCourse;
  game: HangmanGame;
  /** The game that this one replayed. */
  original?: HangmanGame;
  back?: string;
  onRetry: (turn: number) => void;
  onAgain: () => void;
}

interface Turn {
  position: Position;
  words: string[];
  verdict: Verdict;
}

function TurnReview({
  course,
  turn,
  onRetry,
}: {
  course: HangmanCourse;
  turn: Turn;
  onRetry: () => void;
}): JSX.Element {
  const { position, words, verdict } = turn;
  const { kind, guess, estimate } = verdict;
  const expected = courseNodeAt(course, position)?.letter;
  const offCourse = expected && expected !== guess.letter && (
    <span class="muted">Your course plays {expected}.</span>
  );
  const headline = (
    <span class="turn">
      <Place position={position} />
      <Toned tone={toneOf(verdict)}>
        {headlineOf(verdict)}
        {estimate && ' (estimate)'}
      </Toned>
      {offCourse}
    </span>
  );
  if (!isFault(verdict)) return <li>{headline}</li>;
  return (
    <li>
      <details open={kind === 'losing'}>
        <summary>{headline}</summary>
        <div class="column">
          <Explanation verdict={verdict} words={words} />
          <div class="buttons">
            <button class="button" onClick={onRetry}>
              Replay from here
            </button>
            <a class="button" href={positionLink(course, position)}>
              Explore
            </a>
          </div>
        </div>
      </details>
    </li>
  );
}

function summarize(verdicts: readonly Verdict[]): string {
  const lostAt = verdicts.findIndex(({ kind }) => kind === 'losing');
  const best = verdicts.filter(({ kind }) => kind === 'best').length;
  const taught = verdicts.filter(({ kind }) => kind === 'taught').length;
  const tally = `${best} of ${verdicts.length} guesses were best${taught > 0 ? `, and ${taught} more followed your course` : ''}.`;
  if (lostAt >= 0) return `The sure win was lost at guess ${lostAt + 1}. ${tally}`;
  const doubtAt = verdicts.findIndex(({ sureWin }) => !sureWin);
  if (doubtAt < 0) return `The win was never in doubt. ${tally}`;
  if (doubtAt > 0) return `After guess ${doubtAt}, no sure win was found. ${tally}`;
  return `${verdicts[0]!.canLose ? 'There was no sure win to keep' : 'No sure win was found in time'}. ${tally}`;
}

/** A drill asks only the course's cards, and a game is often lost at a position that has none. */
function Practice({
  course,
  game,
  turns,
  onRetry,
}: Omit<Props, 'onAgain'> & { turns: Turn[] }): JSX.Element {
  const verdicts = turns.map(({ verdict }) => verdict);
  const turn = resultOf(game) === 'lost' ? decisiveTurn(verdicts) : -1;
  const position = turns[turn]?.position;
  return (
    <>
      <DrillButton cards={cardsToDrill(course, game, verdicts)}>Drill these positions</DrillButton>
      {position && !courseNodeAt(course, position)?.letter && (
        <>
          <p class="muted">
            Your course has no card for <Place position={position} />, where the game was lost, so
            no drill asks it.
          </p>
          <button class="button" onClick={() => onRetry(turn)}>
            Replay from guess {turn + 1}
          </button>
        </>
      )}
    </>
  );
}

export function Review({
  course,
  game,
  original,
  back = href('play'),
  onRetry,
  onAgain,
}: Props): JSX.Element {
  const task = useTask(
    async (job) => {
      const turns: Turn[] = [];
      const taught = taughtGuesses(course, game);
      for (const [index, position] of positionsOf(game).slice(0, -1).entries()) {
        const words = fittingWords(turns.at(-1)?.words ?? course.list.words, position);
        const guess = {
          position,
          words,
          lives: game.lives,
          letter: withoutFinalForms(game.guesses[index]!),
          taught: taught[index],
        };
        const report = (): void =>
          job.report({ note: `Judging guess ${index + 1}`, share: index / game.guesses.length });
        turns.push({ position, words, verdict: await ask('judge', guess, { ...job, report }) });
      }
      return turns;
    },
    [game.id],
  );
  return (
    <Page title="Review" back={back} subtitle={describeResult(game)}>
      <Await
        task={task}
        below={
          <>
            {' '}
            {original && (
              <a class="button" href={href('play', 'review', original.id)}>
                Review the game that this replayed
              </a>
            )}
            <button class="button" onClick={onAgain}>
              Play again
            </button>
          </>
        }
      >
        {(turns) => {
          const verdicts = turns.map(({ verdict }) => verdict);
          return (
            <>
              <p>
                {summarize(verdicts)}
                {opponentOf(game).clue && ' The verdicts take no account of the clue.'}
              </p>
              <ol class="panel turns">
                {turns.map((turn, index) => (
                  <TurnReview
                    course={{ ...course, lives: game.lives }}
                    turn={turn}
                    onRetry={() => onRetry(index)}
                  />
                ))}
              </ol>
              <Practice course={course} game={game} turns={turns} onRetry={onRetry} />
            </>
          );
        }}
      </Await>
    </Page>
  );
}
